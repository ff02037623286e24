import { emailPattern } from '@shared/leads/field-types';
import type { Message } from '@shared/wording/message';
import { inBatches } from '../../storage/in-batches';
import { guarded, shortened } from '../../spreadsheets/cells';
import type { CrmContact } from './crm-contact';
import { csvBytes } from './csv';
import { description, type Detail } from './description';
import { Notices, type ExportJob, type Rendered } from './job';
import { questionsOf, withDistinctHeaders } from './question-columns';

/** No spreadsheet can do harm with this, and an apostrophe would end up in the CRM's phone field. */
const barePhone = /^\+\d+$/;

/** Fits one person into a CRM's fields. What does not fit is reported, and kept for the description. */
class CrmRow {
  readonly #overflow: Detail[] = [];

  constructor(
    readonly contact: CrmContact,
    private readonly notices: Notices,
  ) {}

  report(problem: Message): void {
    this.notices.add(this.contact, problem);
  }

  text(header: string, value: string, limit: number): string {
    const cell = guarded(value);
    if (cell.length > limit) {
      this.#overflow.push([`${header} in full`, value]);
      this.report({ code: 'cell-continued', header, limit });
    }
    return shortened(cell, limit);
  }

  email(header: string, limit: number): string {
    const { email } = this.contact;
    // A CRM refuses the whole row for a malformed address.
    if (email && !emailPattern.test(email)) return this.#moved(email, { code: 'address-moved', header });
    const cell = this.#whole(header, email, guarded(email), limit);
    if (cell && cell !== email) this.report({ code: 'address-guarded', header });
    return cell;
  }

  /** For a CRM that takes two rows with one address for one contact, and writes the second over the first. */
  emailAsKey(header: string, limit: number): string {
    const { email, isEmailTaken } = this.contact;
    if (isEmailTaken) return this.#moved(email, { code: 'shared-address-moved', header });
    const cell = this.email(header, limit);
    if (!cell) this.report({ code: 'hubspot-cannot-match' });
    return cell;
  }

  phone(header: string, limit: number): string {
    const { phoneNumber, isPhoneConverted } = this.contact;
    const safe = barePhone.test(phoneNumber) ? phoneNumber : guarded(phoneNumber);
    const cell = this.#whole(header, phoneNumber, safe, limit);
    if (cell && !isPhoneConverted) this.report({ code: 'phone-kept-as-typed' });
    return cell;
  }

  /** Call it last: it takes in what the other fields could not hold. */
  description(header: string, limit: number): string {
    const cell = guarded(description([...this.#overflow, ...this.contact.others], this.contact.visits));
    if (cell.length > limit) this.report({ code: 'cell-shortened', header, limit });
    return shortened(cell, limit);
  }

  /** Part of an address or a number would reach somebody else. */
  #whole(header: string, value: string, cell: string, limit: number): string {
    return cell.length <= limit ? cell : this.#moved(value, { code: 'cell-moved', header, limit });
  }

  #moved(value: string, problem: Message & { header: string }): string {
    this.#overflow.push([problem.header, value]);
    this.report(problem);
    return '';
  }
}

type Fill = (row: CrmRow, header: string) => string;

/** Each header, and how its cell is filled. */
type CrmFields = Record<string, Fill>;

interface Crm {
  /** Those that the CRM has of its own, and then its description. */
  fields: CrmFields;
  description: { header: string; limit: number };
  /** What a custom text field holds, and how a tick box is written. */
  custom: { limit: number; yes: string; no: string };
}

/** Neither CRM has a field that takes these as they are, so no header is that of one. */
function customFields({ limit, yes, no }: Crm['custom'], job: ExportJob): [string, Fill][] {
  const text =
    (valueOf: (contact: CrmContact) => string | undefined): Fill =>
    (row, header) =>
      row.text(header, valueOf(row.contact) ?? '', limit);
  return [
    // "Contact owner" and "Record Owner" take only a user of the CRM, and an owner here is any name.
    ['Vitrine Owner', text(({ owner }) => owner)],
    // Not "Email Opt Out": someone who left the box empty has not opted out of a consent given elsewhere.
    ['Marketing Consent', ({ contact }) => (contact.hasMarketingConsent ? yes : no)],
    ['Event', text(({ event }) => event)],
    ['Language', text(({ language }) => language)],
    ['Next Step', text(({ nextStep }) => nextStep)],
    ...questionsOf(job).map(({ id, question }): [string, Fill] => [
      question,
      text(({ answers }) => answers.find((given) => given.id === id)?.answer),
    ]),
  ];
}

function writeCrm({ fields, description, custom }: Crm, job: ExportJob): Rendered {
  const own = Object.entries(fields);
  const described: [string, Fill] = [description.header, () => ''];
  const columns = withDistinctHeaders(
    [...own, described, ...customFields(custom, job)].map(([header, fill]) => ({ header, fill })),
  );
  const notices = new Notices();
  function cellsOf(contact: CrmContact): string[] {
    const row = new CrmRow(contact, notices);
    const cells = columns.map(({ header, fill }) => fill(row, header));
    return cells.with(own.length, row.description(description.header, description.limit));
  }

  // No BOM: an importer that does not expect one reads it as part of the first header.
  const parts = [csvBytes([columns.map(({ header }) => guarded(header))])];
  for (const batch of inBatches(job.contacts, job.onProgress)) parts.push(csvBytes(batch.map(cellsOf)));
  return { bytes: Buffer.concat(parts), rows: job.contacts.length, notices: notices.messages() };
}

const hubspotLimits = { text: 65_536, email: 254, freePlanBytes: 20_000_000 };

const hubspotFields: CrmFields = {
  'First Name': (row, header) => row.text(header, row.contact.firstName, hubspotLimits.text),
  'Last Name': (row, header) => row.text(header, row.contact.lastName, hubspotLimits.text),
  Email: (row, header) => row.emailAsKey(header, hubspotLimits.email),
  'Phone Number': (row, header) => row.phone(header, hubspotLimits.text),
  'Company Name': (row, header) => row.text(header, row.contact.company, hubspotLimits.text),
  'Job Title': (row, header) => row.text(header, row.contact.jobTitle, hubspotLimits.text),
};

const hubspot: Crm = {
  fields: hubspotFields,
  description: { header: 'Message', limit: hubspotLimits.text },
  custom: { limit: hubspotLimits.text, yes: 'Yes', no: 'No' },
};

const salesforceMaxRows = 50_000;
const required = (value: string) => value || '[not provided]';
const capitalised = (word: string) => word.charAt(0).toUpperCase() + word.slice(1);

const salesforceFields: CrmFields = {
  'First Name': (row, header) => row.text(header, row.contact.firstName, 40),
  'Last Name': (row, header) => row.text(header, required(row.contact.lastName), 80),
  Company: (row, header) => row.text(header, required(row.contact.company), 255),
  Title: (row, header) => row.text(header, row.contact.jobTitle, 128),
  Email(row, header) {
    if (row.contact.isEmailTaken) row.report({ code: 'shared-address-kept' });
    return row.email(header, 80);
  },
  Phone: (row, header) => row.phone(header, 40),
  'Lead Source': () => 'Trade Show',
  Rating: (row) => capitalised(row.contact.rating),
};

const salesforce: Crm = {
  fields: salesforceFields,
  description: { header: 'Description', limit: 32_000 },
  custom: { limit: 255, yes: '1', no: '0' },
};

export function writeHubspot(job: ExportJob): Rendered {
  const file = writeCrm(hubspot, job);
  const limit = hubspotLimits.freePlanBytes;
  if (file.bytes.length > limit) file.notices.unshift({ code: 'too-large-for-hubspot', limit });
  return file;
}

export function writeSalesforce(job: ExportJob): Rendered {
  const file = writeCrm(salesforce, job);
  const limit = salesforceMaxRows;
  if (file.rows > limit) file.notices.unshift({ code: 'too-long-for-salesforce', limit });
  return file;
}
