// One sheet's XML as rows of text. Only cells that hold something take memory.

import { format, isDateFormat, isValidFormat } from 'numfmt';
import { importLimits } from '@shared/desk/importing';
import { columnLetters } from './cells';
import { mostGridRows, Refusal, tooManyColumns, tooManyRows, type GridRow } from './grid';
import { cellString, readXml, type Attributes } from './xml';

export interface CellReading {
  /** A cell that this empties is left out. */
  tidy: (text: string) => string;
  /** For a reader that expects only text, and must know where a spreadsheet made something else of it. */
  listsNonTexts?: boolean;
}

/** What a sheet's cells refer to. */
export interface SheetContext extends CellReading {
  strings: string[];
  /** The number format of each style. */
  formats: NumberFormat[];
  /** How each style shows a number, where that is known. */
  patterns: (string | undefined)[];
  /** Where each of the sheet's links leads, by its id. */
  links: Map<string, string>;
  /** Old Mac workbooks count their days from 1904. */
  isFrom1904: boolean;
  /** A program that cannot calculate wrote it, and may have put 0 for every formula. */
  isUncalculated: boolean;
}

export interface Sheet {
  rows: GridRow[];
  /** The sheet's column for each of a row's cells. Empty columns are left out. */
  columns: number[];
  /** The addresses of formulas whose results the file does not hold. */
  uncalculated: string[];
  /** By address, each number, date, truth value or error. With what it shows, if that is the same in every country. */
  nonTexts: Map<string, string | undefined>;
}

/** A date, a pattern that may add zeros or a prefix, or nothing that matters. */
type NumberFormat = 'date' | { pattern: string } | undefined;

/** The standard formats that are dates or times. None of the others adds a digit. */
const standardDates = /^(1[4-9]|2[0-27-9]|3[0-6]|4[5-7]|5[0-8])$/;

export function numberFormat(id: string, pattern?: string): NumberFormat {
  if (pattern === undefined) return standardDates.test(id) ? 'date' : undefined;
  if (!isValidFormat(pattern)) return undefined;
  return isDateFormat(pattern) ? 'date' : { pattern };
}

const standardPatterns: Record<string, string> = { 0: 'General', 1: '0', 9: '0%', 49: 'General' };

export function shownPattern(id: string, pattern = standardPatterns[id]): string | undefined {
  if (pattern === '@') return 'General';
  return pattern && isValidFormat(pattern) && !isDateFormat(pattern) ? pattern : undefined;
}

/** A spreadsheet's dates have no time zone, and a time alone is one on its day zero. */
function dateText(serial: number, isFrom1904: boolean): string {
  const clock = format('hh:mm:ss', serial).replace(/:00$/, '');
  if (serial < 1) return clock;
  const day = format('yyyy-mm-dd', serial + (isFrom1904 ? 1462 : 0));
  return clock === '00:00' ? day : `${day} ${clock}`;
}

const lastDay = 2_958_465;

function numberText(stored: string, style: NumberFormat, isFrom1904: boolean): string {
  const value = Number(stored);
  if (Number.isNaN(value)) return stored;
  if (style === 'date' && value >= 0 && value <= lastDay) return dateText(value, isFrom1904);
  // Whole numbers keep every digit. Others get the 15 that Excel shows, so that 0.1 is not 0.10000000000000001.
  const plain = /^-?\d+$/.test(stored) ? stored : String(Number(value.toPrecision(15)));
  if (typeof style !== 'object' || !/^\d{1,15}$/.test(plain)) return plain;
  // A phone's zero or "+216" may exist only in its format. Decimals, exponents and commas would spoil it.
  const shown = format(style.pattern, value);
  return shown.replace(/[^\d,]/g, '').endsWith(plain) ? shown : plain;
}

const quoted = '"((?:[^"]|"")*)"';
const linkFormula = new RegExp(`^HYPERLINK\\(\\s*${quoted}\\s*(?:,\\s*${quoted}\\s*\\)$|[,)])`, 'i');
const textFormula = new RegExp(`^${quoted}$`);
const partsOf = (pattern: RegExp, formula: string) =>
  (pattern.exec(formula)?.slice(1) ?? []).map((part?: string) => part?.replaceAll('""', '"'));

function placeOf(address = ''): { column: number; row: number } | undefined {
  const [, letters, digits] = /^([A-Z]{1,3})(\d+)$/.exec(address) ?? [];
  if (!letters) return undefined;
  const column = Array.from(letters).reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) - 1;
  return { column, row: Number(digits) };
}

/** The rectangle that is harmless to hold in memory, however little of it is filled. */
const harmlessCells = 25_000_000;

/** The filled cells. Each column gets the next free slot, so that a value far to the right costs no more. */
class Cells {
  readonly #slots = new Map<number, number>();
  readonly #rows = new Map<number, GridRow>();
  #filled = 0;

  set(number: number, column: number, text: string): void {
    const slot = this.#slots.get(column) ?? this.#slots.size;
    const row = this.#rows.get(number) ?? { number, cells: [] };
    row.cells[slot] = text;
    this.#slots.set(column, slot);
    this.#rows.set(number, row);
    if (this.#rows.size > mostGridRows) throw tooManyRows();
    if (this.#slots.size > importLimits.columns) throw tooManyColumns();
    if (this.#rows.size * this.#slots.size > Math.max(harmlessCells, ++this.#filled * 10))
      throw new Refusal({ code: 'sheet-too-sparse', column: columnLetters(column), row: number });
  }

  link(number: number, column: number, target: string): void {
    const [row, slot] = [this.#rows.get(number), this.#slots.get(column)];
    if (row && slot !== undefined && row.cells[slot]) (row.links ??= [])[slot] = target;
  }

  /** A company in a cell merged over several people's rows is each one's. */
  fillDown(first: number, last: number, column: number): void {
    const slot = this.#slots.get(column) ?? -1;
    const text = this.#rows.get(first)?.cells[slot];
    for (let number = first + 1; text && number <= last; number++) {
      const cells = this.#rows.get(number)?.cells;
      if (!cells || cells[slot]) return;
      cells[slot] = text;
    }
  }

  inOrder(): Pick<Sheet, 'rows' | 'columns'> {
    const slots = [...this.#slots].sort(([a], [b]) => a - b);
    const ordered = (values: string[]) => {
      const all = slots.map(([, slot]) => values[slot] ?? '');
      return all.slice(0, all.findLastIndex(Boolean) + 1);
    };
    const rows = [...this.#rows.values()].map(({ number, cells, links }) => ({
      number,
      cells: ordered(cells),
      ...(links && { links: ordered(links) }),
    }));
    return { rows: rows.sort((a, b) => a.number - b.number), columns: slots.map(([column]) => column) };
  }
}

interface StoredCell {
  attributes: Attributes;
  value: string;
  formula?: string;
}

function storedText({ attributes: { t: type, s: style }, value }: StoredCell, context: SheetContext): string {
  if (value === '' || type === 'e') return value;
  if (type === 's') return context.strings[Number(value)] ?? '';
  if (type === 'b') return value === '1' ? 'TRUE' : 'FALSE';
  if (type === 'd') return value.replace('T', ' ').replace(/( 00:00)?:00(\.0+)?Z?$/, '');
  if (type === 'str' || type === 'inlineStr') return cellString(value);
  return numberText(value, context.formats[Number(style ?? 0)], context.isFrom1904);
}

const holdsText = ({ attributes: { t: type = 'n' }, value }: StoredCell) =>
  value === '' || ['s', 'str', 'inlineStr'].includes(type);

/** Decimal marks and separators follow the country of whoever typed the number, which the file does not name. */
function shownNumber(
  { attributes: { t: type = 'n', s: style }, value }: StoredCell,
  { patterns }: SheetContext,
): string | undefined {
  const pattern = patterns.length > 0 ? patterns[Number(style ?? 0)] : 'General';
  if (type !== 'n' || !pattern || Number.isNaN(Number(value))) return undefined;
  const shown = format(pattern, Number(value));
  return /[.,/]|E[+-]/.test(shown) ? undefined : shown;
}

/** What the cell shows, and where it leads. No text if it is a formula that only a spreadsheet could work out. */
function contentOf(cell: StoredCell, context: SheetContext): { text?: string; link?: string } {
  const { attributes, value, formula } = cell;
  if (formula === undefined) return { text: storedText(cell, context) };
  const [link, label] = partsOf(linkFormula, formula);
  const hasNoResult =
    value === ''
      ? attributes.t !== 'str'
      : value === '0' && (context.isUncalculated || /^HYPERLINK\(/i.test(formula));
  const written = label ?? link ?? partsOf(textFormula, formula)[0];
  return { text: hasNoResult ? written : storedText(cell, context) || (written ?? ''), link };
}

export function readSheet(xml: string, context: SheetContext): Sheet {
  const cells = new Cells();
  const uncalculated: string[] = [];
  const nonTexts: Sheet['nonTexts'] = new Map();
  let [row, column] = [0, -1];
  let cell: StoredCell | undefined;

  function finish(stored: StoredCell): void {
    const { text, link } = contentOf(stored, context);
    if (text === undefined) uncalculated.push(`${columnLetters(column)}${row}`);
    if (context.listsNonTexts && !holdsText(stored))
      nonTexts.set(`${columnLetters(column)}${row}`, shownNumber(stored, context));
    const tidy = context.tidy(text ?? '');
    if (tidy) cells.set(row, column, tidy);
    if (link) cells.link(row, column, link);
  }

  readXml(xml, {
    open(name, attributesOf, isEmpty) {
      if (name === 'c' && isEmpty) {
        column++;
      } else if (name === 'c') {
        cell = { attributes: attributesOf(), value: '' };
        ({ row, column } = placeOf(cell.attributes.r) ?? { row, column: column + 1 });
      } else if (name === 'row') {
        [row, column] = [Number(attributesOf().r) || row + 1, -1];
      } else if (name === 'f' && cell) {
        cell.formula = '';
      } else if (name === 'hyperlink' || name === 'mergeCell') {
        const { ref = '', id = '' } = attributesOf();
        const [from, to] = ref.split(':').map(placeOf);
        const target = context.links.get(id);
        if (from && target) cells.link(from.row, from.column, target);
        if (from && to && name === 'mergeCell') cells.fillDown(from.row, to.row, from.column);
      }
    },
    text(name, text) {
      if (cell && name === 'f') cell.formula = (cell.formula ?? '') + text;
      else if (cell && (name === 'v' || name === 't')) cell.value += text;
    },
    close(name) {
      if (name !== 'c' || !cell) return;
      finish(cell);
      cell = undefined;
    },
  });
  return { ...cells.inOrder(), uncalculated, nonTexts };
}
