import { stringify } from 'csv-stringify/sync';
import type { Lead } from '@shared/leads/lead';

const yesNo = (value?: boolean) => (value === undefined ? undefined : value ? 'yes' : 'no');

/** Programs rely on these names and their order: add new columns at the end. */
const columns: Record<string, (lead: Lead) => string | undefined> = {
  Id: (lead) => lead.id,
  'Created At': (lead) => lead.createdAt,
  Source: (lead) => lead.source,
  Urgent: (lead) => yesNo(lead.urgent),
  'First Name': (lead) => lead.firstName,
  'Last Name': (lead) => lead.lastName,
  Email: (lead) => lead.email,
  'Phone Number': (lead) => lead.phoneNumber,
  Company: (lead) => lead.company,
  Department: (lead) => lead.department,
  Subject: (lead) => lead.subject,
  Message: (lead) => lead.questions ?? lead.chat?.userDetails,
  Category: (lead) => lead.chat?.category,
  'Current Solution': (lead) => lead.chat?.userNeeds.currentSolution,
  'Pain Points': (lead) => lead.chat?.userNeeds.painPoints,
  'Business Size': (lead) => lead.chat?.userNeeds.businessSize,
  Urgency: (lead) => lead.chat?.userNeeds.urgency,
  'Marketing Consent': (lead) => yesNo(lead.consent?.marketing.ticked),
  'Required Consent': (lead) => yesNo(lead.consent?.agreement?.ticked),
  Notice: (lead) => lead.consent?.notice,
  Event: (lead) => lead.event,
  Device: (lead) => lead.device,
  Page: (lead) => lead.page,
  Shortlist: (lead) => lead.shortlist?.map(({ title }) => title).join('; '),
  'Self-Check': (lead) => lead.selfCheck?.pillars.map(({ title, score }) => `${title} ${score}%`).join('; '),
};

/** A spreadsheet may run a cell that starts like this as a formula, even in quotes. */
const formulaStart = /^[=+\-@\t\r\n＝＋－＠]/;

const asText = (cell = '') => (formulaStart.test(cell) ? `'${cell}` : cell);

export function leadsToCsv(leads: Lead[], delimiter = ','): string {
  const rows = leads.map((lead) => Object.values(columns).map((cell) => asText(cell(lead))));
  // Excel needs the BOM to read UTF-8. Quoting every cell keeps it whole under either delimiter.
  return stringify([Object.keys(columns), ...rows], {
    bom: true,
    delimiter,
    quoted: true,
    record_delimiter: 'windows',
  });
}
