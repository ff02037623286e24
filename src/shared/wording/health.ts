import type { DataProblem, SaveFailure, WriteFailure } from '../data-problems';
import { languageTable, type Language } from '../language';
import type { Coded } from '../result';
import { describeBoot } from './setup';
import { counted, megabytes, spokenTime, type Describe, type Wording } from './words';

/** By each check's id. Scripts rely on the ids, so none is ever renamed. */
export const checkTitles = {
  folder: 'Data folder',
  space: 'Free space',
  store: 'Stored leads',
  backups: 'Backups',
  'test-lead': 'Test lead',
  content: 'Content and PDFs',
  settings: 'Settings',
  pin: 'Staff PIN',
  clock: 'Clock',
  displays: 'Displays',
  'start-at-boot': 'Start at boot',
  samples: 'Sample content',
  translations: 'Translations',
  pack: 'Content pack',
  sealing: 'Sealing',
  fleet: 'Fleet',
};

const fileStates: Record<DataProblem['kind'], string> = {
  damaged: 'damaged',
  'set-aside': 'set aside after damage',
  newer: 'from a newer version of Vitrine',
  unreadable: 'unreadable',
  'other-key': 'sealed to another key',
  'no-key': 'sealed, in a folder that has no key',
};

const fileFixes: Partial<Record<DataProblem['kind'], string>> = {
  newer: 'Install the newer version. This one leaves its files untouched.',
  unreadable: 'Check the disk, and that this user may read everything in the data folder.',
  'other-key': 'Move the file to the leads folder of a unit that has its key, and export its leads there.',
  'no-key':
    'Close Vitrine, and put seal.json back in the data folder. Every backup of a sealed folder holds it.',
};

type SampleKind = 'brand' | 'clients' | 'vendors' | 'testimonials' | 'stories' | 'pages';

const sampleNouns: Record<SampleKind, [string, string?]> = {
  brand: ['brand setting'],
  clients: ['client'],
  vendors: ['vendor'],
  testimonials: ['testimonial'],
  stories: ['story', 'stories'],
  pages: ['case study', 'case studies'],
};

function fixForWrite({ cause }: { cause: SaveFailure }): string {
  if (cause === 'disk-full') return 'Delete or move other files on this disk.';
  return cause === 'read-only'
    ? 'Give this user the right to write there, or choose another folder with --data-dir.'
    : 'Check the disk, or use another one with --data-dir.';
}

type Store = { leads: number; isLocked?: boolean };
type Clock = Record<'now' | 'zone', string>;
type ContentCounts = Record<'pages' | 'tours' | 'pdfs', number>;
type Displays = Record<'displays', { width: number; height: number }[]>;

const itIs = ({ now, zone }: Clock) => `It is ${spokenTime(now)} (${zone}, ${now.slice(-6)})`;
const size = (bytes: number) => (bytes < 1e9 ? megabytes(bytes) : `${(bytes / 1e9).toFixed(1)} GB`);
const leadsRead = ({ leads, isLocked }: Store) => {
  if (leads === 0) return 'No lead is stored.';
  return isLocked
    ? `${counted(leads, 'lead')} checked by checksum, with no damage. Opening them takes the passphrase, and was not checked.`
    : `${counted(leads, 'lead')} read, with no damage.`;
};
const contentWhole = ({ pages, tours, pdfs }: ContentCounts) =>
  `${counted(pages, 'page')}, ${counted(tours, 'tour')}, ${counted(pdfs, 'PDF')} and all pictures are whole.`;
const displaySizes = ({ displays }: Displays) =>
  `${counted(displays.length, 'display')}: ${displays.map(({ width, height }) => `${width}×${height}`).join(', ')}.`;

type Lacking = { language: Language } & Record<'missing' | 'stale' | 'inTours', number>;

function textsLacking({ language, missing, stale, inTours }: Lacking): string {
  const counts = Object.entries({ missing, stale })
    .filter(([, count]) => count > 0)
    .map(([state, count]) => counted(count, `${state} text`));
  return `${languageTable[language].label} has ${counts.join(' and ')}${inTours > 0 ? ` (${inTours} in tours)` : ''}.`;
}

/** Check by check. What to do about a finding starts with `fix-`. */
export const health = {
  'check-title': ({ id }: { id: keyof typeof checkTitles }) => checkTitles[id],
  'check-broke': ({ cause = 'unknown error' }: { cause?: string }) =>
    `The check itself broke off (${cause}).`,
  'fix-broken-check': 'Put any other failure right, and check again. If this one stays, save a support file.',
  'check-needs-folder': 'There is no data folder.',
  'fix-folder-first': 'Put the data folder right first.',
  'detail-quoted': ({ text }: { text: string }) => text,
  'detail-file': ({ file, kind }: { file: string; kind: DataProblem['kind'] | 'missing' }) =>
    `${file} is ${kind === 'missing' ? kind : fileStates[kind]}`,
  'details-left-out': ({ count }: { count: number }) => `and ${count} more`,
  'files-unusable': ({ count, kinds }: { count: number; kinds: DataProblem['kind'][] }) =>
    `${counted(count, 'file is', 'files are')} ${kinds.map((kind) => fileStates[kind]).join(' or ')}.`,
  'fix-files': (
    { kinds, ifDamaged }: { kinds: DataProblem['kind'][]; ifDamaged: Coded },
    describe: Describe,
  ) => kinds.map((kind) => (kind === 'damaged' ? describe(ifDamaged) : fileFixes[kind])).join(' '),

  'folder-writable': 'It can be written.',
  'folder-absent': 'It does not exist.',
  'fix-absent-folder': 'Check --data-dir. On a new PC, start Vitrine once and set a PIN.',
  'folder-forbidden': 'This user may not open it.',
  'folder-is-file': 'It is not a folder.',
  'fix-file-as-folder': 'Move what is there away, or name a folder with --data-dir.',
  'folder-unwritable': ({ cause }: { cause: WriteFailure }, describe: Describe) =>
    `It cannot be written: ${describe({ code: cause })}.`,
  'folder-partly-unwritable': 'Part of it cannot be written.',
  'fix-write': fixForWrite,

  'space-free': ({ free }: { free: number }) => `${size(free)} is free.`,
  'space-short': ({ free }: { free: number }) => `Only ${size(free)} is free.`,
  'fix-space': ({ wanted }: { wanted: number }) =>
    `${fixForWrite({ cause: 'disk-full' })} Keep ${megabytes(wanted)} free.`,

  'store-read': leadsRead,
  'fix-damaged-leads':
    'Start Vitrine again: it mends a damaged file from its backups. If the file stays damaged, move it out of the data folder and import a saved backup.',
  'store-lead-unsaved': ({ cause }: { cause: WriteFailure }, describe: Describe) =>
    `The latest lead could not be saved: ${describe({ code: cause })}.`,
  'fix-unsaved-lead': (failure: { cause: WriteFailure }) =>
    `${fixForWrite(failure)} Then capture a lead, or start Vitrine again.`,
  'store-erasure-incomplete': 'An erasure is incomplete, so erased details are still on a disk.',
  'fix-erasure': 'Put right whatever is listed, then start Vitrine again: it finishes the erasure.',
  'fix-erasure-locked': 'Unlock the leads with their passphrase. Vitrine then finishes the erasure.',
  'store-mended': (store: Store) => `${leadsRead(store)} Earlier damage was mended.`,
  'fix-set-aside':
    'See in the audit trail what was recovered, then delete these copies. If it happens again, change the disk.',
  'store-counts-unreadable': (store: Store) => `${leadsRead(store)} The visit counts cannot be read.`,
  'fix-damaged-counts': 'Delete it. Only the visit counts in the report start afresh.',

  'backups-held': ({ count, time, hasMirror }: { count: number; time?: string; hasMirror: boolean }) =>
    (time ? `${counted(count, 'backup')}, the latest from ${spokenTime(time)}.` : 'None is due yet.') +
    (hasMirror ? ' The mirror is there.' : ' No mirror is set.'),
  'detail-backups-locked': 'Checked by their checksums and the ids in them. No sealed lead was opened.',
  'backups-latest-unreadable': 'The latest backup cannot be read.',
  'backups-older-unreadable': ({ count }: { count: number }) =>
    `${counted(count, 'older backup')} cannot be read.`,
  'fix-unreadable-backups':
    'Save a backup to a USB drive, then delete what is listed. If it happens again, change the disk.',
  'fix-lost-leads': ({ place }: { place: string }) =>
    `Open Leads and tap "Bring back", or close Vitrine and run: vitrine restore "${place}"`,
  'backups-lack-leads': 'Some leads are in no automatic backup.',
  'fix-lacking-backup': 'Start Vitrine again, which makes one. If this stays, save a backup to a USB drive.',
  'backups-mirror-absent': 'The mirror cannot be reached.',
  'fix-absent-mirror': 'Plug its drive in, or choose another.',
  'backups-mirror-damaged': 'The latest copy on the mirror is damaged.',
  'fix-damaged-mirror': 'Mirror to another drive.',
  'backups-mirror-behind': 'The mirror lacks the latest backup.',
  'fix-mirror-behind':
    'See that its drive has room and can be written. Vitrine tries again every five minutes.',

  'backups-mirror-lacks-videos': ({ count }: { count: number }) =>
    `The mirror lacks ${counted(count, 'video')}.`,
  'fix-mirror-videos':
    'Leave Vitrine running while it copies them. Safekeeping shows how far it is, or why it cannot.',

  'test-lead-passed': 'Written, exported and read back, apart from the real leads.',
  'test-lead-sealed': ({ isLocked }: { isLocked: boolean }) =>
    isLocked
      ? "Sealed, exported and read back with this run's own key, apart from the real leads. The private key was not tried."
      : 'Sealed, opened with the private key, exported and read back, apart from the real leads.',
  'test-lead-failed': (
    { step, cause }: { step: 'write' | 'export' | 'read'; cause: SaveFailure },
    describe: Describe,
  ) =>
    `It could not be ${{ write: 'written', export: 'exported', read: 'read back' }[step]}: ${describe({ code: cause })}.`,

  'content-whole': contentWhole,
  'content-bundle-broken': 'The content that came with Vitrine is incomplete or damaged.',
  'fix-reinstall': 'Install Vitrine again. That leaves the data folder alone.',
  'fix-damaged-edits':
    'Apply your content pack again, or make the edits afresh. Until then visitors see what came with Vitrine.',
  'content-uploads-broken': ({ count, videos }: { count: number; videos: number }) =>
    videos > 0
      ? `${counted(count, count > videos ? 'file' : 'video')} ${count === 1 ? 'is' : 'are'} missing or damaged.`
      : `${counted(count, 'picture or PDF is', 'pictures or PDFs are')} missing or damaged.`,
  /** With no owner, it is the brand's logo. */
  'detail-upload': ({
    owner = 'Brand logo',
    name,
    isMissing,
  }: {
    owner?: string;
    name: string;
    isMissing: boolean;
  }) => `${owner}: ${name} is ${isMissing ? 'missing' : 'damaged'}`,
  'fix-uploads':
    'Upload each again, or apply your content pack again. For a PDF that came with Vitrine, install Vitrine again.',
  'content-edits-conflict': (content: ContentCounts & { conflicts: number }) =>
    `${contentWhole(content)} ${counted(content.conflicts, 'edit no longer fits', 'edits no longer fit')} this version's content.`,
  'fix-conflicts': 'Look each over, and keep or drop it.',

  'pack-none': 'None has been applied.',
  'pack-in-place': (
    { savedAt, appliedAt, edited }: { savedAt?: string; appliedAt: string; edited: string[] },
    describe: Describe,
  ) =>
    (savedAt ? `Saved on ${spokenTime(savedAt)}, and applied` : 'Applied') +
    ` on ${spokenTime(appliedAt)}.` +
    (edited.length > 0 ? ` ${describe({ code: 'pack-edited', parts: edited } as Coded)}` : ''),

  'sealing-off': 'It is off, so whoever has the disk can read the leads. Safekeeping switches it on.',
  'sealing-finished': ({ isLocked }: { isLocked: boolean }) =>
    isLocked
      ? 'It is finished, and the leads are locked. The passphrase was not tried, and no tour built for a lead was checked.'
      : 'It is finished, and the leads are unlocked.',
  'sealing-partial': 'It is on, but not finished.',
  'fix-sealing': 'Put right whatever is listed, and leave Vitrine running: each backup goes on with it.',
  'sealing-key-unsound': 'The file that holds the key is missing or cannot be used.',
  'fix-sealing-key':
    'Start Vitrine again, which puts it back from a backup if it can. If not, do what is listed.',

  'settings-valid': 'All are valid.',
  'detail-lead-marks': ({ event, device }: { event: string; device: string }) =>
    `Leads are marked with ${event ? `the event “${event}”` : 'no event'} and the device “${device}”`,
  'fix-damaged-settings': 'Enter the settings again. Until then every one has its default.',
  'settings-defaulted': ({ keys }: { keys: string[] }) =>
    `Not valid, so the default is used: ${keys.join(', ')}.`,
  'detail-setting': ({ key, expected }: NonNullable<DataProblem['setting']>) => `${key} ${expected}`,
  'fix-setting-values': 'Set each again, or run "vitrine config set KEY VALUE".',
  'settings-tour-gone':
    'kiosk.attractTour names a tour that is not there, so the usual attract screen shows.',
  'fix-attract-tour': 'Choose another tour, or none.',

  'pin-set': 'It is set.',
  'pin-unset': 'There is none, so the first passer-by could choose it.',
  'pin-unreadable': 'Its file cannot be read, so nobody can open the staff window.',
  'fix-pin': 'Close Vitrine, then run "vitrine set-pin".',

  'clock-plausible': (clock: Clock) => `${itIs(clock)}. Compare that with your watch.`,
  'clock-before-build': (clock: Clock & { built: string }) =>
    `${itIs(clock)}, before this version was built on ${spokenTime(clock.built)}.`,
  'clock-before-record': (clock: Clock & { newest: string }) =>
    `${itIs(clock)}, before the newest stored record, from ${spokenTime(clock.newest)}.`,
  'clock-long-after-build': (clock: Clock) =>
    `${itIs(clock)}, over three years after this version was built.`,
  'fix-clock': "Set the date, time and time zone in the system's settings, then start Vitrine again.",

  'displays-found': (found: Displays & { used?: number }) =>
    displaySizes(found) +
    (found.used && found.displays.length > 1 ? ` The kiosk uses display ${found.used}.` : ''),
  'displays-unseen': 'A command sees no displays.',
  'fix-open-ready': 'Open Ready in the staff window, which also tests touch, clicker and scanner.',
  'displays-lack-chosen': (found: Displays & { chosen: number }) =>
    `${displaySizes(found)} The kiosk is set to display ${found.chosen}, so it uses the primary one.`,
  'fix-absent-display': 'Plug that display in and switch it on, or choose another.',
  'displays-on-wayland': (found: Displays) =>
    `${displaySizes(found)} On Wayland alone, Vitrine cannot choose a display, so a tour has no presenter's screen.`,
  'fix-xwayland': 'Install Xwayland, or sign in to an X11 session.',
  'displays-too-small': (found: Displays) => `${displaySizes(found)} The kiosk's has few pixels.`,
  'fix-small-display': "Raise its resolution in the system's settings, or choose another display.",

  'boot-status': describeBoot,
  'boot-unknown': 'The system would not say.',
  'boot-elsewhere': 'Another copy of Vitrine, or another data folder, starts at boot.',
  'fix-boot':
    'Switch it on, or run "vitrine config set kiosk.startAtBoot true". Then restart the PC once, to see it work.',

  'samples-gone':
    'None is left, and no claim that came with Vitrine shows unconfirmed. Your own texts, PDFs and videos were not checked, nor the notes of tours.',
  'tour-claims-cover': ({ name }: { name: string }) =>
    `The name of the tour "${name}" claims round-the-clock cover, which is not confirmed.`,
  'fix-tour-name': 'Rename it in Tours.',
  'check-needs-content': 'The content cannot be read.',
  'fix-content-first': 'Put the content right first.',
  'samples-shown': ({ counts, claims }: { counts: { kind: SampleKind; count: number }[]; claims: number }) =>
    [
      claims > 0 && `Visitors see ${counted(claims, 'unconfirmed claim')} about your firm.`,
      counts.length > 0 &&
        `Visitors still see invented content: ${counts.map(({ kind, count }) => counted(count, ...sampleNouns[kind])).join(', ')}.`,
    ]
      .filter(Boolean)
      .join(' '),
  'fix-claims': 'In Content, tap "Review claims" or "Start clean". Or apply your content pack.',
  'fix-samples': 'Replace or hide it, or apply your content pack.',

  'translations-current': ({ languages }: { languages: Language[] }) =>
    `No text is missing or stale in ${new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(languages.map((each) => languageTable[each].label))}.`,
  'translations-lacking': ({ lacking }: { lacking: Lacking[] }) => lacking.map(textsLacking).join(' '),
  'fix-translations': ({ inContent, inTours }: Record<'inContent' | 'inTours', boolean>) =>
    [
      inContent && 'In Content, go through "To translate".',
      inTours && 'In Tours, open each tour in that language.',
      'Or switch the language off in Settings.',
    ]
      .filter(Boolean)
      .join(' '),
} satisfies Wording;
