import { vcardOf, type CardLine } from '@shared/cards/write-vcard';
import { inBatches } from '../../storage/in-batches';
import type { CrmContact } from './crm-contact';
import { description } from './description';
import { displayName, Notices, type ExportJob, type Rendered } from './job';

function cardOf(contact: CrmContact): string {
  const lines: CardLine[] = [
    ['N', [contact.lastName, contact.firstName, '', '', '']],
    ['FN', displayName(contact)],
    ['ORG', contact.company],
    ['TITLE', contact.jobTitle],
    ['EMAIL', contact.email, 'INTERNET'],
    ['TEL', contact.phoneNumber, 'VOICE'],
    ['NOTE', description(contact.others, contact.visits)],
    // Their first lead's, which stays the same when they come back.
    ['UID', contact.leads.at(-1)?.id ?? ''],
  ];
  return vcardOf(lines, { isFolded: true });
}

export function writeVcf(job: ExportJob): Rendered {
  const notices = new Notices();
  const parts: Buffer[] = [];
  for (const contacts of inBatches(job.contacts, job.onProgress)) {
    for (const contact of contacts) {
      if (contact.phoneNumber && !contact.isPhoneConverted)
        notices.add(contact, { code: 'phone-kept-as-typed' });
    }
    parts.push(Buffer.from(contacts.map(cardOf).join('')));
  }
  return { bytes: Buffer.concat(parts), rows: job.contacts.length, notices: notices.messages() };
}
