import { crc32 } from 'node:zlib';
import { z } from 'zod';
import { isVideo, maxVideoBytes } from '@shared/content/video';
import { fail, ok, type Result } from '@shared/result';
import { onlyShowSettings } from '@shared/settings/settings';
import type { Message, OnProgress } from '@shared/wording/message';
import type { Videos } from '../content/stored-videos';
import { manifestName, unpack } from '../storage/archive';
import { readStart } from '../storage/outside-files';
import { sizeOfAll } from '../storage/pieces';
import { maxVideosBytes } from '../storage/save-archive';
import { decodeText, isNewerThan, isTooDeep, maxDepth, parseJson } from '../storage/stored-text';
import { listZip, streamZip } from '../storage/zip';
import { toursVersion, withoutLeadTours } from '../tours/stored-tours';
import {
  about,
  entryNames,
  maxDocumentBytes,
  packContent,
  packKind,
  uploadsOf,
  type PackDocuments,
} from './pack-format';
import { matchesName } from './pack-uploads';

/** The part of a pack that is small enough to hand to main. */
export interface PackPreview {
  documents: PackDocuments;
  /** Tells whether the file has changed since it was previewed. */
  fingerprint: number;
}

export interface OpenedPack extends PackPreview {
  /** Pictures, PDFs and captions. */
  uploads: Map<string, Buffer>;
  /** Not yet read, and so not yet checked against their names. */
  videos: Videos;
}

type Files = Map<string, Buffer>;

const tooLarge = fail({ code: 'pack-too-large', limit: packKind.maxBytes });

/** A bundle, a JSON export, vCards, or the heading row of a CSV file. */
const leadFileStart = /^\s*(age-encryption|-----BEGIN AGE|BEGIN:VCARD|\{[^]*"leads"|.*[,;\t]"?e-?mail)/i;

/** Zipping a pack again often wraps it in a folder. */
function folderOfManifest(names: string[]): string | undefined {
  return names
    .filter((name) => name.endsWith(manifestName))
    .map((name) => name.slice(0, -manifestName.length))
    .filter((folder) => /^(\.\/)?([^/]+\/)?$/.test(folder))
    .sort((a, b) => a.length - b.length)[0];
}

/** Of a file that is no pack, it tries to say what it is instead. */
async function unpackFiles(
  zip: string,
  onProgress?: OnProgress,
): Promise<Result<{ files: Files; folder: string }, Message>> {
  const start = await readStart(zip);
  if (!start.ok) return start;
  if (start.value.toString('latin1', 0, 2) !== 'PK')
    return fail(leadFileStart.test(decodeText(start.value).text) ? 'pack-is-leads' : 'not-a-pack');
  const entries = await listZip(zip);
  if (!entries.ok) return fail({ code: 'pack-damaged', fault: 'cut-off' });
  const unsafe = entries.value.find(({ isUnsafe }) => isUnsafe);
  if (unsafe) return fail({ code: 'pack-damaged', fault: 'unsafe', entry: unsafe.name });

  const names = entries.value.map(({ name }) => name);
  const isPack = names.some((name) => name.endsWith(entryNames.about));
  const folder = folderOfManifest(names);
  if (folder === undefined) {
    if (isPack) return fail({ code: 'pack-document-missing', name: manifestName });
    return fail(names.includes('xl/workbook.xml') ? 'pack-is-leads' : 'not-a-pack');
  }

  const onShare = (share: number) => onProgress?.({ step: 'checking-pack', share });
  const files = await unpack(packKind, zip, { folder, except: isVideo, onShare });
  if (files.ok) return ok({ files: files.value, folder });
  const { error } = files;
  if (error.code === 'newer') return fail('pack-newer');
  if (error.code === 'too-large') return tooLarge;
  if (error.code === 'other-kind')
    return fail(error.kind === 'vitrine-backup' ? 'pack-is-backup' : 'not-a-pack');
  // Other programs call a file manifest.json too.
  if (error.fault === 'bad-manifest' && !isPack) return fail('not-a-pack');
  return fail({ ...error, code: 'pack-damaged' });
}

const storedEdits = packContent.pick({ edits: true });

/** A device's own settings are dropped unread, as are those that this release does not know. */
const storedSettings = z.object({
  values: z.record(z.string(), z.unknown()).transform(onlyShowSettings).pipe(packContent.shape.settings),
});

const newestVersions: Record<string, number | undefined> = {
  [entryNames.edits]: 2,
  [entryNames.tours]: toursVersion,
};

function readDocument<Data>(files: Files, name: string, schema: z.ZodType<Data>): Result<Data, Message> {
  const bytes = files.get(name);
  if (!bytes) return fail({ code: 'pack-document-missing', name });
  if (bytes.length > maxDocumentBytes)
    return fail({ code: 'pack-document-too-large', name, limit: maxDocumentBytes });
  const { text, isExact } = decodeText(bytes);
  if (isNewerThan(newestVersions[name] ?? 1, text)) return fail('pack-newer');
  const json = isExact ? parseJson(text) : undefined;
  if (json === undefined) return fail({ code: 'pack-document-not-json', name });
  if (isTooDeep(json)) return fail({ code: 'pack-document-too-deep', name, limit: maxDepth });
  const parsed = schema.safeParse(json);
  if (parsed.success) return ok(parsed.data);
  return fail({ code: 'pack-document-invalid', name, path: parsed.error.issues[0]?.path.join('.') ?? '' });
}

function readDocuments(files: Files): Result<PackDocuments, Message> {
  const facts = readDocument(files, entryNames.about, about);
  if (!facts.ok) return facts;
  const edits = readDocument(files, entryNames.edits, storedEdits);
  if (!edits.ok) return edits;
  const settings = readDocument(files, entryNames.settings, storedSettings);
  if (!settings.ok) return settings;
  const tours = readDocument(files, entryNames.tours, packContent.shape.tours);
  if (!tours.ok) return tours;
  return ok({
    ...facts.value,
    content: { ...edits.value, settings: settings.value.values, tours: withoutLeadTours(tours.value) },
  });
}

const damaged = (fault: 'missing' | 'misnamed', name: string) =>
  fail({ code: 'pack-damaged', fault, entry: entryNames.upload(name) });

async function findVideos(zip: string, folder: string, names: string[]): Promise<Result<Videos, Message>> {
  const entries = await streamZip(zip);
  if (!entries.ok) return fail({ code: 'pack-damaged', fault: 'cut-off' });
  const videos: Videos = new Map();
  for (const name of names) {
    const video = entries.value.get(folder + entryNames.upload(name));
    if (!video) return damaged('missing', name);
    if (video.size > maxVideoBytes)
      return fail({ code: 'pack-video-damaged', entry: entryNames.upload(name) });
    videos.set(name, video);
  }
  const size = sizeOfAll(videos);
  return size > maxVideosBytes
    ? fail({ code: 'pack-videos-too-large', size, limit: maxVideosBytes })
    : ok(videos);
}

/** Reads and checks all of a pack but its videos, and writes nothing. */
export async function openPack(file: string, onProgress?: OnProgress): Promise<Result<OpenedPack, Message>> {
  onProgress?.({ step: 'reading-pack' });
  const unpacked = await unpackFiles(file, onProgress);
  if (!unpacked.ok) return unpacked;
  const { files, folder } = unpacked.value;
  const documents = readDocuments(files);
  if (!documents.ok) return documents;

  const without = new Set(documents.value.without);
  const carried = uploadsOf(documents.value.content).filter((name) => !without.has(name));
  const uploads: Files = new Map();
  for (const name of carried.filter((each) => !isVideo(each))) {
    const bytes = files.get(entryNames.upload(name));
    if (!bytes) return damaged('missing', name);
    if (!matchesName(name, bytes)) return damaged('misnamed', name);
    uploads.set(name, bytes);
  }
  const videos = await findVideos(file, folder, carried.filter(isVideo));
  if (!videos.ok) return videos;

  // The documents name each video by its content.
  const fingerprint = [...files.values()].reduce((soFar, bytes) => crc32(bytes, soFar), 0);
  return ok({ documents: documents.value, fingerprint, uploads, videos: videos.value });
}
