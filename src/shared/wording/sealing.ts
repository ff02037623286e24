import { counted, type Wording } from './words';

export const sealing = {
  'wrong-key': 'That is neither the passphrase nor the recovery key of these leads. Nothing was changed.',
  'needs-unlock-file':
    'The leads are sealed. Add --unlock-file FILE, where FILE holds the passphrase or the recovery key.',
  'tours-locked': ({ count }: { count: number }) =>
    `${counted(count, 'tour built for a lead waits', 'tours built for leads wait')} for the passphrase. Unlock the leads to see ${count === 1 ? 'it' : 'them'} here.`,
  'tours-of-other-key': ({ count }: { count: number }) =>
    `${counted(count, 'tour built for a lead is', 'tours built for leads are')} kept, but sealed with a key that this unit does not have.`,
  'tour-may-be-sealed': ({ name, count }: { name: string; count: number }) =>
    `The tour "${name}" was not found, but ${counted(count, 'tour built for a lead is', 'tours built for leads are')} sealed. Such a tour can start only in a running Vitrine whose leads are unlocked.`,
} satisfies Wording;
