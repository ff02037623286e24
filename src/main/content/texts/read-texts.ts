// A workbook of texts as it comes back, whatever has been done to its rows and columns.

import { cleanLine, cleanText, folded } from '@shared/clean-text';
import { sheetLimits } from '@shared/texts/sheet';
import { languages, languageTable, type Language } from '@shared/language';
import { fail, ok, type Result } from '@shared/result';
import type { Message, OnProgress } from '@shared/wording/message';
import { columnLetters } from '../../spreadsheets/cells';
import { headerSearchRows, Refusal, type GridRow } from '../../spreadsheets/grid';
import { sheetsOf, type NamedSheet } from '../../spreadsheets/read-workbook';
import { digestsIn, recordHeadings, type Digests } from './record';

/** `number` is one that the spreadsheet made, as it shows it. `unreadable` is a date, an error or the like. */
interface TextCell {
  kind: 'text' | 'number' | 'unreadable';
  text: string;
}

export interface TextRow {
  number: number;
  id: string;
  /** Of the languages that have a column. */
  cells: Partial<Record<Language, TextCell>>;
  exported?: Digests;
}

export interface ReturnedTexts {
  rows: TextRow[];
  hasRecord: boolean;
  notices: Message[];
}

type Column = 'id' | Language;

const headings = new Map<string, Column>([
  ['id', 'id'],
  ...languages.flatMap((language) => {
    const { label, name } = languageTable[language];
    return [label, name].map((heading) => [folded(heading), language] as const);
  }),
]);

const columnsIn = ({ cells }: GridRow) => cells.map((cell) => headings.get(folded(cleanLine(cell))));

function isHeader(row: GridRow): boolean {
  const columns = columnsIn(row);
  return columns.includes('id') && languages.some((language) => columns.includes(language));
}

const tooMany = (): Refusal => new Refusal({ code: 'texts-too-many', ...sheetLimits });

function rowsOf(sheet: NamedSheet, header: GridRow): TextRow[] {
  const columns = columnsIn(header);
  const twice = columns.findIndex((column, place) => column && columns.indexOf(column) !== place);
  if (twice >= 0) throw new Refusal({ code: 'texts-heading-twice', heading: header.cells[twice] ?? '' });
  const rows = sheet.rows.filter(({ number }) => number > header.number);
  if (rows.length > sheetLimits.rows) throw tooMany();

  const uncalculated = new Set(sheet.uncalculated);
  function cellAt({ number, cells }: GridRow, place: number): TextCell {
    const address = `${columnLetters(sheet.columns[place] ?? 0)}${number}`;
    if (!sheet.nonTexts.has(address) && !uncalculated.has(address))
      return { kind: 'text', text: cells[place] ?? '' };
    const shown = uncalculated.has(address) ? undefined : sheet.nonTexts.get(address);
    return { kind: shown ? 'number' : 'unreadable', text: shown ?? '' };
  }

  const read = languages.filter((language) => columns.includes(language));
  return rows.map((row) => ({
    number: row.number,
    id: row.cells[columns.indexOf('id')] ?? '',
    cells: Object.fromEntries(read.map((language) => [language, cellAt(row, columns.indexOf(language))])),
  }));
}

function textsIn(sheets: NamedSheet[]): ReturnedTexts {
  const [first, ...others] = sheets.flatMap((sheet) => {
    const header = sheet.rows.slice(0, headerSearchRows).find(isHeader);
    return header ? { sheet, header } : [];
  });
  if (!first) throw new Refusal({ code: 'texts-no-headings' });
  const record = sheets.find(({ rows }) => rows[0]?.cells[0] === recordHeadings.id);
  const exported = new Map(record?.rows.map(({ cells: [id, cell] }) => [id, digestsIn(cell)]));
  const unread = languages.filter((language) => !columnsIn(first.header).includes(language));
  return {
    rows: rowsOf(first.sheet, first.header).map((row) => ({ ...row, exported: exported.get(row.id) })),
    hasRecord: record !== undefined,
    notices: [
      ...unread.map((language): Message => ({ code: 'texts-no-column', language })),
      ...others.map(({ sheet }): Message => ({
        code: 'texts-sheet-passed-over',
        sheet: sheet.name,
        read: first.sheet.name,
      })),
    ],
  };
}

const notXlsx = { code: 'texts-not-xlsx' } as const;

export async function readTexts(
  bytes: Buffer,
  onProgress: OnProgress,
): Promise<Result<ReturnedTexts, Message>> {
  if (bytes.toString('latin1', 0, 2) !== 'PK') return fail(notXlsx);
  const reading = { tidy: cleanText, listsNonTexts: true, whyNoWorkbook: () => notXlsx };
  try {
    return ok(textsIn(await sheetsOf(bytes, reading, onProgress)));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    // The reader's own limits are worded for a list of people.
    const isOverLimit = ['list-too-long', 'workbook-too-large'].includes(error.reason.code);
    return fail(isOverLimit ? tooMany().reason : error.reason);
  }
}
