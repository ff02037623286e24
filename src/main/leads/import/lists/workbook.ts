import { importLimits } from '@shared/desk/importing';
import type { Message, OnProgress } from '@shared/wording/message';
import { entryNames } from '../../../packs/pack-format';
import { Refusal, tooManyColumns } from '../../../spreadsheets/grid';
import { sheetsOf, type NamedSheet } from '../../../spreadsheets/read-workbook';
import { headingKey } from '../../list-headings';
import type { List } from './list';
import { findHeader, tableOf, tidyCell } from './table';

interface Sheet {
  name: string;
  isHeaded: boolean;
  table: List;
}

/** A lone "Name" column may as well list rooms or talks, so it counts only when no sheet does better. */
function likelihood({ isHeaded, table: { mapping, rows } }: Sheet): number {
  if (rows.length === 0) return 0;
  if (!isHeaded) return mapping.includes('email') ? 2 : 1;
  const personal = ['firstName', 'lastName', 'email', 'phoneNumber', 'company'];
  return mapping.some((use) => personal.includes(use)) ? 4 : 3;
}

/** Lines up the sheets' columns: by use where they have one, so that "Courriel" meets "Email". */
function joined(sheets: Sheet[]): List {
  const list: List = { headings: [], mapping: [], rows: [], notices: [] };
  const places = new Map<string, number>();

  const placed = sheets.map(({ name, table }) => {
    const seen = new Map<string, number>();
    const columns = new Map<number, number>();
    for (const [column, use] of table.mapping.entries()) {
      const heading = table.headings[column] ?? '';
      const kind = use === 'extra' || use === 'ignore' ? `${use} ${headingKey(heading)}` : use;
      const nth = (seen.get(kind) ?? 0) + 1;
      seen.set(kind, nth);
      const place = places.get(`${nth} ${kind}`) ?? places.size;
      places.set(`${nth} ${kind}`, place);
      list.headings[place] ??= heading;
      list.mapping[place] = use;
      columns.set(place, column);
    }
    return { name, table, columns };
  });
  if (places.size > importLimits.columns) throw tooManyColumns();

  for (const { name, table, columns } of placed) {
    const order = list.headings.map((_heading, place) => columns.get(place));
    for (const { where, cells } of table.rows) {
      const lined = order.map((column) => (column === undefined ? '' : (cells[column] ?? '')));
      list.rows.push({ where: { code: 'at-row', number: where.number, sheet: name }, cells: lined });
    }
    const inSheet = (message: Message): Message => ({ code: 'in-sheet', sheet: name, message });
    list.notices.push(...table.notices.map(inSheet));
    if (table.doubt) list.doubt ??= inSheet(table.doubt);
  }
  return list;
}

function sheetOf({ name, rows, columns, uncalculated }: NamedSheet): Sheet {
  const table = tableOf(rows, columns);
  const [first, ...others] = uncalculated;
  if (first) table.notices.push({ code: 'formulas-uncalculated', first, more: others.length });
  return { name, isHeaded: findHeader(rows) !== undefined, table };
}

function whyNoWorkbook(entries: Map<string, unknown>): Message {
  if (entries.has(entryNames.about)) return { code: 'list-is-pack' };
  if (entries.has('xl/workbook.bin')) return { code: 'list-is-xlsb' };
  if (entries.has('content.xml')) return { code: 'list-is-opendocument' };
  if (entries.has('word/document.xml')) return { code: 'list-is-word' };
  return { code: 'list-is-zip' };
}

/** One list from the sheets that hold people. */
export async function listOfWorkbook(bytes: Uint8Array, onProgress: OnProgress): Promise<List> {
  const sheets = (await sheetsOf(bytes, { tidy: tidyCell, whyNoWorkbook }, onProgress))
    .filter(({ rows }) => rows.length > 0)
    .map(sheetOf);
  const best = Math.max(...sheets.map(likelihood));
  const taken = sheets.filter((sheet) => likelihood(sheet) === best);
  if (!taken[0]) throw new Refusal({ code: 'list-empty' });

  const list = taken.length > 1 ? joined(taken) : taken[0].table;
  const passedOver = sheets
    .filter((sheet) => !taken.includes(sheet))
    .map(({ name, table }): Message => ({
      code: table.rows.length === 0 ? 'sheet-only-headings' : 'sheet-not-people',
      sheet: name,
    }));
  return { ...list, notices: [...list.notices, ...passedOver] };
}
