import { folded, wordsOf } from '@shared/clean-text';
import type { Labelled } from '@shared/leads/field-types';
import { listFields, listRules, type ListField } from '@shared/leads/fields';
import { blanked, fullName, type Lead } from '@shared/leads/lead';
import { localTimestamp } from '@shared/local-time';
import type { OnProgress } from '@shared/wording/message';
import { jsonDigest } from '../../storage/json-digest';
import { emailKey, phoneEnding, phoneKey } from '../people';
import type { LeadRepository } from '../repository';
import { stampOf, stampsIn } from '../stamp';
import { betterReading, earlierReadings, isBetterName, ListedLeads } from './earlier-readings';
import type { Contact, ListEntry } from './lists/list';
import { alreadyHere, wasErased, type Plan } from './plan';

/** A name-based UUID, so that a row is the same lead on every kiosk and at every import. */
function idFrom(...parts: unknown[]): string {
  const hex = jsonDigest(parts);
  return hex.replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, '$1-$2-8$3-8$4-$5');
}

function identityOf(contact: Contact, region: string): string {
  const name = folded(fullName(contact))
    .split(/[\s,]+/)
    .sort();
  const reach = emailKey(contact.email) || phoneKey(contact.phoneNumber, region) || folded(contact.company);
  return JSON.stringify([name, reach, contact.event ?? '']);
}

/** `unknown` is a row without an id, once somebody has been erased here: nothing is left to compare it with. */
type Whereabouts = 'here' | 'erased' | 'elsewhere' | 'unknown';

/** Any one is enough, because staff may have corrected the others since the export. */
function keysOf(stamp: string, who: Contact): string[] {
  return [emailKey(who.email), phoneEnding(who), wordsOf(fullName(who)).join(' ')]
    .filter(Boolean)
    .map((detail) => `${stamp} ${detail}`);
}

/** Recognises the rows of Vitrine's own exports: by a lead's id, or else by the stamps in their description. */
class OwnRows {
  #keysHere?: Set<string>;

  constructor(private readonly repository: LeadRepository) {}

  /** Where the lead behind a row is. Nothing for a row that Vitrine did not write. */
  whereabouts({ id, contact }: { id?: string; contact: Contact }): Whereabouts | undefined {
    const { leads, journal } = this.repository;
    if (id) return journal.erased.has(id) ? 'erased' : leads.get(id) ? 'here' : 'elsewhere';

    const stamps = stampsIn(contact.questions ?? contact.notes);
    if (stamps.length === 0) return undefined;
    const here = (this.#keysHere ??= new Set(
      leads.entries.flatMap(({ lead }) => keysOf(stampOf(lead), lead)),
    ));
    if (stamps.flatMap((stamp) => keysOf(stamp, contact)).some((key) => here.has(key))) return 'here';
    return journal.erased.size > 0 ? 'unknown' : 'elsewhere';
  }
}

type Changed = (ListField | 'extra')[];

const address = /(?<![\p{L}\p{N}._%+-])[\p{L}\p{N}._%+-]+@[\p{L}\p{N}.-]*[\p{L}\p{N}]/gu;

/** An erasure may have blanked an address in ours, which the same list must not put back. */
const isSameText = (ours: string, theirs: string) =>
  ours === theirs ||
  (ours.includes(blanked) && ours.replace(address, blanked) === theirs.replace(address, blanked));

const lineOf = ({ label, value }: Labelled) => `${label}: ${value}`;

/**
 * The lead under a later list's values. What staff corrected stays, and a replaced value is kept as an extra,
 * unless it was only the same value garbled.
 */
function revised(
  lead: Lead,
  contact: Contact,
  region: string,
  isAssumed: boolean,
): { lead: Lead; changed: Changed } {
  const next: Lead = { ...lead, listRevision: (lead.listRevision ?? 0) + 1 };
  const extra = [...(lead.extra ?? [])];
  const isKept = (label: string, value: string) =>
    extra.some((kept) => kept.label === label && isSameText(kept.value, value));
  const changed: Changed = [];

  const isRenamed =
    !lead.editedAt?.firstName &&
    !lead.editedAt?.lastName &&
    isBetterName(fullName(lead), fullName(contact), isAssumed);
  for (const field of isRenamed ? (['firstName', 'lastName'] as const) : []) {
    if (lead[field] !== contact[field]) changed.push(field);
    next[field] = contact[field];
  }

  for (const field of listFields) {
    const name = listRules[field].revisedAs;
    if (!name) continue;
    const [ours = '', theirs = ''] = [lead[field], contact[field]];
    if (!theirs || isSameText(ours, theirs) || lead.editedAt?.[field] || isKept(`Earlier ${name}`, theirs))
      continue;
    const key = field === 'phoneNumber' && phoneKey(ours, region);
    if (key && key === phoneKey(theirs, region)) continue;
    const better = betterReading(ours, theirs, isAssumed);
    if (better === ours) continue;
    if (ours && !better) extra.push({ label: `Earlier ${name}`, value: ours });
    Object.assign(next, { [field]: theirs });
    changed.push(field);
  }
  for (const detail of contact.extra ?? []) {
    if (isKept(detail.label, detail.value)) continue;
    const betterOf = (kept: Labelled) => betterReading(lineOf(kept), lineOf(detail), isAssumed);
    const misread = extra.find(betterOf);
    if (misread && betterOf(misread) === lineOf(misread)) continue;
    extra[misread ? extra.indexOf(misread) : extra.length] = detail;
    if (!changed.includes('extra')) changed.push('extra');
  }
  return { lead: extra.length > 0 ? { ...next, extra } : next, changed };
}

const addedAsCopies = { code: 'added-as-copies' } as const;

export function planList(
  repository: LeadRepository,
  { entries, isEncodingAssumed }: { entries: ListEntry[]; isEncodingAssumed: boolean },
  plan: Plan,
  onProgress: OnProgress,
): void {
  const { leads, journal, settings, phoneRegion } = repository;
  const origin = {
    source: 'import',
    createdAt: localTimestamp(new Date()),
    event: settings['event.name'],
    device: settings['device.name'],
    page: '',
    urgent: false,
  } as const;
  const firstPlaces = new Map<string, ListEntry['where']>();
  const takenIds = new Set<string>();
  const ownRows = new OwnRows(repository);
  const identities = entries.map((entry) =>
    'contact' in entry ? identityOf(entry.contact, phoneRegion) : '',
  );
  const personIds = identities.map((identity) => idFrom(identity));
  // A lead that one row names exactly is no other row's.
  const named = new Set(personIds);
  const listed = new ListedLeads(leads.entries.flatMap(({ lead }) => (named.has(lead.id) ? [] : lead)));
  const wasErasedAsRead = (contact: Contact) =>
    journal.erased.size > 0 &&
    earlierReadings(contact).some((read) => journal.erased.has(idFrom(identityOf(read, phoneRegion))));
  let nameless = 0;

  for (const [index, entry] of entries.entries()) {
    if (index % 1000 === 0) onProgress({ step: 'comparing-rows', share: index / entries.length });
    const { where } = entry;
    if ('skipped' in entry) {
      plan.skip(where, entry.skipped);
      continue;
    }
    const { contact, remark } = entry;
    const content = JSON.stringify(contact);
    const twin = firstPlaces.get(content);
    if (twin) {
      plan.skip(where, { code: 'repeats-row', place: twin });
      continue;
    }
    firstPlaces.set(content, where);

    // Someone who is listed twice, with different details, is a repeat visitor: both rows are kept.
    const [personId = '', rowId] = [personIds[index], idFrom(identities[index], content)];
    const id = takenIds.has(personId) || leads.get(rowId) ? rowId : personId;
    takenIds.add(id);
    const original = ownRows.whereabouts(entry);
    const ours = leads.get(id)?.lead ?? (leads.get(personId) ? undefined : listed.take(contact));

    if (original === 'erased' || journal.erased.has(personId) || journal.erased.has(rowId)) {
      plan.skip(where, wasErased);
    } else if (original === 'here') {
      plan.skip(where, alreadyHere);
    } else if (ours) {
      const { lead, changed } = revised(ours, contact, phoneRegion, isEncodingAssumed);
      if (changed.length > 0) plan.store(where, 'updated', lead, { code: 'row-revised', changed });
      else plan.skip(where, alreadyHere);
    } else if (wasErasedAsRead(contact)) {
      plan.skip(where, wasErased);
    } else if (original === 'unknown') {
      plan.skip(where, { code: 'may-be-erased' });
    } else {
      plan.store(where, 'added', { id, ...origin, ...contact }, remark);
      if (!fullName(contact)) nameless += 1;
      if (original && !plan.notices.includes(addedAsCopies)) plan.notices.push(addedAsCopies);
    }
  }
  if (nameless > 0) plan.notices.push({ code: 'added-without-names', count: nameless });
}
