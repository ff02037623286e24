import type { VideoBackupStatus } from '@shared/desk/overview';
import { fail, type Result } from '@shared/result';
import type { Message, OnProgress } from '@shared/wording/message';

interface Copier {
  copyVideos(onProgress: OnProgress): Promise<Result<undefined, Message>>;
  stopCopyingVideos(): unknown;
}

/** A drive that fails at the end of a gigabyte is not sent it again each minute. */
const afterFaultMs = 30 * 60_000;

/** Follows each backup of the leads with the videos that its places lack. Nothing waits for it, not even a quit. */
export class VideoBackup {
  status: VideoBackupStatus = {};
  #running?: Promise<void>;
  #notBefore = 0;
  #hasEnded = false;

  constructor(private readonly copier: Copier) {}

  startIfDue(): void {
    if (!this.#hasEnded && performance.now() >= this.#notBefore) this.#running ??= this.#run();
  }

  /** For another mirror. */
  async restart(): Promise<void> {
    await this.interrupt();
    this.#notBefore = 0;
    this.startIfDue();
  }

  /** Cuts a copy short. What is lacking is copied after a later backup. */
  async interrupt(): Promise<void> {
    if (this.#running) await Promise.allSettled([this.copier.stopCopyingVideos(), this.#running]);
  }

  /** For a quit. */
  async end(): Promise<void> {
    this.#hasEnded = true;
    await this.interrupt();
  }

  async #run(): Promise<void> {
    const outcome = await this.copier
      .copyVideos((progress) => (this.status = { progress }))
      .catch(() => fail('auto-backup-cut-short'));
    const hasWritten = this.status.progress !== undefined;
    if (!outcome.ok && hasWritten) this.#notBefore = performance.now() + afterFaultMs;
    this.status = outcome.ok ? {} : { failure: outcome.error };
    this.#running = undefined;
  }
}
