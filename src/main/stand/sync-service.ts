import { setTimeout as pause } from 'node:timers/promises';
import { errorEntry } from '@shared/error-text';
import type { Result } from '@shared/result';
import type { UnitFacts } from '@shared/sync/status';
import type { Message } from '@shared/wording/message';
import { readMembership } from '../fleet/membership';
import type { ServerAdmin } from '../fleet/server-admin';
import { DataFolder } from '../storage/data-folder';
import type { News } from './board';
import { coalesced } from './coalesced';
import { openUnitSync, type Keeper, type UnitSync } from './unit-sync';

/** All that the sync process is given. It has no key, and so can open no lead. */
export interface SyncContext {
  root: string;
  device: string;
  event: string;
}

/** What the sync process may ask of the app. */
export interface SyncOwner {
  keeper: Omit<Keeper, 'hearError'>;
  stand: { hear(news: News): Promise<void>; logError(entry: string): Promise<void> };
}

export interface SyncServices {
  sync: SyncService;
  server: ServerAdmin;
}

const newsRestMs = 250;

/** With no news at all, midnight must still end the day. */
const recountMs = 60_000;

const lastRoundMs = 2000;

/** Keeps the unit in sync, in the sync process. */
export class SyncService {
  #opening?: Promise<UnitSync>;
  #opened?: UnitSync;
  readonly #tell = coalesced(() => this.#tellNow(), newsRestMs);

  constructor(
    private readonly context: SyncContext,
    private readonly app: SyncOwner,
  ) {}

  async start(facts: UnitFacts): Promise<void> {
    const sync = await this.#open();
    sync.engine.publishStatus(facts);
    await sync.shareHours();
    sync.engine.start();
    this.#tell();
    setInterval(this.#tell, recountMs).unref();
  }

  async noteChange(): Promise<void> {
    (await this.#open()).engine.noteChange();
  }

  async publish(facts: UnitFacts): Promise<void> {
    (await this.#open()).engine.publishStatus(facts);
    this.#tell();
  }

  async shareHours(): Promise<void> {
    await (await this.#open()).shareHours();
  }

  /** The app has heard the outcome by the time that it resolves. */
  async runOnce(): Promise<Result<undefined, Message>> {
    const sync = await this.#open();
    await sync.shareHours();
    const outcome = await sync.engine.runOnce();
    await this.#tellNow();
    return outcome;
  }

  /** Tries briefly to send what waits, and to tell the others why this unit falls silent. */
  async stop(facts: UnitFacts): Promise<void> {
    const { engine } = await this.#open();
    engine.publishStatus(facts);
    await Promise.race([this.runOnce(), pause(lastRoundMs, undefined, { ref: false })]);
    await this.#tellNow();
    this.#opened = undefined;
    await engine.stop();
  }

  async #tellNow(): Promise<void> {
    if (this.#opened) await this.app.stand.hear(this.#opened.takeNews());
  }

  #open(): Promise<UnitSync> {
    return (this.#opening ??= this.#read());
  }

  async #read(): Promise<UnitSync> {
    const { context, app } = this;
    const folder = new DataFolder(context.root);
    const membership = await readMembership(folder);
    if (!membership) throw new Error('This unit is in no fleet');
    const keeper: Keeper = {
      storeVersions: (versions) => app.keeper.storeVersions(versions),
      takeErasures: (erasures) => app.keeper.takeErasures(erasures),
      takeHours: (hours) => app.keeper.takeHours(hours),
      hearError: (error) => void app.stand.logError(errorEntry(error)),
    };
    return (this.#opened = await openUnitSync(folder, membership, context, keeper, this.#tell));
  }
}
