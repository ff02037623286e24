import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import type { DataFolder } from '../storage/data-folder';
import { jsonDigest } from '../storage/json-digest';
import { StoredDocument } from '../storage/stored-document';
import { packBackup, pathsToBackUp, readFiles, uploadsInUse } from './backup-file';
import { BackupFolder, sizeOf, type Clean, type MayGo, type Written } from './backup-folder';
import { nextName, surplus } from './rotation';

const state = z.object({
  /** Gives this data folder a place of its own on a mirror that several kiosks share. */
  folderId: z.hex().length(8),
  /** Of the latest backup, and the files in it. */
  fingerprint: z.string().optional(),
  /** The backups that this folder copied to a mirror. A clone of the folder shares the place, and keeps its own. */
  lent: z.array(z.string()).optional(),
  /** When the mirror was last brought up to date. */
  mirrored: z.object({ folder: z.string(), at: z.string() }).optional(),
  /** The places on a mirror that this folder was restored from. Its erasures reach them too. */
  restoredFrom: z.array(z.string()).optional(),
});
export type BackupState = z.infer<typeof state>;

export interface NewBackup {
  name: string;
  bytes: Uint8Array;
  /** If this disk refused it, the mirror may still take it. */
  saved: Written;
}

/** The automatic backups in the data folder. */
export class Backups {
  readonly local: BackupFolder;

  constructor(
    readonly folder: DataFolder,
    private readonly deviceName: () => string,
  ) {
    this.local = new BackupFolder(folder, folder.path('backups'));
  }

  /** In each backup's name. It is stored nowhere, so a unit that has lost its whole folder still knows its copies. */
  get unit(): string {
    return jsonDigest([this.folder.root, this.deviceName()]).slice(0, 8);
  }

  state(): Promise<StoredDocument<BackupState>> {
    const empty = { folderId: this.unit };
    const file = this.local.file('state.json');
    return StoredDocument.open(this.folder, { file, version: 1, schema: state, empty });
  }

  /** Each backup's copy of one file, newest first. */
  async *copiesOf(path: string): AsyncGenerator<Uint8Array> {
    for (const name of (await this.local.names()).reverse()) {
      const files = await this.local.open(name, (each) => each === path);
      const copy = files.ok && files.value.get(path);
      if (copy) yield copy;
    }
  }

  /** Makes a backup if anything has changed since the last. It is numbered after those `elsewhere` too. */
  async make(clean: Clean, elsewhere: string[]): Promise<NewBackup | undefined> {
    const [paths, document, earlier] = await Promise.all([
      pathsToBackUp(this.folder),
      this.state(),
      this.local.names(),
    ]);
    const signatures = await this.#signatures(paths);
    const latest = earlier.at(-1);
    const latestSize = latest && (await sizeOf(this.local.file(latest)));
    if (document.data.fingerprint === jsonDigest([latest, latestSize, signatures])) return undefined;

    const { files, unreadable } = await readFiles(this.folder, paths);
    for (const bytes of files.values()) await this.folder.codec.learnKeysIn(bytes);
    await clean(files);
    const name = nextName([...earlier, ...elsewhere, ...(document.data.lent ?? [])], this.unit, new Date());
    const bytes = await packBackup(files);
    const saved = await this.local.save(name, bytes);
    if (!saved.ok) return { name, bytes, saved };
    const fingerprint = jsonDigest([name, bytes.length, signatures, ...unreadable]);
    return { name, bytes, saved: await document.update((data) => ({ ...data, fingerprint })) };
  }

  /** Drops the surplus, and keeps the uploads that the rest refer to. */
  async rotate(mayGo: MayGo): Promise<Written> {
    const { local } = this;
    const inUse = await uploadsInUse(this.folder);
    if (await local.remove(surplus(await local.names()), mayGo)) await local.removeUnusedUploads(inUse);
    await local.removeLeftovers();
    return local.addUploads(inUse, [this.folder.path('uploads')]);
  }

  #signatures(paths: string[]): Promise<unknown[]> {
    const signatures = paths.map(async (path) => {
      const found = await stat(join(this.folder.root, path)).catch(() => undefined);
      return [path, found?.size, found?.mtimeMs];
    });
    return Promise.all(signatures);
  }
}
