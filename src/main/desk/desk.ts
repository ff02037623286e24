import {
  saveFailureText,
  writeFailureText,
  type DataProblem,
  type SaveFailure,
  type WriteFailure,
} from '@shared/data-problems';
import type { AuditEntry, ErasureReceipt } from '@shared/desk/audit';
import type { ImportFailure, ImportPreview, ImportSummary } from '@shared/desk/importing';
import type { BackupStatus, DeskWarning, OnProgress, Overview } from '@shared/desk/overview';
import type { Report, ReportScope } from '@shared/desk/report';
import type { LeadDetail, LeadQuery, SearchPage } from '@shared/desk/search';
import type { DoorsReport } from '@shared/doors/report';
import type { LeadChanges } from '@shared/leads/changes';
import { counted } from '@shared/leads/describe';
import type { ExportOptions, ExportReceipt } from '@shared/leads/export-options';
import type { Lead } from '@shared/leads/lead';
import { withChanges } from '@shared/leads/merge';
import { fail, ok, type Result } from '@shared/result';
import { runChecks } from '../doors/run-checks';
import type { Host } from '../doors/stand';
import { saveSupportFile, type SupportFacts } from '../doors/support-file';
import type { Look } from '../packs/look';
import type { PackOutline } from '../packs/open-pack';
import type { Refusal } from '../packs/pack-format';
import { outlinePack, unloadPack } from '../packs/pack-jobs';
import { savePack, type SavedPack } from '../packs/save-pack';
import type { DataFolder } from '../storage/data-folder';
import { saveOutside } from '../storage/save-outside';
import { WriteQueue } from '../storage/write-queue';
import { Books, type Surroundings } from './books';
import { exportLeads } from './export/export-leads';
import { importFile, previewFile, type ImportRequest } from './import/import-file';
import { overviewOf } from './overview';
import type { Person } from './person';
import { buildReport, type Traffic } from './report';
import { makeBackup, pathsToBackUp } from './safekeeping/backup-file';
import { eraseExpired, erasePerson } from './safekeeping/erase';
import { mend } from './safekeeping/mend';
import { backupStatusOf, updateMirror } from './safekeeping/mirror';
import { restore } from './safekeeping/restore';
import { safekeepingWarnings } from './safekeeping/warnings';
import { Finder, oldestFirst } from './search';

/**
 * All that is done with leads after their capture. Its methods take and give plain data, because the app
 * runs it in a process of its own.
 */
export class Desk {
  readonly #books: Books;
  readonly #finder: Finder;
  /** Jobs take turns. Questions are answered between their steps. */
  readonly #jobs = new WriteQueue();
  #opening?: Promise<void>;

  constructor(folder: DataFolder, surroundings: Surroundings, onProgress: OnProgress = () => undefined) {
    this.#books = new Books(folder, surroundings, onProgress);
    this.#finder = new Finder(this.#books);
  }

  /** The app has saved a lead. */
  noteChange(): Promise<void> {
    this.#books.noteChange();
    return Promise.resolve();
  }

  /** Newest first, without tests. */
  async list(offset: number, limit: number): Promise<{ leads: Lead[]; total: number }> {
    const entries = (await this.#current()).leads.entries.filter(({ lead }) => !lead.isTest);
    const page = entries.sort((a, b) => oldestFirst(b, a)).slice(offset, offset + limit);
    return { leads: page.map(({ lead }) => lead), total: entries.length };
  }

  async problems(): Promise<DataProblem[]> {
    return (await this.#current()).problems();
  }

  async overview(): Promise<Overview & { warnings: DeskWarning[]; backups: BackupStatus }> {
    const books = await this.#current();
    const backups = await backupStatusOf(books);
    const counts = overviewOf(books);
    return { ...counts, backups, warnings: await safekeepingWarnings(books, backups, counts.expired) };
  }

  async search(query: LeadQuery): Promise<SearchPage> {
    await this.#current();
    return this.#finder.search(query);
  }

  async detail(id: string): Promise<LeadDetail | undefined> {
    await this.#current();
    return this.#finder.detail(id);
  }

  async report(scope: ReportScope, traffic: Traffic): Promise<Report> {
    const { leads, settings } = await this.#current();
    return buildReport(
      leads.entries.map(({ lead }) => lead),
      traffic,
      scope,
      settings,
    );
  }

  async audit(): Promise<AuditEntry[]> {
    const { entries } = (await this.#current()).journal;
    return entries
      .toSorted((a, b) => Date.parse(a.at) - Date.parse(b.at))
      .slice(-500)
      .reverse();
  }

  async erasedAmong(ids: string[]): Promise<string[]> {
    const { erased } = (await this.#current()).journal;
    return ids.filter((id) => erased.has(id));
  }

  edit(id: string, changes: LeadChanges): Promise<Result<undefined, WriteFailure | 'no-such-lead'>> {
    return this.#jobs.run(async () => {
      const { leads, store } = await this.#current();
      const before = leads.get(id)?.lead;
      if (!before) return fail('no-such-lead');
      const after = withChanges(before, changes, new Date());
      const saved = after === before ? ok() : await store.put([after]);
      if (saved.ok) leads.take(after);
      return saved;
    });
  }

  export(options: ExportOptions, file: string): Promise<Result<ExportReceipt, SaveFailure>> {
    return this.#job((books) => exportLeads(books, options, file));
  }

  preview(request: ImportRequest): Promise<Result<ImportPreview, ImportFailure>> {
    return previewFile(this.#books, request);
  }

  import(request: ImportRequest): Promise<Result<ImportSummary, ImportFailure>> {
    return this.#job((books) => importFile(books, request));
  }

  erasePerson(person: Person): Promise<Result<ErasureReceipt, WriteFailure>> {
    return this.#job((books) => erasePerson(books, person));
  }

  eraseExpired(): Promise<Result<ErasureReceipt, WriteFailure>> {
    return this.#job(eraseExpired);
  }

  backUpTo(
    file: string,
  ): Promise<Result<{ file: string; leads: number; unreadable: string[] }, SaveFailure>> {
    return this.#job(async (books) => {
      const { folder, leads, onProgress } = books;
      onProgress({ step: 'Packing the backup' });
      const { bytes, unreadable } = await makeBackup(folder, await pathsToBackUp(folder, 'full'));
      onProgress({ step: 'Writing the file and reading it back' });
      const saved = await saveOutside(folder, file, bytes);
      if (!saved.ok) return saved;
      await books.record({
        action: 'backup',
        summary: counted(leads.entries.length, 'lead'),
        ...saved.value,
      });
      return ok({ ...saved.value, leads: leads.entries.length, unreadable });
    });
  }

  /** Only with the app closed, since it also writes settings and visit counts. */
  restore(file: string): Promise<Result<ImportSummary, ImportFailure>> {
    return this.#job((books) => restore(books, file));
  }

  /** Tries a folder as the mirror. */
  mirrorTo(mirror: string): Promise<Result<undefined, SaveFailure>> {
    return this.#job(async (books) => {
      const updated = await books.backups.update();
      return updated.ok ? updateMirror(books, mirror, { isNew: true }) : updated;
    });
  }

  /** Mends, backs up and mirrors. It resolves to a sentence if the disk refused. */
  keepSafe(): Promise<string | undefined> {
    return this.#job(async (books) => {
      await mend(books);
      const updated = await books.backups.update();
      if (!updated.ok) return `The latest automatic backup failed: ${writeFailureText[updated.error]}.`;
      const mirrored = await updateMirror(books, books.settings['backup.mirror']);
      // A stick that is not plugged in has a warning of its own.
      if (mirrored.ok || mirrored.error === 'no-folder') return undefined;
      return `Backups could not be copied to the mirror: ${saveFailureText[mirrored.error]}.`;
    });
  }

  /** Content packs need no leads. They are here for the process, which keeps their weight off main. */
  savePack(look: Look, file: string): Promise<SavedPack> {
    return savePack(this.#books.folder, look, file, this.#books.onProgress);
  }

  outlinePack(file: string): Promise<Result<PackOutline, Refusal>> {
    return outlinePack(file, this.#books.onProgress);
  }

  unloadPack(previewed: { file: string; fingerprint: number }): Promise<Result<Look, Refusal>> {
    return unloadPack(this.#books.folder, previewed, this.#books.onProgress);
  }

  /** The checks read every file for themselves. They wait their turn, so as not to meet half an erasure. */
  checkDoors(host: Host): Promise<DoorsReport> {
    return this.#jobs.run(() => runChecks(this.#books.folder, host));
  }

  saveSupportFile(facts: SupportFacts, file: string): Promise<Result<{ file: string }, SaveFailure>> {
    return saveSupportFile(this.#books.folder, facts, file);
  }

  async #current(): Promise<Books> {
    const books = this.#books;
    await (this.#opening ??= books
      .refresh()
      .then(() => (books.surroundings.holdsFolder ? mend(books) : undefined)));
    await books.refresh();
    return books;
  }

  #job<Value>(job: (books: Books) => Promise<Value>): Promise<Value> {
    return this.#jobs.run(async () => {
      this.#books.noteChange();
      return job(await this.#current());
    });
  }
}
