import { counted, fileSize, type Wording } from './words';

/** Clauses, which end the caller's own sentence: "The PIN was not saved: the disk is full." */
export const causes = {
  locked: 'the window is locked, and needs the PIN again',
  sealed: 'the leads are locked, and need the passphrase',
  'no-answer': 'Vitrine did not answer',
  cancelled: 'it was cancelled',

  'disk-full': 'the disk is full',
  'no-room': ({ needed, free }: { needed: number; free: number }) =>
    `${fileSize(needed)} must be free on the drive, which has ${fileSize(free)}`,
  'over-fat32-limit': ({ size }: { size: number }) =>
    `the file takes ${fileSize(size)}, and the drive is formatted as FAT32, which holds no file of over 4 GB. Use a drive that is formatted as exFAT or NTFS`,
  'videos-over-limit': ({ size, limit }: { size: number; limit: number }) =>
    `the videos take ${fileSize(size)}, over the limit of ${fileSize(limit)}`,
  'read-only': 'the disk or folder is read-only',
  'no-folder': 'the folder does not exist',
  'newer-format': 'the file belongs to a newer version of Vitrine',
  'disk-error': 'the disk reported an error',
  'not-a-file': 'it is a folder or a device, not a file',
  'not-a-folder': 'it is a file, not a folder',
  'own-data': 'Vitrine keeps its own data there',
  'not-verified': 'what was read back differs from what was written, so the drive may be faulty',
  'backup-unreadable':
    'it is damaged or cannot be opened, so delete it yourself once you have a sound backup',
  'in-use':
    'the file is open in another program, such as Excel, or is protected. Close it, or choose another name',
  'other-key':
    'it is sealed to another key. If this unit had that key before, unlock the leads, and the next backup seals it anew',
  'not-png': 'it is damaged',
  'too-large': 'it is too large',

  'already-set': 'a PIN has been set already',
  'same-as-admin': "it must differ from the admin's",
  'same-as-presenter': "it must differ from the presenter's",
  'no-admin': "the admin's PIN must be set first",

  'no-such-lead': 'the lead has been erased',
  'address-shared': 'different people share that address',
  'list-forgotten': 'the list of records is out of date, so close this and start again',
  'receipt-forgotten': 'the receipt is no longer at hand, but the audit trail has its reference',
  'no-consent': 'they have no marketing consent to withdraw',
  'day-in-future': 'that day is in the future',
  'day-before-consent': 'they gave their consent after that day',
  'not-understood': 'Vitrine could not make sense of it',
  'not-ready': 'its form has changed meanwhile',
  'too-many-unsaved': ({ limit }: { limit: number }) =>
    `${limit} leads are waiting to be saved already, which is the limit`,
  'no-slides': 'none of its slides is left in the site',
  'slides-lost': ({ count }: { count: number }) =>
    `${counted(count, 'slide')} will be skipped, because the site hides or no longer has ${count === 1 ? 'it' : 'them'}`,
  'lost-slide': ({ place, names, page }: { place: number; names: string[]; page?: number }) =>
    `Number ${place}: ${names.join(', on ') || (page ? 'a deleted PDF' : 'a deleted block')}${page ? `, page ${page}` : ''}`,
  'too-many-decks': ({ limit }: { limit: number }) => `there are ${limit} decks already, which is the limit`,
  'too-many-tours': ({ limit }: { limit: number }) => `there are ${limit} tours already, which is the limit`,
} satisfies Wording;
