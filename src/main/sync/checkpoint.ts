import { randomBytes } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { z } from 'zod';
import type { SkipReason } from '@shared/wording/replication';
import type { DataFolder } from '../storage/data-folder';
import { attemptWrite, storeDurably } from '../storage/durable-write';
import { parseJson } from '../storage/stored-text';
import { beginning, Interruption, type Database, type Revision } from './database';
import { statusPrefix } from './documents';

const formatVersion = 1;

const stored = z.object({
  formatVersion: z.literal(formatVersion),
  fingerprint: z.string(),
  stamp: z.string().regex(/^[\w-]+$/),
  landmarks: z.array(z.object({ id: z.string(), rev: z.string() })),
  position: z.string(),
  syncedAt: z.iso.datetime().optional(),
  files: z.record(z.string(), z.tuple([z.int(), z.int(), z.array(z.int())])),
  skipped: z.array(z.tuple([z.string(), z.custom<SkipReason>((reason) => typeof reason === 'string')])),
});
export type StoredCheckpoint = z.infer<typeof stored>;

/** Nothing if it is missing, damaged, of another format or of another database. That costs only time. */
export async function readCheckpoint(
  folder: DataFolder,
  fingerprint: string,
): Promise<StoredCheckpoint | undefined> {
  const text = await readFile(folder.path('sync'), 'utf8').catch(() => '');
  const found = stored.safeParse(parseJson(text)).data;
  return found?.fingerprint === fingerprint ? found : undefined;
}

/** A stamp lies in one shard. These are likely to lie in all of them. */
const landmarkCount = 32;

/** No document of a fleet has a longer id, and a stranger's could make a request too large. */
const maxIdLength = 200;

const isStatus = ({ id }: Revision) => id.startsWith(statusPrefix);

/**
 * How far this unit has read, and the proof that the database has not gone back since.
 *
 * A revision is written only once, since every document has a random `iv`. To save, it puts a new stamp on the server, and
 * only then checks for the last stamp and for each revision met since. So all that it believes was true when the new
 * stamp was made, and any older state of the database lacks that stamp, between whichever two calls it is restored.
 */
export class Checkpoint {
  position: string;

  #savedPosition: string;
  #stamp?: string;
  #landmarks: Revision[];
  readonly #unconfirmed = new Map<string, Revision>();

  constructor(
    private readonly folder: DataFolder,
    private readonly database: Database,
    saved?: StoredCheckpoint,
  ) {
    this.position = this.#savedPosition = saved?.position ?? beginning;
    this.#stamp = saved?.stamp;
    this.#landmarks = saved?.landmarks ?? [];
  }

  get unconfirmedCount(): number {
    return this.#unconfirmed.size;
  }

  /** For every revision that the engine reads or writes. */
  note(revisions: Revision[]): void {
    for (const { id, rev } of revisions)
      if (id.length <= maxIdLength) this.#unconfirmed.set(`${rev} ${id}`, { id, rev });
  }

  /** Whether the database still has all that this unit has seen of it. */
  async holds(): Promise<boolean> {
    const met = [...this.#unconfirmed.values()];
    const [hasStamp, hasRevisions, hasStatuses] = await Promise.all([
      this.#stamp === undefined || this.database.hasStamp(this.#stamp),
      this.database.hasAll([...this.#landmarks, ...met.filter((each) => !isStatus(each))]),
      this.database.hasAll(met.filter(isStatus)),
    ]);
    // The server also forgets a status's old revisions. Only the position rests on them, so it alone goes back.
    if (!hasStatuses) {
      this.position = this.#savedPosition;
      for (const [key, each] of this.#unconfirmed) if (isStatus(each)) this.#unconfirmed.delete(key);
    }
    return hasStamp && hasRevisions;
  }

  /** Saves nothing, and resolves to false, unless it `holds`. */
  async save(
    rest: Omit<StoredCheckpoint, 'formatVersion' | 'stamp' | 'landmarks' | 'position'>,
  ): Promise<boolean> {
    const { database, folder } = this;
    const [former, stamp] = [this.#stamp, `vitrine-${randomBytes(16).toString('hex')}`];
    await database.putStamp(stamp);
    if (!(await this.holds())) return database.removeStamp(stamp).then(() => false);

    const lasting = [...this.#unconfirmed.values()].filter((each) => !isStatus(each));
    const landmarks = [...this.#landmarks, ...lasting].slice(-landmarkCount);
    const text = JSON.stringify({ formatVersion, stamp, landmarks, position: this.position, ...rest });
    const saved = await attemptWrite(storeDurably(folder.disk, folder.path('sync'), `${text}\n`));
    if (!saved.ok) {
      await database.removeStamp(stamp);
      throw new Interruption({ code: 'sync-place-not-saved', cause: saved.error });
    }
    [this.#stamp, this.#landmarks, this.#savedPosition] = [stamp, landmarks, this.position];
    this.#unconfirmed.clear();
    if (former) await database.removeStamp(former);
    return true;
  }

  rewind(): void {
    this.position = this.#savedPosition = beginning;
  }

  forget(): void {
    this.rewind();
    [this.#stamp, this.#landmarks] = [undefined, []];
    this.#unconfirmed.clear();
  }
}
