import { dirname, resolve } from 'node:path';
import type { SaveFailure } from '@shared/data-problems';
import { fail, type Result } from '@shared/result';
import type { Message, OnProgress } from '@shared/wording/message';
import { pack, packWithVideos, type ArchiveKind, type Files } from './archive';
import type { DataFolder } from './data-folder';
import { saveOutside } from './outside-files';
import { meter, sizeOfAll, watched, type Streamed } from './pieces';
import { checkRoom } from './room';

/** Of all the videos in one pack or saved backup. */
export const maxVideosBytes = 20_000_000_000;

const fat32Bytes = 2 ** 32;

/** How far the pieces that were taken may be ahead of those that were written. */
const inFlightBytes = 2 ** 24;

export type TooLarge = Extract<Message, { code: 'no-room' | 'over-fat32-limit' | 'videos-over-limit' }>;

export const isTooLarge = (failure: Message): failure is TooLarge =>
  ['no-room', 'over-fat32-limit', 'videos-over-limit'].includes(failure.code);

interface Archive {
  kind: ArchiveKind;
  files: Files;
  videos: Map<string, Streamed>;
}

/** Saves a pack or a backup. Videos that cannot fit are refused before anything is written. */
export async function saveArchive(
  folder: DataFolder,
  destination: string,
  { kind, files, videos }: Archive,
  onProgress: OnProgress,
): Promise<Result<{ file: string }, SaveFailure | TooLarge>> {
  if (videos.size === 0) {
    const bytes = await pack(kind, files);
    onProgress({ step: 'writing-file' });
    return saveOutside(folder, destination, bytes);
  }

  const ofVideos = sizeOfAll(videos);
  if (ofVideos > maxVideosBytes)
    return fail({ code: 'videos-over-limit', size: ofVideos, limit: maxVideosBytes });
  const size = [...files.values()].reduce((total, { length }) => total + length, ofVideos);
  const place = dirname(resolve(destination));
  const overFat32 = fail({ code: 'over-fat32-limit', size });
  if (size >= fat32Bytes && (await folder.disk.roomIn(place).catch(() => undefined))?.isFat32)
    return overFat32;
  const room = await checkRoom(folder.disk, place, size);
  if (!room.ok) return room;

  let taken = 0;
  const pieces = watched(packWithVideos(kind, files, videos), ({ length }) => (taken += length));
  const saved = await saveOutside(
    folder,
    destination,
    meter('writing-videos', size, onProgress)(pieces),
    onProgress,
  );
  // Windows and macOS do not name a drive's format, and Windows calls it full.
  return !saved.ok && Math.abs(taken - fat32Bytes) < inFlightBytes ? overFat32 : saved;
}
