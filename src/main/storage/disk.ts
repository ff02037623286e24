import { mkdir, open, readFile, rename, rm, stat, writeFile, type FileHandle } from 'node:fs/promises';

export type NewFile = Pick<FileHandle, 'appendFile' | 'sync' | 'close'>;

/** The steps of a durable write. Each resolves only once the operating system has finished it. */
export interface Disk {
  /** Resolves to the first folder that it had to create. */
  makeFolder(folder: string): Promise<string | undefined>;
  writeAndFlush(file: string, data: string | Uint8Array): Promise<void>;
  /** For what arrives a piece at a time. */
  openNew(file: string): Promise<NewFile>;
  rename(from: string, to: string): Promise<void>;
  /** A new name lasts once these two have ended. Which of them does the work depends on the system. */
  flushRenamed(file: string): Promise<void>;
  flushFolder(folder: string): Promise<void>;
  remove(file: string): Promise<void>;
  read(file: string): Promise<Buffer>;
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

/** All that it creates is private to the OS user. */
export const diskOn = (platform: NodeJS.Platform): Disk => ({
  makeFolder: (folder) => mkdir(folder, { recursive: true, mode: 0o700 }),

  writeAndFlush: (file, data) => writeFile(file, data, { flag: 'wx', mode: 0o600, flush: true }),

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
});

export const realDisk = diskOn(process.platform);
