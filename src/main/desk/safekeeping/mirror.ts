import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { SaveFailure } from '@shared/data-problems';
import type { BackupStatus } from '@shared/desk/overview';
import { fail, ok, type Result } from '@shared/result';
import { localTimestamp } from '../../leads/local-time';
import { attemptWrite, removeLeftovers } from '../../storage/durable-write';
import { saveOutside } from '../../storage/save-outside';
import { timeOfName } from '../../storage/unique-name';
import type { Books } from '../books';
import { backupsIn } from './backups';

const isFolder = (path: string) =>
  stat(path).then(
    (found) => found.isDirectory(),
    () => false,
  );

/** Makes the mirror hold what `backups/` holds. It never creates `mirror`, which may be a missing stick's place. */
export async function updateMirror(
  { folder, backups }: Books,
  mirror: string,
): Promise<Result<undefined, SaveFailure>> {
  if (!mirror) return ok();
  if (!(await isFolder(mirror))) return fail('no-folder');
  const state = await backups.state();
  const place = join(mirror, `vitrine-backups-${state.data.folderId}`);
  const made = await attemptWrite(
    folder.disk.makeFolder(place).then(() => removeLeftovers(folder.disk, place)),
  );
  if (!made.ok) return made;

  const [names, there] = await Promise.all([backups.names(), backupsIn(place)]);
  const ours = [...new Set([...there.filter((name) => state.data.lent?.includes(name)), ...names])];
  // Noted first, so that no copy is ever forgotten. A full disk here must not stop the mirror.
  await state.update((data) => ({
    ...data,
    lent: [...new Set([...(data.lent ?? []), ...ours])].slice(-1000),
  }));

  let copied: Result<unknown, SaveFailure> = ok();
  for (const name of names.toReversed().filter((each) => !there.includes(each))) {
    if (copied.ok) copied = await saveOutside(folder, join(place, name), await backups.read(name));
  }
  // Even when copying failed: these may hold erased details, and they take up the room.
  for (const name of ours.filter((each) => !names.includes(each))) {
    const removed = await attemptWrite(folder.disk.remove(join(place, name)));
    if (!removed.ok) return removed;
  }
  if (!copied.ok) return copied;
  return state.update((data) => ({ ...data, mirrored: { folder: mirror, at: localTimestamp(new Date()) } }));
}

export async function backupStatusOf({ backups, settings }: Books): Promise<BackupStatus> {
  const names = await backups.names();
  const latest = names.at(-1);
  const folder = settings['backup.mirror'];
  const { mirrored } = (await backups.state()).data;
  return {
    count: names.length,
    latestAt: latest && localTimestamp(timeOfName(latest)),
    mirror: folder
      ? {
          folder,
          isPresent: await isFolder(folder),
          copiedAt: mirrored?.folder === folder ? mirrored.at : undefined,
        }
      : undefined,
  };
}
