// The spreadsheet of all texts, for a translator or a lawyer.

import { z } from 'zod';
import { language } from '../language-schema';
import { message } from '../wording/message';
import type { Span } from './find';

export const sheetLimits = { bytes: 20_000_000, rows: 50_000 } as const;

const sheetChange = z.object({
  row: z.int(),
  where: z.string(),
  language,
  before: z.string(),
  after: z.string(),
});
export type SheetChange = z.infer<typeof sheetChange>;

/** Without a language, it is the whole row. */
const skippedCell = z.object({
  row: z.int(),
  where: z.string().optional(),
  language: language.optional(),
  reason: message,
});
export type SkippedCell = z.infer<typeof skippedCell>;

/** What reading a sheet back does. */
export const sheetSummary = z.object({
  changes: z.array(sheetChange),
  skipped: z.array(skippedCell),
  notices: z.array(message),
});
export type SheetSummary = z.infer<typeof sheetSummary>;

const wordsAndGaps = (text: string) => text.split(/(\s)/);

function sharedStart(one: string[], other: string[]): string[] {
  const parting = one.findIndex((word, place) => word !== other[place]);
  return parting < 0 ? one : one.slice(0, parting);
}

/** From the first word that differs to the last, in each text. */
export function differences(before: string, after: string): { removed: Span; added: Span } {
  const [old, fresh] = [wordsAndGaps(before), wordsAndGaps(after)];
  const head = sharedStart(old, fresh);
  const tail = sharedStart(old.slice(head.length).reverse(), fresh.slice(head.length).reverse());
  const [start, end] = [head.join('').length, tail.join('').length];
  return { removed: [start, before.length - end], added: [start, after.length - end] };
}
