import type { Wording } from './words';

export const sealing = {
  'wrong-key': 'That is neither the passphrase nor the recovery key of these leads. Nothing was changed.',
  'needs-unlock-file':
    'The leads are sealed. Add --unlock-file FILE, where FILE holds the passphrase or the recovery key.',
} satisfies Wording;
