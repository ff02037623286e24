import { createHash, randomUUID } from 'node:crypto';
import { maxCaptionsBytes } from '@shared/content/video';
import type { WriteFailure } from '@shared/data-problems';
import { fail, ok, type Result } from '@shared/result';
import type { DataFolder } from '../storage/data-folder';
import type { NewFile } from '../storage/disk';
import { attemptWrite, makeFolderDurably, putInPlace, WriteQueue } from '../storage/durable-write';
import { checkRoom, spareBytes } from '../storage/room';
import { scratchIn } from '../storage/scratch-folder';
import { StoredVideos } from './stored-videos';
import { storeUpload } from './uploads';

/** A lead's flush may have to wait for all that the disk is owed, so that is never much. */
const flushEveryBytes = 16 * 2 ** 20;

/** A window that has sent nothing for this long was closed or locked. */
export const abandonedAfterMs = 60_000;

/** A video on its way in, under a name that an erasure does not take for a leftover. */
class Arrival {
  readonly token = randomUUID();
  readonly #hash = createHash('sha256');
  readonly #temporary: string;
  #file?: NewFile;
  #received = 0;
  #flushed = 0;

  constructor(
    private readonly folder: DataFolder,
    private readonly size: number,
    private readonly extension: string,
  ) {
    this.#temporary = scratchIn(folder.path('uploads'));
  }

  get lacking(): number {
    return this.size - this.#received;
  }

  /** Final once nothing is lacking. */
  get name(): string {
    return `${this.#hash.copy().digest('hex').slice(0, 32)}.${this.extension}`;
  }

  /** With the last chunk, it resolves once the video would survive a power cut. */
  async append(bytes: Uint8Array): Promise<void> {
    const { disk } = this.folder;
    this.#file ??= await disk.openNew(this.#temporary);
    await this.#file.appendFile(bytes);
    this.#hash.update(bytes);
    this.#received += bytes.length;
    if (this.lacking > 0 && this.#received - this.#flushed < flushEveryBytes) return;

    await this.#file.sync();
    this.#flushed = this.#received;
    if (this.lacking > 0) return;
    await this.#file.close();
    await putInPlace(disk, this.#temporary, this.folder.path('uploads', this.name));
    await new StoredVideos(this.folder).note(this.name, true);
  }

  /** What cannot be removed now goes with the leftovers at the next start. */
  async tidy(): Promise<void> {
    await this.#file?.close().catch(() => undefined);
    await this.folder.disk.remove(this.#temporary).catch(() => undefined);
  }
}

/** Takes in one video at a time. Main parses none: the sandboxed window has played it first. */
export class Videos {
  /** Not the data folder's queue, where a chunk would hold up a lead. */
  readonly #steps = new WriteQueue();
  #arrival?: Arrival;
  #patience?: NodeJS.Timeout;

  constructor(private readonly folder: DataFolder) {}

  begin(
    size: number,
    extension: string,
  ): Promise<Result<{ token: string }, WriteFailure | 'no-room-for-video'>> {
    return this.#steps.run(async () => {
      await this.#end();
      const uploads = this.folder.path('uploads');
      const made = await attemptWrite(makeFolderDurably(this.folder.disk, uploads));
      if (!made.ok) return made;
      const room = await checkRoom(this.folder.disk, uploads, size + spareBytes);
      if (!room.ok) return fail('no-room-for-video');

      this.#arrival = new Arrival(this.folder, size, extension);
      const { token } = this.#arrival;
      this.#patience = setTimeout(() => void this.cancel(token), abandonedAfterMs).unref();
      return ok({ token });
    });
  }

  append(
    token: string,
    bytes: Uint8Array,
  ): Promise<Result<{ url?: string }, WriteFailure | 'cancelled' | 'too-large'>> {
    return this.#steps.run(async () => {
      const arrival = this.#arrival;
      if (arrival?.token !== token) return fail('cancelled');
      const saved =
        bytes.length > arrival.lacking ? fail('too-large') : await attemptWrite(arrival.append(bytes));
      if (saved.ok && arrival.lacking > 0) {
        this.#patience?.refresh();
        return ok({});
      }
      await this.#end();
      return saved.ok ? ok({ url: `/uploads/${arrival.name}` }) : saved;
    });
  }

  cancel(token: string): Promise<void> {
    return this.#steps.run(async () => {
      if (this.#arrival?.token === token) await this.#end();
    });
  }

  async addCaptions(text: string): Promise<Result<{ url: string }, WriteFailure | 'too-large'>> {
    const bytes = Buffer.from(text);
    if (bytes.length > maxCaptionsBytes) return fail('too-large');
    const saved = await storeUpload(this.folder, bytes, 'vtt');
    return saved.ok ? ok({ url: `/uploads/${saved.value}` }) : saved;
  }

  async #end(): Promise<void> {
    clearTimeout(this.#patience);
    await this.#arrival?.tidy();
    this.#arrival = undefined;
  }
}
