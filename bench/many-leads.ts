import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { defaultSettings } from '@shared/settings/settings';
import { leadFromDraft } from '../src/main/leads/visitor-input';
import { leadsPerSegment } from '../src/main/leads/lead-store';
import { formatSegment } from '../src/main/leads/segment-format';
import { plainCodec, type Codec } from '../src/main/storage/codec';
import { chatDraft, contactDraft } from '../tests/support/leads';

const firstNames = ['Amélie', 'Karim', 'نور', 'Zoé', 'Yassine', 'Inès', 'Jürgen'];
const settings = defaultSettings('stand-1');

/** Every tenth is a repeat visitor, and every fifth came by chat. */
function nthLead(index: number) {
  const person = index % 10 === 9 ? index - 6 : index;
  const [firstName, lastName, email] = [
    firstNames[person % 7],
    `Sample-${person}`,
    `visitor${person}@client.example`,
  ];
  const questions = `We run ${index % 40} sites and want a "24/7" service.\nCan you call after the show? Ref. ${index}`;
  const draft =
    index % 5 === 0
      ? chatDraft({ userName: `${firstName} ${lastName}`, userEmail: email, userDetails: questions })
      : contactDraft({
          firstName,
          lastName,
          email,
          questions,
          phoneNumber: `+216 ${20_000_000 + person}`,
          company: `Société ${person % 997}`,
        });
  return leadFromDraft(draft, settings, new Date(Date.now() - 3 * 86_400_000 + index * 2000));
}

/** Fills a data folder as capture would, without waiting for the disk. `codecAt` is told how far it is, from 0 to 1. */
export function fillFolder(
  root: string,
  count: number,
  change = (lead) => lead,
  codecAt: (share: number) => Codec = () => plainCodec,
) {
  const leads = Array.from({ length: count }, (_, index) => change(nthLead(index), index));
  mkdirSync(join(root, 'leads'), { recursive: true });
  for (let start = 0; start < count; start += leadsPerSegment) {
    const file = join(root, 'leads', `filled-${String(start).padStart(6, '0')}.json`);
    writeFileSync(file, formatSegment(leads.slice(start, start + leadsPerSegment), codecAt(start / count)));
  }
  return leads;
}
