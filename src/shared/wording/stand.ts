import { counted, spokenTime, type Wording } from './words';

const andWaiting = (waiting: number) =>
  waiting > 0 ? ` ${counted(waiting, 'change is', 'changes are')} waiting to be sent.` : '';

/** Ready's check of the fleet. */
export const stand = {
  'fleet-synced': ({ syncedAt, waiting }: { syncedAt: string; waiting: number }) =>
    `This unit was last in sync on ${spokenTime(syncedAt)}.${andWaiting(waiting)}`,
  'fleet-troubled': ({ isDown, waiting }: { isDown: boolean; waiting: number }) =>
    `${isDown ? 'The latest attempt to sync failed.' : 'Sync works, but needs a look.'}${andWaiting(waiting)}`,
  'fleet-never-synced': "This unit has not yet reached its fleet's server.",
  'fleet-unreadable': 'This unit cannot read which fleet it is in, so it does not sync.',
  'fix-fleet':
    'Check the network and the server. Then choose Sync now on the Stand screen, or run "vitrine sync now". Leads are kept here meanwhile.',
  'fix-join-again': 'Join again with the fleet file.',
} satisfies Wording;
