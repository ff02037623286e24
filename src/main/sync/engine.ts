import { fail, ok, type Result } from '@shared/result';
import type { UnitFacts } from '@shared/sync/status';
import type { Message } from '@shared/wording/message';
import type { Membership } from '../fleet/membership';
import type { DataFolder } from '../storage/data-folder';
import { WriteQueue } from '../storage/durable-write';
import type { UnitHour } from '../visits/unit-hours';
import { Checkpoint, readCheckpoint } from './checkpoint';
import { CouchDatabase } from './couch-database';
import { Interruption, type Database } from './database';
import { Documents } from './documents';
import { Holdings } from './holdings';
import type { SyncHost, SyncState } from './host';
import type { Parts } from './parts';
import { NotStored, Receiver } from './receiver';
import { Sender } from './sender';
import { Skipped } from './skipped';
import { Statuses } from './statuses';

/** How many revisions may wait to be confirmed: in the middle of a round, and at the end of one that only read statuses. */
const maxUnconfirmed = { midRound: 5000, atRest: 100 };

/** A server that is away is asked often, so that its return is soon noticed. One that refuses is not pestered. */
function pauseMs({ code }: Message, failuresInARow: number): number {
  const longest = code === 'fleet-no-answer' ? 4000 : 30_000;
  return Math.min(250 * 2 ** failuresInARow, longest) * (0.5 + Math.random() / 2);
}

/**
 * Keeps a data folder and the fleet's database alike. Both hold a set of versions and erasures that only grows, but
 * for what the erasures rule out, and a round gives each what it lacks. So no order of rounds can change the result.
 */
export class SyncEngine {
  readonly #statuses: Statuses;
  readonly #sender: Sender;
  readonly #receiver: Receiver;
  readonly #rounds = new WriteQueue();
  #outcome: Pick<SyncState, 'isLive' | 'failure' | 'syncedAt'>;
  #savedVersion?: number;
  #told = '';

  #background?: Promise<void>;
  #isWatching = false;
  #isStopped = false;
  #isLookQueued = false;
  #hasWork = false;
  #endPause?: () => void;

  private constructor(
    private readonly parts: Parts,
    unit: string,
    syncedAt?: string,
  ) {
    this.#statuses = new Statuses(parts, unit);
    this.#sender = new Sender(parts);
    this.#receiver = new Receiver(parts, this.#sender, this.#statuses);
    this.#outcome = { isLive: false, syncedAt };
  }

  /** Reads the folder, so that `state` and the labels are known. It writes nothing, and opens no socket. */
  static async open(
    folder: DataFolder,
    { fleet, unit }: Membership,
    host: SyncHost,
    database: Database = new CouchDatabase(fleet),
  ): Promise<SyncEngine> {
    const documents = new Documents(fleet);
    const saved = await readCheckpoint(folder, documents.fingerprint);
    const holdings = new Holdings(folder.root, documents, host, saved?.files ?? {});
    const [checkpoint, skipped] = [new Checkpoint(folder, database, saved), new Skipped(saved?.skipped)];
    const engine = new SyncEngine(
      { database, documents, holdings, checkpoint, skipped, host },
      unit,
      saved?.syncedAt,
    );
    await engine.#look();
    return engine;
  }

  get state(): SyncState {
    const { holdings, database, skipped } = this.parts;
    return {
      ...this.#outcome,
      waiting: holdings.waiting.size,
      clockWarning: database.clockWarning(),
      skipped: new Skipped([...skipped.entries, ...this.#sender.refused.entries]).messages,
      hasTwin: this.#statuses.hasTwin,
    };
  }

  /** Receives and sends until nothing is left. It may be called while the engine runs in the background. */
  runOnce(): Promise<Result<undefined, Message>> {
    return this.#rounds.run(async () => {
      if (this.#outcome.failure) this.#sender.retryRefused();
      try {
        await this.#round();
        this.#outcome = { isLive: true, syncedAt: new Date().toISOString() };
      } catch (error) {
        this.#noteFailure(error);
      }
      const { failure } = this.#outcome;
      this.#statuses.areFresh = !failure;
      this.#tell();
      return failure ? fail(failure) : ok();
    });
  }

  /** Runs a round whenever there is news, here or on the server. */
  start(): void {
    this.#background ??= this.#follow();
  }

  /** For good. It breaks off the round under way, which loses nothing. Call it after `runOnce` too. */
  async stop(): Promise<void> {
    this.#isStopped = true;
    this.#wake();
    await this.parts.database.close();
    await this.#background;
    await this.#rounds.drained();
  }

  /** Leads or the journal have been written to. */
  noteChange(): void {
    if (this.#isLookQueued) return;
    this.#isLookQueued = true;
    // Apart from the rounds, so that a server that hangs does not delay the count of what is waiting.
    setImmediate(() => {
      this.#isLookQueued = false;
      void this.#look().then(() => this.#wake());
    });
  }

  /** It goes with the next round, and is repeated every `statusTimes.everyMs`. */
  publishStatus(facts: UnitFacts): void {
    this.#statuses.publish(facts);
    this.#wake();
  }

  /** Give all that this unit holds at the start, other units' included, and later those that have changed. */
  publishHours(hours: UnitHour[]): void {
    this.#sender.takeHours(hours);
    this.#wake();
  }

  async #round(): Promise<void> {
    await this.parts.holdings.refresh();
    await this.#statuses.readAllOnce();
    if (await this.#exchange()) return;
    this.#startOver();
    if (await this.#exchange()) return;
    this.#startOver();
    throw new Interruption({ code: 'sync-server-forgets' });
  }

  /** Resolves to false if the database turns out to have gone back. */
  async #exchange(): Promise<boolean> {
    const { holdings, checkpoint } = this.parts;
    let notStored: NotStored | undefined;
    const receive = () =>
      this.#receiver.receiveBatch().catch((error: unknown) => {
        if (!(error instanceof NotStored)) throw error;
        notStored = error;
        return false;
      });

    for (let isBusy = true; isBusy;) {
      this.#rewindAfterLoss();
      // Receiving comes first, so that nothing is sent that is already there, or has been erased.
      isBusy = (!notStored && (await receive())) || (await this.#sender.sendBatch()) || holdings.hasLost;
      await this.#statuses.sendIfDue();
      this.#tell();
      if (!notStored && checkpoint.unconfirmedCount > maxUnconfirmed.midRound && !(await this.#save()))
        return false;
    }

    const hasNews =
      holdings.version !== this.#savedVersion || checkpoint.unconfirmedCount > maxUnconfirmed.atRest;
    const { position } = checkpoint;
    const holds = await (hasNews && !notStored ? this.#save() : checkpoint.holds());
    if (holds && notStored) throw notStored;
    return holds && (checkpoint.position === position || this.#exchange());
  }

  /** What this unit's disk has lost is somewhere in the feed. */
  #rewindAfterLoss(): void {
    const { holdings, checkpoint } = this.parts;
    if (holdings.hasLost) checkpoint.rewind();
    holdings.hasLost = false;
  }

  async #save(): Promise<boolean> {
    const { holdings, checkpoint, documents, skipped } = this.parts;
    this.#rewindAfterLoss();
    const { version } = holdings;
    const isSaved = await checkpoint.save({
      fingerprint: documents.fingerprint,
      syncedAt: new Date().toISOString(),
      files: holdings.fileNotes(),
      skipped: skipped.entries,
    });
    if (isSaved) this.#savedVersion = version;
    return isSaved;
  }

  /** Nothing is known of the server any more: all of it is read again, and then all that it lacks is sent. */
  #startOver(): void {
    this.parts.checkpoint.forget();
    this.parts.skipped.clear();
    this.#sender.markAllUnsent();
    this.#statuses.markUnsent();
    this.#statuses.areFresh = false;
    this.#savedVersion = undefined;
  }

  async #follow(): Promise<void> {
    let failuresInARow = 0;
    while (!this.#isStopped) {
      this.#hasWork = false;
      const before = this.#outcome.failure?.code;
      const outcome = await this.runOnce();
      // A server that is starting up fails in a new way for a moment.
      failuresInARow = !outcome.ok && outcome.error.code === before ? failuresInARow + 1 : 0;
      if (outcome.ok) this.#watchServer();
      await this.#pause(outcome.ok ? this.#statuses.dueInMs : pauseMs(outcome.error, failuresInARow));
    }
  }

  /** One request serves until it is answered, whatever rounds run meanwhile. */
  #watchServer(): void {
    if (this.#isStopped || this.#isWatching) return;
    this.#isWatching = true;
    void this.parts.database
      .waitForChange(this.parts.checkpoint.position)
      // The next round names the failure. If only long polls fail, rounds take their place at this pace.
      .catch(() => new Promise((resolve) => setTimeout(resolve, 1000).unref()))
      .then(() => {
        this.#isWatching = false;
        this.#wake();
      });
  }

  async #pause(ms: number): Promise<void> {
    if (this.#hasWork) return;
    let timer: NodeJS.Timeout | undefined;
    await new Promise<void>((resolve) => ([this.#endPause, timer] = [resolve, setTimeout(resolve, ms)]));
    clearTimeout(timer);
  }

  #wake(): void {
    this.#hasWork = true;
    this.#endPause?.();
  }

  async #look(): Promise<void> {
    await this.parts.holdings.refresh().catch((error: unknown) => this.#noteFailure(error));
    this.#tell();
  }

  #noteFailure(error: unknown): void {
    if (!(error instanceof Interruption)) this.parts.host.hearError?.(error);
    const failure: Message = error instanceof Interruption ? error.failure : { code: 'sync-interrupted' };
    const isLive = error instanceof NotStored || failure.code === 'sync-place-not-saved';
    this.#outcome = { ...this.#outcome, failure, isLive };
  }

  #tell(): void {
    const { state } = this;
    const json = JSON.stringify(state);
    if (json !== this.#told && !this.#isStopped) this.parts.host.hearState?.(state);
    this.#told = json;
  }
}
