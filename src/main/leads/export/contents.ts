// Who and what goes into a file, and the marks that it leaves.

import { isFormatOfPeople, type ExportOptions } from '@shared/desk/export-options';
import { groupBy } from '@shared/group-by';
import { fullName, type Lead } from '@shared/leads/lead';
import { profileOf } from '@shared/leads/profile';
import type { Message, OnProgress } from '@shared/wording/message';
import { inBatches } from '../../storage/in-batches';
import { oldestFirst, type Entry } from '../entry';
import type { FormatMarks } from '../export-marks';
import { matcher, peopleSelected, personMatcher } from '../filter';
import type { Person } from '../person';
import type { LeadRepository } from '../repository';
import { Contacts, type CrmContact } from './crm-contact';
import { CrmRows } from './crm-rows';

/** With `people`, it is all that is held on them. */
export type Wanted = Omit<ExportOptions, 'person'> & { people?: Lead[][] };

interface Contents {
  /** Oldest first. */
  entries: Entry[];
  /** For a format of people. */
  contacts: CrmContact[];
  /** Who was left out. */
  notices: Message[];
  marks: Pick<FormatMarks, 'again' | 'rows' | 'addresses'>;
}

const isReal = ({ lead }: Entry) => !lead.isTest;

function chosenRecords(
  repository: LeadRepository,
  { format, selection, onlyNew, ...filter }: Wanted,
): Entry[] {
  const { versions } = repository.journal.exports.of(format);
  const among = selection && peopleSelected(repository, selection).flatMap(({ entries }) => entries);
  return (among ?? repository.leads.entries)
    .filter((entry) => isReal(entry) && !(onlyNew && versions.has(entry.mark)))
    .filter(matcher(repository, filter));
}

function recordContents(repository: LeadRepository, wanted: Wanted): Contents {
  const { exports, exportedMarks } = repository.journal;
  const { versions } = exports.of(wanted.format);
  const entries = chosenRecords(repository, wanted).sort(oldestFirst);
  const again = entries
    .map(({ mark }) => mark)
    .filter((mark) => exportedMarks.has(mark) && !versions.has(mark));
  return { entries, contacts: [], notices: [], marks: { again } };
}

const isCard = ({ leads }: Person) => leads.some(({ isCardToFinish }) => isCardToFinish);

/** So far they are only a badge's id or a card's picture, which would make a contact that is nobody. */
function isUnknown(person: Person): boolean {
  const { profile } = person;
  return (
    fullName(profile) + profile.email + profile.phoneNumber === '' &&
    (profile.badgeId !== '' || isCard(person))
  );
}

/** A filter chooses people, and never cuts one down. */
function chosenPeople(repository: LeadRepository, wanted: Wanted, rows: CrmRows) {
  const { selection, onlyNew, ...filter } = wanted;
  const matching = (selection ? peopleSelected(repository, selection) : repository.people.all)
    .filter(({ profile }) => !profile.isTest)
    .filter(personMatcher(repository, filter));
  return {
    people: matching.filter((person) => !isUnknown(person) && (!onlyNew || rows.isNew(person))),
    unknown: matching.filter(isUnknown),
  };
}

function leftOut(unknown: Person[]): Message[] {
  const cards = unknown.filter(isCard).length;
  const notices = [
    { code: 'cards-left-out', count: cards },
    { code: 'badges-left-out', count: unknown.length - cards },
  ] as const;
  return notices.filter(({ count }) => count > 0);
}

function peopleContents(repository: LeadRepository, wanted: Wanted, onProgress: OnProgress): Contents {
  onProgress({ step: 'finding-repeats' });
  const rows = new CrmRows(repository, wanted.format);
  const { people, unknown } = chosenPeople(repository, wanted, rows);
  const contacts = Array.from(inBatches(people, onProgress), (batch) =>
    batch.map((person) => rows.note(person)),
  ).flat();

  // Their rows are noted as they stand, so that from now on a record that goes is a change too.
  const inFile = new Set(people);
  const inherited = repository.people.all.filter(
    (person) =>
      rows.isMarkedByFirstRelease(person) &&
      !inFile.has(person) &&
      !person.profile.isTest &&
      !isUnknown(person),
  );
  for (const person of inherited) rows.note(person);
  return {
    entries: people.flatMap(({ entries }) => entries.filter(isReal)).sort(oldestFirst),
    contacts,
    notices: leftOut(unknown),
    marks: rows.marks,
  };
}

/** Their tests too. It marks nothing. */
function personalContents(repository: LeadRepository, people: Lead[][], wanted: Wanted): Contents {
  const { leads, phoneRegion, journal } = repository;
  const owners = new Map(people.flatMap((records) => records.map((lead) => [lead, records] as const)));
  const entries = leads.entries
    .filter(({ lead }) => owners.has(lead))
    .filter(matcher(repository, wanted))
    .sort(oldestFirst);
  if (!isFormatOfPeople(wanted.format)) return { entries, contacts: [], notices: [], marks: {} };

  const maker = new Contacts(leads.entries, phoneRegion, journal.exports.of(wanted.format).addresses);
  const byPerson = groupBy(
    entries.map(({ lead }) => lead),
    (lead) => owners.get(lead),
  );
  const contacts = Array.from(byPerson.values(), (records) => maker.of(records, profileOf(records)));
  return { entries, contacts, notices: [], marks: {} };
}

export function contentsOf(repository: LeadRepository, wanted: Wanted, onProgress: OnProgress): Contents {
  if (wanted.people) return personalContents(repository, wanted.people, wanted);
  return isFormatOfPeople(wanted.format)
    ? peopleContents(repository, wanted, onProgress)
    : recordContents(repository, wanted);
}

/** How many rows the file would have. */
export function rowCount(repository: LeadRepository, wanted: Wanted): number {
  return isFormatOfPeople(wanted.format)
    ? chosenPeople(repository, wanted, new CrmRows(repository, wanted.format)).people.length
    : chosenRecords(repository, wanted).length;
}
