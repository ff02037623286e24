import { randomBytes } from 'node:crypto';
import { readdir, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { errorCode, type Disk } from './disk';
import { makeFolderDurably, writeDurably } from './durable-write';
import type { Pieces } from './pieces';

const scratchName = /^\.vitrine-scratch-(\d+)-(\d+)-[0-9a-f]+$/;

/** After a restart, another process may have the id of a folder's maker. */
export const longestUseMs = 10 * 60_000;

const remove = (folder: string) => rm(folder, { recursive: true, force: true, maxRetries: 3 });

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return errorCode(error) === 'EPERM';
  }
}

export const isAbandoned = (pid: number, madeAt: number): boolean =>
  !isRunning(pid) || Math.abs(Date.now() - madeAt) > longestUseMs;

/** A name for a file or a folder, which says whose it is and since when. */
export const scratchIn = (parent: string): string =>
  join(parent, `.vitrine-scratch-${process.pid}-${Date.now()}-${randomBytes(4).toString('hex')}`);

/** Those that a killed process left. One that a command is using beside the app stays. */
export async function removeAbandonedScratch(parent: string): Promise<void> {
  const abandoned = (await readdir(parent).catch(() => [])).filter((name) => {
    const [, pid, madeAt] = scratchName.exec(name) ?? [];
    return pid && isAbandoned(Number(pid), Number(madeAt));
  });
  await Promise.allSettled(abandoned.map((name) => remove(join(parent, name))));
}

/** Runs `use` with an empty folder on the same disk as `parent`, which no reader of the data folder looks into. */
export async function withScratchFolder<Value>(
  disk: Disk,
  parent: string,
  use: (folder: string) => Promise<Value>,
): Promise<Value> {
  await removeAbandonedScratch(parent);
  const folder = scratchIn(parent);
  await disk.makeFolder(folder);
  try {
    return await use(folder);
  } finally {
    await remove(folder);
  }
}

/** For a write that may take minutes. Its temporary file is where no removal of leftovers reaches it meanwhile. */
export async function storeSlowly(disk: Disk, file: string, pieces: Pieces): Promise<void> {
  await makeFolderDurably(disk, dirname(file));
  await withScratchFolder(disk, dirname(file), (scratch) => writeDurably(disk, file, pieces, scratch));
}
