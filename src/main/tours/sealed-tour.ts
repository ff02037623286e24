// A tour that was built for a lead names them, so in a sealed folder it is a sealed record.

import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { clip } from '@shared/content/video';
import { tour, type Source, type Tour } from '@shared/tours/tour';
import type { Codec } from '../storage/codec';
import { endOf, isSealed, isWhole, type Sealed } from '../storage/sealed-record';

/** Backups, and the removal of stale uploads, search the file's text for `uploads`. Each is named by its content. */
const label = z.object({ id: z.string(), leadId: z.string(), uploads: z.array(z.string()).optional() });
type SealedTour = Sealed<z.infer<typeof label>>;

export type KeptTour = Tour | SealedTour;

/** A sealed one is taken as it stands, since its checksum covers the order of its fields. */
export const keptTour: z.ZodType<KeptTour> = z.union([
  z.custom<SealedTour>((value) => isSealed(value) && isWhole(value) && label.safeParse(value).success),
  tour,
]);

export const isPlainTour = (kept: KeptTour): kept is Tour => !isSealed(kept);

function uploadsOf(source: Source): string[] {
  if (source.kind === 'deck') return [source.fileName];
  return source.kind === 'video' ? clip.keyof().options.flatMap((field) => source[field] ?? []) : [];
}

/** So that each is opened once, and stays the same object for as long as it is not changed. */
const opened = new WeakMap<SealedTour, Tour>();

/** Nothing, if its key is not at hand. */
export function openedTour(kept: KeptTour, codec: Codec): Tour | undefined {
  if (isPlainTour(kept)) return kept;
  const plain = opened.get(kept) ?? tour.safeParse(codec.decode(kept)).data;
  if (plain) opened.set(kept, plain);
  return plain;
}

/** Comes before `openedTour`. */
export async function learnKeysOf(tours: KeptTour[], codec: Codec): Promise<void> {
  const wrapped = tours.flatMap((kept) => (isPlainTour(kept) ? [] : kept.sealed.key));
  await codec.learnKeysIn(Buffer.from(JSON.stringify(wrapped)));
}

/** A lead's tour, under the codec's present key. It is `kept` itself if it needs no seal, or cannot be opened. */
export function sealedTour(kept: KeptTour, codec: Codec): KeptTour {
  if (!codec.keys || (!isPlainTour(kept) && kept.sealed.to === endOf(codec.keys.recipient))) return kept;
  const plain = openedTour(kept, codec);
  if (plain?.leadId === undefined) return kept;
  const { id, leadId, prospect, stops } = plain;
  const uploads = new Set(stops.flatMap(({ source }) => uploadsOf(source)).concat(prospect?.logo ?? []));
  return codec.encode(plain, { id, leadId, ...(uploads.size > 0 && { uploads: [...uploads] }) });
}

/** `change` gives nothing to drop a tour. One that it leaves the same keeps its stored form, as do the unopened. */
export function changedTours(
  tours: KeptTour[],
  codec: Codec,
  change: (tour: Tour) => Tour | undefined,
): KeptTour[] {
  return tours.flatMap((kept) => {
    const before = openedTour(kept, codec);
    const after = before && change(before);
    if (isDeepStrictEqual(after, before)) return kept;
    return after ? sealedTour(after, codec) : [];
  });
}
