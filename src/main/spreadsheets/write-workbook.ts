// A workbook of any columns and rows. The XML is made here, so that rows are compressed as they come. Holding the
// whole sheet, as write-excel-file does, takes over 1 GB for 100,000 leads.

import type { Message, OnProgress } from '@shared/wording/message';
import { inBatches } from '../storage/in-batches';
import { columnLetters, shortened } from './cells';
import {
  spreadsheetNamespace,
  styleIds,
  wrappedStyleId,
  xlsxPackage,
  type Fill,
  type Tab,
} from './xlsx-package';

export interface SheetColumn<Row> {
  header: string;
  /** In characters. */
  width: number;
  /** If not one line of text. `prose` wraps to a few lines. A `passage` shows whole, and is there to be typed in. */
  kind?: 'date' | 'prose' | 'passage';
  /** Both are for text that wraps. */
  isRtl?: boolean;
  fillOf?: (row: Row) => Fill | undefined;
  /** For a date, ISO 8601. Anything else stays text, whatever it looks like. */
  textOf: (row: Row) => string | undefined;
}

interface Sheet<Row> extends Pick<Tab, 'name' | 'isHidden'> {
  columns: SheetColumn<Row>[];
  rows: Row[];
  /** Hears of each cell that was too long. */
  report?: (row: Row, problem: Message) => void;
}

/** An XML parser would turn a bare CR into a line feed. */
const entities: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '\r': '&#13;' };

/** Excel writes what XML forbids as `_x0007_`, so an underscore that starts such a text is escaped as well. */
const needsEscape = /[&<>\ufffe\uffff]|[^\P{Cc}\t\n]|_(?=x[\dA-Fa-f]{4})/gu;

const escapeOf = (character: string) =>
  entities[character] ?? `_x${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`;

const itemOf = (text: string) =>
  `<si><t xml:space="preserve">${text.replace(needsEscape, escapeOf)}</t></si>`;

/** A workbook holds each text once, and its cells hold the text's place in that list. */
class SharedStrings {
  readonly #places = new Map<string, number>();

  placeOf(text: string): number {
    const known = this.#places.get(text);
    if (known !== undefined) return known;
    return this.#places.set(text, this.#places.size).size - 1;
  }

  *xml(onProgress: OnProgress): Generator<string> {
    yield `<sst xmlns="${spreadsheetNamespace}">`;
    for (const batch of inBatches([...this.#places.keys()], onProgress, 'compressing'))
      yield batch.map(itemOf).join('');
    yield '</sst>';
  }
}

const cellLimit = 32_767;
const tallestRow = { lines: 4, points: 60 };

/** Excel has no time zones, so this is the clock of the stand that took the lead. Nothing for a date it cannot show. */
function dateSerial(timestamp: string): number | undefined {
  const wallClock = Date.parse(timestamp.replace(/[+-]\d\d:\d\d$/, 'Z'));
  if (wallClock < Date.UTC(1900, 2, 1)) return undefined;
  return (wallClock - Date.UTC(1899, 11, 30)) / 86_400_000;
}

function isTooTall(text: string, width: number): boolean {
  const paragraphs = text.split('\n', tallestRow.lines + 1);
  return (
    paragraphs.reduce((lines, { length }) => lines + (Math.ceil(length / width) || 1), 0) > tallestRow.lines
  );
}

const lastCell = <Row>({ columns, rows }: Sheet<Row>) => [columnLetters(columns.length - 1), rows.length + 1];

function* sheetXml<Row>(
  sheet: Sheet<Row>,
  strings: SharedStrings,
  onProgress: OnProgress,
): Generator<string> {
  const columns = sheet.columns.map((column, index) => ({ ...column, letters: columnLetters(index) }));
  const textCell = (address: string, style: number, text: string) =>
    `<c r="${address}" s="${style}" t="s"><v>${strings.placeOf(text)}</v></c>`;

  function rowOf(item: Row, row: number): string {
    let cells = '';
    // A spreadsheet fits a row to its text, unless it is given a height.
    let height = '';
    for (const { header, width, kind, letters, isRtl, textOf, fillOf } of columns) {
      const text = textOf(item);
      const style =
        kind === 'prose' || kind === 'passage' ? wrappedStyleId(fillOf?.(item), isRtl) : styleIds.line;
      // Its format keeps what is typed there from becoming a date or a number.
      if (!text && kind === 'passage') cells += `<c r="${letters}${row}" s="${style}"/>`;
      if (!text) continue;
      if (text.length > cellLimit) sheet.report?.(item, { code: 'cell-shortened', header, limit: cellLimit });
      if (kind === 'prose' && isTooTall(text, width)) height = ` ht="${tallestRow.points}" customHeight="1"`;

      const serial = kind === 'date' ? dateSerial(text) : undefined;
      cells += serial
        ? `<c r="${letters}${row}" s="${styleIds.date}"><v>${serial}</v></c>`
        : textCell(`${letters}${row}`, style, shortened(text, cellLimit));
    }
    return `<row r="${row}"${height}>${cells}</row>`;
  }

  const range = `A1:${lastCell(sheet).join('')}`;
  const widths = columns.map(
    ({ width }, index) => `<col min="${index + 1}" max="${index + 1}" width="${width}" customWidth="1"/>`,
  );
  const headers = columns.map(({ letters, header }) => textCell(`${letters}1`, styleIds.header, header));
  yield `<worksheet xmlns="${spreadsheetNamespace}"><dimension ref="${range}"/>
<sheetViews><sheetView workbookViewId="0">
<pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/>
</sheetView></sheetViews>
<cols>${widths.join('')}</cols>
<sheetData><row r="1">${headers.join('')}</row>`;

  let row = 1;
  for (const batch of inBatches(sheet.rows, onProgress))
    yield batch.map((item) => rowOf(item, ++row)).join('');

  // Excel would otherwise flag each phone number as a number stored as text.
  yield `</sheetData><autoFilter ref="${range}"/>
<ignoredErrors><ignoredError sqref="${range}" numberStoredAsText="1"/></ignoredErrors></worksheet>`;
}

/** A sheet of any kind of row, waiting for its workbook. */
type AnySheet = (strings: SharedStrings, onProgress: OnProgress) => Tab;

export function sheetOf<Row>(sheet: Sheet<Row>): AnySheet {
  return (strings, onProgress) => ({
    name: sheet.name,
    isHidden: sheet.isHidden,
    filtered: `$A$1:$${lastCell(sheet).join('$')}`,
    xml: sheetXml(sheet, strings, onProgress),
  });
}

/** It opens on the first sheet. */
export function workbookBytes(sheets: AnySheet[], onProgress: OnProgress): Promise<Uint8Array> {
  const strings = new SharedStrings();
  return xlsxPackage(
    sheets.map((sheet) => sheet(strings, onProgress)),
    strings.xml(onProgress),
  );
}
