import { cleanLine } from '@shared/clean-text';
import { identifies, importLimits } from '@shared/desk/importing';
import type { Message } from '@shared/wording/message';
import { claimOf } from '../../list-headings';
import { columnLetters, withoutGuard } from '../../../spreadsheets/cells';
import { headerSearchRows, tooManyColumns, type GridRow } from '../../../spreadsheets/grid';
import type { List } from './list';
import { doubtAboutNames, mappingOf, withPhonesGuessed } from './mapping';
import { emailsIn, isPhone, looksLikeEmail, looksLikePhone } from './values';

export const tidyCell = (cell: string): string => cell && withoutGuard(cell.trim()).trim();

/** Trimmed cells, up to the last that holds something. An empty row has none. */
export function tidyCells(cells: string[]): string[] {
  const tidy = cells.map(tidyCell);
  return tidy.slice(0, tidy.findLastIndex(Boolean) + 1);
}

const isContactDetail = (cell: string): boolean => looksLikeEmail(cell) || looksLikePhone(cell);

/** How many different things a row names as headings. None if it could not head a list of people. */
function headerScore({ cells }: GridRow): number {
  if (cells.filter(Boolean).length > importLimits.columns || cells.some(looksLikeEmail)) return 0;
  const uses = new Set(cells.flatMap((cell) => (cell && claimOf(cell)?.use) || []));
  // "Mobile" beside a number is a label, not a heading.
  if (uses.size < 3 && cells.some(looksLikePhone)) return 0;
  if (![...uses].some(identifies)) return 0;
  // A lone "Contact" may be a title, so a wider row beats it.
  return uses.size + (cells.filter(Boolean).length > 1 ? 0.5 : 0);
}

/** The first row that is most like headings, with its index in `rows`. */
export function findHeader(rows: GridRow[]): { index: number; score: number } | undefined {
  const scores = rows.slice(0, headerSearchRows).map(headerScore);
  const score = Math.max(0, ...scores);
  return score > 0 ? { index: scores.indexOf(score), score } : undefined;
}

/** Headings in unknown words: a row of text right above the first address or number, in its column too. */
function findUnknownHeader(rows: GridRow[]): number | undefined {
  const first = rows.slice(0, headerSearchRows).findIndex(({ cells }) => cells.some(isContactDetail));
  const column = rows[first]?.cells.findIndex(isContactDetail) ?? 0;
  const [above = [], below = []] = [rows[first - 1]?.cells, rows[first]?.cells];
  return above.length >= below.length && /^[^@\d]{2,}$/.test(above[column] ?? '') ? first - 1 : undefined;
}

/** Printed and joined lists repeat their headings. If the order changes, one mapping cannot fit all rows. */
function withoutRepeats(header: string[], rows: GridRow[]): { body: GridRow[]; reordered?: GridRow } {
  const headings = header.map((cell) => cell.toLowerCase());
  const known = new Set(headings.filter(Boolean));
  let reordered: GridRow | undefined;
  const body = rows.filter((row) => {
    const cells = row.cells.map((cell) => cell.toLowerCase());
    if (cells.length === headings.length && cells.every((cell, column) => cell === headings[column]))
      return false;
    const repeated = new Set(cells.filter((cell) => known.has(cell)));
    if (repeated.size > 1 && !row.cells.some(isContactDetail)) reordered ??= row;
    return true;
  });
  return { body, reordered };
}

function filledColumns(rows: GridRow[]): number[] {
  const columns = new Set<number>();
  for (const { cells } of rows) cells.forEach((cell, column) => cell && columns.add(column));
  if (columns.size > importLimits.columns) throw tooManyColumns();
  return [...columns].sort((a, b) => a - b);
}

function passedOver(titles: GridRow[]): Message[] {
  const [first, last] = [titles[0], titles.at(-1)];
  return first && last ? [{ code: 'titles-passed-over', first: first.number, last: last.number }] : [];
}

/** An address that is shown counts before its link, because editing a cell leaves the old link behind. */
function hiddenLink({ cells, links }: GridRow, column: number): string {
  const [shown = '', link] = [cells[column], links?.[column]];
  if (!link || link === shown) return '';
  if (/^mailto:/i.test(link)) return shown.includes('@') ? '' : (emailsIn(link).addresses[0] ?? '');
  if (/^tel:/i.test(link)) return isPhone(shown) ? '' : link.slice('tel:'.length);
  return link;
}

interface TableColumn {
  heading: string;
  cellOf: (row: GridRow) => string;
}

/** Under "Email", a cell that says "Write to her" stands for its link. Other links get a column of their own. */
function withLinks(heading: string, column: number, rows: GridRow[]): TableColumn[] {
  const shown = ({ cells }: GridRow) => cells[column] ?? '';
  const link = (row: GridRow) => hiddenLink(row, column);
  if (!rows.some(link)) return [{ heading, cellOf: shown }];

  const use = claimOf(heading)?.use;
  const standsIn = (row: GridRow) =>
    use === 'email' ? looksLikeEmail(link(row)) : use === 'phoneNumber' && looksLikePhone(link(row));
  const other = (row: GridRow) => (standsIn(row) ? '' : link(row));
  return [
    { heading, cellOf: (row) => (standsIn(row) ? link(row) : shown(row)) },
    ...(rows.some(other) ? [{ heading: `Link behind “${heading}”`, cellOf: other }] : []),
  ];
}

/** Finds the headings and the people in a grid's rows. `places` are the cells' columns, if some were left out. */
export function tableOf(rows: GridRow[], places?: number[]): List {
  const known = findHeader(rows);
  const headerIndex = known?.index ?? findUnknownHeader(rows) ?? -1;
  const header = rows[headerIndex] ?? { number: 0, cells: [] };
  const titles = rows.slice(0, Math.max(0, headerIndex));
  const { body, reordered } = withoutRepeats(header.cells, rows.slice(headerIndex + 1));

  const columns = filledColumns([header, ...body]).flatMap((column) => {
    const unheaded = `Column ${columnLetters(places?.[column] ?? column)}`;
    return withLinks(cleanLine(header.cells[column] ?? '') || unheaded, column, body);
  });
  if (columns.length > importLimits.columns) throw tooManyColumns();
  const headings = columns.map(({ heading }) => heading);
  const people = body.map((row) => ({
    where: { code: 'at-row', number: row.number } as const,
    cells: columns.map(({ cellOf }) => cellOf(row)),
  }));
  const mapping = mappingOf(headings, people);
  const list = { headings, rows: people, mapping, notices: passedOver(titles) };
  // Bare addresses need no heading to be understood.
  if (columns.length === 1 && mapping[0] === 'email' && headerIndex < 0) return list;
  if (!known) {
    const doubt: Message = headerIndex < 0 ? { code: 'no-headings' } : { code: 'headings-unknown', headings };
    return { ...list, mapping: withPhonesGuessed(mapping, people), doubt };
  }

  if (reordered) return { ...list, doubt: { code: 'second-table', row: reordered.number } };
  const stray = titles.find(({ cells }) => cells.filter(Boolean).length > 2 && cells.some(isContactDetail));
  if (stray)
    return {
      ...list,
      doubt: { code: 'person-above-headings', row: stray.number, headingsRow: header.number },
    };
  const doubt = doubtAboutNames(list);
  return doubt ? { ...list, doubt } : list;
}
