// Videos go to and from the backups apart from the leads, which never wait for them.

import { join } from 'node:path';
import { isVideo, maxVideoBytes } from '@shared/content/video';
import type { SaveFailure } from '@shared/data-problems';
import { fail, ok, type Result } from '@shared/result';
import type { Message, OnProgress } from '@shared/wording/message';
import { BadVideo, StoredVideos, type Videos } from '../content/stored-videos';
import { uploadEntry } from '../storage/archive';
import type { DataFolder } from '../storage/data-folder';
import { isFolder } from '../storage/disk';
import { attemptWrite, makeFolderDurably } from '../storage/durable-write';
import { copyOutside } from '../storage/outside-files';
import { meter, sizeOfAll, streamFile } from '../storage/pieces';
import { checkRoom, spareBytes, type NoRoom } from '../storage/room';
import { streamZip } from '../storage/zip';
import { uploadsInUse } from './backup-file';
import { sizeOf, type BackupFolder } from './backup-folder';
import type { Backups } from './backups';

export type VideosCopied = Result<undefined, SaveFailure | NoRoom>;

class Stopped extends Error {}

/** For `catch`. */
function unlessBad(error: unknown): undefined {
  if (!(error instanceof BadVideo)) throw error;
}

/** Those in use that this unit has and `place` lacks. It reads no video. */
export async function videosLacking(backups: Backups, place: BackupFolder): Promise<Videos> {
  const videos = await new StoredVideos(backups.folder).find(
    (await uploadsInUse(backups.folder)).filter(isVideo),
  );
  for (const [name, { size }] of videos)
    if ((await sizeOf(join(place.uploads, name))) === size) videos.delete(name);
  return videos;
}

/** A second name for each takes no room, and keeps it for as long as a backup refers to it. */
async function linkEach({ folder, local }: Backups, videos: Videos): Promise<void> {
  for (const name of videos.keys()) {
    await makeFolderDurably(folder.disk, local.uploads);
    await folder.disk.link(folder.path('uploads', name), join(local.uploads, name));
  }
}

/** Gives `place` each video that it lacks, as far as there is room beside the leads. */
export async function copyVideosTo(
  backups: Backups,
  place: BackupFolder,
  signal: AbortSignal,
  onProgress: OnProgress,
): Promise<VideosCopied> {
  const { disk } = backups.folder;
  if (place === backups.local) await attemptWrite(linkEach(backups, await videosLacking(backups, place)));
  const videos = await videosLacking(backups, place);
  // Each piece is reported, as it is written and as it is read back.
  const untilStopped: OnProgress = (progress) => {
    if (signal.aborted) throw new Stopped();
    onProgress(progress);
  };
  const metered = meter('copying-videos', sizeOfAll(videos), untilStopped);

  let outcome: VideosCopied = ok();
  for (const [name, { size, pieces }] of videos) {
    // A stick that was pulled out must not be made again as a folder.
    if (!(await isFolder(place.path))) return fail('no-folder');
    const room = await checkRoom(disk, place.path, size + spareBytes);
    if (!room.ok) {
      outcome = room;
      continue;
    }
    try {
      const copied = await copyOutside(disk, join(place.uploads, name), metered(pieces()), untilStopped);
      if (!copied.ok) return copied;
    } catch (error) {
      if (error instanceof Stopped) return ok();
      // Ready names a video that is damaged here.
      unlessBad(error);
    }
  }
  return outcome;
}

/** Takes each video that is not whole here from the saved `backup`, or from beside it. Resolves to what it left out. */
export async function restoreVideos(
  folder: DataFolder,
  names: string[],
  backup: string,
  place: BackupFolder,
  onProgress: OnProgress,
): Promise<Message[]> {
  const stored = new StoredVideos(folder);
  const here = await stored.findWhole(names, onProgress);
  const lacking = names.filter((name) => !here.has(name));
  const entries = lacking.length > 0 ? await streamZip(backup) : undefined;

  let count = 0;
  for (const name of lacking) {
    const video =
      (entries?.ok ? entries.value.get(uploadEntry(name)) : undefined) ??
      (await streamFile(join(place.uploads, name)));
    const added =
      video && video.size <= maxVideoBytes
        ? await stored.add(new Map([[name, video]]), onProgress).catch(unlessBad)
        : undefined;
    if (added?.ok === false) return [{ code: 'videos-not-restored', cause: added.error }];
    if (!added) count++;
  }
  return count > 0 ? [{ code: 'videos-not-found', count }] : [];
}
