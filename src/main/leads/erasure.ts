// Which leads an erasure is of. The repository carries it out.

import type { WriteFailure } from '@shared/data-problems';
import type { ExportOptions } from '@shared/desk/export-options';
import type { ErasureReceipt } from '@shared/desk/rights';
import { groupBy } from '@shared/group-by';
import { emailPattern } from '@shared/leads/field-types';
import type { Lead } from '@shared/leads/lead';
import { localTimestamp } from '@shared/local-time';
import { fail, ok, type Result } from '@shared/result';
import type { OnProgress } from '@shared/wording/message';
import { counted } from '@shared/wording/words';
import { readMembership } from '../fleet/membership';
import { oldestFirst } from './entry';
import { matcher } from './filter';
import { claimOf } from './list-headings';
import { emailKey, peopleAt, phoneKey } from './people';
import { cleanedPlaces, newReference } from './receipt';
import type { Chosen, LeadRepository } from './repository';

export type Receipted<Refusal extends string = never> =
  Result<ErasureReceipt, WriteFailure> | Result<never, Refusal>;

export type PersonKey = NonNullable<ExportOptions['person']>;

/** A list's "Other Email" is the person's own. Its "Assistant Email" or "Company Email" is not. */
function isOwnAddress({ label, value }: { label: string; value: string }): boolean {
  const claim = value.includes('@') ? claimOf(label) : undefined;
  return claim?.use === 'email' && !claim.weak && value.length < 1000 && emailPattern.test(value);
}

/** A chat keeps the address as it was typed, even after staff have corrected the lead's. */
function emailsOf({ email, chat, extra = [] }: Lead): string[] {
  return [email, chat?.userEmail, ...extra.filter(isOwnAddress).map(({ value }) => value)].flatMap((given) =>
    typeof given === 'string' && given ? [emailKey(given)] : [],
  );
}

/** Oldest first. */
function recordsGiving({ leads }: LeadRepository, addresses: Set<string>): Lead[] {
  const giving = leads.entries.filter(({ lead }) => emailsOf(lead).some((address) => addresses.has(address)));
  return giving.sort(oldestFirst).map(({ lead }) => lead);
}

/** The records, other than these, that give one of their addresses. */
export function othersAtAddressOf(repository: LeadRepository, records: Lead[]): Lead[] {
  const own = new Set(records.map(({ id }) => id));
  return recordsGiving(repository, new Set(records.flatMap(emailsOf))).filter(({ id }) => !own.has(id));
}

function peopleAtAddress(repository: LeadRepository, address: string): Lead[][] {
  const giving = recordsGiving(repository, new Set([address]));
  const givers = [...new Set(giving.flatMap(({ id }) => repository.people.of(id) ?? []))];
  const people = givers.map(({ leads }) => leads);
  // Nothing else may link the lead that has it as a second address with the one that has it as the first.
  const isFirstAddress = (lead: Lead) => emailKey(lead.email) === address;
  const phoneOf = (lead: Lead) => phoneKey(lead.phoneNumber, repository.phoneRegion);
  const isOnePersons =
    people.length > 1 &&
    people.filter((leads) => leads.some(isFirstAddress)).length < 2 &&
    givers.every((person) => repository.people.keptApartFrom(person).length === 0) &&
    peopleAt(address, giving, phoneOf).length < 2;
  return isOnePersons ? [people.flat()] : people;
}

/** Each person who is meant, with all their leads, tests included. With `ids`, it is with those leads only. */
export function peopleMeant(repository: LeadRepository, key: PersonKey): Lead[][] {
  if ('email' in key) return peopleAtAddress(repository, emailKey(key.email));
  const { leads, people } = repository;
  if ('id' in key) return [people.of(key.id)?.leads].filter((theirs) => theirs !== undefined);
  const records = [...new Set(key.ids)].flatMap((id) => leads.get(id)?.lead ?? []);
  return [...groupBy(records, ({ id }) => people.of(id)).values()];
}

/** Refuses an address that different people share, unless all of them are asked for. */
export function choosePeople(repository: LeadRepository, key: PersonKey): Result<Lead[][], 'address-shared'> {
  const people = peopleMeant(repository, key);
  return people.length > 1 && 'email' in key && !key.all ? fail('address-shared') : ok(people);
}

/** "one person", as the audit trail has it. */
export const peopleCount = ({ length }: Lead[][]): string =>
  length > 1 ? counted(length, 'person', 'people') : 'one person';

async function eraseWithReceipt<Refusal extends string = never>(
  repository: LeadRepository,
  choose: () => Result<Chosen, Refusal>,
  onProgress: OnProgress,
): Promise<Receipted<Refusal>> {
  const reference = newReference();
  let people = 0;
  const erased = await repository.erase<Refusal>(() => {
    const chosen = choose();
    if (!chosen.ok) return chosen;
    const personOf = (id: string) => repository.people.of(id) ?? repository.leads.unopened.get(id) ?? [];
    people = new Set([...chosen.value.ids].flatMap(personOf)).size;
    return ok({ ...chosen.value, reference });
  }, onProgress);
  if (!erased.ok) return erased;
  const [at, device] = [localTimestamp(new Date()), repository.settings['device.name']];
  const cleaned = cleanedPlaces(repository, erased.value.leftovers);
  const fleet = (await readMembership(repository.folder)) && { isInFleet: true };
  return ok({ reference, at, device, people, cleaned, ...fleet, ...erased.value });
}

/** Nothing can be looked for in a lead that is unopened, and the receipt says so. */
function notingUnsearched<Refusal extends string>(
  { folder, leads }: LeadRepository,
  erased: Receipted<Refusal>,
): Receipted<Refusal> {
  const isPartial = folder.codec.access === 'locked' || leads.unopened.size > 0;
  return erased.ok && isPartial ? ok({ ...erased.value, unsearched: leads.unopened.size }) : erased;
}

export async function erasePerson(
  repository: LeadRepository,
  key: PersonKey,
  onProgress: OnProgress,
): Promise<Receipted<'address-shared'>> {
  function choose(): Result<Chosen, 'address-shared'> {
    const people = choosePeople(repository, key);
    if (!people.ok) return people;
    const leads = people.value.flat();
    const ids = new Set(leads.map(({ id }) => id));
    if ('id' in key && repository.leads.unopened.has(key.id)) ids.add(key.id);
    const emails = new Set(leads.flatMap(emailsOf));
    // An address that no lead has is still looked for, since a note or a damaged file may hold it.
    if ('email' in key) emails.add(emailKey(key.email));
    // One that is shared, or that was typed by mistake and then corrected, is someone else's too.
    for (const { lead } of repository.leads.entries)
      if (!ids.has(lead.id)) emails.delete(emailKey(lead.email));
    const summary = `${counted(ids.size, 'lead')} of ${peopleCount(people.value)}`;
    return ok({ ids, leads, emails: [...emails], summary });
  }
  return notingUnsearched(
    repository,
    await eraseWithReceipt<'address-shared'>(repository, choose, onProgress),
  );
}

/** All that can be erased of a person while the leads are locked. `ids` may be empty. */
export async function eraseUnopened(
  repository: LeadRepository,
  ids: Set<string>,
  onProgress: OnProgress,
): Promise<Receipted> {
  const summary = `${counted(ids.size, 'lead')}, by id alone`;
  return notingUnsearched(
    repository,
    await eraseWithReceipt(repository, () => ok({ ids, summary }), onProgress),
  );
}

/** One record, and not its person, whose other leads stay. */
export function eraseRecord(
  repository: LeadRepository,
  id: string,
  why: string,
  onProgress: OnProgress,
): Promise<Receipted> {
  return eraseWithReceipt(
    repository,
    () => ok({ ids: new Set([id]), summary: `1 lead, ${why}` }),
    onProgress,
  );
}

export function eraseExpired(repository: LeadRepository, onProgress: OnProgress): Promise<Receipted> {
  function choose(): Result<Chosen, never> {
    const expired = repository.leads.entries.filter(matcher(repository, { onlyExpired: true }));
    const period = counted(repository.settings['leads.retentionDays'], 'day');
    const ids = new Set(expired.map(({ lead }) => lead.id));
    return ok({ ids, summary: `${counted(ids.size, 'lead')} older than ${period}` });
  }
  return eraseWithReceipt(repository, choose, onProgress);
}
