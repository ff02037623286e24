// A backup's leads, and what a data folder needs of them. Either of the two may be sealed.

import { groupBy } from '@shared/group-by';
import type { Erased, Lead } from '@shared/leads/lead';
import { mergeLeads } from '@shared/leads/merge';
import { ignoreProgress, type Message, type OnProgress } from '@shared/wording/message';
import type { Files } from '../../storage/archive';
import { plainCodec, type Codec } from '../../storage/codec';
import { DataFolder } from '../../storage/data-folder';
import { endOf } from '../../storage/sealed-record';
import { hoursInBackup } from '../../visits/merged-visits';
import { Collection } from '../collection';
import type { UndoneVersions } from '../list-history';
import { LeadReader } from '../reader';
import type { LeadRepository } from '../repository';
import { isLead } from '../segment-format';
import { lastEditOf, type SealedLead, type Version } from '../version';
import { planMerge, type LeadFile } from './lead-file';
import { alreadyHere, wasErased, type Plan } from './plan';

interface SealedVersion {
  form: SealedLead;
  /** Absent if its key is not at hand. */
  opened?: Lead;
}

/** `leads` are merged from the versions that could be read, and so may not be all. */
export interface BackupLeads extends LeadFile<Lead> {
  /** Each once, however many files hold it. */
  sealed: SealedVersion[];
}

/** `undone` is what has been undone here, perhaps since the backup was made. */
export async function leadsInBackup(
  files: Files,
  codec: Codec,
  undone?: UndoneVersions,
): Promise<BackupLeads> {
  // The reader opens nothing, since a folder of backups holds each version many times.
  const reader = LeadReader.ofBackup(files, plainCodec);
  if (undone) reader.undone.include(undone);
  const merged = new Collection(() => false);
  const erasures: Erased[][] = [];
  const sealed = new Map<string, SealedVersion>();
  const altered = new Set<string>();

  for await (const { page } of reader.pages()) erasures.push(page.erased ?? []);
  for await (const { file, leads, unopened } of reader.segmentsByFile()) {
    for (const lead of leads) merged.take(lead);
    const unmet = unopened.filter((form) => !sealed.has(form.sealed.iv));
    if (unmet.length > 0) await codec.learnKeysIn(files.get(file) ?? new Uint8Array());
    for (const form of unmet) {
      const opened = codec.decode(form);
      if (opened === form) {
        sealed.set(form.sealed.iv, { form });
      } else if (isLead(opened)) {
        sealed.set(form.sealed.iv, { form, opened });
        merged.take(opened);
      } else {
        altered.add(file);
      }
    }
  }

  for (const { form } of [...sealed.values()]) for (const name of form.replaces ?? []) sealed.delete(name);

  const problems = reader.problems('leads');
  const newer = new Set(problems.flatMap(({ kind, file }) => (kind === 'newer' ? file : [])));
  const unsound = new Set([...problems.map(({ file }) => file), ...altered]);
  return {
    leads: merged.entries.map((entry) => entry.lead),
    sealed: [...sealed.values()],
    erased: erasures.flat(),
    visits: hoursInBackup(files),
    notices: [...unsound].map((file) => ({
      code: newer.has(file) ? 'newer-in-backup' : 'damaged-in-backup',
      file,
    })),
  };
}

export const idsIn = ({ leads, sealed }: BackupLeads): Set<string> =>
  new Set([...leads.map(({ id }) => id), ...sealed.map(({ form }) => form.id)]);

export const onlyThose = (found: BackupLeads, ids: Set<string>): BackupLeads => ({
  ...found,
  leads: found.leads.filter(({ id }) => ids.has(id)),
  sealed: found.sealed.filter(({ form }) => ids.has(form.id)),
});

const latestEditOf = (versions: Version[]) => Math.max(-1, ...versions.map(lastEditOf));

const formsOf = (versions: SealedVersion[] = []) => versions.map(({ form }) => form);

/** By the id of their lead, those that are sealed to the data folder's own key. */
type OwnVersions = Map<string, SealedVersion[]>;

/** The fewest of these versions that take `ours` all the way to `merged`. Nothing if they fall short. */
function formsMaking(
  merged: Lead,
  ours: Lead | undefined,
  versions: SealedVersion[],
): SealedLead[] | undefined {
  const forms: SealedLead[] = [];
  let held = ours;
  for (const { form, opened } of versions.toSorted((a, b) => lastEditOf(b.form) - lastEditOf(a.form))) {
    const next = held && opened ? mergeLeads(held, opened) : (held ?? opened);
    if (next !== held) forms.push(form);
    held = next;
  }
  return held && mergeLeads(held, merged) === held ? forms : undefined;
}

function planUnlocked(
  repository: LeadRepository,
  found: BackupLeads,
  own: OwnVersions,
  onProgress: OnProgress,
): Plan {
  const plan = planMerge(repository, found, onProgress);
  for (const [id, merged] of plan.leads) {
    const forms = formsMaking(merged, repository.leads.get(id)?.lead, own.get(id) ?? []);
    if (forms) plan.storedAs.set(id, forms);
  }
  return plan;
}

/** With those that were replaced, because they mention someone who has been erased. */
async function versionNamesIn({ folder }: LeadRepository): Promise<Set<string>> {
  const names = new Set<string>();
  const withoutKeys = new DataFolder(folder.root);
  for await (const { unopened } of LeadReader.ofFolder(withoutKeys).segmentsByFile())
    for (const { sealed, replaces = [] } of unopened)
      for (const name of [sealed.iv, ...replaces]) names.add(name);
  return names;
}

/** Nothing here can be compared but by its label. So each version that is not here is stored, as it is. */
async function planLocked(repository: LeadRepository, found: BackupLeads, own: OwnVersions): Promise<Plan> {
  const { leads, journal } = repository;
  const plan = planMerge(repository, { ...found, leads: [] }, ignoreProgress);
  const erasedThere = new Set(found.erased.map(({ id }) => id));
  const readable = new Map(found.leads.map((lead) => [lead.id, lead]));
  const here = await versionNamesIn(repository);

  for (const [index, id] of [...new Set([...readable.keys(), ...own.keys()])].entries()) {
    const where = { code: 'at-lead', number: index + 1 } as const;
    const [forms, lead, ourEdit] = [formsOf(own.get(id)), readable.get(id), leads.lastEditOf(id)];
    const news: Version[] = forms.filter(({ sealed }) => !here.has(sealed.iv));
    // A mirror may keep plain copies from before the sealing, which its sealed ones repeat.
    const isRepeated = !lead || lastEditOf(lead) <= latestEditOf(forms);
    if (!isRepeated && lastEditOf(lead) > (ourEdit ?? -1)) news.push(lead);

    if (journal.erased.has(id) || erasedThere.has(id)) plan.skip(where, wasErased);
    else if (news.length === 0) plan.skip(where, isRepeated ? alreadyHere : { code: 'here-but-locked' });
    else if (ourEdit === undefined) plan.storeVersions(where, 'added', id, news);
    else {
      const code = latestEditOf(news) > ourEdit ? 'edited-elsewhere' : 'another-version';
      plan.storeVersions(where, 'updated', id, news, { code });
    }
  }
  return plan;
}

/** Of the leads that the backup has in no other form that is as late. */
function leftOut({ journal }: LeadRepository, found: BackupLeads, taken: OwnVersions): Message[] {
  const readable = new Map(found.leads.map((lead) => [lead.id, lastEditOf(lead)]));
  const erasedThere = new Set(found.erased.map(({ id }) => id));
  const lacking = formsOf(found.sealed.filter(({ opened }) => !opened))
    .filter(({ id }) => !journal.erased.has(id) && !erasedThere.has(id))
    .filter(
      (form) =>
        lastEditOf(form) > Math.max(readable.get(form.id) ?? -1, latestEditOf(formsOf(taken.get(form.id)))),
    );
  const { size: count } = new Set(lacking.map(({ id }) => id));
  return count > 0 ? [{ code: 'left-sealed', count }] : [];
}

/**
 * A version that is sealed to the folder's key is stored as it is. Sealed anew, it would pass for another, and travel
 * through a fleet again.
 */
export async function planBackup(
  repository: LeadRepository,
  found: BackupLeads,
  onProgress: OnProgress,
): Promise<Plan> {
  const { access, keys } = repository.folder.codec;
  const isLocked = access === 'locked';
  const ours = keys && endOf(keys.recipient);
  const usable = found.sealed.filter(({ form, opened }) => form.sealed.to === ours && (opened ?? isLocked));
  const own = groupBy(usable, ({ form }) => form.id);
  const plan = isLocked
    ? await planLocked(repository, found, own)
    : planUnlocked(repository, found, own, onProgress);
  plan.notices.push(...leftOut(repository, found, own));
  return plan;
}
