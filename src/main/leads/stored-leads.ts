import type { DataProblem } from '@shared/data-problems';
import type { Backups } from '../backups/backups';
import type { DataFolder } from '../storage/data-folder';
import { WriteQueue } from '../storage/durable-write';
import { Collection } from './collection';
import { Journal } from './journal';
import { LeadReader } from './reader';
import { withBackedUpLeads } from './repair';
import { isUnopened } from './version';

/** The repository's memory of the leads and the journal, which it keeps in step with the disk and with the keys. */
export class StoredLeads {
  readonly journal = new Journal();
  readonly leads = new Collection((id) => this.journal.erased.has(id));
  readonly reader: LeadReader;
  /** A segment may have changed since the last `refresh`. */
  isStale = true;

  readonly #folder: DataFolder;
  readonly #reads = new WriteQueue();
  /** The keys with which the files were read. */
  #readWith = '';

  constructor(backups: Backups) {
    this.#folder = backups.folder;
    this.reader = LeadReader.ofFolder(backups.folder, (file, damaged) =>
      withBackedUpLeads(backups, file, damaged),
    );
  }

  async problems(): Promise<DataProblem[]> {
    const [{ reader }, folder] = [this, this.#folder];
    const pages = reader.problems('journal').filter(({ file }) => file !== folder.path('journal'));
    return [
      ...reader.problems('leads'),
      ...reader.keyProblems(),
      ...pages,
      ...(await folder.setAsideFiles()),
    ];
  }

  /** The journal is always checked, because a command may have exported meanwhile. */
  refresh({ fromScratch = false } = {}): Promise<void> {
    const { reader, journal, leads } = this;
    return this.#reads.run(async () => {
      const { recipient, identities = [] } = this.#folder.codec.keys ?? {};
      const keys = [recipient, ...identities].join();
      if (keys !== this.#readWith) {
        reader.forgetPages();
        [fromScratch, this.#readWith] = [true, keys];
      }
      for await (const { file, page } of reader.pages()) journal.take(file, page);
      if (!fromScratch && !this.isStale) return;
      this.isStale = false;
      if (!fromScratch) await this.#readSegments();
      // Memory must not go on vouching for leads that the disk has lost.
      if (!fromScratch && !reader.hasLostLeads) return;
      reader.forgetSegments();
      leads.clear();
      await this.#readSegments();
    });
  }

  async #readSegments(): Promise<void> {
    const { reader, journal, leads } = this;
    try {
      for await (const versions of reader.segments())
        for (const each of versions) {
          // Until an erasure is finished, its mentions are still on disk.
          const clean = isUnopened(each) ? each : journal.blanker.blankLead(each);
          if (clean !== each) leads.unscrubbedIds.add(each.id);
          leads.take(clean);
        }
    } catch (error) {
      reader.forgetSegments();
      this.isStale = true;
      throw error;
    }
  }
}
