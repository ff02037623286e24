import { basename } from 'node:path';
import { crc32 } from 'node:zlib';
import type { JournalPage } from '../leads/journal';
import { LeadReader } from '../leads/reader';
import { labelOf, type SealedLead } from '../leads/version';
import { DataFolder } from '../storage/data-folder';
import { WriteQueue } from '../storage/durable-write';
import { keyOfIv, type Content, type Documents, type Erasure } from './documents';
import type { HeardLabel, SyncHost } from './host';

/** A file as a checkpoint remembers it: how many keys it gave, their checksum, and which of them were waiting. */
export type FileNote = [count: number, sum: number, waiting: number[]];

interface Item {
  key: string;
  /** Of a version. */
  leadId?: string;
  /** The versions of which this one is the blanked form. */
  replaces?: string[];
  erasure?: Erasure;
}

const sumOf = (keys: string[]) => crc32(keys.join());

/**
 * An index of the versions and erasures on this unit's disk, and which of them the server may lack. It has no key, and
 * keeps no sealed data: what is to be sent is read again.
 */
export class Holdings {
  readonly waiting = new Set<string>();
  /** What the engine is storing just now, and so need not send. */
  readonly arriving = new Set<string>();
  readonly erasedIds = new Set<string>();
  /** The disk has lost something, which the server may still have. */
  hasLost = false;
  /** Rises with each change that a checkpoint should record. */
  version = 0;

  readonly #folder: DataFolder;
  readonly #reader: LeadReader;
  readonly #reads = new WriteQueue();
  readonly #items = new Map<string, Item & { files: string[] }>();
  /** By file. */
  readonly #keys = new Map<string, string[]>();
  readonly #leadIds = new Set<string>();
  /** Versions that a repair found spoilt, and those that name an erased person and of which a blanked form is here. */
  readonly #unwantedKeys = new Set<string>();
  #isFirstRead = true;

  constructor(
    root: string,
    private readonly documents: Documents,
    private readonly host: SyncHost,
    private readonly notes: Record<string, FileNote>,
  ) {
    // With no keys, every sealed version comes as it is stored, and a plain one is told from it.
    this.#folder = new DataFolder(root);
    this.#reader = LeadReader.ofFolder(this.#folder);
  }

  has(key: string): boolean {
    return this.#items.has(key);
  }

  /** It must neither be sent nor stored. */
  isUnwanted({ key, leadId }: Item): boolean {
    return leadId !== undefined && (this.erasedIds.has(leadId) || this.#unwantedKeys.has(key));
  }

  lacks(item: Item): boolean {
    return !this.has(item.key) && !this.isUnwanted(item);
  }

  replacedBy(key: string): string[] {
    return this.#items.get(key)?.replaces ?? [];
  }

  markSent(key: string): void {
    if (this.waiting.delete(key)) this.version += 1;
  }

  markUnsent(key: string): void {
    const item = this.#items.get(key);
    if (item && !this.isUnwanted(item)) this.waiting.add(key);
    this.version += 1;
  }

  markAllUnsent(): void {
    for (const key of this.#items.keys()) this.markUnsent(key);
  }

  fileNotes(): Record<string, FileNote> {
    const noteOf = (keys: string[]): FileNote => {
      const waiting = keys.flatMap((key, index) => (this.waiting.has(key) ? [index] : []));
      return [keys.length, sumOf(keys), waiting];
    };
    return Object.fromEntries(Array.from(this.#keys, ([file, keys]) => [file, noteOf(keys)]));
  }

  /** Those of `keys` that are still on the disk, erasures first. */
  async *read(keys: Set<string>): AsyncGenerator<[key: string, Content]> {
    const [left, files] = [new Set(keys), new Set<string>()];
    for (const key of keys) {
      const item = this.#items.get(key);
      if (item?.erasure) yield [key, item.erasure];
      else for (const file of item?.files ?? []) files.add(file);
    }
    if (files.size === 0) return;
    const reader = LeadReader.ofFolder(this.#folder);
    for await (const { unopened } of reader.segmentsByFile((file) => files.has(`leads/${basename(file)}`))) {
      for (const value of unopened) {
        const key = keyOfIv(value.sealed.iv);
        if (left.delete(key)) yield [key, { kind: 'lead', value }];
      }
    }
  }

  /** Reads the files that have changed. The journal comes first, since it says which versions count. */
  refresh(): Promise<void> {
    return this.#reads.run(async () => {
      const unwantedBefore = this.erasedIds.size + this.#unwantedKeys.size;
      for await (const { file, page } of this.#reader.pages()) this.#takePage(file, page);
      for await (const { file, unopened } of this.#reader.segmentsByFile()) this.#takeSegment(file, unopened);
      await this.#dropMissingFiles();
      this.#isFirstRead = false;
      if (this.erasedIds.size + this.#unwantedKeys.size === unwantedBefore) return;
      for (const item of this.#items.values()) if (this.isUnwanted(item)) this.waiting.delete(item.key);
    });
  }

  #takePage(file: string, { erased = [], mentions = [], spoilt = [], undone }: JournalPage): void {
    for (const iv of spoilt) this.#unwantedKeys.add(keyOfIv(iv));
    if (undone) this.#reader.forgetSegments();
    const newIds = erased.map(({ id }) => id).filter((id) => !this.erasedIds.has(id));
    for (const id of newIds) this.erasedIds.add(id);
    if (newIds.length > 0) this.host.hearErased?.(newIds);

    // A mention without spans is of a whole stretch of one of this unit's own files.
    const erasures: Erasure[] = [
      ...erased.map((value) => ({ kind: 'erased', value }) as const),
      ...mentions
        .filter(({ spans }) => spans.length > 0)
        .map((value) => ({ kind: 'mention', value }) as const),
    ];
    const items = erasures.map((erasure) => ({ key: this.documents.idOf(erasure), erasure }));
    this.#takeFile(`journal/${basename(file)}`, items);
  }

  #takeSegment(file: string, versions: SealedLead[]): void {
    const heard = new Map<string, HeardLabel>();
    const items = versions.map((version): Item => {
      const [key, leadId] = [keyOfIv(version.sealed.iv), version.id];
      if (!this.has(key) && !heard.has(key) && !this.erasedIds.has(leadId)) {
        const origin = this.#isFirstRead ? 'at-start' : this.arriving.has(key) ? 'fleet' : 'this-unit';
        heard.set(key, { label: labelOf(version), origin, isNew: !this.#leadIds.has(leadId) });
      }
      this.#leadIds.add(leadId);
      const replaces = version.replaces?.map(keyOfIv);
      for (const replaced of replaces ?? []) this.#unwantedKeys.add(replaced);
      return { key, leadId, replaces };
    });
    this.#takeFile(`leads/${basename(file)}`, items);
    if (heard.size > 0) this.host.hearLabels?.([...heard.values()]);
  }

  async #dropMissingFiles(): Promise<void> {
    const present = new Set<string>();
    for (const place of ['journal', 'leads'] as const)
      for (const name of await this.#folder.jsonNames(place)) present.add(`${place}/${name}`);
    for (const file of this.#keys.keys()) if (!present.has(file)) this.#takeFile(file, []);
    if (this.#isFirstRead && Object.keys(this.notes).some((file) => !this.#keys.has(file)))
      this.hasLost = true;
  }

  #takeFile(file: string, items: Item[]): void {
    const [before, keys] = [new Set(this.#keys.get(file)), items.map(({ key }) => key)];
    if (keys.length + before.size === 0) return;
    if (keys.length > 0) this.#keys.set(file, keys);
    else this.#keys.delete(file);
    this.version += 1;

    const sent = this.#isFirstRead ? this.#sentByNote(file, keys) : this.arriving;
    for (const item of items) {
      if (before.has(item.key)) continue;
      const known = this.#items.get(item.key);
      if (known) known.files.push(file);
      else this.#items.set(item.key, { ...item, files: [file] });
      if (!known && !sent.has(item.key)) this.markUnsent(item.key);
    }
    for (const key of keys) before.delete(key);
    for (const key of before) this.#drop(key, file);
  }

  #drop(key: string, file: string): void {
    const item = this.#items.get(key);
    if (!item) return;
    item.files = item.files.filter((each) => each !== file);
    if (item.files.length > 0) return;
    this.#items.delete(key);
    this.waiting.delete(key);
    if (!this.isUnwanted(item)) this.hasLost = true;
  }

  /** A file that has only grown since the checkpoint still starts with the same keys. */
  #sentByNote(file: string, keys: string[]): Set<string> {
    const [count, sum, waiting] = this.notes[file] ?? [0, sumOf([]), []];
    const noted = keys.slice(0, count);
    if (sumOf(noted) !== sum) {
      this.hasLost = true;
      return new Set();
    }
    const unsent = new Set(waiting);
    return new Set(noted.filter((_, index) => !unsent.has(index)));
  }
}
