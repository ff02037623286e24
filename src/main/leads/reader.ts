import { readFile, stat } from 'node:fs/promises';
import type { DataProblem } from '@shared/data-problems';
import type { Lead } from '@shared/leads/lead';
import type { Files } from '../storage/archive';
import type { Codec } from '../storage/codec';
import { storedNames, type DataFolder } from '../storage/data-folder';
import { endOf } from '../storage/sealed-record';
import { parsePage, type JournalPage } from './journal';
import { UndoneVersions } from './list-history';
import { parseSegment, versionsIn, type Segment } from './segment-format';
import type { SealedLead, Version } from './version';

type Place = 'leads' | 'journal';

interface Source {
  codec: Codec;
  path(place: Place): string;
  list(place: Place): Promise<string[]>;
  read(file: string): Promise<Uint8Array | undefined>;
  /** Changes whenever the file does. */
  signature?(file: string): Promise<string>;
}

interface Seen {
  signature?: string;
  trouble?: Segment['trouble'];
  leadCount?: number;
  /** The public keys to which its unopened leads are sealed. */
  unopenedTo?: string[];
}

type Salvage = (file: string, damaged: Segment) => Promise<Segment>;

const unreadable: Segment = { leads: [], trouble: 'unreadable' };

/** The one reader of stored leads and of their journal. Each pass gives only what the last did not. It writes nothing. */
export class LeadReader {
  /** Since `forgetSegments`, a segment has gone, or holds fewer leads than it did. */
  hasLostLeads = false;
  /** No segment gives these. Each page that is read adds its own. */
  readonly undone = new UndoneVersions();

  readonly #seen: Record<Place, Map<string, Seen>> = {
    leads: new Map(),
    journal: new Map(),
  };

  private constructor(
    private readonly source: Source,
    private readonly salvage?: Salvage,
  ) {}

  /** `salvage` may add to what a damaged segment still gives. */
  static ofFolder(folder: DataFolder, salvage?: Salvage): LeadReader {
    const source: Source = {
      codec: folder.codec,
      path: (place) => folder.path(place),
      list: async (place) => (await folder.jsonNames(place)).map((name) => folder.path(place, name)),
      read: (file) => readFile(file).catch(() => undefined),
      async signature(file) {
        const found = await stat(file).catch(() => undefined);
        return [found?.ino, found?.size, found?.ctimeMs].join();
      },
    };
    return new LeadReader(source, salvage);
  }

  static ofBackup(files: Files, codec: Codec): LeadReader {
    const pathsIn = (place: Place) =>
      [...files.keys()].filter((path) => path.startsWith(`${storedNames[place]}/`) && path.endsWith('.json'));
    return new LeadReader({
      codec,
      path: (place) => storedNames[place],
      list: (place) => Promise.resolve(pathsIn(place)),
      read: (path) => Promise.resolve(files.get(path)),
    });
  }

  problems(place: Place): DataProblem[] {
    return [...this.#seen[place]].flatMap(([file, { trouble }]) =>
      trouble ? [{ kind: trouble, file }] : [],
    );
  }

  /** The segments with leads that the passphrase has not opened, or will not. */
  keyProblems(): DataProblem[] {
    const { access, keys } = this.source.codec;
    const awaited = access === 'locked' && keys ? endOf(keys.recipient) : undefined;
    return [...this.#seen.leads].flatMap(([file, { unopenedTo = [] }]): DataProblem[] =>
      unopenedTo.some((to) => to !== awaited) ? [{ kind: keys ? 'other-key' : 'no-key', file }] : [],
    );
  }

  /** What each segment holds that is new or has changed. */
  async *segments(): AsyncGenerator<Version[]> {
    for await (const segment of this.segmentsByFile()) yield versionsIn(segment);
  }

  async *segmentsByFile(
    only?: (file: string) => boolean,
  ): AsyncGenerator<{ file: string; leads: Lead[]; unopened: SealedLead[] }> {
    const { source } = this;
    const files = (await this.#list('leads')).filter((file) => only?.(file) ?? true);
    const signatures = await Promise.all(files.map(async (file) => source.signature?.(file)));
    for (const [index, file] of files.entries()) {
      const [seen, signature] = [this.#seen.leads.get(file), signatures[index]];
      if (seen && seen.signature === signature && seen.trouble !== 'unreadable') continue;
      // Whatever is wrong with one file, the others are read.
      const segment = await this.#segment(file).catch(() => unreadable);
      const { leads, unopened = [], trouble } = segment;
      const leadCount = leads.length + unopened.length;
      if (leadCount < (seen?.leadCount ?? 0)) this.hasLostLeads = true;
      const unopenedTo = [...new Set(unopened.map(({ sealed }) => sealed.to))];
      this.#seen.leads.set(file, { signature, trouble, leadCount, unopenedTo });
      const undone = this.undone.idsIn(file);
      const counts = ({ id }: Version) => !undone?.has(id);
      yield { file, leads: leads.filter(counts), unopened: unopened.filter(counts) };
    }
  }

  /** Nothing is ever added to a page, so a sound one is read once. */
  async *pages(): AsyncGenerator<{ file: string; page: JournalPage }> {
    for (const file of await this.#list('journal')) {
      const seen = this.#seen.journal.get(file);
      if (seen && !seen.trouble) continue;
      const bytes = await this.#read(file);
      const page = bytes ? parsePage(bytes, this.source.codec) : 'unreadable';
      this.#seen.journal.set(file, typeof page === 'string' ? { trouble: page } : {});
      if (typeof page === 'string') continue;
      this.undone.take(Object.entries(page.undone?.versions ?? {}));
      yield { file, page };
    }
  }

  /** The caller holds these leads without having read them, so their loss must be noticed too. */
  noteWritten(file: string, leadCount: number): void {
    this.#seen.leads.set(file, {
      leadCount: Math.max(leadCount, this.#seen.leads.get(file)?.leadCount ?? 0),
    });
  }

  /** An erasure may have rewritten them. */
  forgetPages(): void {
    this.#seen.journal.clear();
  }

  forgetSegments(): void {
    this.hasLostLeads = false;
    this.#seen.leads.clear();
  }

  async #read(file: string): Promise<Uint8Array | undefined> {
    const bytes = await this.source.read(file);
    if (bytes) await this.source.codec.learnKeysIn(bytes);
    return bytes;
  }

  async #segment(file: string): Promise<Segment> {
    const { source, salvage } = this;
    const bytes = await this.#read(file);
    const segment = bytes ? parseSegment(bytes, source.codec) : unreadable;
    return salvage && segment.trouble === 'damaged' ? salvage(file, segment) : segment;
  }

  async #list(place: Place): Promise<string[]> {
    const files = await this.source.list(place).catch(() => undefined);
    const [seen, present] = [this.#seen[place], new Set(files)];
    for (const [file, { leadCount }] of seen) {
      if (present.has(file)) continue;
      if (leadCount) this.hasLostLeads = true;
      seen.delete(file);
    }
    if (!files) seen.set(this.source.path(place), { trouble: 'unreadable' });
    return files ?? [];
  }
}
