import { writeFile as writeFileByCallback } from 'node:fs';
import {
  link,
  mkdir,
  open,
  readFile,
  rename,
  rm,
  stat,
  statfs,
  writeFile,
  type FileHandle,
} from 'node:fs/promises';
import { promisify } from 'node:util';
import { giveBack, type Pieces } from './pieces';

export type NewFile = Pick<FileHandle, 'appendFile' | 'sync' | 'close'>;

export type FileData = string | Uint8Array | Pieces;

export const isInPieces = (data: FileData): data is Pieces =>
  typeof data !== 'string' && Symbol.asyncIterator in data;

/** The steps of a durable write. Each resolves only once the operating system has finished it. */
export interface Disk {
  /** Resolves to the first folder that it had to create. */
  makeFolder(folder: string): Promise<string | undefined>;
  writeAndFlush(file: string, data: FileData): Promise<void>;
  /** For what arrives in separate calls. */
  openNew(file: string): Promise<NewFile>;
  rename(from: string, to: string): Promise<void>;
  /** A new name lasts once these two have ended. Which of them does the work depends on the system. */
  flushRenamed(file: string): Promise<void>;
  flushFolder(folder: string): Promise<void>;
  remove(file: string): Promise<void>;
  read(file: string): Promise<Buffer>;
  /** A second name for the same bytes. FAT and exFAT refuse it. */
  link(file: string, name: string): Promise<void>;
  /** Only Linux tells that a drive is FAT32. */
  roomIn(folder: string): Promise<{ freeBytes: number; isFat32: boolean }>;
}

export function errorCode(error: unknown): string | undefined {
  return error instanceof Error && 'code' in error ? String(error.code) : undefined;
}

/** For `catch`: what does not exist holds nothing. */
export function unlessMissing(error: unknown): never[] {
  if (errorCode(error) === 'ENOENT') return [];
  throw error;
}

export const isFolder = async (path: string): Promise<boolean> =>
  (await stat(path).catch(() => undefined))?.isDirectory() ?? false;

async function flush(path: string, access: 'r' | 'r+'): Promise<void> {
  const handle = await open(path, access);
  try {
    await handle.sync();
  } finally {
    await handle.close();
  }
}

/** Unlike a handle's own `writeFile`, it hands the system the whole piece at once. */
const writeWhole = promisify(writeFileByCallback);

/** Until then, its failure must not count as unhandled. */
function awaitedLater(step: Promise<void>): Promise<void> {
  step.catch(() => undefined);
  return step;
}

const flushEveryBytes = 32 * 2 ** 20;

/**
 * It flushes as it goes, while the next pieces are read. Otherwise the system would take in a gigabyte at once: the
 * progress would say nothing of a slow drive, and the flush of a lead could have to wait for all of it.
 */
async function writeInPieces(file: string, pieces: Pieces): Promise<void> {
  const handle = await open(file, 'wx', 0o600);
  let [writing, flushing] = [Promise.resolve(), Promise.resolve()];
  let unflushed = 0;
  try {
    for await (const piece of pieces) {
      await writing;
      if (unflushed >= flushEveryBytes) {
        await flushing;
        [flushing, unflushed] = [awaitedLater(handle.datasync()), 0];
      }
      writing = awaitedLater(writeWhole(handle.fd, piece).then(() => giveBack(piece)));
      unflushed += piece.length;
    }
    await Promise.all([writing, flushing]);
    await handle.sync();
  } finally {
    await Promise.allSettled([writing, flushing]);
    await handle.close();
  }
}

/** As `statfs` gives it on Linux. */
const fatType = 0x4d44;

/** All that it creates is private to the OS user. */
export const diskOn = (platform: NodeJS.Platform): Disk => ({
  makeFolder: (folder) => mkdir(folder, { recursive: true, mode: 0o700 }),

  writeAndFlush: (file, data) =>
    isInPieces(data)
      ? writeInPieces(file, data)
      : writeFile(file, data, { flag: 'wx', mode: 0o600, flush: true }),

  openNew: (file) => open(file, 'ax', 0o600),

  rename,

  async flushRenamed(file) {
    // Windows keeps a rename in its cache until the file is flushed, and flushes only what is open for writing.
    if (platform === 'win32') await flush(file, 'r+');
  },

  async flushFolder(folder) {
    // Windows cannot flush a folder, and nor can some network file systems (EINVAL).
    if (platform === 'win32') return;
    await flush(folder, 'r').catch((error: unknown) => {
      if (errorCode(error) !== 'EINVAL') throw error;
    });
  },

  remove: (file) => rm(file, { force: true }),

  read: (file) => readFile(file),

  link,

  async roomIn(folder) {
    const { bavail, bsize, type } = await statfs(folder);
    return { freeBytes: bavail * bsize, isFat32: platform === 'linux' && type === fatType };
  },
});

export const realDisk = diskOn(process.platform);
