import { createReadStream } from 'node:fs';
import { readFile, realpath, stat } from 'node:fs/promises';
import { basename, dirname, join, relative, resolve, sep } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { isDeepStrictEqual } from 'node:util';
import { crc32 } from 'node:zlib';
import type { SaveFailure } from '@shared/data-problems';
import { fail, ok, type Result } from '@shared/result';
import { ignoreProgress, type Message, type OnProgress } from '@shared/wording/message';
import { storedNames, type DataFolder } from './data-folder';
import { errorCode, isFolder, isInPieces, type Disk } from './disk';
import { attemptWrite, isBusy, makeFolderDurably, writeDurably } from './durable-write';
import { meter, piecesOfFile, readThrough, watched, type Pieces } from './pieces';
import { storeSlowly } from './scratch-folder';
import { notingTemporaryFile, removeOldTemporaryFiles, removeUnfinishedSaves } from './unfinished-saves';

async function attemptRead<Value>(
  file: string,
  read: (size: number) => Promise<Result<Value, Message>>,
): Promise<Result<Value, Message>> {
  try {
    const found = await stat(file);
    return found.isFile() ? await read(found.size) : fail('file-is-folder');
  } catch (error) {
    const code = errorCode(error);
    if (code === undefined) throw error;
    if (code === 'ENOENT' || code === 'ENOTDIR') return fail('file-missing');
    return fail({ code: 'file-unopened', cause: code });
  }
}

/** Reads a file that a user hands over. */
export function readOutside(file: string, maxBytes: number): Promise<Result<Buffer, Message>> {
  return attemptRead(file, async (size) =>
    size > maxBytes ? fail({ code: 'file-too-large', limit: maxBytes }) : ok(await readFile(file)),
  );
}

/** Enough of a file to tell what it is. */
export function readStart(file: string): Promise<Result<Buffer, Message>> {
  return attemptRead(file, async () => ok(await buffer(createReadStream(file, { end: 1023 }))));
}

/** Follows links, so that a save replaces the file and not a link to it. */
export async function realTarget(path: string): Promise<string> {
  const parent = dirname(path);
  return realpath(path).catch(async () =>
    parent === path ? path : join(await realTarget(parent), basename(path)),
  );
}

async function isOwnData(folder: DataFolder, file: string): Promise<boolean> {
  const [first] = relative(await realTarget(folder.root), file).split(sep);
  return Object.values(storedNames).some((name) => name === first?.toLowerCase());
}

class NotVerified extends Error {}

class InUse extends Error {}

/** The folder has just taken the temporary file, so a refused rename is about the file that is there already. */
function blameOpenFile(error: unknown): never {
  throw isBusy(error) && (error as NodeJS.ErrnoException).syscall === 'rename' ? new InUse() : error;
}

async function writeAndCompare(
  disk: Disk,
  file: string,
  pieces: Pieces,
  onProgress: OnProgress,
): Promise<boolean> {
  const [sent, found] = [
    { size: 0, checksum: 0 },
    { size: 0, checksum: 0 },
  ];
  const summed = (sum: typeof sent, some: Pieces) =>
    watched(some, (piece) => {
      sum.size += piece.length;
      sum.checksum = crc32(piece, sum.checksum);
    });
  await disk.writeAndFlush(file, summed(sent, pieces));
  await readThrough(meter('reading-back', sent.size, onProgress)(summed(found, piecesOfFile(file))));
  return isDeepStrictEqual(sent, found);
}

/** A disk that reads each file back before it may take the place of an earlier one. */
function verifying(disk: Disk, onProgress = ignoreProgress): Disk {
  return {
    ...disk,
    async writeAndFlush(file, data) {
      if (isInPieces(data)) {
        if (await writeAndCompare(disk, file, data, onProgress)) return;
      } else {
        await disk.writeAndFlush(file, data);
        if ((await disk.read(file)).equals(typeof data === 'string' ? Buffer.from(data) : data)) return;
      }
      throw new NotVerified();
    },
  };
}

/** Saves a file that leaves Vitrine. It resolves once the file is flushed and read back, and leaves no half file. */
export async function saveOutside(
  folder: DataFolder,
  destination: string,
  data: Uint8Array | Pieces,
  onProgress?: OnProgress,
): Promise<Result<{ file: string }, SaveFailure>> {
  const existing = await stat(destination).catch(() => undefined);
  if (existing && !existing.isFile()) return fail('not-a-file');
  const file = await realTarget(resolve(destination));
  if (await isOwnData(folder, file)) return fail('own-data');
  await removeUnfinishedSaves(folder.disk, folder.root);
  await removeOldTemporaryFiles(folder.disk, dirname(file));
  const written = await notingTemporaryFile(folder.disk, folder.root, (disk) =>
    attemptSave(writeDurably(verifying(disk, onProgress), file, data)),
  );
  return written.ok ? ok({ file }) : written;
}

/** For a large file that holds nothing personal, on its way to a folder of Vitrine's own on another drive. */
export function copyOutside(
  disk: Disk,
  file: string,
  pieces: Pieces,
  onProgress: OnProgress,
): Promise<Result<undefined, SaveFailure>> {
  return attemptSave(storeSlowly(verifying(disk, onProgress), file, pieces));
}

async function attemptSave(write: Promise<void>): Promise<Result<undefined, SaveFailure>> {
  try {
    return await attemptWrite(write.catch(blameOpenFile));
  } catch (error) {
    if (error instanceof NotVerified) return fail('not-verified');
    if (error instanceof InUse) return fail('in-use');
    throw error;
  }
}

/**
 * An empty folder for many files that leave Vitrine. Each is flushed and read back, and the place is checked once.
 * No temporary file is noted: one that a kill leaves here holds no more than the files beside it.
 */
export class OutsideFolder {
  private constructor(
    private readonly disk: Disk,
    readonly path: string,
  ) {}

  static async make(data: DataFolder, destination: string): Promise<Result<OutsideFolder, SaveFailure>> {
    const path = await realTarget(resolve(destination));
    if (await isOwnData(data, path)) return fail('own-data');
    if ((await stat(path).catch(() => undefined))?.isDirectory() === false) return fail('not-a-folder');
    const made = await attemptWrite(makeFolderDurably(data.disk, path));
    return made.ok ? ok(new OutsideFolder(data.disk, path)) : made;
  }

  /** The caller sees to it that each of the names is safe, and that no file is named twice. */
  async save(names: string[], bytes: Uint8Array): Promise<Result<undefined, SaveFailure>> {
    // A stick that was pulled out must not be made anew on the disk beneath it.
    if (!(await isFolder(this.path))) return fail('no-folder');
    const file = join(this.path, ...names);
    const made = await attemptWrite(makeFolderDurably(this.disk, dirname(file)));
    return made.ok ? attemptSave(writeDurably(verifying(this.disk), file, bytes)) : made;
  }
}
