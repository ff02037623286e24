import { z } from 'zod';
import { badgeFields } from './badge';

export const pieceUses = [...badgeFields, 'skip'] as const;
export type PieceUse = (typeof pieceUses)[number];

/** How this show's badges list their fields. With no fields, delimited text is not understood. */
export interface BadgeFormat {
  delimiter: string;
  fields: PieceUse[];
}

const isUse = (word: string): word is PieceUse => pieceUses.some((use) => use === word);
const wordsOf = (list: string) => (list ? list.split(',') : []);

function hasNoRepeats(list: string): boolean {
  const kept = wordsOf(list).filter((word) => word !== 'skip');
  return new Set(kept).size === kept.length;
}

/** A Tab is stored as the word, which can be seen and typed. */
export const delimiterSetting = z
  .string()
  .overwrite((typed) => (/^(\t|\\t|tab)$/i.test(typed) ? 'tab' : typed))
  .regex(/^(tab|[!-/:-@[-`{-~])$/, 'must be one punctuation mark, such as ; or |, or the word tab');

export const fieldsSetting = z
  .string()
  .max(500, 'must be at most 500 characters')
  .overwrite((typed) => typed.replace(/\s/g, ''))
  .refine(
    (list) => wordsOf(list).every(isUse),
    `must be empty, or a list with commas of ${pieceUses.join(', ')}`,
  )
  .refine(hasNoRepeats, 'must not name a field twice')
  .refine((list) => wordsOf(list).length !== 1, 'must list at least two pieces')
  .refine((list) => !/^(skip,)+skip$/.test(list), 'must keep at least one piece');

export function formatOf(settings: { 'badge.delimiter': string; 'badge.fields': string }): BadgeFormat {
  const { 'badge.delimiter': delimiter, 'badge.fields': fields } = settings;
  return { delimiter: delimiter === 'tab' ? '\t' : delimiter, fields: wordsOf(fields).filter(isUse) };
}
