import type { Coded } from '../result';
import { counted, megabytes, type Describe, type Wording } from './words';

const because =
  (outcome: string) =>
  ({ cause }: { cause: Coded }, describe: Describe) =>
    `${outcome}: ${describe(cause)}.`;

/** The desk's warnings, and what erasures, backups and restores report. */
export const desk = {
  'lead-not-saved': because('The latest lead could not be saved'),
  'low-disk': ({ free }: { free: number }) =>
    `Only ${megabytes(free)} is free on this disk. Make room, or new leads may not be saved.`,
  'only-here': ({ count }: { count: number }) =>
    `${counted(count, 'lead has', 'leads have')} never left this machine.`,
  'past-retention': ({ count, days }: { count: number; days: number }) =>
    `${counted(count, 'lead is', 'leads are')} past the retention period of ${counted(days, 'day')}.`,

  'nothing-to-undo': 'there is no change left to undo',

  'leads-lost': ({ count }: { count: number }) =>
    `${counted(count, 'lead has', 'leads have')} gone missing or lost changes, with no erasure on record.`,
  'leads-beyond-backups': ({ count, list }: { count: number; list: string }) =>
    `No backup within reach holds ${counted(count, 'missing lead')}. Plug the mirror in, or import a saved backup or an export. If there is none, delete ${list} to end this warning.`,

  'auto-backup-failed': because('The latest automatic backup failed'),
  'auto-backup-cut-short': 'The latest automatic backup was cut short.',
  'mirror-not-updated': because('Backups could not be copied to the mirror'),
  'videos-not-backed-up': because('The automatic backups lack a video'),
  'videos-not-mirrored': because('A video could not be copied to the mirror'),
  'backup-without-videos': because('It holds all but the videos, which did not fit'),
  'backup-lacks-videos': ({ count }: { count: number }) =>
    `It lacks ${counted(count, 'video that is', 'videos that are')} missing or damaged here.`,
  'videos-not-restored': because('The videos were not restored'),
  'videos-not-found': ({ count }: { count: number }) =>
    `${counted(count, 'video is', 'videos are')} not whole in this backup or in an uploads folder beside it. Apply your content pack, or upload again.`,
  'mirror-unplugged': ({ mirror, holdsErased }: { mirror: string; holdsErased: boolean }) =>
    `The mirror, ${mirror}, is not plugged in. ${holdsErased ? 'It still holds erased details until it is back.' : 'Backups are not being copied to it.'}`,

  'not-cleaned': ({ file, cause }: { file: string; cause: Coded }, describe: Describe) =>
    `${file} could not be cleaned: ${describe(cause)}.`,
  'newer-not-cleaned': ({ file }: { file: string }) =>
    `${file} is from a newer version of Vitrine, and was not cleaned.`,
  'mirror-not-cleaned': ({ mirror, cause }: { mirror: string; cause: Coded }, describe: Describe) =>
    `The mirror in ${mirror} will be cleaned when it can be reached: ${describe(cause)}.`,
  'tour-not-erased': because('A tour that names the person could not be deleted or cleaned'),
  'tours-not-checked': ({ file }: { file: string }) =>
    `${file} is damaged, unreadable or from a newer version, so its tours were not cleaned.`,
  'mentions-sealed':
    "An erased person's address may still stand in other people's sealed leads, in tours or in the audit trail. It is blanked once the leads are unlocked.",
  'sealed-not-searched': ({ count }: { count: number }) =>
    `The person's other records, and mentions of them, were not searched for in what is sealed${count > 0 ? `: ${counted(count, 'lead')} could not be opened` : ''}.`,
  'erasure-incomplete': ({ first, more }: { first: Coded; more: number }, describe: Describe) =>
    `An erasure is incomplete. ${describe(first)}${more > 0 ? ` Nor ${more === 1 ? 'is' : 'are'} ${counted(more, 'other place')} clean yet.` : ''}`,
  'erasure-retried': 'Vitrine tries again each time it starts or makes a backup.',

  'not-a-backup':
    'This is not a Vitrine backup. For an export or a list, use import; for a pack, content import.',
  'backup-file-newer': 'This backup is from a newer version of Vitrine. Update Vitrine to open it.',
  'backup-file-too-large': ({ limit }: { limit: number }) =>
    `Unpacked, this backup is larger than the limit of ${megabytes(limit)}.`,
  'backup-file-damaged': 'This backup is cut off or garbled. Try an earlier one.',
  'newer-in-backup': ({ file }: { file: string }) =>
    `${file} in the backup is from a newer version, and is left out.`,
  'damaged-in-backup': ({ file }: { file: string }) =>
    `${file} was damaged before the backup. What could be read is taken.`,
  'folder-without-backups':
    'This folder holds no automatic backups. On a mirror, name the folder that starts with vitrine-backups.',
  'folder-without-sound-backups': 'No backup in this folder can be opened.',
  'backup-passed-over': ({ file }: { file: string }) => `${file} cannot be opened, and is left out.`,
  'edits-not-restored': 'The content has other edits here. They stay, and those in the backup are left out.',
  'uploads-not-restored': ({ count }: { count: number }) =>
    `${counted(count, 'picture or PDF is', 'pictures or PDFs are')} neither in this backup nor in an uploads folder beside it. Apply your content pack, or upload again.`,
  'visits-not-merged': because('The visit counts were not merged'),
  'partly-restored': because('The leads are restored, but not all else'),
} satisfies Wording;
