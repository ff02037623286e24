import { importLimits } from '@shared/desk/importing';

/** A row that holds something. `number` is the one that a spreadsheet shows beside it. */
export interface GridRow {
  number: number;
  cells: string[];
}

/** A sheet, or the whole of a CSV file, before its headings are known. */
export interface Grid {
  name: string;
  rows: GridRow[];
}

/** How far down the headings are looked for, in rows that hold something. */
export const headerSearchRows = 50;

/** Beyond this a grid has too many people, however many of its rows are titles. */
export const mostGridRows = importLimits.rows + headerSearchRows;

/** The `'=1+1` that Vitrine writes and the `="+216…"` that others do both mean "this is text". */
const withoutGuard = (cell: string) =>
  /^="(.*)"$/s.exec(cell)?.[1]?.replaceAll('""', '"') ?? cell.replace(/^'(?=[=+\-@\t\r\n＝＋－＠])/, '');

/** Trimmed cells, up to the last that holds something. An empty row has none. */
export function tidyCells(cells: string[]): string[] {
  const tidy = cells.map((cell) => cell && withoutGuard(cell.trim()).trim());
  return tidy.slice(0, tidy.findLastIndex(Boolean) + 1);
}

/** 0 is A, 26 is AA. */
export const columnLetters = (index: number): string =>
  (index < 26 ? '' : columnLetters(Math.floor(index / 26) - 1)) + String.fromCharCode(65 + (index % 26));
