import type { Coded } from '../result';
import { counted, megabytes, type Describe, type Wording } from './words';

type Column = { header: string };
type Limit = { limit: number };

const wasShortened = ({ header, limit }: Column & Limit) =>
  `${header} was shortened to ${counted(limit, 'character')}.`;
const wasMoved = 'so it was moved to the description.';
const exportFewer = 'Export one event or one day at a time.';

/** What an export shortened or left out. */
export const exporting = {
  'about-contact': ({ name, problem }: { name: string; problem: Coded }, describe: Describe) =>
    `${name}: ${describe(problem)}`,
  'about-others': ({ count, problem }: { count: number; problem: Coded }, describe: Describe) =>
    `And ${counted(count, 'other')}: ${describe(problem)}`,

  'cell-shortened': wasShortened,
  'cell-continued': (cell: Column & Limit) => `${wasShortened(cell)} The description has it in full.`,
  'cell-moved': ({ header, limit }: Column & Limit) =>
    `${header} is over ${counted(limit, 'character')}, ${wasMoved}`,
  'address-moved': ({ header }: Column) => `${header} is not a valid address, ${wasMoved}`,
  'shared-address-moved': ({ header }: Column) =>
    `${header} is someone else's too, and HubSpot would make one contact of the two, ${wasMoved}`,
  'shared-address-kept':
    "The e-mail address is someone else's too. Do not let Salesforce match these leads by e-mail.",
  'address-guarded': ({ header }: Column) =>
    `${header} starts like a formula, so it has an apostrophe in front.`,
  'phone-kept-as-typed': 'The phone number could not be put in international form, and is as typed.',
  'hubspot-cannot-match': 'There is no e-mail address, so HubSpot cannot match an existing contact.',

  'too-large-for-hubspot': ({ limit }: Limit) =>
    `The file is over ${megabytes(limit)}, the most that HubSpot's free plan takes. ${exportFewer}`,
  'too-long-for-salesforce': ({ limit }: Limit) =>
    `The file has over ${counted(limit, 'row')}, the most that Salesforce's import wizard takes. ${exportFewer}`,
  'too-large-to-merge': ({ limit }: Limit) =>
    `Vitrine imports files of up to ${megabytes(limit)}. To merge these leads elsewhere, export them day by day.`,
  'unopened-left-out': ({ count }: { count: number }) =>
    `The file may not be whole: ${counted(count, 'lead is', 'leads are')} left out or out of date, because no key at hand opens what is stored.`,
  'cards-left-out': ({ count }: { count: number }) =>
    `Left out, and not marked as exported: ${counted(count, 'paper card')} with no name, e-mail or phone yet. See “Cards to finish” in Leads.`,
  'badges-left-out': ({ count }: { count: number }) =>
    `Left out, and not marked as exported: ${counted(count, 'badge')} with no name, e-mail or phone yet. Import the organiser's list, and they come out as new.`,
  'not-marked-exported': ({ cause }: { cause: Coded }, describe: Describe) =>
    `The file is whole, but its leads could not be marked as exported: ${describe(cause)}.`,
} satisfies Wording;
