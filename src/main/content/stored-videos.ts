// Videos for packs, backups and the checks, none of which may hold one in memory or read one without need.

import { createHash } from 'node:crypto';
import { readFile, stat, utimes } from 'node:fs/promises';
import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import type { WriteFailure } from '@shared/data-problems';
import { ok, type Result } from '@shared/result';
import { ignoreProgress, type OnProgress } from '@shared/wording/message';
import type { DataFolder } from '../storage/data-folder';
import { attemptWrite, writeDurably } from '../storage/durable-write';
import {
  meter,
  readThrough,
  sizeOfAll,
  streamFile,
  watched,
  type Pieces,
  type Streamed,
} from '../storage/pieces';
import { checkRoom, spareBytes, type NoRoom } from '../storage/room';
import { storeSlowly } from '../storage/scratch-folder';
import { parseJson } from '../storage/stored-text';
import { digestIn } from './uploads';

/** By their names in `uploads/`. */
export type Videos = Map<string, Streamed>;

/** `misnamed` is a video whose bytes have changed. `garbled` is one that could not be read to its end. */
export class BadVideo extends Error {
  constructor(
    readonly video: string,
    readonly fault: 'misnamed' | 'garbled',
  ) {
    super(`${video} is ${fault}`);
  }
}

/** It throws before its end unless the video is what its name says, so a write of it never completes. */
export async function* asNamed(name: string, { pieces }: Streamed): Pieces {
  const hash = createHash('sha256');
  try {
    yield* watched(pieces(), (piece) => hash.update(piece));
  } catch {
    throw new BadVideo(name, 'garbled');
  }
  if (hash.digest('hex').slice(0, 32) !== digestIn(name)) throw new BadVideo(name, 'misnamed');
}

/** For `catch`. */
function nameOfBad(error: unknown): string {
  if (error instanceof BadVideo) return error.video;
  throw error;
}

/** What was found when each video was last read. It holds while the file keeps its `signature`. */
const verdicts = z.object({
  videos: z.record(z.string(), z.object({ signature: z.string(), isWhole: z.boolean() })),
});
type Verdicts = z.infer<typeof verdicts>['videos'];

/** The videos in a data folder. Each is checked whenever it is read, and is not read again just to be checked. */
export class StoredVideos {
  constructor(private readonly folder: DataFolder) {}

  /** Those that are here, and not known to be damaged. Their pieces throw `BadVideo` if they turn out to be. */
  async find(names: string[]): Promise<Videos> {
    const found: Videos = new Map();
    for (const name of names) {
      const video = await streamFile(this.folder.path('uploads', name));
      if (video && (await this.#verdictOn(name)) !== false)
        found.set(name, { size: video.size, pieces: () => this.#noting(name, asNamed(name, video)) });
    }
    return found;
  }

  /** Like `find`, but it first reads any that is new or has changed. */
  async findWhole(names: string[], onProgress = ignoreProgress): Promise<Videos> {
    const found = await this.find(names);
    const unread: Videos = new Map();
    for (const [name, video] of found) if (!(await this.#verdictOn(name))) unread.set(name, video);
    const metered = meter('checking-videos', sizeOfAll(unread), onProgress);
    for (const { pieces } of unread.values())
      await readThrough(metered(pieces())).catch((error: unknown) => found.delete(nameOfBad(error)));
    return found;
  }

  /** Runs `save` with those that are here, and again without any that turns out to be damaged. */
  async whileWhole<Outcome>(names: string[], save: (videos: Videos) => Promise<Outcome>): Promise<Outcome> {
    const videos = await this.find(names);
    for (;;) {
      try {
        return await save(videos);
      } catch (error) {
        videos.delete(nameOfBad(error));
      }
    }
  }

  /** Copies in those that are not whole here, and leaves room for leads. It throws `BadVideo` for one that is damaged. */
  async add(videos: Videos, onProgress: OnProgress): Promise<Result<undefined, WriteFailure | NoRoom>> {
    const { folder } = this;
    const here = await this.findWhole([...videos.keys()], onProgress);
    const lacking = new Map([...videos].filter(([name]) => !here.has(name)));
    const size = sizeOfAll(lacking);
    const room = lacking.size > 0 ? await checkRoom(folder.disk, folder.root, size + spareBytes) : ok();
    if (!room.ok) return room;

    const metered = meter('copying-videos', size, onProgress);
    for (const [name, video] of videos) {
      const file = folder.path('uploads', name);
      const stored = await attemptWrite(
        // A fresh date keeps it from the removal of stale uploads.
        here.has(name)
          ? utimes(file, new Date(), new Date())
          : storeSlowly(folder.disk, file, metered(asNamed(name, video))),
      );
      if (!stored.ok) return stored;
      await this.note(name, true);
    }
    return ok();
  }

  /** A note that is lost costs one more reading, so neither a failure nor another writer matters. */
  async note(name: string, isWhole: boolean): Promise<void> {
    const { folder } = this;
    const [earlier, signature] = [await this.#verdicts(), await this.#signatureOf(name)];
    if (!signature || isDeepStrictEqual(earlier[name], { signature, isWhole })) return;
    const text = JSON.stringify(
      { formatVersion: 1, videos: { ...earlier, [name]: { signature, isWhole } } },
      null,
      2,
    );
    await attemptWrite(writeDurably(folder.disk, folder.path('checkedVideos'), `${text}\n`));
  }

  async *#noting(name: string, pieces: Pieces): Pieces {
    try {
      yield* pieces;
    } catch (error) {
      if (error instanceof BadVideo && error.fault === 'misnamed') await this.note(name, false);
      throw error;
    }
    await this.note(name, true);
  }

  async #verdictOn(name: string): Promise<boolean | undefined> {
    const verdict = (await this.#verdicts())[name];
    return verdict?.signature === (await this.#signatureOf(name)) ? verdict?.isWhole : undefined;
  }

  async #verdicts(): Promise<Verdicts> {
    const text = await readFile(this.folder.path('checkedVideos'), 'utf8').catch(() => '');
    return verdicts.safeParse(parseJson(text)).data?.videos ?? {};
  }

  async #signatureOf(name: string): Promise<string | undefined> {
    const found = await stat(this.folder.path('uploads', name)).catch(() => undefined);
    return found && `${found.size} ${found.mtimeMs}`;
  }
}
