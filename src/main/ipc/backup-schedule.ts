import { fail, type Result } from '@shared/result';
import type { Message } from '@shared/wording/message';

const delaysMs = { afterStart: 3000, afterChange: 60_000, afterTrouble: 300_000 };

/** Decides when the app repairs, backs up and mirrors. */
export class BackupSchedule {
  /** Why the latest round failed. */
  failure?: Message;
  /** Hears of each round but the last, at quitting. */
  onRound?: () => void;
  #timer?: NodeJS.Timeout;
  #hasChanges = false;

  constructor(
    private readonly backUp: () => Promise<Result<undefined, Message>>,
    private readonly hasMirror: () => boolean,
  ) {}

  /** Late enough that the first screen does not share the processor with it. */
  start(): void {
    this.#after(delaysMs.afterStart);
  }

  /** A busy stand is backed up once a minute, and not after each lead. */
  noteChange(): void {
    if (!this.#hasChanges) this.#after(delaysMs.afterChange);
    this.#hasChanges = true;
  }

  /** So that a stick pulled out after closing holds the last lead. */
  async finish(): Promise<void> {
    if (this.#hasChanges) await this.#run();
    clearTimeout(this.#timer);
  }

  #after(delayMs: number): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => void this.#run().then(this.onRound), delayMs).unref();
  }

  async #run(): Promise<void> {
    this.#hasChanges = false;
    const outcome = await this.backUp().catch(() => fail('auto-backup-cut-short'));
    this.failure = outcome.ok ? undefined : outcome.error;
    // A mirror may be plugged in at any time, and a full disk may be cleared.
    if (this.hasMirror() || this.failure) this.#retry();
  }

  #retry(): void {
    if (!this.#hasChanges) this.#after(delaysMs.afterTrouble);
  }
}
