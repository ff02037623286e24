import { readFile, stat } from 'node:fs/promises';
import { overlayVersion } from '@shared/content/overlay';
import { isVideo } from '@shared/content/video';
import { localTimestamp } from '@shared/local-time';
import { fail, ok, type Result } from '@shared/result';
import { ignoreProgress, type Message } from '@shared/wording/message';
import { StoredVideos } from '../content/stored-videos';
import type { Files } from '../storage/archive';
import type { DataFolder } from '../storage/data-folder';
import { saveArchive } from '../storage/save-archive';
import { versionForTours } from '../tours/stored-tours';
import {
  entryNames,
  maxDocumentBytes,
  packKind,
  uploadsOf,
  versionForPack,
  type PackContent,
} from './pack-format';
import { isBundledPdf, matchesName } from './pack-uploads';

export type SavedPack = Result<{ file: string; notices: Message[] }, Message>;

export interface NewPack {
  content: PackContent;
  name?: string;
}

/** More than a file takes in the manifest and in `about`, which count towards the limit too. */
const listingBytes = 500;

const document = (data: object, formatVersion = 1) =>
  Buffer.from(JSON.stringify({ formatVersion, ...data }, null, 2));

const sum = (sizes: number[]) => sizes.reduce((total, size) => total + size, 0);

async function checkSize(documents: Files, uploadFiles: string[]): Promise<Result<undefined, Message>> {
  const documentSizes = [...documents.values()].map(({ length }) => length);
  if (Math.max(...documentSizes) > maxDocumentBytes)
    return fail({ code: 'pack-text-over-limit', limit: maxDocumentBytes });

  const found = await Promise.all(uploadFiles.map((file) => stat(file).catch(() => undefined)));
  const sizes = [...documentSizes, ...found.map((file) => file?.size ?? 0)];
  const size = sum(sizes) + sizes.length * listingBytes;
  return size > packKind.maxBytes ? fail({ code: 'pack-over-limit', size, limit: packKind.maxBytes }) : ok();
}

export async function savePack(
  folder: DataFolder,
  { content, name }: NewPack,
  destination: string,
  onProgress = ignoreProgress,
): Promise<SavedPack> {
  const files: Files = new Map([
    [entryNames.edits, document({ edits: content.edits }, overlayVersion(content.edits))],
    [entryNames.settings, document({ values: content.settings })],
    [entryNames.tours, document(content.tours, versionForTours(content.tours))],
  ]);
  const uploads = uploadsOf(content);
  const small = uploads.filter((upload) => !isVideo(upload));
  const fits = await checkSize(
    files,
    small.map((upload) => folder.path('uploads', upload)),
  );
  if (!fits.ok) return fits;

  for (const [place, upload] of small.entries()) {
    onProgress({ step: 'collecting-uploads', share: place / small.length });
    const bytes = await readFile(folder.path('uploads', upload)).catch(() => undefined);
    if (bytes && matchesName(upload, bytes)) files.set(entryNames.upload(upload), bytes);
  }

  const kind = { ...packKind, version: versionForPack(content) };
  return new StoredVideos(folder).whileWhole(uploads.filter(isVideo), async (videos) => {
    const without = uploads.filter((upload) => !files.has(entryNames.upload(upload)) && !videos.has(upload));
    files.set(entryNames.about, document({ name, savedAt: localTimestamp(new Date()), without }));
    onProgress({ step: 'packing' });
    const saved = await saveArchive(folder, destination, { kind, files, videos }, onProgress);
    const notices = without
      .filter((upload) => !isBundledPdf(upload))
      .map((upload): Message => ({ code: 'pack-lacks-upload', entry: entryNames.upload(upload) }));
    return saved.ok ? ok({ ...saved.value, notices }) : saved;
  });
}
