import { isVideo } from '@shared/content/video';
import type { SaveFailure } from '@shared/data-problems';
import { ok, type Result } from '@shared/result';
import type { Message, OnProgress } from '@shared/wording/message';
import { StoredVideos, type Videos } from '../content/stored-videos';
import type { Files } from '../storage/archive';
import type { DataFolder } from '../storage/data-folder';
import { isTooLarge, saveArchive } from '../storage/save-archive';
import { kindOfBackup, uploadsNamedIn } from './backup-file';

/** Adds the videos that `files` refer to. If the drive cannot take those, the leads are saved without them. */
export function saveBackup(
  folder: DataFolder,
  files: Files,
  destination: string,
  onProgress: OnProgress,
): Promise<Result<{ file: string; notices: Message[] }, SaveFailure>> {
  const kind = kindOfBackup(files);
  const names = uploadsNamedIn(files).filter(isVideo);

  async function save(videos: Videos, notices: Message[]): ReturnType<typeof saveBackup> {
    const saved = await saveArchive(folder, destination, { kind, files, videos }, onProgress);
    if (saved.ok) return ok({ ...saved.value, notices });
    const { error } = saved;
    return isTooLarge(error)
      ? save(new Map(), [{ code: 'backup-without-videos', cause: error }])
      : { ok: false, error };
  }

  return new StoredVideos(folder).whileWhole(names, (videos) => {
    const count = names.length - videos.size;
    return save(videos, count > 0 ? [{ code: 'backup-lacks-videos', count }] : []);
  });
}
