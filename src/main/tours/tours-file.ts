// The format of tours.json, in a data folder and in a backup.

import { z } from 'zod';
import type { Codec } from '../storage/codec';
import { formatDocument, parseDocument, type Format } from '../storage/stored-document';
import { decodeText, parseJson } from '../storage/stored-text';
import { isPlainTour, keptTour, learnKeysOf, sealedTour, type KeptTour } from './sealed-tour';
import { storedTours, versionForTours, type Stored } from './stored-tours';

export const toursFile = storedTours.extend({ tours: z.array(keptTour) });
export type ToursFile = Stored<KeptTour>;

/** It adds sealed tours, which an older release would take for damage. No pack has it. */
const sealedVersion = 4;

const empty: ToursFile = { tours: [], removed: [], order: [] };

/** It goes by the layout in which Vitrine writes the file, where the tours come first. */
export function wholePartsOf(text: string): ToursFile {
  const tours = text.split(/^(?= {4}\{$)/m).flatMap((stretch) => {
    const [json = ''] = stretch.split(/(?<=^ {4}\})/m);
    return keptTour.safeParse(parseJson(json)).data ?? [];
  });
  const [, lists = ''] = /^ {2}("removed": [^]*\])/m.exec(text) ?? [];
  const rest = parseJson(`{"tours":[],${lists}}`);
  return { ...(toursFile.safeParse(rest).data ?? empty), tours };
}

const hasSealedTours = (text: string) => /"sealed"\s*:|"formatVersion": 4/.test(text);

export const toursFormat: Omit<Format<ToursFile>, 'file'> = {
  version: sealedVersion,
  versionFor: ({ tours, ...rest }) =>
    tours.every(isPlainTour) ? versionForTours({ ...rest, tours }) : sealedVersion,
  schema: toursFile,
  empty,
  // Nobody can mend a sealed tour in an editor, so a damaged one must not take the others with it.
  salvage: (text) => (hasSealedTours(text) ? wholePartsOf(text) : undefined),
};

/** It returns `data` itself when nothing changes. */
export function withLeadToursSealed(data: ToursFile, codec: Codec): ToursFile {
  const tours = data.tours.map((kept) => sealedTour(kept, codec));
  return tours.every((kept, place) => kept === data.tours[place]) ? data : { ...data, tours };
}

/**
 * A backup's tours.json, with the tours that were built for leads sealed to the codec's present key, or nothing if
 * there is no change. Of a damaged one, only the whole tours are kept, since any other part may name someone.
 */
export async function sealedToursFile(bytes: Uint8Array, codec: Codec): Promise<Buffer | undefined> {
  if (!codec.keys) return undefined;
  const { text } = decodeText(bytes);
  const [data, trouble] = parseDocument({ ...toursFormat, salvage: wholePartsOf }, bytes);
  await learnKeysOf(data.tours, codec);
  const sealed = withLeadToursSealed(data, codec);
  if (sealed === data && (trouble !== 'damaged' || hasSealedTours(text))) return undefined;
  if (!trouble) return Buffer.from(formatDocument(toursFormat, sealed));
  // It stays cut off, so that a restore from a folder of backups still prefers an earlier, whole copy.
  return Buffer.from(formatDocument({ ...toursFormat, versionFor: undefined }, sealed).slice(0, -2));
}
