import { createHash, randomBytes } from 'node:crypto';
import { readdir, readFile } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import type { DataProblem } from '@shared/data-problems';
import { Codec } from './codec';
import { realDisk, unlessMissing, type Disk } from './disk';
import { removeLeftovers, storeDurably, WriteQueue } from './durable-write';
import { removeAbandonedScratch } from './scratch-folder';
import { sealRemains } from './sealed-remains';
import { removeUnfinishedSaves } from './unfinished-saves';

/** Everything that Vitrine keeps in a data folder. */
export const storedNames = {
  leads: 'leads',
  journal: 'journal',
  cleanup: 'cleanup.json',
  backups: 'backups',
  uploads: 'uploads',
  printed: 'printed',
  setAside: 'set-aside',
  settings: 'settings.json',
  pin: 'pin.json',
  seal: 'seal.json',
  sealing: 'sealing.json',
  fleet: 'fleet.json',
  sync: 'sync.json',
  stand: 'stand.json',
  overlay: 'content.json',
  tours: 'tours.json',
  packUndo: 'pack-undo.json',
  staffNotes: 'staff-notes.json',
  checkedVideos: 'checked-videos.json',
  visits: 'visits.json',
  mergedVisits: 'merged-visits.json',
  logs: 'logs',
  profile: 'profile',
} as const;

const refuse = () => Promise.reject(Object.assign(new Error('The data folder is closed'), { code: 'EROFS' }));

/** Where everything is stored, and the one queue that all writes pass through. */
export class DataFolder {
  readonly root: string;
  readonly queue = new WriteQueue();
  /** Hears of each `StoredDocument` that this process saves. */
  onDocumentSaved?: (file: string) => void;
  /** For a wipe. While it is set, this process can store nothing, as on a read-only disk. */
  isClosed = false;

  constructor(
    root: string,
    private readonly openDisk: Disk = realDisk,
    readonly codec = new Codec(),
  ) {
    this.root = resolve(root);
  }

  get disk(): Disk {
    return this.isClosed
      ? { ...this.openDisk, makeFolder: refuse, openNew: refuse, writeAndFlush: refuse }
      : this.openDisk;
  }

  path(name: keyof typeof storedNames, ...inside: string[]): string {
    return join(this.root, storedNames[name], ...inside);
  }

  /** In order. A folder that does not exist holds none; one that cannot be listed throws. */
  async jsonNames(name: 'leads' | 'journal'): Promise<string[]> {
    const files = await readdir(this.path(name)).catch(unlessMissing);
    // Names that start with a dot are macOS's companions on a USB stick.
    return files.filter((file) => /^[^.].*\.json$/.test(file)).sort();
  }

  /** Keeps a copy of a damaged file, sealed if the folder is. It is named by content, so a second attempt adds no second copy. */
  async setAside(file: string): Promise<void> {
    const bytes = await readFile(file);
    const digest = createHash('sha256').update(bytes).digest('hex').slice(0, 12);
    const copy = sealRemains(bytes, this.codec).text ?? bytes;
    await storeDurably(this.disk, this.path('setAside', `${basename(file)}.${digest}.damaged`), copy);
  }

  async setAsideFiles(): Promise<DataProblem[]> {
    const names = await readdir(this.path('setAside')).catch(() => []);
    return names
      .filter((name) => name.endsWith('.damaged'))
      .map((name) => ({ kind: 'set-aside', file: this.path('setAside', name) }));
  }

  /** Only for the process that holds the folder's lock. */
  async removeLeftovers(): Promise<void> {
    const inside = ['leads', 'journal', 'backups', 'uploads', 'printed', 'setAside'] as const;
    const folders = [this.root, ...inside.map((name) => this.path(name))];
    await this.queue.run(async () => {
      for (const folder of folders) await removeLeftovers(this.disk, folder);
      for (const folder of [this.root, this.path('uploads')]) await removeAbandonedScratch(folder);
    });
    // Outside the queue, so that no lead waits for a drive that is slow to answer.
    await removeUnfinishedSaves(this.disk, this.root);
  }
}

/** Sorts by time, and never clashes with a name that another process or another kiosk makes. */
export function uniqueName(time = new Date()): string {
  return `${time.toISOString().replace(/[-:.]/g, '')}-${randomBytes(4).toString('hex')}`;
}

/** When a `uniqueName` was made. */
export function timeOfName(name: string): Date {
  return new Date(name.replace(/^(....)(..)(..)T(..)(..)(..)(...)Z.*/, '$1-$2-$3T$4:$5:$6.$7Z'));
}
