import type { Coded } from '../result';
import { passphraseLength } from '../sealing/secrets';
import { counted, type Describe, type Wording } from './words';

export const sealing = {
  'wrong-key': 'That is neither the passphrase nor the recovery key of these leads. Nothing was changed.',
  'recovery-key-mistyped':
    'That recovery key has a character wrong or missing. Compare it with your copy, group by group.',
  'passphrase-is-key': 'That is a recovery key. A passphrase is a few words of your own.',
  'passphrase-too-short': `A passphrase needs ${passphraseLength.min} characters or more. A few words in a row will do.`,
  'passphrase-too-long': `A passphrase may have up to ${counted(passphraseLength.max, 'character')}.`,
  'passphrase-not-one-line': 'A passphrase is one line, with no tab or other control character.',
  'already-sealed': 'The leads are sealed already.',
  'not-sealed-yet': 'The leads are not sealed, so they have no passphrase.',
  'not-a-key': 'Its public key is damaged.',
  'unlock-before-new-key':
    'The leads here are sealed to another key. Unlock them first, so that they can be sealed anew.',
  'prepared-key-forgotten':
    'That recovery key was forgotten when the window locked, and nothing was sealed. Start again, with a new one.',
  'not-printed': 'Check the printer, or save the sheet as a PDF and print it elsewhere.',
  'wrong-last-group': 'The recovery key does not end like that. Check your copy.',
  'recovery-key-in-data-folder':
    'The recovery key must not be in the data folder, beside the leads that it opens. Save it on another drive.',
  'recovery-key-on-mirror':
    'The recovery key must not be on the mirror, beside the backups that it opens. Save it on another drive.',
  'sealing-unfinished': 'The sealing is not finished. It goes on by itself, with the next backup.',
  'not-sealed': ({ file, cause }: { file: string; cause: Coded }, describe: Describe) =>
    `${file} could not be sealed: ${describe(cause)}.`,
  'mirror-not-sealed': ({ mirror }: { mirror: string }) =>
    `The backups on the mirror, ${mirror}, are not sealed yet. Plug it in, and the next backup seals them.`,
  'sealing-incomplete': ({ first, more }: { first: Coded; more: number }, describe: Describe) =>
    `${describe(first)} The same goes for ${counted(more, 'other place')}.`,
  'seal-key-lost': ({ file }: { file: string }) =>
    `Some leads are sealed, but their key, ${file}, is missing or cannot be read. They are left out, and new leads are being stored unsealed. Unlock with the recovery key, or copy that file back from a backup and restart Vitrine.`,
  'seal-passphrase-lost': ({ file }: { file: string }) =>
    `The passphrase no longer works, because ${file} was lost or damaged. New leads are still sealed. Use the recovery key to unlock them, and to set a new passphrase.`,
  'seal-newer': ({ file }: { file: string }) =>
    `${file} was written by a newer version of Vitrine, and is untouched. New leads are still sealed, and the recovery key unlocks them. Update Vitrine.`,
  'needs-unlock-file':
    'The leads are sealed. Add --unlock-file FILE, where FILE holds the passphrase or the recovery key.',
  'tours-locked': ({ count }: { count: number }) =>
    `${counted(count, 'tour built for a lead waits', 'tours built for leads wait')} for the passphrase.`,
  'tours-of-other-key': ({ count }: { count: number }) =>
    `${counted(count, 'tour built for a lead is', 'tours built for leads are')} kept, but sealed with a key that this unit does not have.`,
  'tour-may-be-sealed': ({ name, count }: { name: string; count: number }) =>
    `"${name}" is none of the tours that open without the passphrase, and ${counted(count, 'tour built for a lead is', 'tours built for leads are')} sealed. Such a tour can start only in a running Vitrine whose leads are unlocked.`,
} satisfies Wording;
