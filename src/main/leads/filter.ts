import type { LeadFilter, Selection } from '@shared/desk/search';
import { followUpStanding, type Profile } from '@shared/leads/profile';
import { dayOf } from '@shared/local-time';
import type { LeadRepository } from './repository';
import type { Entry } from './entry';
import type { Person } from './person';
import { holdsAll, searchWords } from './search-words';

type Test<Item> = (item: Item) => boolean;

/** A lead whose date was lost to damage reads 1970, and may be from this morning. */
export function expiryTest({ settings }: LeadRepository): Test<{ time: number }> {
  const expiry = Date.now() - settings['leads.retentionDays'] * 86_400_000;
  return ({ time }) => time > 0 && time < expiry;
}

function searchTest(search?: string): Test<Entry | Person> | false {
  const words = searchWords(search);
  return words.length > 0 && ((row) => holdsAll(row.searchText(), words));
}

const anything = () => true;

/** A loop, because `every` would make a closure for each of 100,000 leads at each letter typed. */
function allOf<Item>(given: (Test<Item> | false | '' | undefined)[]): Test<Item> {
  const tests = given.filter((test) => typeof test === 'function');
  if (tests.length === 0) return anything;
  return (item) => {
    for (const test of tests) if (!test(item)) return false;
    return true;
  };
}

function askedForTest(what: string): Test<Profile> {
  if (what === 'anything')
    return ({ shortlist, hasSelfCheck, meeting }) => shortlist.length > 0 || hasSelfCheck || meeting !== '';
  if (what === 'self-check') return ({ hasSelfCheck }) => hasSelfCheck;
  if (what === 'meeting') return ({ meeting }) => meeting !== '';
  const isIt = ({ id, kind }: Profile['shortlist'][number]) => id === what || kind === what;
  return ({ shortlist }) => shortlist.some(isIt);
}

function answerTest({ id, choice }: NonNullable<LeadFilter['answer']>): Test<Profile> {
  const isIt = (given: Profile['answers'][number]) =>
    given.id === id && (!choice || given.choices?.includes(choice));
  return ({ answers }) => answers.some(isIt);
}

function profileTests({ owner, language, followUp, answer, askedFor }: LeadFilter) {
  return [
    owner !== undefined && ((profile: Profile) => profile.owner === owner),
    language !== undefined && ((profile: Profile) => profile.language === language),
    followUp && ((profile: Profile) => followUpStanding(profile) === followUp),
    answer && answerTest(answer),
    askedFor && askedForTest(askedFor),
  ].filter((test) => typeof test === 'function');
}

function changedSinceTest(day: string): Test<Entry> {
  // Edits are stamped in UTC, and the day begins on this computer's clock.
  const midnight = new Date(`${day}T00:00`).getTime();
  const isSince = ([field, at]: [string, string]) => field !== 'followUp' && Date.parse(at) >= midnight;
  return ({ lead: { createdAt, editedAt } }) =>
    dayOf(createdAt) >= day || (editedAt !== undefined && Object.entries(editedAt).some(isSince));
}

/** The parts of a filter that one record must match together. */
function recordTest(repository: LeadRepository, filter: LeadFilter): Test<Entry> {
  const { journal } = repository;
  const { event, day, source, device, rating, changedSince } = filter;
  return allOf<Entry>([
    event !== undefined && (({ lead }: Entry) => lead.event === event),
    device !== undefined && (({ lead }: Entry) => lead.device === device),
    source && (({ lead }: Entry) => lead.source === source),
    rating && (({ lead }: Entry) => (lead.rating ?? '') === (rating === 'unrated' ? '' : rating)),
    day && (({ lead }: Entry) => dayOf(lead.createdAt) === day),
    filter.onlyUrgent && (({ lead }: Entry) => lead.urgent),
    filter.onlyCardsToFinish && (({ lead }: Entry) => !lead.isTest && lead.isCardToFinish === true),
    filter.onlyExpired && expiryTest(repository),
    filter.onlyNew && ((entry: Entry) => !entry.lead.isTest && !journal.exportedMarks.has(entry.mark)),
    changedSince && changedSinceTest(changedSince),
  ]);
}

export function matcher(repository: LeadRepository, filter: LeadFilter): Test<Entry> {
  return allOf([
    recordTest(repository, filter),
    ...profileTests(filter).map((test) => ({ lead }: Entry) => {
      const person = repository.people.of(lead.id);
      return person !== undefined && test(person.profile);
    }),
    searchTest(filter.search),
  ]);
}

/** A person matches by any one of their records, but has only one rating. */
export function personMatcher(repository: LeadRepository, { rating, ...filter }: LeadFilter): Test<Person> {
  const isRecord = recordTest(repository, filter);
  return allOf<Person>([
    searchTest(filter.search),
    isRecord !== anything && (({ entries }) => entries.some(isRecord)),
    rating && (({ profile }) => (profile.rating || 'unrated') === rating),
    ...profileTests(filter).map((test) => (person: Person) => test(person.profile)),
  ]);
}

/** In the order of their first records. Those who are only tests are among them. */
export function peopleSelected(repository: LeadRepository, chosen: Selection): Person[] {
  const { people } = repository;
  const named = new Set(('ids' in chosen ? chosen.ids : (chosen.except ?? [])).map((id) => people.of(id)));
  if ('ids' in chosen) return people.all.filter((person) => named.has(person));
  return people.all.filter(personMatcher(repository, chosen.filter)).filter((person) => !named.has(person));
}
