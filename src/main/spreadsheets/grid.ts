// The rows of a file from outside, and how many are too many.

import { importLimits } from '@shared/desk/importing';
import type { Message } from '@shared/wording/message';

/** A row that holds something. `number` is the one that a spreadsheet shows beside it. */
export interface GridRow {
  number: number;
  cells: string[];
  /** Where a workbook's cells lead, in their order. */
  links?: string[];
}

/** How far down the headings are looked for, in rows that hold something. */
export const headerSearchRows = 50;

/** Beyond this a grid has too many people, however many of its rows are titles. */
export const mostGridRows = importLimits.rows + headerSearchRows;

/** Stops the reading, even from inside a library's callback. Whoever began it turns it into a failure. */
export class Refusal extends Error {
  constructor(readonly reason: Message) {
    super(reason.code);
  }
}

export const tooManyRows = (unit: 'row' | 'card' = 'row'): Refusal =>
  new Refusal({ code: 'list-too-long', limit: importLimits.rows, unit });

export const tooManyColumns = (): Refusal =>
  new Refusal({ code: 'list-too-wide', limit: importLimits.columns });
