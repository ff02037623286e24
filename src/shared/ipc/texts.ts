import { z } from 'zod';
import { sheetSummary } from '../texts/sheet';
import { destination } from './desk';
import { forAdmin, nothing, result } from './rule';

/** The file that `texts.choose` gave out last. */
const token = z.object({ token: z.string().max(64) });

/** The spreadsheet of all texts. */
export const textsChannels = {
  'texts.save': forAdmin(destination, result(z.object({ file: z.string(), texts: z.int() }))),
  /** Nothing when the dialog is cancelled. */
  'texts.choose': forAdmin(nothing, token.extend({ name: z.string() }).optional()),
  'texts.preview': forAdmin(token, result(sheetSummary)),
  /** Only the changes that were previewed, as one step of undo. */
  'texts.apply': forAdmin(token, result(nothing)),
};
