import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { folded } from '@shared/clean-text';
import type { DataProblem, Saved } from '@shared/data-problems';
import { Mentions, type Mention } from '@shared/leads/mentions';
import { fail, type Result } from '@shared/result';
import { withoutDeckPages } from '@shared/tours/decks';
import {
  deck,
  tour,
  tourLimits,
  type Deck,
  type OwnTranslations,
  type Stop,
  type Tour,
} from '@shared/tours/tour';
import type { Message } from '@shared/wording/message';
import type { DataFolder } from '../storage/data-folder';
import { StoredDocument, type Writing } from '../storage/stored-document';
import { withNeutralName } from './claiming-name';

/** A bundled tour is stored only once it is changed, so that an upgrade refreshes the others. */
export const storedTours = z.object({
  tours: z.array(tour),
  removed: z.array(z.string()),
  order: z.array(z.string()),
  decks: z.array(deck).optional(),
});
type Stored = z.infer<typeof storedTours>;

/** 2 adds decks and text slides, and 3 videos. Neither changes anything else. */
export const toursVersion = 3;

const isOwnMaterial = ({ source }: Stop) => source.kind === 'deck' || source.kind === 'text';

/** Of a file that holds these. An older release would take own material for damage, but it leaves a newer file alone. */
export function versionForTours(...held: (Stored | undefined)[]): number {
  const needsIt = ({ decks = [], tours }: Stored) =>
    decks.length > 0 || tours.some(({ stops }) => stops.some(isOwnMaterial));
  const hasVideo = ({ tours }: Stored) =>
    tours.some(({ stops }) => stops.some(({ source }) => source.kind === 'video'));
  if (held.some((data) => data && hasVideo(data))) return 3;
  return held.some((data) => data && needsIt(data)) ? 2 : 1;
}

/** The first of each file. */
const distinct = (decks: Deck[]) =>
  decks.filter(({ fileName }, place) => decks.findIndex((each) => each.fileName === fileName) === place);

/** A file without decks has no list of them, as in the first release. */
const withDecks = ({ tours, removed, order }: Stored, decks: Deck[]): Stored => ({
  tours,
  removed,
  order,
  ...(decks.length > 0 && { decks: distinct(decks) }),
});

/** Ours, with their decks, and their tours, deletions and order for each tour of which ours say nothing. */
export function mergedTours(ours: Stored, theirs: Stored): Stored {
  const settled = new Set([...ours.tours.map(({ id }) => id), ...ours.removed]);
  const merged = {
    tours: [...ours.tours, ...theirs.tours.filter(({ id }) => !settled.has(id))],
    removed: [...ours.removed, ...theirs.removed.filter((id) => !settled.has(id))],
    order: [...new Set([...ours.order, ...theirs.order])],
  };
  return withDecks(merged, [...(ours.decks ?? []), ...(theirs.decks ?? [])]);
}

const without = (tours: Tour[], id: string) => tours.filter((each) => each.id !== id);

const leadTourIds = ({ tours }: Stored) =>
  tours.filter(({ leadId }) => leadId !== undefined).map(({ id }) => id);

const withoutIds = (data: Stored, ids: string[]): Stored => ({
  ...data,
  tours: data.tours.filter(({ id }) => !ids.includes(id)),
  order: data.order.filter((id) => !ids.includes(id)),
});

/** A tour that was built for a lead names them, so it never leaves in a content pack. */
export const withoutLeadTours = (data: Stored): Stored => withoutIds(data, leadTourIds(data));

function blankedTour(each: Tour, mentions: Mentions): Tour {
  // What stands for an address may be longer than it was.
  const blank = (name: string, text: string, limit: number) =>
    mentions.blank(`tour ${each.id}`, name, text).slice(0, limit);
  const blankIn = (name: string, own: OwnTranslations, limit: number): OwnTranslations =>
    Object.fromEntries(
      Object.entries(own).map(([language, { text, was }]) => [
        language,
        {
          text: blank(`${name} ${language}`, text, limit),
          was: blank(`${name} ${language} was`, was, limit),
        },
      ]),
    );
  function blankedText({ id, source, titleIn, bodyIn }: Stop): Partial<Stop> {
    if (source.kind !== 'text' && source.kind !== 'video') return {};
    return {
      source: {
        ...source,
        title: blank(`${id} title`, source.title, tourLimits.name),
        ...(source.kind === 'text' && { body: blank(`${id} body`, source.body, tourLimits.body) }),
      },
      ...(titleIn && { titleIn: blankIn(`${id} title`, titleIn, tourLimits.name) }),
      ...(bodyIn && { bodyIn: blankIn(`${id} body`, bodyIn, tourLimits.body) }),
    };
  }
  const { name, nameIn, subtitle, subtitleIn, prospect, stops } = each;
  return {
    ...each,
    name: blank('name', name, tourLimits.name),
    ...(subtitle && { subtitle: blank('subtitle', subtitle, tourLimits.subtitle) }),
    ...(nameIn && { nameIn: blankIn('name', nameIn, tourLimits.name) }),
    ...(subtitleIn && { subtitleIn: blankIn('subtitle', subtitleIn, tourLimits.subtitle) }),
    ...(prospect && { prospect: { ...prospect, name: blank('prospect', prospect.name, tourLimits.name) } }),
    stops: stops.map((stop) => ({
      ...stop,
      ...blankedText(stop),
      notes: blank(`${stop.id} notes`, stop.notes, tourLimits.notes),
      ...(stop.notesIn && { notesIn: blankIn(`${stop.id} notes`, stop.notesIn, tourLimits.notes) }),
    })),
  };
}

/** A tour that was built for a lead names them, so it goes with them. It returns `data` itself when nothing changes. */
export function toursWithoutErased(
  data: Stored,
  ids: { has(id: string): boolean },
  mentions: Mentions,
): Stored {
  const theirs = data.tours.filter(({ leadId }) => leadId !== undefined && ids.has(leadId));
  const rest = withoutIds(
    data,
    theirs.map(({ id }) => id),
  );
  const tours = rest.tours.map((each) => blankedTour(each, mentions));
  return isDeepStrictEqual(tours, data.tours) ? data : { ...rest, tours };
}

export class TourStore {
  readonly #neutral: Tour[];

  private constructor(
    private readonly shipped: Tour[],
    private readonly mayClaimCover: () => boolean,
    private readonly document: StoredDocument<Stored>,
  ) {
    this.#neutral = shipped.map(withNeutralName);
  }

  static async open(folder: DataFolder, shipped: Tour[], mayClaimCover = () => true): Promise<TourStore> {
    const empty = { tours: [], removed: [], order: [] };
    const format = {
      file: folder.path('tours'),
      version: toursVersion,
      versionFor: versionForTours,
      schema: storedTours,
      empty,
    };
    return new TourStore(shipped, mayClaimCover, await StoredDocument.open<Stored>(folder, format));
  }

  get bundled(): Tour[] {
    return this.mayClaimCover() ? this.shipped : this.#neutral;
  }

  get all(): Tour[] {
    const { tours, removed, order } = this.document.data;
    const byId = new Map(
      [...this.bundled.filter(({ id }) => !removed.includes(id)), ...tours].map((each) => [each.id, each]),
    );
    const place = ({ id }: Tour) => (order.includes(id) ? order.indexOf(id) : order.length);
    return [...byId.values()].sort((a, b) => place(a) - place(b));
  }

  get restorable(): Tour[] {
    const { all } = this;
    return this.bundled.filter((each) => !all.includes(each));
  }

  /** A lead's tour may still show a deck that a content pack has taken off the list. */
  get decks(): Deck[] {
    const { decks = [], tours } = this.document.data;
    const shown = tours.flatMap(({ stops }) =>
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

  /** By its id, or by its name in any case. A bundled one answers to each name that it can have. */
  find(typed: string): Tour | undefined {
    const named = [...this.all, ...this.shipped, ...this.#neutral].find(
      ({ name }) => folded(name) === folded(typed),
    );
    return this.get(typed) ?? (named && this.get(named.id));
  }

  async save(changed: Tour): Promise<Result<undefined, Message>> {
    if (!this.get(changed.id) && this.all.length >= tourLimits.tours)
      return fail({ code: 'too-many-tours', limit: tourLimits.tours });
    return this.document.update((data) => {
      const at = data.tours.findIndex(({ id }) => id === changed.id);
      return { ...data, tours: at < 0 ? [...data.tours, changed] : data.tours.with(at, changed) };
    });
  }

  remove(id: string): Promise<Saved> {
    const gone = this.bundled.some((each) => each.id === id) ? [id] : [];
    return this.document.update((data) => ({
      ...data,
      tours: without(data.tours, id),
      removed: [...new Set([...data.removed, ...gone])],
    }));
  }

  /** Brings a bundled tour back as it was shipped. */
  restore(id: string): Promise<Saved> {
    const isBundled = this.bundled.some((each) => each.id === id);
    return this.document.update((data) =>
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
    return this.document.update((data) => withDecks(data, [...(data.decks ?? []), added]));
  }

  /** The file stays until the removal of stale uploads, since a backup or a pack's undo may name it. */
  removeDeck(fileName: string): Promise<Saved> {
    return this.document.update(({ decks = [], ...data }) =>
      withDecks(
        { ...data, tours: data.tours.flatMap((each) => withoutDeckPages(each, fileName) ?? []) },
        decks.filter((each) => each.fileName !== fileName),
      ),
    );
  }

  /** Resolves to what it could not clean. */
  async eraseFromTours(leadIds: string[], known: Mention[]): Promise<Message[]> {
    const [problem] = this.problems;
    if (problem) return [{ code: 'tours-not-checked', file: problem.file }];
    const clean = (data: Stored) => toursWithoutErased(data, new Set(leadIds), new Mentions(known));
    if (clean(this.document.data) === this.document.data) return [];
    const saved = await this.document.update(clean);
    return saved.ok ? [] : [{ code: 'tour-not-erased', cause: saved.error }];
  }

  reorder(order: string[]): Promise<Saved> {
    return this.document.update((data) => ({ ...data, order }));
  }

  get shareable(): Stored {
    return withoutLeadTours(this.document.data);
  }

  /** Without any that would take the place of a lead's tour here. */
  admissible(theirs: Stored): Stored {
    return withoutIds(theirs, leadTourIds(this.document.data));
  }

  /** The tours that were built for leads stay. */
  replaceShareable(theirs: Stored, writing: Writing): Promise<Saved> {
    return this.document[writing](({ tours }) => ({
      ...theirs,
      tours: [...theirs.tours, ...tours.filter(({ leadId }) => leadId !== undefined)],
    }));
  }

  /** Takes in what a backup has and this unit lacks. */
  fillFrom(copy?: Uint8Array): Promise<Saved> {
    return this.document.mergeCopy(copy, mergedTours);
  }
}
