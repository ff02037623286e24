import { z } from 'zod';
import { importLimits } from '@shared/desk/importing';
import { blankFields, erased, lead, type Erased, type Lead } from '@shared/leads/lead';
import { mergeLeads } from '@shared/leads/merge';
import { fail, ok, type Result } from '@shared/result';
import type { Message, OnProgress } from '@shared/wording/message';
import { decodeText, isTooDeep, maxDepth, parseJson } from '../../storage/stored-text';
import { travellingHours } from '../../visits/merged-visits';
import type { UnitHour } from '../../visits/unit-hours';
import type { LeadRepository } from '../repository';
import { alreadyHere, Plan, wasErased } from './plan';

/** What another kiosk hands over. Each lead is checked on its own, so that one bad one spares the rest. */
export interface LeadFile<Each = unknown> {
  leads: Each[];
  erased: Erased[];
  visits: UnitHour[];
  notices: Message[];
}

const exportFile = z.object({
  leads: z.array(z.unknown()),
  erased: z.array(erased).default([]),
  visits: travellingHours,
});
const newerFile = z.object({ formatVersion: z.number().gt(1) });

export function looksLikeJson(bytes: Uint8Array): boolean {
  return /^\s*(\{\s*["}]|\[\s*[{\]])/.test(decodeText(bytes.subarray(0, 1000)).text);
}

export function parseLeadFile(bytes: Uint8Array): Result<LeadFile, Message> {
  const { text, isExact } = decodeText(bytes);
  if (!isExact) return fail('json-not-utf8');
  const json = parseJson(text);
  if (json === undefined) return fail('json-damaged');
  if (newerFile.safeParse(json).success) return fail('json-newer');

  const { data, error } = exportFile.safeParse(Array.isArray(json) ? { leads: json } : json);
  if (!data) return fail({ code: 'json-not-an-export', key: String(error.issues[0]?.path[0]) });
  if (Math.max(data.leads.length, data.erased.length) > importLimits.rows)
    return fail({ code: 'json-too-many-leads', limit: importLimits.rows });
  return ok({ ...data, notices: [] });
}

/** The id comes first, because that is how a lead is found in a damaged file. */
const blankLead = { id: undefined, source: undefined, createdAt: undefined, ...blankFields };

export function checkedLead(value: unknown): Result<Lead, Message> {
  if (typeof value !== 'object' || value === null) return fail('not-a-lead');
  if (isTooDeep(value)) return fail({ code: 'lead-too-deep', limit: maxDepth });
  const filled = { ...blankLead, ...value };
  const { error } = lead.safeParse(filled);
  // The value itself is kept, not zod's copy, so that nothing is dropped.
  return error
    ? fail({ code: 'lead-not-valid', key: error.issues[0]?.path.join('.') ?? '' })
    : ok(filled as unknown as Lead);
}

/** Merges by id, so that importing twice, or in any order, gives the same leads. */
export function planMerge({ leads, journal }: LeadRepository, file: LeadFile, onProgress: OnProgress): Plan {
  const plan = new Plan();
  plan.notices.push(...file.notices);
  plan.visits = file.visits;
  for (const record of file.erased) if (journal.isNews(record)) plan.erasures.push(record);
  const erasedThere = new Set(file.erased.map(({ id }) => id));

  for (const [index, value] of file.leads.entries()) {
    if (index % 1000 === 0) onProgress({ step: 'comparing-leads', share: index / file.leads.length });
    const where = { code: 'at-lead', number: index + 1 } as const;
    const theirs = checkedLead(value);
    if (!theirs.ok) {
      plan.skip(where, theirs.error);
      continue;
    }
    const { id } = theirs.value;
    const ours = plan.leads.get(id) ?? leads.get(id)?.lead;
    const merged = ours ? mergeLeads(ours, theirs.value) : theirs.value;
    if (journal.erased.has(id) || erasedThere.has(id)) plan.skip(where, wasErased);
    else if (merged === ours) plan.skip(where, alreadyHere);
    else if (ours) plan.store(where, 'updated', merged, { code: 'edited-elsewhere' });
    else plan.store(where, 'added', merged);
  }
  return plan;
}
