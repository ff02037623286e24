import type { DataProblem, Saved, WriteFailure } from '@shared/data-problems';
import type { AuditEntry } from '@shared/desk/audit';
import type { Erased, Lead } from '@shared/leads/lead';
import { Mentions, type Mention } from '@shared/leads/mentions';
import { localTimestamp } from '@shared/local-time';
import { fail, ok, type Result } from '@shared/result';
import type { Settings } from '@shared/settings/settings';
import { ignoreProgress, type Message, type OnProgress } from '@shared/wording/message';
import { counted } from '@shared/wording/words';
import { Backups } from '../backups/backups';
import { Mirror } from '../backups/mirror';
import { takeKeys, type PrivateKeys } from '../keys/folder-keys';
import { uniqueName, type DataFolder } from '../storage/data-folder';
import { attemptWrite, storeDurably, WriteQueue } from '../storage/durable-write';
import { TourStore } from '../tours/tour-store';
import { Cleanup } from './cleanup';
import type { Collection } from './collection';
import type { LeadEvent } from './events';
import { formatPage, type Journal, type Erasures, type JournalPage } from './journal';
import { inWrites, isStillOpen, LeadStore } from './lead-store';
import type { SegmentRange } from './list-history';
import type { People } from './person';
import { repairPage, repairSegment } from './repair';
import { findMentions, scrubFiles } from './scrub-folder';
import { Scrubber, type Target } from './scrubber';
import { editedByStaff } from './staff-edit';
import { StoredLeads } from './stored-leads';
import { isUnopened, type Version } from './version';

/** It is read afresh at each use. */
export interface RepositoryContext {
  settings: Settings;
  by: Exclude<AuditEntry['by'], 'automatic'>;
  /** False for a command that runs beside the app: it repairs nothing. */
  holdsFolder: boolean;
  /** Where the app is capturing, which no other process may rewrite. */
  openSegment?: string;
}

/** The running app, which captures and keeps the tours beside the repository. */
export interface RepositoryOwner {
  /** Before an erasure: moves capture on to a new segment, and removes the temporary files of killed writes. */
  releaseFiles(): Promise<void>;
  /** Resolves to what it could not clean. */
  eraseFromTours(ids: string[], mentions: Mention[]): Promise<Message[]>;
  /** The app holds the keys, and its answer brings them to the worker. */
  takeKeys(keys?: PrivateKeys): Promise<void>;
  sealTours(): Promise<Saved>;
  announce(event: LeadEvent): Promise<void>;
}

/** With `leads` and `emails` an erasure is after a person, and not only some records: mentions of them go too. */
export interface Chosen extends Pick<AuditEntry, 'summary' | 'reference'> {
  ids: Set<string>;
  leads?: Lead[];
  emails?: string[];
}

type NewEntry = Pick<AuditEntry, 'action' | 'label' | 'summary' | 'reference' | 'file'> &
  Partial<Pick<AuditEntry, 'by' | 'at'>>;
type Marks = Partial<JournalPage>;
export type Erasure = Result<{ records: number; leftovers: Message[] }, WriteFailure>;

/**
 * Reads, writes and erases leads, and announces what has changed. `record`, `merge` and `repair` are steps of a
 * job, and belong inside `change`. The app captures through a `LeadStore` of its own, so that no visitor waits.
 */
export class LeadRepository {
  readonly backups: Backups;
  /** Jobs take turns. Questions are answered between their steps. */
  readonly turns = new WriteQueue();

  readonly #stored: StoredLeads;
  readonly #store: LeadStore;
  readonly #cleanup: Cleanup;
  readonly #unannounced = new Set<'written' | 'erased'>();
  #unannouncedPerson?: Pick<Chosen, 'leads' | 'emails'>;
  #opening?: Promise<void>;

  constructor(
    readonly folder: DataFolder,
    private readonly context: RepositoryContext,
    private readonly owner?: RepositoryOwner,
  ) {
    this.backups = new Backups(folder, () => this.settings['device.name']);
    this.#store = new LeadStore(folder);
    this.#cleanup = new Cleanup(folder);
    this.#stored = new StoredLeads(this.backups);
  }

  get leads(): Pick<
    Collection,
    'get' | 'entries' | 'version' | 'unopened' | 'ids' | 'labels' | 'lastEditOf'
  > {
    return this.#stored.leads;
  }

  /** Who the leads are from. The desk, the CRM files, follow-up and erasure all go by it. */
  get people(): People {
    return this.#stored.leads.people(this.phoneRegion);
  }

  get journal(): Omit<Journal, 'take'> {
    return this.#stored.journal;
  }

  get settings(): Settings {
    return this.context.settings;
  }

  get phoneRegion(): string {
    return this.settings['leads.phoneRegion'];
  }

  problems(): Promise<DataProblem[]> {
    return this.#stored.problems();
  }

  /** What erasures have not been able to clean so far. */
  leftovers(): Promise<Message[]> {
    return this.#cleanup.leftovers();
  }

  /** Another process has saved a lead. */
  noteCapture(): void {
    this.#stored.isStale = true;
  }

  /** Brings `leads` and `journal` up to date. The first call that succeeds also repairs. */
  async current(): Promise<this> {
    await (this.#opening ??= this.#announcing(async () => {
      await this.#stored.refresh();
      if (this.context.holdsFolder) await this.repair();
    }).catch((error: unknown) => {
      this.#opening = undefined;
      throw error;
    }));
    await this.#stored.refresh();
    return this;
  }

  /** Runs a job in its turn, on all that is on disk, then announces what it changed. */
  change<Value>(job: () => Promise<Value>): Promise<Value> {
    return this.turns.run(async () => {
      this.#stored.isStale = true;
      await this.current();
      return this.#announcing(job);
    });
  }

  edit(id: string, changes: Partial<Lead>): Promise<Result<undefined, WriteFailure | 'no-such-lead'>> {
    return this.change(async () => {
      const before = this.leads.get(id)?.lead;
      if (!before) return fail('no-such-lead');
      // An edit must outrank those in a version that cannot be opened, whatever clock they came from.
      const now = Math.max(Date.now(), (this.leads.unopened.get(id)?.lastEdit ?? 0) + 1);
      const after = editedByStaff(before, changes, new Date(now));
      return after === before ? ok() : this.#put([after]);
    });
  }

  /** A step of a job. Leads that are gone are passed over. If the disk refuses part-way, what was stored stays. */
  async editMany(
    changes: Iterable<readonly [id: string, Partial<Lead>]>,
    onProgress: OnProgress,
  ): Promise<Saved> {
    const now = new Date();
    const edited = [...changes].flatMap(([id, each]) => {
      const before = this.leads.get(id)?.lead;
      const after = before && editedByStaff(before, each, now);
      return after && after !== before ? [after] : [];
    });
    return this.#putMany(edited, onProgress);
  }

  /** A step of a job. It stores the leads in segments that hold nothing else, and never will. */
  async putApart(leads: Lead[], onProgress: OnProgress): Promise<Result<SegmentRange, WriteFailure>> {
    const from = await this.#store.startNewSegment().then(() => this.#store.openSegment);
    const saved = await this.#putMany(leads, onProgress);
    await this.#store.startNewSegment();
    return saved.ok ? ok({ from, to: this.#store.openSegment }) : saved;
  }

  /** Adds an entry to the audit trail. */
  async record(news: NewEntry, marks?: Marks): Promise<Saved> {
    const { folder, context, settings } = this;
    const entry = {
      at: localTimestamp(new Date()),
      by: context.by,
      device: settings['device.name'],
      ...news,
    };
    const [file, page] = [folder.path('journal', `${uniqueName()}.json`), { entry, ...marks }];
    const saved = await attemptWrite(storeDurably(folder.disk, file, formatPage(page, folder.codec)));
    if (!saved.ok) return saved;
    this.#stored.journal.take(file, page);
    this.#unannounced.add('written');
    if (marks?.erased) this.#unannounced.add('erased');
    return saved;
  }

  /** Takes in leads and erasures from elsewhere. If the disk refuses part-way, what was stored stays. */
  async merge(
    leads: Version[],
    erased: Erased[],
    entryFor: (erasedHere: number) => NewEntry,
    onProgress: OnProgress,
  ): Promise<Erasure> {
    const saved = await this.#putMany(leads, onProgress);
    if (!saved.ok) return saved;
    if (erased.length > 0) await this.releaseFiles();
    else if (leads.some(isUnopened)) await this.#stored.refresh();
    const records = this.#countHere(erased);
    const noted = await this.record(entryFor(records), {
      imported: [...new Set(leads.map(({ id }) => id))],
      erased,
    });
    if (!noted.ok) return noted;
    return ok({ records, leftovers: erased.length > 0 ? await this.#scrub(onProgress) : [] });
  }

  /** Carries out another unit's erasures. It needs no key, and writes nothing unless they are news. */
  takeErasures(theirs: Erasures, onProgress: OnProgress): Promise<Erasure> {
    return this.change(async () => {
      const { erased, mentions } = this.journal.newsIn(theirs);
      if (erased.length + mentions.length === 0) return ok({ records: 0, leftovers: await this.leftovers() });
      await this.releaseFiles();
      const records = this.#countHere(erased);
      const summary = `${counted(records, 'lead')}, erased on another unit`;
      const marks = { erased, ...(mentions.length > 0 && { mentions }) };
      const noted = await this.record({ action: 'erasure', by: 'automatic', summary }, marks);
      return noted.ok ? ok({ records, leftovers: await this.#scrub(onProgress) }) : noted;
    });
  }

  /**
   * `choose` runs once capture has moved on, so that all it finds is in files that can be rewritten. The journal is
   * written first, with the ids and the place of each mention, which is all that a later attempt needs.
   */
  erase<Refusal = never>(
    choose: () => Result<Chosen, Refusal>,
    onProgress: OnProgress,
  ): Promise<Erasure | Result<never, Refusal>> {
    return this.change(async () => {
      await this.releaseFiles();
      const chosen = choose();
      if (!chosen.ok) return chosen;
      const { ids, leads, emails, summary, reference } = chosen.value;
      const person = { leads, mentions: new Mentions(this.journal.mentions, emails) };
      const scrubber = new Scrubber(this.folder.codec, { ids, ...person });
      if (leads) await findMentions(this.backups, this.settings['backup.mirror'], scrubber);

      const erasedAt = new Date().toISOString();
      const erased = [...ids].map((id) => ({ id, erasedAt }));
      const { found } = person.mentions;
      const marks = { erased, ...(found.length > 0 && { mentions: [...found] }) };
      const noted = await this.record({ action: 'erasure', summary, reference }, marks);
      if (!noted.ok) return noted;
      // Capture has only a few forms to compare them with, and thousands of leads would stall it.
      this.#unannouncedPerson = { leads: leads?.slice(-100), emails };
      return ok({ records: ids.size, leftovers: await this.#scrub(onProgress, person) });
    });
  }

  /** Repairs damaged files, and takes up unfinished erasures. What the disk refuses stays as it is. */
  async repair(): Promise<void> {
    const damagedIn = (place: 'leads' | 'journal') =>
      this.#stored.reader.problems(place).flatMap(({ kind, file }) => (kind === 'damaged' ? [file] : []));
    const pages = damagedIn('journal');
    const segments = damagedIn('leads').filter((file) => !this.isOpen(file));
    if (pages.length + segments.length > 0) {
      await this.#store.startNewSegment();
      for (const file of pages) await repairPage(this.backups, file);
      for (const file of segments) {
        const { summary, spoilt } = (await repairSegment(this.backups, file)) ?? {};
        if (summary) await this.record({ action: 'repair', by: 'automatic', summary, file }, { spoilt });
      }
      await this.#stored.refresh({ fromScratch: true });
    }
    // Another unit's version of an erased lead may have come late, into the segment that capture is writing.
    if (this.#stored.leads.unscrubbedIds.size > 0) await this.owner?.releaseFiles();
    else if (!(await this.#cleanup.isDue(this.#stored.journal, this.#isMirrorBack))) return;
    this.#unannounced.add('erased');
    await this.#scrub(ignoreProgress);
  }

  /** A step of a job, after any write of seal.json. Capture and the repository then have its key, and `keys` too. */
  takeKeys(keys?: PrivateKeys): Promise<void> {
    return this.owner ? this.owner.takeKeys(keys) : takeKeys(this.folder, keys);
  }

  async sealTours(): Promise<Saved> {
    return this.owner ? this.owner.sealTours() : (await TourStore.open(this.folder, [])).sealLeadTours();
  }

  /** Whether capture may still write to this segment. */
  readonly isOpen = (file: string): boolean => isStillOpen(file, this.context.openSegment);

  #countHere(erased: Erased[]): number {
    return new Set(erased.map(({ id }) => id).filter((id) => this.leads.lastEditOf(id) !== undefined)).size;
  }

  async #putMany(leads: Version[], onProgress: OnProgress): Promise<Saved> {
    for (const { start, part } of inWrites(leads)) {
      onProgress({ step: 'saving-leads', share: start / leads.length });
      const saved = await this.#put(part);
      if (!saved.ok) return saved;
    }
    return ok();
  }

  async #put(leads: Version[]): Promise<Saved> {
    const saved = await this.#store.put(leads);
    if (!saved.ok) return saved;
    this.#stored.reader.noteWritten(this.folder.path('leads', this.#store.openSegment), leads.length);
    for (const lead of leads) if (!isUnopened(lead)) this.#stored.leads.take(lead);
    // Those that came sealed are read back, and so opened if the key is at hand.
    this.#stored.isStale ||= leads.some(isUnopened);
    this.#unannounced.add('written');
    return saved;
  }

  /** A step of a job. Every segment so far may be rewritten afterwards, and no temporary file is left. */
  async releaseFiles(): Promise<void> {
    await this.#store.startNewSegment();
    await (this.owner ? this.owner.releaseFiles() : this.folder.removeLeftovers());
    this.#stored.isStale = true;
    await this.#stored.refresh();
  }

  readonly #isMirrorBack = async () =>
    (await Mirror.at(this.backups, this.settings['backup.mirror']))?.isPresent() ?? true;

  async #eraseFromTours(): Promise<Message[]> {
    const [ids, mentions] = [[...this.journal.erased.keys()], this.journal.mentions];
    if (ids.length + mentions.length === 0) return [];
    return (this.owner ?? (await TourStore.open(this.folder, []))).eraseFromTours(ids, mentions);
  }

  /** Carries out every erasure in the journal. Resolves to the places that could not be cleaned. */
  async #scrub(onProgress: OnProgress, person?: Omit<Target, 'ids'>): Promise<Message[]> {
    await this.#store.startNewSegment();
    const wasLocked = this.folder.codec.access === 'locked';
    const scrubber = new Scrubber(this.folder.codec, { ...this.journal.toScrub, ...person });
    const mirror = this.settings['backup.mirror'];
    const leftovers = [
      ...(await this.#eraseFromTours()),
      ...(await scrubFiles(this.backups, mirror, scrubber, this.isOpen, onProgress)),
    ];
    this.#stored.reader.forgetPages();
    await this.#stored.refresh({ fromScratch: true });
    for (const { kind, file } of this.#stored.reader.problems('leads'))
      if (kind === 'newer') leftovers.push({ code: 'newer-not-cleaned', file });
    return this.#cleanup.note(this.#stored.journal, leftovers, wasLocked);
  }

  /** After a failure too, since a job may have stored a part. */
  async #announcing<Value>(job: () => Promise<Value>): Promise<Value> {
    try {
      return await job();
    } finally {
      if (this.#unannounced.delete('erased')) {
        const erased = { ids: [...this.journal.erased.keys()], ...this.#unannouncedPerson };
        this.#unannouncedPerson = undefined;
        // A restore may have brought back the tour of someone who was erased before.
        await this.#eraseFromTours();
        await this.owner?.announce({ kind: 'erased', ...erased });
      }
      if (this.#unannounced.delete('written')) await this.owner?.announce({ kind: 'written' });
    }
  }
}
