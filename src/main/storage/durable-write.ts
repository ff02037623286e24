import { randomBytes } from 'node:crypto';
import { readdir } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import type { Saved, WriteFailure } from '@shared/data-problems';
import { fail, ok } from '@shared/result';
import { errorCode, type Disk, type FileData } from './disk';

export const temporaryName = /^\.vitrine-[0-9a-f]+\.tmp$/;

/** On Windows a virus scanner or indexer may hold the file for a moment. */
const busyCodes = ['EPERM', 'EACCES', 'EBUSY'];
const busyPausesMs = [10, 30, 100, 300, 1000];

export const isBusy = (error: unknown): boolean => busyCodes.includes(errorCode(error) ?? '');

async function patiently(step: () => Promise<void>): Promise<void> {
  for (const pauseMs of busyPausesMs) {
    try {
      await step();
      return;
    } catch (error) {
      if (!isBusy(error)) throw error;
      await pause(pauseMs);
    }
  }
  await step();
}

const temporaryIn = (folder: string): string =>
  join(folder, `.vitrine-${randomBytes(6).toString('hex')}.tmp`);

/** Gives a flushed temporary file its name, for good. */
export async function putInPlace(disk: Disk, temporary: string, file: string): Promise<void> {
  await patiently(() => disk.rename(temporary, file));
  await patiently(() => disk.flushRenamed(file));
  await disk.flushFolder(dirname(file));
}

/** Resolves once the file would survive a power cut. Until then, it keeps its old content whole. */
export async function writeDurably(
  disk: Disk,
  file: string,
  data: FileData,
  scratch = dirname(file),
): Promise<void> {
  const temporary = temporaryIn(scratch);
  try {
    await disk.writeAndFlush(temporary, data);
    await putInPlace(disk, temporary, file);
  } catch (error) {
    await disk.remove(temporary).catch(() => undefined);
    throw error;
  }
}

/** A new folder is only safe once its parent is flushed. */
export async function makeFolderDurably(disk: Disk, folder: string): Promise<void> {
  const first = await disk.makeFolder(folder);
  if (first === undefined) return;
  for (let made = folder; made !== dirname(made); made = dirname(made)) {
    await disk.flushFolder(dirname(made));
    if (made === first) return;
  }
}

/** Like `writeDurably`, and creates the folder if it is missing. */
export async function storeDurably(disk: Disk, file: string, data: FileData): Promise<void> {
  try {
    await writeDurably(disk, file, data);
  } catch (error) {
    if (errorCode(error) !== 'ENOENT') throw error;
    await makeFolderDurably(disk, dirname(file));
    await writeDurably(disk, file, data);
  }
}

/** An interrupted write leaves a temporary file, which may hold personal data. */
export async function removeLeftovers(disk: Disk, folder: string): Promise<void> {
  const names = await readdir(folder).catch(() => []);
  const leftovers = names.filter((name) => temporaryName.test(name));
  await Promise.allSettled(leftovers.map((name) => disk.remove(join(folder, name))));
}

const failures: Record<string, WriteFailure> = {
  ENOSPC: 'disk-full',
  EDQUOT: 'disk-full',
  EROFS: 'read-only',
  EACCES: 'read-only',
  EPERM: 'read-only',
  ENOENT: 'no-folder',
  ENOTDIR: 'no-folder',
};

/** A refusal by the disk becomes a result. Any other error is a bug, and is thrown on. */
export async function attemptWrite(write: Promise<void>): Promise<Saved> {
  try {
    await write;
    return ok();
  } catch (error) {
    const code = errorCode(error);
    if (code === undefined) throw error;
    return fail(failures[code] ?? 'disk-error');
  }
}

/** Runs jobs one at a time, in order. A job that fails does not stop the next. */
export class WriteQueue {
  #last: Promise<unknown> = Promise.resolve();

  run<Value>(job: () => Promise<Value>): Promise<Value> {
    const outcome = this.#last.then(job);
    this.#last = outcome.catch(() => undefined);
    return outcome;
  }

  /** Resolves once every job queued so far has ended. */
  async drained(): Promise<void> {
    await this.#last;
  }
}
