// What people filled into one of Vitrine's own spreadsheets, and whether it is safe to take.

import { namesAgree } from '@shared/badges/same-person';
import { cleanLine, cleanText } from '@shared/clean-text';
import {
  mostListed,
  returningFields,
  type ColumnMapping,
  type ReturningField,
  type SheetReport,
} from '@shared/desk/importing';
import { groupBy } from '@shared/group-by';
import { fieldLabels, fieldLimits, listRules } from '@shared/leads/fields';
import { blanked, fullName, type Lead } from '@shared/leads/lead';
import type { Message } from '@shared/wording/message';
import { ownIdColumn, rowCheckColumn } from '../list-headings';
import { emailKey } from '../people';
import type { LeadRepository } from '../repository';
import { checkIn, checkOf } from '../row-check';
import { shortened } from '../../spreadsheets/cells';
import { editedByStaff } from '../staff-edit';
import { betterReading } from './earlier-readings';
import type { List } from './lists/list';
import { isPlaceholder, ratingOf } from './lists/values';
import { alreadyHere, type Plan } from './plan';

type Row = List['rows'][number];

/** `doubt` says why it is not taken. */
interface Change {
  field: ReturningField;
  to: string;
  doubt?: Message;
}

function valueIn(cell: string, field: ReturningField): string {
  const text = listRules[field].keepsLineBreaks ? cleanText(cell) : cleanLine(cell);
  if (field !== 'rating') return text;
  return isPlaceholder(text) ? '' : (ratingOf(text) ?? text);
}

/** Saved as a plain CSV, Excel writes a question mark for each letter that its encoding lacks. */
const hasLostLetters = (text: string) => /\?\?|\ufffd/.test(text);

function faultOf(field: ReturningField, ours: string, theirs: string): Message | undefined {
  const [{ length }, limit] = [theirs, fieldLimits[field]];
  if (field === 'rating') return theirs && !ratingOf(theirs) ? { code: 'rating-unknown' } : undefined;
  if (length > limit) return { code: 'cell-too-long', label: fieldLabels[field], length, limit };
  const isGarbled = hasLostLetters(theirs) && !hasLostLetters(ours) && /[^\0-\x7f]/.test(ours);
  return isGarbled || betterReading(ours, theirs) === ours ? { code: 'letters-lost' } : undefined;
}

class Sheet {
  /** Cells that nobody touched, whose field has been changed here since. */
  staleCells = 0;

  readonly #checkColumn: number;
  readonly #firstExport: number;

  constructor(
    { journal }: LeadRepository,
    headings: string[],
    private readonly mapping: ColumnMapping,
  ) {
    this.#checkColumn = rowCheckColumn(headings);
    const times = journal.entries.flatMap(({ action, at }) => (action === 'export' ? Date.parse(at) : []));
    this.#firstExport = times.length > 0 ? times.reduce((a, b) => Math.min(a, b)) : 0;
  }

  changesIn(row: Row, lead: Lead): Change[] {
    const changes = returningFields.flatMap((field) => this.#changeOf(field, row, lead) ?? []);
    if (changes.length === 0 || !this.#isSomeoneElses(row, lead)) return changes;
    return changes.map((change) => ({ ...change, doubt: { code: 'row-is-anothers' } }));
  }

  #cell({ cells }: Row, use: ColumnMapping[number]): string {
    return cells[this.mapping.indexOf(use)] ?? '';
  }

  /** Sorting only some of the columns parts a row from its id. */
  #isSomeoneElses(row: Row, lead: Lead): boolean {
    const named = { firstName: this.#cell(row, 'firstName'), lastName: this.#cell(row, 'lastName') };
    const isSameAddress = lead.email !== '' && emailKey(this.#cell(row, 'email')) === emailKey(lead.email);
    const isRenamed = lead.editedAt?.firstName ?? lead.editedAt?.lastName;
    return !isSameAddress && !isRenamed && namesAgree(named, lead) === false;
  }

  #changeOf(field: ReturningField, row: Row, lead: Lead): Change | undefined {
    if (!this.mapping.includes(field)) return undefined;
    const [ours = '', to] = [lead[field], valueIn(this.#cell(row, field), field)];
    if (checkOf(to) === checkOf(ours)) return undefined;

    const exported = checkIn(row.cells[this.#checkColumn] ?? '', field);
    if (checkOf(to) === exported) {
      this.staleCells += 1;
      return undefined;
    }
    // Without its check, a sheet may be as old as the first export. An erasure blanks an address without an edit.
    const editedAt = Date.parse(lead.editedAt?.[field] ?? '');
    const mayBeStale = editedAt >= this.#firstExport || ours.includes(blanked) || to === '';
    if (exported === undefined && mayBeStale) return { field, to, doubt: { code: 'may-be-stale' } };
    if (exported !== undefined && exported !== checkOf(ours))
      return { field, to, doubt: { code: 'changed-on-both' } };
    return { field, to, doubt: faultOf(field, ours, to) };
  }
}

const shownLength = 300;

/** Adds the rows whose leads are here to the plan, and returns the others, which are rows like any list's. */
export function planOwnRows(
  repository: LeadRepository,
  list: List,
  mapping: ColumnMapping,
  plan: Plan,
): Row[] {
  const idColumn = ownIdColumn(list.headings);
  if (idColumn === undefined) return list.rows;
  const leadOf = ({ cells }: Row) => repository.leads.get(cleanLine(cells[idColumn] ?? ''))?.lead;
  const sheet = new Sheet(repository, list.headings, mapping);
  const listed: SheetReport['cells'] = [];
  const now = new Date();

  const byLead = groupBy(list.rows, leadOf);
  for (const [lead, rows] of byLead) {
    if (!lead) continue;
    const name = fullName(lead) || lead.email || lead.phoneNumber || (lead.badgeId ?? '');
    const found = rows.map((row) => ({ where: row.where, changes: sheet.changesIn(row, lead) }));
    // A row that was copied may have been filled in twice.
    const isDisputed = (field: ReturningField) =>
      new Set(
        found.flatMap(({ changes }) => changes.filter((each) => each.field === field).map(({ to }) => to)),
      ).size > 1;
    const disputed = returningFields.filter(isDisputed);

    for (const { where, changes } of found) {
      for (const change of changes) {
        if (disputed.includes(change.field)) change.doubt ??= { code: 'rows-disagree' };
        const [from, to] = [
          shortened(lead[change.field] ?? '', shownLength),
          shortened(change.to, shownLength),
        ];
        listed.push({ ...change, where, name, from, to });
      }
      const taken = changes.filter(({ doubt }) => !doubt);
      const values = Object.fromEntries(taken.map(({ field, to }) => [field, to]));
      if (taken.length > 0)
        plan.store(where, 'updated', editedByStaff(plan.leads.get(lead.id) ?? lead, values, now));
      else if (changes.length > 0) plan.passOver(1);
      else plan.skip(where, alreadyHere);
    }
  }

  const others = byLead.get(undefined) ?? [];
  if (others.length === list.rows.length) return others;
  const doubts = listed.filter(({ doubt }) => doubt);
  plan.reports.sheet = {
    changes: listed.length - doubts.length,
    doubts: doubts.length,
    otherRows: others.length,
    cells: [...doubts, ...listed.filter(({ doubt }) => !doubt)].slice(0, mostListed),
  };
  if (sheet.staleCells > 0) plan.notices.push({ code: 'sheet-is-stale', count: sheet.staleCells });
  return others;
}
