import { createHash } from 'node:crypto';
import { folded } from '@shared/clean-text';
import { fullName } from '@shared/leads/describe';
import { blanked, type Lead } from '@shared/leads/lead';
import { localTimestamp } from '../../leads/local-time';
import type { Books } from '../books';
import { emailKey, phoneKey } from '../people';
import type { Contact, ListEntry } from './list';
import { alreadyHere, Plan, wasErased } from './plan';

/** What a later list may change. The name and e-mail are how the row is recognised. */
const revisable = {
  phoneNumber: 'phone',
  company: 'company',
  jobTitle: 'job title',
  questions: 'message',
  notes: 'notes',
  rating: 'rating',
  owner: 'owner',
} as const;

/** A name-based UUID, so that a row is the same lead on every kiosk and at every import. */
function idFrom(...parts: unknown[]): string {
  const hex = createHash('sha256').update(JSON.stringify(parts)).digest('hex');
  return hex.replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, '$1-$2-8$3-8$4-$5');
}

function identityOf(contact: Contact, region: string): string {
  const name = folded(fullName(contact))
    .split(/[\s,]+/)
    .sort();
  const reach = emailKey(contact.email) || phoneKey(contact.phoneNumber, region) || folded(contact.company);
  return JSON.stringify([name, reach, contact.event ?? '']);
}

const address = /(?<![\p{L}\p{N}._%+-])[\p{L}\p{N}._%+-]+@[\p{L}\p{N}.-]*[\p{L}\p{N}]/gu;

/** An erasure may have blanked an address in ours, which the same list must not put back. */
const isSameText = (ours: string, theirs: string) =>
  ours === theirs ||
  (ours.includes(blanked) && ours.replace(address, blanked) === theirs.replace(address, blanked));

/** The lead under a later list's values. What staff corrected stays, and a replaced value is kept as an extra. */
function revised(lead: Lead, contact: Contact, region: string): { lead: Lead; changed: string[] } {
  const next: Lead = { ...lead, listRevision: (lead.listRevision ?? 0) + 1 };
  const extra = [...(lead.extra ?? [])];
  const isKept = (label: string, value: string) =>
    extra.some((kept) => kept.label === label && isSameText(kept.value, value));
  const changed: string[] = [];

  for (const [field, name] of Object.entries(revisable) as [keyof typeof revisable, string][]) {
    const [ours = '', theirs = ''] = [lead[field], contact[field]];
    if (!theirs || isSameText(ours, theirs) || lead.editedAt?.[field] || isKept(`Earlier ${name}`, theirs))
      continue;
    const key = field === 'phoneNumber' && phoneKey(ours, region);
    if (key && key === phoneKey(theirs, region)) continue;
    if (ours) extra.push({ label: `Earlier ${name}`, value: ours });
    Object.assign(next, { [field]: theirs });
    changed.push(name);
  }
  const news = (contact.extra ?? []).filter(({ label, value }) => !isKept(label, value));
  if (news.length > 0) changed.push('other details');
  extra.push(...news);
  return { lead: extra.length > 0 ? { ...next, extra } : next, changed };
}

const copiedFromSheet =
  "This is another kiosk's spreadsheet, so its leads were added as copies: that kiosk's bundle would add them again, and its edits and erasures will not reach them. To merge kiosks, import bundles.";

export function planList(books: Books, entries: ListEntry[]): Plan {
  const { leads, journal, settings, phoneRegion, onProgress } = books;
  const plan = new Plan();
  const origin = {
    source: 'import',
    createdAt: localTimestamp(new Date()),
    event: settings['event.name'],
    device: settings['device.name'],
    page: '',
    urgent: false,
  } as const;
  const firstPlaces = new Map<string, string>();
  const takenIds = new Set<string>();

  for (const [index, entry] of entries.entries()) {
    if (index % 1000 === 0) onProgress({ step: 'Comparing rows', share: index / entries.length });
    const { where } = entry;
    if ('skipped' in entry) {
      plan.skip(where, entry.skipped);
      continue;
    }
    const { contact, remark } = entry;
    const content = JSON.stringify(contact);
    const twin = firstPlaces.get(content);
    if (twin) {
      plan.skip(where, `It repeats ${twin.toLowerCase()}.`);
      continue;
    }
    firstPlaces.set(content, where);

    // Someone who is listed twice, with different details, is a repeat visitor: both rows are kept.
    const identity = identityOf(contact, phoneRegion);
    const [personId, rowId] = [idFrom(identity), idFrom(identity, content)];
    const id = takenIds.has(personId) || leads.get(rowId) ? rowId : personId;
    takenIds.add(id);
    const ours = leads.get(id)?.lead;

    if ([personId, rowId, entry.id].some((known) => known && journal.erased.has(known))) {
      plan.skip(where, wasErased);
    } else if (entry.id && leads.get(entry.id)) {
      plan.skip(where, alreadyHere);
    } else if (ours) {
      const { lead, changed } = revised(ours, contact, phoneRegion);
      if (changed.length > 0) plan.store(where, 'updated', lead, `New ${changed.join(', ')}.`);
      else plan.skip(where, alreadyHere);
    } else {
      plan.store(where, 'added', { id, ...origin, ...contact }, remark);
      if (entry.id && !plan.notices.includes(copiedFromSheet)) plan.notices.push(copiedFromSheet);
    }
  }
  return plan;
}
