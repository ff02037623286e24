import { CsvError, parse, type Options } from 'csv-parse/sync';
import { importLimits } from '@shared/desk/importing';
import type { OnProgress } from '@shared/wording/message';
import { mostGridRows, Refusal, tooManyColumns, tooManyRows, type GridRow } from '../../../spreadsheets/grid';
import type { List } from './list';
import { findHeader, tableOf, tidyCells } from './table';

const tolerantOptions = (delimiter: string): Options => ({
  delimiter,
  record_delimiter: ['\r\n', '\n', '\r'],
  relax_column_count: true,
  relax_quotes: true,
  skip_empty_lines: true,
  ltrim: true,
});

/** Counts the rows that surely hold something, many times faster than parsing them. */
function hasTooManyRows(bytes: Buffer, delimiter: string): boolean {
  const [quote, space, lineFeed, carriageReturn, separator] = Buffer.from(`" \n\r${delimiter}`);
  let [rows, isQuoted, isFilled] = [0, false, false];
  for (let at = 0; at < bytes.length && rows <= mostGridRows; at++) {
    const byte = bytes[at];
    if (byte === quote) isQuoted = !isQuoted;
    else if (byte !== lineFeed && byte !== carriageReturn) isFilled ||= byte !== separator && byte !== space;
    else if (isFilled && !isQuoted) [rows, isFilled] = [rows + 1, false];
  }
  return rows > mostGridRows;
}

/** The line of the first thing after `offset`. */
function lineAfter(bytes: Buffer, offset: number): number {
  const text = bytes.toString('latin1');
  const start = offset + Math.max(0, text.slice(offset).search(/[^\r\n]/));
  return text.slice(0, start).split(/\r\n?|\n/).length;
}

/** The parser leaves the quotes on a cell whose closing quote is followed by more text. */
function repaired(cell: string, source: () => string): string | undefined {
  if (!cell.startsWith('"') || source().includes(`"${cell.replaceAll('"', '""')}"`)) return cell;
  const padded = /^"(.*)"[ \t]+$/s.exec(cell)?.[1];
  // Over several lines, it is a stray quote that has swallowed the rows up to the next one.
  return padded ?? (/[\r\n]/.test(cell) ? undefined : cell);
}

/** `width` is the usual number of cells in a row. `hasSepLine` is for the line that Excel hides. */
function csvRows(
  text: string,
  { delimiter, width, hasSepLine }: { delimiter: string; width: number; hasSepLine: boolean },
  onProgress: OnProgress,
): GridRow[] {
  // The parser builds a costly error for each row that is not as wide as the first, which may be a title.
  const bytes = Buffer.from(`""${delimiter.repeat(width - 1)}\n${text}`);
  if (hasTooManyRows(bytes, delimiter)) throw tooManyRows();
  const rows: GridRow[] = [];
  let start = 0;
  const unclosed = () =>
    new Refusal({ code: 'quote-unclosed', line: lineAfter(bytes, start) - (hasSepLine ? 0 : 1) });

  // Ragged rows still get one each, and most of its cost is a stack that nobody reads.
  const { stackTraceLimit } = Error;
  Error.stackTraceLimit = 0;
  try {
    parse(bytes, {
      ...tolerantOptions(delimiter),
      on_record: (record: string[], { bytes: end, records, empty_lines: emptyLines }) => {
        if (record.filter(Boolean).length > importLimits.columns) throw tooManyColumns();
        const source = () => bytes.toString('utf8', start, end);
        const whole = record.map((cell) => repaired(cell, source));
        if (!whole.every((cell) => cell !== undefined)) throw unclosed();
        start = end;
        const cells = tidyCells(whole);
        if (cells.length > 0) rows.push({ number: records + emptyLines - 1, cells });
        if (rows.length > mostGridRows) throw tooManyRows();
        if (records % 5000 === 0) onProgress({ step: 'reading-list', share: end / bytes.length });
        return null;
      },
    });
  } catch (error) {
    throw error instanceof CsvError && error.code === 'CSV_QUOTE_NOT_CLOSED' ? unclosed() : error;
  } finally {
    Error.stackTraceLimit = stackTraceLimit;
  }
  return rows;
}

const delimiters = [',', ';', '\t', '|'];

/** How well the start of the file reads with one delimiter. */
function trial(text: string, delimiter: string) {
  const records = parse(text.slice(0, 200_000), {
    ...tolerantOptions(delimiter),
    skip_records_with_error: true,
    to: 200,
  });
  const rows = records
    .map((record, number) => ({ number, width: record.length, cells: tidyCells(record) }))
    .filter(({ cells }) => cells.length > 0);
  const header = findHeader(rows);
  const widths = rows.slice(header?.index).map(({ width }) => width);
  const usual = widths.toSorted((a, b) => a - b)[Math.floor(widths.length / 2)] ?? 1;
  const headed = (header && widths[0]) ?? usual;
  const evenness = widths.filter((width) => width === headed).length / Math.max(1, widths.length);
  // Headings decide first. A list of one column is best read with a delimiter that leaves it whole.
  const merit = (header?.score ?? 0) * 4 + (headed > 1 ? 2 : 0) + evenness;
  return { delimiter, width: usual, splits: headed > 1, merit };
}

/** Excel writes a line of bare delimiters for every row that was ever formatted, which may be a million. */
function withoutEmptyEnd(text: string): string {
  let end = text.length;
  while (end > 0 && ' \t\r\n,;|'.includes(text.charAt(end - 1))) end--;
  const lineEnd = text.slice(end).search(/[\r\n]/);
  return lineEnd < 0 ? text : text.slice(0, end + lineEnd);
}

/** Reads CSV or TSV, with whichever delimiter its headings and rows bear out. */
export function listOfCsv(whole: string, onProgress: OnProgress): List {
  const sepLine = /^"?sep=([ -/:-@|\t])(?<!")"?[,;\t]*(?:\r\n?|\n)/i.exec(whole);
  const text = withoutEmptyEnd(whole.slice(sepLine?.[0].length));
  if (!/[^\s,;|"]/.test(text)) throw new Refusal({ code: 'list-empty' });
  const candidates = sepLine?.[1] ? [sepLine[1]] : delimiters;
  const [best, second] = candidates.map((each) => trial(text, each)).sort((a, b) => b.merit - a.merit);

  const rows = best ? csvRows(text, { ...best, hasSepLine: sepLine !== null }, onProgress) : [];
  if (!best || rows.length === 0) throw new Refusal({ code: 'list-empty' });
  const list = tableOf(rows);
  if (!best.splits || second?.merit !== best.merit) return list;
  return { ...list, doubt: { code: 'delimiter-unclear', taken: best.delimiter, other: second.delimiter } };
}
