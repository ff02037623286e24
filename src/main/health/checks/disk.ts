import { access, constants, stat, statfs } from 'node:fs/promises';
import { join } from 'node:path';
import { lowDiskBytes } from '@shared/desk/overview';
import { Cleanup } from '../../leads/cleanup';
import type { DataFolder } from '../../storage/data-folder';
import { errorCode } from '../../storage/disk';
import { attemptWrite, writeDurably } from '../../storage/durable-write';
import { withScratchFolder } from '../../storage/scratch-folder';
import { VisitCounter } from '../../visits/visit-counter';
import type { Check } from './context';
import { failure, fileDetail, passed, quoted, unusableFiles, warning } from './finding';

/** A day's leads with their backups, and an export of them. */
const leastBytes = 50_000_000;

/** Running Vitrine once as another user, such as with sudo, leaves folders that this user cannot write to. */
async function closedFolders(folder: DataFolder): Promise<string[]> {
  const places = (['leads', 'journal', 'backups', 'uploads'] as const).map((name) => folder.path(name));
  const closed = places.map((place) =>
    access(place, constants.W_OK).then(
      () => [],
      (error: unknown) => (errorCode(error) === 'ENOENT' ? [] : [place]),
    ),
  );
  return (await Promise.all(closed)).flat();
}

export const checkFolder: Check = async ({ folder }) => {
  const { root, disk } = folder;
  const details = quoted([root]);
  const grantAccess = { code: 'fix-write', cause: 'read-only' } as const;

  const found = await stat(root).catch(errorCode);
  if (found === 'ENOENT') return failure('folder-absent', 'fix-absent-folder', { details });
  if (found === 'EACCES') return failure('folder-forbidden', grantAccess, { details });
  if (typeof found !== 'object' || !found.isDirectory())
    return failure('folder-is-file', 'fix-file-as-folder', { details });

  const written = await attemptWrite(
    withScratchFolder(disk, root, (scratch) => writeDurably(disk, join(scratch, 'probe'), 'probe')),
  );
  if (!written.ok) {
    const cause = written.error.code;
    return failure({ code: 'folder-unwritable', cause }, { code: 'fix-write', cause }, { details });
  }
  const closed = await closedFolders(folder);
  if (closed.length > 0) return failure('folder-partly-unwritable', grantAccess, { details: quoted(closed) });
  return passed('folder-writable', details);
};

export const checkSpace: Check = async ({ folder }) => {
  const { bavail, bsize } = await statfs(folder.root);
  const free = bavail * bsize;
  if (free >= lowDiskBytes) return passed({ code: 'space-free', free });
  const finding = free < leastBytes ? failure : warning;
  return finding({ code: 'space-short', free }, { code: 'fix-space', wanted: lowDiskBytes });
};

export const checkStore: Check = async ({ folder, host: { saveFailure: cause }, store }) => {
  const { leads, problems, holdsErased } = await store();
  if (problems.length > 0) return unusableFiles(problems, 'fix-damaged-leads', 'Safekeeping');
  if (cause) return failure({ code: 'store-lead-unsaved', cause }, { code: 'fix-unsaved-lead', cause });

  const isLocked = folder.codec.access === 'locked';
  const leftovers = await new Cleanup(folder).leftovers();
  if (holdsErased || leftovers.length > 0) {
    const fix = isLocked && leftovers[0]?.code === 'mentions-sealed' ? 'fix-erasure-locked' : 'fix-erasure';
    return warning('store-erasure-incomplete', fix, { details: leftovers, section: 'Safekeeping' });
  }

  const details = (await folder.setAsideFiles()).map(fileDetail);
  if (details.length > 0)
    return warning({ code: 'store-mended', leads, isLocked }, 'fix-set-aside', {
      details,
      section: 'Safekeeping',
    });

  const visits = await VisitCounter.open(folder);
  if (visits.problems.length === 0) return passed({ code: 'store-read', leads, isLocked });
  const unusable = unusableFiles(visits.problems, 'fix-damaged-counts');
  return { ...unusable, status: 'warning', summary: { code: 'store-counts-unreadable', leads, isLocked } };
};
