import type { Coded } from '../result';
import { counted, type Describe, type Wording } from './words';

const skipReasons = {
  malformed: 'malformed',
  oversized: 'over the size limit',
  newer: 'written by a newer version of Vitrine, to which this unit should be updated',
  foreign: "not sealed with this fleet's secret",
  'other-key': "sealed to another key than this fleet's",
  refused: 'refused by the server',
};
export type SkipReason = keyof typeof skipReasons;

export const replication = {
  'sync-skipped': ({ reason, count, example }: { reason: SkipReason; count: number; example: string }) =>
    `Sync skipped ${counted(count, 'document')} (${example}${count > 1 ? ', …' : ''}): ${skipReasons[reason]}.`,
  'sync-not-stored': ({ cause }: { cause: Coded }, describe: Describe) =>
    `What the other units sent is waiting on the server, because it could not be stored here: ${describe(cause).replace(/\.$/, '')}.`,
  'sync-place-not-saved': ({ cause }: { cause: Coded }, describe: Describe) =>
    `Sync could not save its place: ${describe(cause)}. No lead is lost by that.`,
  'sync-not-read-back':
    "What the other units sent could not be read back from this unit's disk. Sync will fetch it again.",
  'sync-server-forgets': 'The server keeps losing what it has just stored. Its log may say why.',
  'sync-interrupted': 'Sync met an unexpected error, and will try again. The log has the details.',
  'sync-list-stays':
    'A list cannot be undone while this unit is in a fleet, because the other units may already hold its leads. Correct or erase them instead: that reaches every unit.',
} satisfies Wording;
