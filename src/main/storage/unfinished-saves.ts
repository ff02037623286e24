// A save that is killed leaves its hidden temporary file where it was going, and that file may be full of leads.
// So each save leaves a note in the data folder while it runs, by which a later run finds the file.

import { randomBytes } from 'node:crypto';
import { readdir, readFile, stat } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { z } from 'zod';
import type { Disk } from './disk';
import { attemptWrite, temporaryName, writeDurably } from './durable-write';
import { isAbandoned, longestUseMs } from './scratch-folder';
import { parseJson } from './stored-text';

const noteName = /^\.vitrine-saving-(\d+)-(\d+)-[0-9a-f]+\.json$/;
const note = z.object({ file: z.string().refine((file) => temporaryName.test(basename(file))) });

/** A file that is not there may be on a stick that is not plugged in. */
const patienceMs = 90 * 86_400_000;

const namesIn = (folder: string) => readdir(folder).catch(() => []);
const changedAt = async (file: string) => (await stat(file).catch(() => undefined))?.mtimeMs;

/** Runs `save` on a disk that notes each temporary file first. A data folder that is full does not stop the save. */
export async function notingTemporaryFile<Value>(
  disk: Disk,
  root: string,
  save: (disk: Disk) => Promise<Value>,
): Promise<Value> {
  const name = `.vitrine-saving-${process.pid}-${Date.now()}-${randomBytes(4).toString('hex')}.json`;
  let temporary: string | undefined;
  try {
    return await save({
      ...disk,
      async writeAndFlush(file, data) {
        temporary = file;
        await attemptWrite(writeDurably(disk, join(root, name), JSON.stringify({ formatVersion: 1, file })));
        await disk.writeAndFlush(file, data);
      },
    });
  } finally {
    const isLeft = temporary !== undefined && (await changedAt(temporary)) !== undefined;
    if (!isLeft) await attemptWrite(disk.remove(join(root, name)));
  }
}

/** Those of a process that is still saving stay. */
export async function removeUnfinishedSaves(disk: Disk, root: string): Promise<void> {
  for (const name of await namesIn(root)) {
    const [, pid, madeAt] = noteName.exec(name) ?? [];
    if (!pid || !isAbandoned(Number(pid), Number(madeAt))) continue;
    const text = await readFile(join(root, name), 'utf8').catch(() => '');
    const file = note.safeParse(parseJson(text)).data?.file;
    if (file !== undefined) {
      const changed = await changedAt(file);
      // Videos may take an hour to reach a slow stick.
      if (changed !== undefined && !isAbandoned(Number(pid), changed)) continue;
      const isRemoved = changed !== undefined && (await attemptWrite(disk.remove(file))).ok;
      if (!isRemoved && Date.now() - Number(madeAt) < patienceMs) continue;
    }
    await attemptWrite(disk.remove(join(root, name)));
  }
}

/** For saves that could leave no note, or that another kiosk made. */
export async function removeOldTemporaryFiles(disk: Disk, folder: string): Promise<void> {
  for (const name of (await namesIn(folder)).filter((each) => temporaryName.test(each))) {
    const age = Date.now() - ((await changedAt(join(folder, name))) ?? Date.now());
    if (age > longestUseMs) await attemptWrite(disk.remove(join(folder, name)));
  }
}
