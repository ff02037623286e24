import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { isVideo } from '@shared/content/video';
import type { WriteFailure } from '@shared/data-problems';
import { fail, ok, type Result } from '@shared/result';
import type { Message, OnProgress } from '@shared/wording/message';
import { backupRefusal, openBackup, sealsIn, uploadsNamedIn } from '../../backups/backup-file';
import { BackupFolder, findUpload } from '../../backups/backup-folder';
import { gather, type Gathered } from '../../backups/gather';
import { noteRestoreFrom } from '../../backups/mirror';
import { restoreVideos } from '../../backups/video-copies';
import { fillEditsFrom } from '../../content/content-store';
import { SettingsStore } from '../../settings/settings-store';
import type { Files } from '../../storage/archive';
import type { Codec } from '../../storage/codec';
import { storedNames, type DataFolder } from '../../storage/data-folder';
import { isFolder } from '../../storage/disk';
import { attemptWrite, storeDurably } from '../../storage/durable-write';
import { readStart } from '../../storage/outside-files';
import { TourStore } from '../../tours/tour-store';
import { restoreVisits } from '../../visits/merged-visits';
import type { LeadRepository } from '../repository';
import type { Secrets } from './backup-keys';
import { mergeBackup, type Imported } from './import-file';

const { leads, journal, uploads, overlay, settings, tours } = storedNames;

/** Brings a backup's files under the codec's present key. */
export type SealFiles = (files: Files, codec: Codec) => Promise<void>;

interface Source extends Gathered {
  /** An automatic backup's uploads lie beside it. */
  place: BackupFolder;
}

async function openOne(folder: DataFolder, file: string): Promise<Result<Source, Message>> {
  const start = await readStart(file);
  if (!start.ok) return start;
  const opened = await openBackup(file);
  if (!opened.ok) return fail(backupRefusal(opened.error));
  return ok({
    files: opened.value,
    place: new BackupFolder(folder, dirname(file)),
    beforeLosses: [],
    unopened: [],
    seals: sealsIn(opened.value),
  });
}

async function openAll(place: BackupFolder): Promise<Result<Source, Message>> {
  const copies = await place.copies();
  if (copies.length === 0) return fail('folder-without-backups');
  const gathered = await gather(copies);
  return gathered.unopened.length < copies.length
    ? ok({ ...gathered, place })
    : fail('folder-without-sound-backups');
}

/** Plain names in known places, so that no entry can point outside the data folder. */
const copiedWhole = new RegExp(`^(${journal}|${uploads})/[\\w-]+\\.[a-z]+$`);

const smallUploadsIn = (files: Files) => uploadsNamedIn(files).filter((name) => !isVideo(name));

async function fillGaps(folder: DataFolder, files: Files, place: BackupFolder): Promise<void> {
  for (const [path, bytes] of files) {
    const file = join(folder.root, path);
    if (copiedWhole.test(path) && !existsSync(file)) await storeDurably(folder.disk, file, bytes);
  }
  for (const name of smallUploadsIn(files)) {
    if (await findUpload(name, [folder.path('uploads')])) continue;
    const bytes = files.get(`${uploads}/${name}`) ?? (await findUpload(name, [place.uploads]));
    if (bytes) await storeDurably(folder.disk, folder.path('uploads', name), bytes);
  }
}

/** All but the leads. Resolves to what it had to leave out. */
async function fillRest(
  folder: DataFolder,
  files: Files,
  place: BackupFolder,
): Promise<Result<Message[], WriteFailure>> {
  // Uploads come first, so that no document refers to one that is still on its way.
  const filled = await attemptWrite(fillGaps(folder, files, place));
  if (!filled.ok) return filled;
  const missing = smallUploadsIn(files).filter((name) => !existsSync(folder.path('uploads', name)));
  const edits = await fillEditsFrom(folder, files.get(overlay));
  const ownSettings = await SettingsStore.open(folder);
  const outcomes = [
    edits,
    await ownSettings.fillFrom(files.get(settings), missing),
    await (await TourStore.open(folder, [])).fillFrom(files.get(tours)),
    await restoreVisits(folder, files, ownSettings.values['device.name']),
  ];
  const notices: Message[] = [];
  if (edits.ok && edits.value === 'kept-ours') notices.push({ code: 'edits-not-restored' });
  if (missing.length > 0) notices.push({ code: 'uploads-not-restored', count: missing.length });
  return outcomes.find((outcome) => !outcome.ok) ?? ok(notices);
}

/**
 * Adds what the data folder lacks, from one backup or from a folder of automatic ones. Nothing newer is discarded,
 * and nothing erased comes back.
 */
export async function restore(
  repository: LeadRepository,
  path: string,
  secrets: Secrets,
  seal: SealFiles,
  onProgress: OnProgress,
): Promise<Imported> {
  const { folder, backups } = repository;
  const source = await ((await isFolder(path))
    ? openAll(new BackupFolder(folder, path))
    : openOne(folder, path));
  if (!source.ok) return source;
  const { files, beforeLosses, unopened, place } = source.value;

  const merged = await mergeBackup(
    repository,
    source.value,
    { ...secrets, mayStayLocked: true },
    { action: 'restore', file: path },
    onProgress,
  );
  if (!merged.ok) return merged;
  const { summary, codec } = merged.value;

  const notices = unopened.map((file): Message => ({ code: 'backup-passed-over', file }));
  const videos = [...new Set([files, ...beforeLosses].flatMap(uploadsNamedIn))].filter(isVideo);
  notices.push(...(await restoreVideos(folder, videos, path, place, onProgress)));
  for (const each of [files, ...beforeLosses]) {
    const rest = new Map([...each].filter(([name]) => !name.startsWith(`${leads}/`)));
    // A tour or a page of the journal may name a person too.
    if (folder.codec.keys) await seal(rest, codec);
    const filled = await fillRest(folder, rest, place);
    if (!filled.ok) return fail({ code: 'partly-restored', cause: filled.error });
    notices.push(...filled.value.filter(({ code }) => !notices.some((notice) => notice.code === code)));
  }
  const noted = await noteRestoreFrom(backups, place.path);
  if (!noted.ok) return fail({ code: 'partly-restored', cause: noted.error });
  return ok({ ...summary, notices: [...summary.notices, ...notices] });
}
