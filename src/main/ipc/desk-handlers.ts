import { randomUUID } from 'node:crypto';
import { basename } from 'node:path';
import { fillBrand } from '@shared/brand/fill-brand';
import { translatedValues } from '@shared/content/translation';
import type { DeskWarning } from '@shared/desk/overview';
import { fail } from '@shared/result';
import { mountedDrives } from '../storage/drives';
import { saveOutside } from '../storage/outside-files';
import type { Presenter } from '../tours/presenter';
import type { Desktop } from './desktop';
import { chooseFile, choosePlace, datedName } from './destination';
import type { Handlers } from './dispatch';
import { dataProblems, type Services } from './services';
import { tellerOf } from './telling-shift';

const importable = {
  name: 'Leads and lists',
  extensions: ['json', 'age', 'bundle', 'zip', 'xlsx', 'csv', 'tsv', 'txt', 'vcf', 'vcard'],
};

const forgotten = fail('file-forgotten');

export function deskHandlers(services: Services, desktop: Desktop, { shift }: Presenter): Handlers<'desk'> {
  const { folder, leads, worker, backupSchedule, videoBackup, settings, content, visits } = services;
  const { call } = worker;
  const tellingShift = tellerOf(shift, worker);
  /** The files of the latest open dialog, by the token that the window was given. */
  let chosen = new Map<string, string>();

  async function setMirror(mirror: string) {
    const saved = await settings.set('backup.mirror', mirror);
    desktop.announce('leads.changed');
    void videoBackup.restart();
    return saved;
  }

  async function appWarnings(): Promise<DeskWarning[]> {
    const problems = await dataProblems(services);
    const warnings = problems.map((problem): DeskWarning => ({
      kind: 'file',
      text: { code: 'data-problem', ...problem },
    }));
    if (leads.saveFailure)
      warnings.unshift({
        kind: 'save-failed',
        text: { code: 'lead-not-saved', cause: { code: leads.saveFailure } },
      });
    if (backupSchedule.failure) warnings.push({ kind: 'backup', text: backupSchedule.failure });
    return warnings;
  }

  async function safekeeping() {
    const { backups, warnings } = await call.safekeeping.status();
    // In a fleet, leads leave by themselves and others come in. The Stand says what is still waiting.
    const apt = warnings.filter(({ kind }) => kind !== 'only-here' || !services.fleet.isJoined);
    return { backups, warnings: [...(await appWarnings()), ...apt] };
  }

  return {
    async 'desk.overview'() {
      const [counts, status] = await Promise.all([call.leads.overview(), safekeeping()]);
      return { ...counts, ...status };
    },
    'desk.safekeeping': safekeeping,
    'desk.search': (query) => call.leads.search(query),
    'desk.lead': ({ id }) => call.details.detail(id),
    'desk.edit': ({ id, changes }) => shift.amend(id, changes, call.leads.edit(id, changes)),
    'desk.judge': (judgement) => call.leads.judge(judgement),

    'desk.report'(scope) {
      // What has been hidden since was seen all the same.
      const { pages = [], collections = [] } = content.outline.root.children;
      const viewed = [...pages, ...(collections[0]?.children.resources ?? [])];
      const named = viewed.map((part) => [part.id, String(translatedValues(part).title)] as const);
      const titles = fillBrand(Object.fromEntries(named), settings.values);
      return call.leads.report(scope, { hours: visits.hours, titles });
    },

    async 'desk.saveReport'({ drive }, caller) {
      const file = await chooseFile(desktop, caller, drive, datedName('report', 'pdf', settings.values));
      return file.ok ? saveOutside(folder, file.value, await desktop.printWindow('staff')) : file;
    },

    'desk.drives': mountedDrives,
    'desk.progress': () => worker.progress,

    async 'desk.chooseFiles'() {
      chosen = new Map((await desktop.askWhatToOpen(importable)).map((path) => [randomUUID(), path]));
      return [...chosen].map(([token, path]) => ({ token, name: basename(path) }));
    },

    'desk.previewImport'({ token, ...choices }, _caller, onProgress) {
      const path = chosen.get(token);
      return path ? call.imports.preview({ path, ...choices }, onProgress) : forgotten;
    },

    'desk.import'({ token, ...choices }, _caller, onProgress) {
      const path = chosen.get(token);
      return path ? tellingShift(call.imports.import({ path, ...choices }, onProgress)) : forgotten;
    },
    'desk.latestList': () => call.imports.latestList(),
    'desk.undoList': (_input, _caller, onProgress) => tellingShift(call.imports.undoList(onProgress)),

    'desk.erasePerson': (person, _caller, onProgress) => call.rights.erasePerson(person, onProgress),
    'desk.eraseExpired': (_input, _caller, onProgress) => call.rights.eraseExpired(onProgress),
    'desk.audit': () => call.leads.audit(),

    async 'desk.backUp'({ drive }, caller, onProgress) {
      const name = datedName('vitrine-backup', 'zip', settings.values);
      const file = await chooseFile(desktop, caller, drive, name);
      await visits.save();
      return file.ok ? call.safekeeping.backUpTo(file.value, onProgress) : file;
    },

    'desk.videoBackup': () => videoBackup.status,

    'desk.recoverLost': (_input, _caller, onProgress) => call.safekeeping.recoverLost(onProgress),

    async 'desk.startMirror'({ drive }, caller) {
      const place = await choosePlace(drive, caller, () => desktop.askForFolder());
      if (!place.ok) return place;
      const tried = await call.safekeeping.mirrorTo(place.value);
      return tried.ok ? setMirror(place.value) : tried;
    },

    'desk.stopMirror': () => setMirror(''),
  };
}
