import { readdir, readFile, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { isVideo } from '@shared/content/video';
import type { SaveFailure } from '@shared/data-problems';
import { fail, ok, type Result } from '@shared/result';
import type { Message } from '@shared/wording/message';
import { isIntact } from '../packs/pack-uploads';
import type { ArchiveFailure, Files } from '../storage/archive';
import { storedNames, type DataFolder } from '../storage/data-folder';
import { isFolder } from '../storage/disk';
import { attemptWrite, removeLeftovers, storeDurably } from '../storage/durable-write';
import { saveOutside } from '../storage/outside-files';
import { documentPaths, openBackup, packBackup, uploadsNamedIn } from './backup-file';
import { inOrder } from './rotation';

export type Written = Result<unknown, SaveFailure>;

/** Takes an erasure's traces out of one backup's files, or seals them, and says whether it changed any. */
export type Clean = (files: Files) => boolean | Promise<boolean>;

/** One backup, in one place. */
export interface Copy {
  place: BackupFolder;
  name: string;
}

/** Whether rotation may remove a copy that it has no more use for. */
export type MayGo = (copy: Copy) => Promise<boolean>;

export const sizeOf = async (file: string): Promise<number | undefined> =>
  (await stat(file).catch(() => undefined))?.size;

/** The first whole copy of an upload in these folders. */
export async function findUpload(name: string, folders: string[]): Promise<Buffer | undefined> {
  for (const folder of folders) {
    const bytes = await readFile(join(folder, name)).catch(() => undefined);
    if (bytes && isIntact(name, bytes)) return bytes;
  }
  return undefined;
}

/**
 * A folder of automatic backups: the data folder's own, or one on a mirror. The uploads that they refer
 * to lie beside them in `uploads/`, each once.
 */
export class BackupFolder {
  readonly uploads: string;

  constructor(
    private readonly folder: DataFolder,
    readonly path: string,
  ) {
    this.uploads = this.file(storedNames.uploads);
  }

  file(name: string): string {
    return join(this.path, name);
  }

  /** Oldest first. */
  async names(): Promise<string[]> {
    return inOrder(await readdir(this.path).catch(() => []));
  }

  async copies(): Promise<Copy[]> {
    return (await this.names()).map((name) => ({ place: this, name }));
  }

  async open(
    name: string,
    only?: (path: string) => boolean,
  ): Promise<Result<Files, ArchiveFailure | 'unreadable'>> {
    const bytes = await readFile(this.file(name)).catch(() => undefined);
    const files = bytes ? await openBackup(bytes, { only }) : fail('unreadable');
    if (files.ok) for (const file of files.value.values()) await this.folder.codec.learnKeysIn(file);
    return files;
  }

  save(name: string, bytes: Uint8Array): Promise<Written> {
    return this.#write(this.file(name), bytes);
  }

  /** A backup that cannot be opened or replaced stays as it is. */
  async clean(name: string, clean: Clean): Promise<Result<unknown, Message>> {
    const files = await this.open(name);
    if (!files.ok) return fail(files.error.code === 'newer' ? 'newer-format' : 'backup-unreadable');
    return (await clean(files.value)) ? this.save(name, await packBackup(files.value)) : ok();
  }

  /** Resolves to whether it removed any. One that the disk will not let go waits for the next time. */
  async remove(names: string[], mayGo: MayGo): Promise<boolean> {
    let hasRemoved = false;
    for (const name of names) {
      if (!(await mayGo({ place: this, name }))) continue;
      const removed = await attemptWrite(this.folder.disk.remove(this.file(name)));
      hasRemoved ||= removed.ok;
    }
    return hasRemoved;
  }

  async uploadNames(): Promise<string[]> {
    return (await readdir(this.uploads).catch(() => [])).filter((name) => !name.startsWith('.'));
  }

  /** Copies in each upload but a video that is missing or cut off here, from the first of `sources` that has it whole. */
  async addUploads(names: string[], sources: string[]): Promise<Written> {
    for (const name of names.filter((each) => !isVideo(each))) {
      const file = join(this.uploads, name);
      const [size, ...sizes] = await Promise.all(
        [this.uploads, ...sources].map((folder) => sizeOf(join(folder, name))),
      );
      const bytes =
        sizes.some((each) => each !== undefined && each !== size) && (await findUpload(name, sources));
      if (!bytes || bytes.length === size) continue;
      const saved = await this.#write(file, bytes);
      if (!saved.ok) return saved;
    }
    return ok();
  }

  /** Removes the uploads that neither a backup here nor `inUse` names. */
  async removeUnusedUploads(inUse: string[]): Promise<void> {
    const unused = new Set((await this.uploadNames()).filter((name) => !inUse.includes(name)));
    for (const name of (await this.names()).reverse()) {
      if (unused.size === 0) return;
      const documents = await this.open(name, (path) => documentPaths.includes(path));
      if (documents.ok) for (const upload of uploadsNamedIn(documents.value)) unused.delete(upload);
      else if (!isSpoilt(documents.error)) return;
    }
    await Promise.allSettled([...unused].map((name) => this.folder.disk.remove(join(this.uploads, name))));
  }

  async removeLeftovers(): Promise<void> {
    for (const path of [this.path, this.uploads]) await removeLeftovers(this.folder.disk, path);
  }

  /** What goes to a mirror is read back, since a stick may be faulty. */
  async #write(file: string, bytes: Uint8Array): Promise<Written> {
    const { folder } = this;
    if (this.path === folder.path('backups')) return attemptWrite(storeDurably(folder.disk, file, bytes));
    const saved = await saveOutside(folder, file, bytes);
    if (saved.ok || saved.error.code !== 'no-folder') return saved;
    // A stick that was pulled out must not be made again as a folder.
    if (!(await isFolder(dirname(this.path)))) return saved;
    const made = await attemptWrite(folder.disk.makeFolder(dirname(file)).then(() => undefined));
    return made.ok ? saveOutside(folder, file, bytes) : made;
  }
}

/** Nothing can ever be restored from it, unlike one that is newer or cannot be read just now. */
export const isSpoilt = ({ code }: { code: string }): boolean => code === 'damaged' || code === 'other-kind';
