// The tours as a content pack and a plain folder hold them. tours-file.ts adds the sealed ones.

import { z } from 'zod';
import { deck, tour, type Deck, type Stop, type Tour } from '@shared/tours/tour';

/** A bundled tour is stored only once it is changed, so that an upgrade refreshes the others. */
export const storedTours = z.object({
  tours: z.array(tour),
  removed: z.array(z.string()),
  order: z.array(z.string()),
  decks: z.array(deck).optional(),
});
export type Stored<Each = Tour> = Omit<z.infer<typeof storedTours>, 'tours'> & { tours: Each[] };

/** What is known of a tour even while it is sealed. */
type Known = Pick<Tour, 'id' | 'leadId'>;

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
export const distinct = (decks: Deck[]): Deck[] =>
  decks.filter(({ fileName }, place) => decks.findIndex((each) => each.fileName === fileName) === place);

/** A file without decks has no list of them, as in the first release. */
export const withDecks = <Each>({ tours, removed, order }: Stored<Each>, decks: Deck[]): Stored<Each> => ({
  tours,
  removed,
  order,
  ...(decks.length > 0 && { decks: distinct(decks) }),
});

/** Ours, with their decks, and their tours, deletions and order for each tour of which ours say nothing. */
export function mergedTours<Each extends Known>(ours: Stored<Each>, theirs: Stored<Each>): Stored<Each> {
  const settled = new Set([...ours.tours.map(({ id }) => id), ...ours.removed]);
  const merged = {
    tours: [...ours.tours, ...theirs.tours.filter(({ id }) => !settled.has(id))],
    removed: [...ours.removed, ...theirs.removed.filter((id) => !settled.has(id))],
    order: [...new Set([...ours.order, ...theirs.order])],
  };
  return withDecks(merged, [...(ours.decks ?? []), ...(theirs.decks ?? [])]);
}

export const leadTourIds = ({ tours }: Stored<Known>): string[] =>
  tours.filter(({ leadId }) => leadId !== undefined).map(({ id }) => id);

export const withoutIds = <Each extends Known>(data: Stored<Each>, ids: string[]): Stored<Each> => ({
  ...data,
  tours: data.tours.filter(({ id }) => !ids.includes(id)),
  order: data.order.filter((id) => !ids.includes(id)),
});

/** A tour that was built for a lead names them, so it never leaves in a content pack. */
export const withoutLeadTours = (data: Stored): Stored => withoutIds(data, leadTourIds(data));
