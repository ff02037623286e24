// An erasure's receipt, in the same words on the screen, in its file and from the command.

import { listInWords } from '../language';
import { dayOf, timeOf } from '../local-time';
import { describe, type Message } from './describe';
import { counted } from './words';

const placeNames = {
  leads: 'the leads',
  tours: 'the tours',
  setAside: 'any damaged files that were set aside',
  journal: 'the audit trail',
  backups: 'the automatic backups',
  mirror: "this unit's backups on the mirror",
};

interface Receipt {
  reference: string;
  at: string;
  device: string;
  records: number;
  people: number;
  unsearched?: number;
  isInFleet?: boolean;
  cleaned: (keyof typeof placeNames)[];
  leftovers: Message[];
}

export function receiptLines(receipt: Receipt): [label: string, text: string][] {
  const { reference, at, device, records, people, cleaned, unsearched, isInFleet } = receipt;
  const places =
    listInWords(
      cleaned.map((place) => placeNames[place]),
      'en',
    ) || 'no place in full yet';
  const gap: [string, string][] =
    unsearched === undefined
      ? []
      : [['Not searched', describe({ code: 'sealed-not-searched', count: unsearched })]];
  const fleet: [string, string][] = isInFleet
    ? [
        [
          'Fleet',
          'The server and each other unit erase the same records when they next sync. This receipt does not confirm that they have.',
        ],
      ]
    : [];
  return [
    ['Reference', reference],
    ['When', `${dayOf(at)} ${timeOf(at)} (UTC${at.slice(-6)})`],
    ['Unit', device],
    ['Covers', `${counted(records, 'record')} of ${counted(people, 'person', 'people')}`],
    ['Cleaned', `${places.charAt(0).toUpperCase()}${places.slice(1)}.`],
    ...gap,
    ...fleet,
    [
      'Out of reach',
      "Exported files, e-mail drafts, backups saved by hand, former mirrors and other units' copies were not checked or changed.",
    ],
  ];
}

export function receiptText(receipt: Receipt): string {
  const { leftovers } = receipt;
  return [
    leftovers.length > 0 ? 'Erasure receipt (incomplete)' : 'Erasure receipt',
    ...receiptLines(receipt).map(([label, text]) => `${label}: ${text}`),
    ...leftovers.map((leftover) => `Not cleaned: ${describe(leftover)}`),
  ].join('\n');
}
