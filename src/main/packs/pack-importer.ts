import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import type { Content } from '@shared/content/site';
import type { DataProblem, Saved } from '@shared/data-problems';
import { latestImport, packInPlace, type LatestImport } from '@shared/ipc/packs';
import { fail, ok, type Result } from '@shared/result';
import { onlyShowSettings, showKeys } from '@shared/settings/settings';
import type { Message } from '@shared/wording/message';
import { readBundledContent } from '../content/bundled-site';
import { ContentStore } from '../content/content-store';
import { SettingsStore } from '../settings/settings-store';
import type { DataFolder } from '../storage/data-folder';
import { WriteQueue } from '../storage/durable-write';
import { StoredDocument, type Writing } from '../storage/stored-document';
import { TourStore } from '../tours/tour-store';
import { packContent, packKind, versionForPack, type PackContent } from './pack-format';

/** The checksums of a pack's edits, settings and tours, each set in one string. */
const marks = z.object({ content: z.string(), settings: z.string(), tours: z.string() });
export type Marks = z.infer<typeof marks>;

const placed = packInPlace.omit({ edited: true }).extend({ marks: marks.optional() });
type Placed = z.infer<typeof placed>;

const stored = z.object({
  /** In this file, so that it changes in the same write as completes an import or an undo. */
  inPlace: placed.optional(),
  undo: latestImport.extend({ before: packContent, replaced: placed.optional() }).optional(),
  /** On disk from before the first of the three documents is touched until after the last. */
  unfinished: z.object({ before: packContent, after: packContent }).optional(),
});
type Stored = z.infer<typeof stored>;

const versionFor = ({ undo, unfinished }: Stored) =>
  versionForPack(undo?.before, unfinished?.before, unfinished?.after);

interface Stores {
  content: ContentStore;
  settings: SettingsStore;
  tours: TourStore;
}

type Part = keyof PackContent;
type Switched = Result<undefined, Message>;
export type Applied = Result<{ isUnchanged: true } | undefined, Message>;

const parts = packContent.keyof().options;

const asStored = (value: unknown): unknown => JSON.parse(JSON.stringify(value));

/** Changes the edits, show settings and tours as one, and remembers how to undo the latest import. */
export class PackImporter {
  readonly #queue = new WriteQueue();

  private constructor(
    private readonly stores: Stores,
    private readonly record: StoredDocument<Stored>,
  ) {}

  static async open(folder: DataFolder, stores: Stores): Promise<PackImporter> {
    const format = {
      file: folder.path('packUndo'),
      version: packKind.version,
      versionFor,
      schema: stored,
      empty: {},
    };
    return new PackImporter(stores, await StoredDocument.open<Stored>(folder, format));
  }

  /** While an import is unfinished, in this process or another, this is the content from before it. */
  get current(): PackContent {
    const before = this.record.data.unfinished?.before;
    const earlier = this.#halfDone().map((part) => [part, before?.[part]] as const);
    return { ...this.#inStores, ...Object.fromEntries(earlier) };
  }

  get latest(): LatestImport | undefined {
    return latestImport.safeParse(this.record.data.undo).data;
  }

  /** Of a pack that an earlier release applied, only the name of its file is known. */
  get placed(): Placed | undefined {
    const { inPlace, undo } = this.record.data;
    return inPlace ?? (undo && { name: undo.name, appliedAt: undo.at });
  }

  get problems(): DataProblem[] {
    return this.record.problems;
  }

  /** Refused while a document cannot be read, since the pack would silently lack it. */
  toExport(): Result<PackContent, Message> {
    const [problem] = this.#storeProblems;
    if (problem) return fail({ code: 'data-problem', ...problem });
    const { settings, ...rest } = this.current;
    const { 'kiosk.attractTour': attractTour = '', ...withoutAttractTour } = settings;
    return ok({
      ...rest,
      settings: this.stores.tours.isForLead(attractTour) ? withoutAttractTour : settings,
    });
  }

  /** A second time, it leaves the undo as it is, which still leads to the state before the first. */
  apply(after: PackContent, imported: LatestImport, pack?: Placed): Promise<Applied> {
    return this.#queue.run(async () => {
      const { placed } = this;
      const undo = { ...imported, before: this.current, replaced: placed };
      const isRepeat = placed && (!placed.marks || isDeepStrictEqual(placed.marks, pack?.marks));
      if (!isRepeat || !this.holds(after)) return this.#switchTo(after, { inPlace: pack, undo });

      // The same content may have been saved again, under another name.
      if (placed.name !== pack?.name || placed.savedAt !== pack.savedAt) {
        const saved = await this.record.update((data) => ({ ...data, inPlace: pack }));
        if (!saved.ok) return fail({ code: 'pack-not-written', cause: saved.error });
      }
      return ok({ isUnchanged: true });
    });
  }

  /** Whether a switch to `content` would neither change nor mend anything. */
  holds(content: PackContent): boolean {
    const isSound = this.#storeProblems.length === 0 && !this.record.data.unfinished;
    return isSound && isDeepStrictEqual(asStored(this.#admissible(content)), asStored(this.#inStores));
  }

  undo(): Promise<Switched> {
    return this.#queue.run(async () => {
      const { undo } = this.record.data;
      if (undo) return this.#switchTo(undo.before, { inPlace: undo.replaced });
      const [problem] = this.problems;
      return problem ? fail({ code: 'data-problem', ...problem }) : fail('pack-nothing-to-undo');
    });
  }

  /** Rolls back a switch that was cut short. Only for the process that holds the folder's lock. */
  async recover(): Promise<Saved> {
    const { unfinished } = this.record.data;
    return unfinished ? this.#rollBack(unfinished.before, this.#halfDone()) : ok();
  }

  get #inStores(): PackContent {
    const { content, settings, tours } = this.stores;
    return { edits: content.edits, settings: onlyShowSettings(settings.chosen), tours: tours.shareable };
  }

  get #storeProblems(): DataProblem[] {
    const { content, settings, tours } = this.stores;
    return [...content.problems, ...settings.problems, ...tours.problems];
  }

  /** The documents that an unfinished switch has written. Any other was not reached, or was put back and edited. */
  #halfDone(): Part[] {
    const after = this.record.data.unfinished?.after;
    if (!after) return [];
    return parts.filter((part) => isDeepStrictEqual(asStored(this.#inStores[part]), asStored(after[part])));
  }

  #admissible(content: PackContent): PackContent {
    return { ...content, tours: this.stores.tours.admissible(content.tours) };
  }

  async #switchTo(wanted: PackContent, whenDone: Stored): Promise<Switched> {
    const problem = [...this.#storeProblems, ...this.problems].find(({ kind }) => kind !== 'damaged');
    if (problem) return fail({ code: 'pack-blocked', problem });

    const [before, after] = [this.current, this.#admissible(wanted)];
    // After a rollback that the disk refused, memory does not tell which documents are still to be put back.
    const recovered = this.record.data.unfinished ? await this.#rollBack(before, parts) : ok();
    if (!recovered.ok) return fail({ code: 'pack-not-written', cause: recovered.error });
    const underWay = { ...this.record.data, unfinished: { before, after } };

    const touched: Part[] = [];
    let saved = await this.record.update(() => underWay);
    for (const part of parts) {
      if (!saved.ok) break;
      touched.push(part);
      saved = await this.#write(part, after, 'update');
    }
    if (saved.ok) saved = await this.record.update(() => whenDone);
    if (saved.ok) return saved;

    // A write that fails at its last step has still replaced the file, so even the record is put back.
    await this.record.putBack(() => underWay);
    await this.#rollBack(before, touched);
    return fail({ code: 'pack-not-written', cause: saved.error });
  }

  /** If the disk refuses, the stores still show `before`, and the record stays for the next attempt. */
  async #rollBack(before: PackContent, touched: Part[]): Promise<Saved> {
    const outcomes = await Promise.all(touched.map((part) => this.#write(part, before, 'putBack')));
    const failure = outcomes.find((outcome) => !outcome.ok);
    if (failure) return failure;
    // A document that could not be read may hold the pack's half.
    if (this.#storeProblems.some(({ kind }) => kind === 'unreadable')) return fail('disk-error');
    return this.record.update(({ inPlace, undo }) => ({ inPlace, undo }));
  }

  #write(part: Part, source: PackContent, writing: Writing): Promise<Saved> {
    const { content, settings, tours } = this.stores;
    if (part === 'edits') return content.replace(source.edits, writing);
    if (part === 'settings') return settings.replace(showKeys, source.settings, writing);
    return tours.replaceShareable(source.tours, writing);
  }
}

/** For a command, which has no stores open. */
export async function openImporter(
  folder: DataFolder,
  resources: string,
): Promise<{ packs: PackImporter; bundled: Content }> {
  const bundled = readBundledContent(resources);
  const [content, settings, tours] = await Promise.all([
    ContentStore.open(folder, bundled),
    SettingsStore.open(folder),
    TourStore.open(folder, []),
  ]);
  return { packs: await PackImporter.open(folder, { content, settings, tours }), bundled };
}
