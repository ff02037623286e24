import type { Coded } from '../result';
import { counted, type Describe, type Wording } from './words';

interface File {
  file: string;
}

interface Count {
  count: number;
}

/** The check before a wipe, and what the wipe leaves. */
export const handBack = {
  'leads-not-copied': ({ count }: Count) =>
    `${counted(count, 'lead is', 'leads are')} in no copy on another drive, or changed since.`,
  'copy-absent': ({ file }: File) => `${file} is not there. Plug its drive in.`,
  'copy-on-this-drive': ({ file }: File) => `${file} is on the same drive as the data folder.`,
  'copy-locked': ({ file }: File) => `${file} cannot be read back without its passphrase.`,
  'copy-of-other-passphrase': ({ file }: File) =>
    `${file} does not open with the present passphrase. Save a new copy.`,
  'copies-are-sealed':
    'Sealed copies are useless without the passphrase or the recovery key, and nobody can reset either. Make sure that you have one.',
  'copy-not-whole': ({ file }: File) =>
    `${file} is not a whole copy. Only a backup, a bundle or a JSON export is.`,
  'copy-unreadable': ({ file }: File) => `${file} is damaged, too large, or cannot be opened.`,

  'wipe-file-unsound': ({ file }: File) =>
    `${file} is damaged, unreadable or from a newer version, and may hold leads that no copy has. Move it to another drive.`,
  'wipe-leads-lost': ({ count }: Count) =>
    `${counted(count, 'lead has', 'leads have')} gone missing here. Use Bring back on the desk first.`,
  'wipe-needs-key': 'The leads are locked, so their copies cannot be checked. Unlock them first.',
  'wipe-leads-unopened': ({ count }: Count) =>
    `${counted(count, 'lead is', 'leads are')} sealed to a key that is not at hand, and cannot be compared with any copy.`,
  'wipe-forms-unsaved': ({ count }: Count) =>
    `${counted(count, 'capture form is', 'capture forms are')} not saved. Save or discard ${count === 1 ? 'it' : 'them'} first.`,
  'wipe-under-way': 'A wipe has begun already.',
  'wipe-foreign-folder': ({ file }: File) => `${file} is not a Vitrine data folder.`,
  'wipe-home-folder': ({ file }: File) =>
    `${file} is or holds your home folder, so Vitrine's files cannot be told from yours.`,
  'wipe-failed': ({ file, cause }: File & { cause: Coded }, describe: Describe) =>
    `${file} could not be removed: ${describe(cause)}.`,
  'and-more-files': ({ count }: Count) => `The same goes for ${counted(count, 'other file')}.`,

  'left-on-this-drive': ({ file }: File) =>
    `${file} stays on this PC, and may hold personal data. Delete it yourself.`,
  'left-as-foreign': ({ file }: File) => `${file} stays, because it is not Vitrine's.`,
  'left-behind-link': ({ file }: File) => `What ${file} links to stays. Only the link goes.`,
  'left-other-boot': ({ command }: { command: string }) =>
    `Start at boot stays, because it opens another data folder: ${command}`,
  'copy-holds-erased': ({ file }: File) => `${file} still holds someone who has since been erased here.`,
  'not-overwritten':
    'Deleted files are not overwritten, so a recovery tool may still find them on a disk that is not encrypted.',
} satisfies Wording;
