import type { DataProblem } from '../data-problems';
import { listInWords } from '../language';
import type { Coded } from '../result';
import { counted, fileSize, megabytes, spokenTime, type Describe, type Wording } from './words';

/** A name from a file that anyone could have made, made safe for a terminal. */
const quoted = (name: string) => `"${name.slice(0, 120).replace(/\p{C}/gu, '?')}"`;

const damaged = (detail: string) =>
  `The pack is damaged: ${detail}. Save it again on the kiosk that it came from.`;

/** What can be wrong with a pack's zip, or with one of its entries. */
const faults = {
  'cut-off': () => damaged('it is cut off or garbled'),
  unsupported: () => 'The zip has a password or an unusual compression. Use the pack as Vitrine saved it.',
  unsafe: (entry) => `The pack is unsafe: its entry ${entry} points outside it.`,
  duplicate: (entry) => damaged(`it holds ${entry} twice`),
  garbled: (entry) => damaged(`${entry} is garbled`),
  'bad-manifest': () => damaged('manifest.json is not valid'),
  missing: (entry) => damaged(`${entry} is missing`),
  altered: (entry) => damaged(`${entry} does not match its checksum`),
  misnamed: (entry) => damaged(`${entry} is not the picture or PDF that its name says`),
} satisfies Record<string, (entry: string) => string>;

type Counts = Record<
  'pages' | 'edits' | 'translations' | 'hidden' | 'pictures' | 'pdfs' | 'videos' | 'tours' | 'claims',
  number
>;

const listed = (words: string[]) => listInWords(words, 'en');

/** The first few. */
const some = (names: string[]) =>
  listed(names.length > 4 ? [...names.slice(0, 3), `${names.length - 3} more`] : names);

const named = (names: string[]) => (names.length > 0 ? `: ${some(names.map((name) => `“${name}”`))}` : '');
const placed = (places: string[]) => (places.length > 0 ? `, in ${some(places)}` : '');

/** What a kiosk can lose to a pack. */
const losses = {
  pages: (count, names) => `${counted(count, 'page')} of its own${named(names)}`,
  videos: (count, places) => counted(count, 'video') + placed(places),
  entries: (count, places) =>
    counted(count, 'added block or entry', 'added blocks and entries') + placed(places),
  changes: (count, places) => `${counted(count, 'change')} to texts, pictures or order${placed(places)}`,
  translations: (count, places) => counted(count, 'translation') + placed(places),
  hidden: (count, places) => `${counted(count, 'hidden part')} will show again${placed(places)}`,
  claims: (count) => `${counted(count, 'claim')} will have to be confirmed again`,
  tours: (count, names) => `${counted(count, 'tour')}, made or changed here${named(names)}`,
  decks: (count, names) => counted(count, 'deck') + named(names),
} satisfies Record<string, (count: number, names: string[]) => string>;
export type LostKind = keyof typeof losses;

export const packs = {
  'not-a-pack': 'This is not a content pack.',
  'pack-is-leads': 'This looks like a lead export or list, not a content pack. Import it as leads.',
  'pack-is-backup': 'This is a backup, not a content pack. Restore it, or import it as leads.',
  'pack-newer': 'The pack is from a newer version of Vitrine. Update Vitrine to open it.',
  'pack-too-large': ({ limit }: { limit: number }) =>
    `Unpacked, the pack is larger than the limit of ${megabytes(limit)}, apart from its videos.`,
  'pack-videos-too-large': ({ size, limit }: { size: number; limit: number }) =>
    `The pack's videos take ${fileSize(size)}, over the limit of ${fileSize(limit)}.`,
  'pack-video-damaged': ({ entry }: { entry: string }) =>
    `The video ${quoted(entry)} cannot be read whole. If the drive was not pulled out, save the pack again on the kiosk that it came from.`,
  'pack-damaged': ({ fault, entry = '' }: { fault: keyof typeof faults; entry?: string }) =>
    faults[fault](quoted(entry)),
  'pack-document-missing': ({ name }: { name: string }) => damaged(`${name} is missing`),
  'pack-document-too-large': ({ name, limit }: { name: string; limit: number }) =>
    damaged(`${name} is over ${megabytes(limit)}`),
  'pack-document-not-json': ({ name }: { name: string }) => damaged(`${name} is not valid JSON`),
  'pack-document-too-deep': ({ name, limit }: { name: string; limit: number }) =>
    damaged(`${name} is nested deeper than the limit of ${limit} levels`),
  'pack-document-invalid': ({ name, path }: { name: string; path: string }) =>
    damaged(`${name} is not valid at ${quoted(path)}`),

  'pack-gone':
    'The pack can no longer be read, so nothing was changed. If its drive was pulled out, plug it in and try again.',
  'pack-changed': 'The file has changed since this summary. Choose it again.',
  'pack-not-written': ({ cause }: { cause: Coded }, describe: Describe) =>
    `Nothing was changed: ${describe(cause)}.`,
  'pack-blocked': ({ problem }: { problem: DataProblem }, describe: Describe) =>
    `Nothing was changed. ${describe({ code: 'data-problem', ...problem })}`,
  'pack-nothing-to-undo': 'There is no import to undo.',

  'pack-text-over-limit': ({ limit }: { limit: number }) =>
    `The edits or tours pass a pack's limit of ${megabytes(limit)} of text.`,
  'pack-over-limit': ({ size, limit }: { size: number; limit: number }) =>
    `The pack would hold ${megabytes(size)} apart from videos, over the limit of ${megabytes(limit)}. Remove or shrink some PDFs.`,
  'pack-lacks-upload': ({ entry }: { entry: string }) =>
    `${entry} is missing or damaged here, so the pack lacks it.`,

  /** "3 edits, 1 picture". Empty when there is nothing. */
  'pack-counts': ({ pages, edits, translations, hidden, pictures, pdfs, videos, tours, claims }: Counts) =>
    Object.entries({
      'own page': pages,
      edit: edits,
      translation: translations,
      'hidden part': hidden,
      picture: pictures,
      PDF: pdfs,
      video: videos,
      tour: tours,
      'confirmed claim': claims,
    })
      .filter(([, count]) => count > 0)
      .map(([name, count]) => counted(count, name))
      .join(', '),
  'pack-setting-value': ({ value }: { value: string | number | boolean }) => {
    if (typeof value === 'boolean') return value ? 'Yes' : 'No';
    return String(value).replace('\t', 'Tab') || 'None';
  },
  'pack-loses': ({ kind, count, names }: { kind: LostKind; count: number; names: string[] }) =>
    losses[kind](count, names),
  'pack-older': ({ name, savedAt }: { name: string; savedAt: string }) =>
    `This pack is older than the one in place, “${name}”, which was saved on ${spokenTime(savedAt)}.`,
  'pack-unchanged': 'This pack was in place already. Only missing or damaged files, if any, were put back.',
  'pack-edited': ({ parts }: { parts: string[] }) =>
    `This kiosk has changes of its own to the ${listed(parts)}.`,
  'pack-old-logo': "This kiosk's logo",
  'pack-new-logo': "The pack's logo",
  'pack-edits-unfit': ({ count }: { count: number }) =>
    `${counted(count, 'edit does', 'edits do')} not fit this version of Vitrine: kept, but not shown to visitors.`,
  'pack-uploads-lost': ({ count }: { count: number }) =>
    `${counted(count, 'picture or PDF was', 'pictures or PDFs were')} missing when the pack was saved.`,
  'pack-videos-lost': ({ count }: { count: number }) =>
    `${counted(count, 'video was', 'videos were')} missing or damaged when the pack was saved.`,
} satisfies Wording;
