// A spreadsheet says what its rows held when it was exported. An import can then tell a cell that was filled in from
// one that has only gone out of date, on whichever unit the sheet comes back.

import { crc32 } from 'node:zlib';
import { cleanLine } from '@shared/clean-text';
import { returningFields, type ReturningField } from '@shared/desk/importing';
import type { Lead } from '@shared/leads/lead';
import { withoutGuard } from '../spreadsheets/cells';

export const rowCheckHeader = 'Row Check';

/** The same after a spreadsheet has saved the text again. A CSV guards a cell once more than a workbook does. */
export function checkOf(text = ''): string {
  const plain = cleanLine(withoutGuard(withoutGuard(text.trim())));
  return crc32(plain).toString(36);
}

/** It starts with a letter, so that no spreadsheet takes it for a number or a date. */
export const rowCheckOf = (lead: Lead): string =>
  ['v', ...returningFields.map((field) => checkOf(lead[field]))].join('-');

/** Nothing if the cell is not such a check. */
export function checkIn(rowCheck: string, field: ReturningField): string | undefined {
  const [start, ...checks] = rowCheck.split('-');
  return start === 'v' ? checks[returningFields.indexOf(field)] : undefined;
}
