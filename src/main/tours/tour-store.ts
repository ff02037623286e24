import { readFile } from 'node:fs/promises';
import { folded } from '@shared/clean-text';
import type { DataProblem, Saved } from '@shared/data-problems';
import { Mentions, type Mention } from '@shared/leads/mentions';
import { fail, ok, type Result } from '@shared/result';
import { withoutDeckPages } from '@shared/tours/decks';
import { tourLimits, type Deck, type Tour } from '@shared/tours/tour';
import type { Message } from '@shared/wording/message';
import type { DataFolder } from '../storage/data-folder';
import { StoredDocument, type Writing } from '../storage/stored-document';
import { decodeText } from '../storage/stored-text';
import { withNeutralName } from './claiming-name';
import { toursWithoutErased } from './erased-tours';
import { changedTours, isPlainTour, learnKeysOf, openedTour, type KeptTour } from './sealed-tour';
import { distinct, leadTourIds, mergedTours, withDecks, withoutIds, type Stored } from './stored-tours';
import { toursFormat, wholePartsOf, withLeadToursSealed, type ToursFile } from './tours-file';

const without = (tours: KeptTour[], id: string) => tours.filter((each) => each.id !== id);

export class TourStore {
  readonly #neutral: Tour[];

  private constructor(
    private readonly shipped: Tour[],
    private readonly mayClaimCover: () => boolean,
    private readonly document: StoredDocument<ToursFile>,
    private readonly folder: DataFolder,
  ) {
    this.#neutral = shipped.map(withNeutralName);
  }

  static async open(folder: DataFolder, shipped: Tour[], mayClaimCover = () => true): Promise<TourStore> {
    const document = await StoredDocument.open(folder, { ...toursFormat, file: folder.path('tours') });
    const store = new TourStore(shipped, mayClaimCover, document, folder);
    await store.openSealed();
    return store;
  }

  /** Call it when the codec has gained a private key. */
  openSealed(): Promise<void> {
    return learnKeysOf(this.document.data.tours, this.folder.codec);
  }

  /** Seals the tours that were built for leads to the codec's present key. A damaged file is set aside, and its whole tours stay. */
  async sealLeadTours(): Promise<Saved> {
    const { folder, document } = this;
    // A save that began before the key came may still be on its way.
    await folder.queue.drained();
    await this.openSealed();
    const trouble = this.problems[0]?.kind;
    if (trouble === 'unreadable') return fail('disk-error');
    if (!trouble && withLeadToursSealed(document.data, folder.codec) === document.data) return ok();
    const damaged = trouble && (await readFile(folder.path('tours')).catch(() => undefined));
    const whole = damaged && wholePartsOf(decodeText(damaged).text);
    return this.#write((data) => (whole && this.problems.length > 0 ? mergedTours(data, whole) : data));
  }

  get bundled(): Tour[] {
    return this.mayClaimCover() ? this.shipped : this.#neutral;
  }

  /** Without those that are sealed with a key that is not at hand. */
  get all(): Tour[] {
    const { removed, order } = this.document.data;
    const byId = new Map(
      [...this.bundled.filter(({ id }) => !removed.includes(id)), ...this.#opened].map((each) => [
        each.id,
        each,
      ]),
    );
    const place = ({ id }: Tour) => (order.includes(id) ? order.indexOf(id) : order.length);
    return [...byId.values()].sort((a, b) => place(a) - place(b));
  }

  /** How many tours `all` lacks. */
  get unopened(): number {
    return this.#unopenedIds.length;
  }

  get restorable(): Tour[] {
    const { all } = this;
    return this.bundled.filter((each) => !all.includes(each));
  }

  /** A lead's tour may still show a deck that a content pack has taken off the list. */
  get decks(): Deck[] {
    const { decks = [] } = this.document.data;
    const shown = this.#opened.flatMap(({ stops }) =>
      stops.flatMap(({ source }) =>
        source.kind === 'deck' ? { fileName: source.fileName, title: source.title } : [],
      ),
    );
    return distinct([...decks, ...shown]);
  }

  get problems(): DataProblem[] {
    return this.document.problems;
  }

  get(id: string): Tour | undefined {
    return this.all.find((each) => each.id === id);
  }

  /** Even one that is unopened. */
  isForLead(id: string): boolean {
    return leadTourIds(this.document.data).includes(id);
  }

  /** By its id, or by its name in any case. A bundled one answers to each name that it can have. */
  find(typed: string): Tour | undefined {
    const named = [...this.all, ...this.shipped, ...this.#neutral].find(
      ({ name }) => folded(name) === folded(typed),
    );
    return this.get(typed) ?? (named && this.get(named.id));
  }

  async save(changed: Tour): Promise<Result<undefined, Message>> {
    if (!this.get(changed.id) && this.all.length + this.unopened >= tourLimits.tours)
      return fail({ code: 'too-many-tours', limit: tourLimits.tours });
    return this.#write((data) => {
      const at = data.tours.findIndex(({ id }) => id === changed.id);
      return { ...data, tours: at < 0 ? [...data.tours, changed] : data.tours.with(at, changed) };
    });
  }

  remove(id: string): Promise<Saved> {
    const gone = this.bundled.some((each) => each.id === id) ? [id] : [];
    return this.#write((data) => ({
      ...data,
      tours: without(data.tours, id),
      removed: [...new Set([...data.removed, ...gone])],
    }));
  }

  /** Brings a bundled tour back as it was shipped. */
  restore(id: string): Promise<Saved> {
    const isBundled = this.bundled.some((each) => each.id === id);
    return this.#write((data) =>
      isBundled
        ? { ...data, tours: without(data.tours, id), removed: data.removed.filter((each) => each !== id) }
        : data,
    );
  }

  hasDeck(fileName: string): boolean {
    return this.decks.some((each) => each.fileName === fileName);
  }

  /** A file that is here already stays as it is. */
  async addDeck(added: Deck): Promise<Result<undefined, Message>> {
    if (!this.hasDeck(added.fileName) && this.decks.length >= tourLimits.decks)
      return fail({ code: 'too-many-decks', limit: tourLimits.decks });
    return this.#write((data) => withDecks(data, [...(data.decks ?? []), added]));
  }

  /** The file stays until the removal of stale uploads, since a backup or a pack's undo may name it. An unopened tour keeps its pages. */
  removeDeck(fileName: string): Promise<Saved> {
    return this.#write(({ decks = [], ...data }) =>
      withDecks(
        {
          ...data,
          tours: changedTours(data.tours, this.folder.codec, (each) => withoutDeckPages(each, fileName)),
        },
        decks.filter((each) => each.fileName !== fileName),
      ),
    );
  }

  /** Resolves to what it could not clean. */
  async eraseFromTours(leadIds: string[], known: Mention[]): Promise<Message[]> {
    const [problem] = this.problems;
    const unchecked: Message[] = problem ? [{ code: 'tours-not-checked', file: problem.file }] : [];
    const clean = (data: ToursFile) =>
      toursWithoutErased(data, new Set(leadIds), new Mentions(known), this.folder.codec);
    if (clean(this.document.data) === this.document.data) return unchecked;
    const saved = await this.#write(clean);
    return saved.ok ? unchecked : [{ code: 'tour-not-erased', cause: saved.error }];
  }

  /** An unopened tour keeps its place. */
  reorder(wanted: string[]): Promise<Saved> {
    return this.#write((data) => {
      const unseen = this.#unopenedIds.filter((id) => !wanted.includes(id));
      const order = [...wanted];
      for (const [place, id] of data.order.entries()) if (unseen.includes(id)) order.splice(place, 0, id);
      return { ...data, order };
    });
  }

  get shareable(): Stored {
    const { tours, ...rest } = withoutIds(this.document.data, leadTourIds(this.document.data));
    return { tours: tours.filter(isPlainTour), ...rest };
  }

  /** Without any that would take the place of a lead's tour here. */
  admissible(theirs: Stored): Stored {
    return withoutIds(theirs, leadTourIds(this.document.data));
  }

  /** The tours that were built for leads stay. */
  replaceShareable(theirs: Stored, writing: Writing): Promise<Saved> {
    return this.#write(
      ({ tours }) => ({
        ...theirs,
        tours: [...theirs.tours, ...tours.filter(({ leadId }) => leadId !== undefined)],
      }),
      writing,
    );
  }

  /** Takes in what a backup has and this unit lacks. */
  async fillFrom(copy?: Uint8Array): Promise<Saved> {
    if (!copy) return ok();
    const theirs = this.document.readCopy(copy);
    await learnKeysOf(theirs.tours, this.folder.codec);
    return this.#write((ours) => mergedTours(ours, theirs));
  }

  get #opened(): Tour[] {
    return this.document.data.tours.flatMap((each) => openedTour(each, this.folder.codec) ?? []);
  }

  get #unopenedIds(): string[] {
    return this.document.data.tours
      .filter((each) => !openedTour(each, this.folder.codec))
      .map(({ id }) => id);
  }

  /** Every change passes here, so a sealed folder never takes a lead's tour in plain. */
  #write(change: (data: ToursFile) => ToursFile, writing: Writing = 'update'): Promise<Saved> {
    return this.document[writing]((data) => withLeadToursSealed(change(data), this.folder.codec));
  }
}
