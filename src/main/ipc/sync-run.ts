import { setTimeout as pause } from 'node:timers/promises';
import type { HealthReport } from '@shared/health/report';
import { fail, type Result } from '@shared/result';
import type { StandAlert, StandView } from '@shared/sync/stand';
import type { UnitFacts } from '@shared/sync/status';
import { ignoreProgress, type Message } from '@shared/wording/message';
import { thisBuild } from '../health/checks/build';
import { packInPlace } from '../packs/pack-in-place';
import { Board, type News } from '../stand/board';
import { namesIn, verdictOf } from '../stand/own-facts';
import { memoryIn, type StandFile } from '../stand/stand-file';
import type { SyncProcess } from '../stand/sync-process';
import type { SyncOwner } from '../stand/sync-service';
import type { Presenter } from '../tours/presenter';
import { checkHealth } from './check-health';
import type { Desktop } from './desktop';
import type { Services } from './services';

const minuteMs = 60_000;
const tickMs = 15_000;

const everyMs = {
  /** Each new count wakes the worker of every other unit. */
  hours: 5 * minuteMs,
  /** The checks read every lead, so they wait for a lull, but not for ever. */
  verdict: 15 * minuteMs,
  verdictWhenBusy: 60 * minuteMs,
};

/** A capture is announced before its visitor is thanked, and the thanks should have the processor first. */
const nudgeDelayMs = 20;

const restartMs = { first: 250, longest: minuteMs };

interface SyncRunOwner {
  services: Services;
  desktop: Desktop;
  presenter: Presenter;
  startProcess: (stand: SyncOwner['stand']) => SyncProcess;
  /** Another unit has this one's id. */
  onTwin: () => void;
}

/** Sync from a start to a stop, under one membership. It keeps the process alive, and the windows told. */
export class SyncRun {
  readonly #board: Board;
  readonly #ticks = setInterval(() => void this.#tick(), tickMs).unref();
  #process?: SyncProcess;
  #nudge?: NodeJS.Timeout;
  #isStopped = false;
  #pack: UnitFacts['pack'];
  /** As JSON, to tell a change. */
  readonly #last = { facts: '', alerts: '[]', link: '' };
  readonly #doneAt = { hours: performance.now(), verdict: -Infinity };
  #hasUnsharedHours = false;
  #visitsAtLastTick: unknown;

  constructor(
    private readonly app: SyncRunOwner,
    private readonly file: StandFile,
    unit: string,
  ) {
    this.#board = new Board(unit, Date.now(), memoryIn(file, unit));
    this.#pack = packInPlace(app.services.packs);
    this.#visitsAtLastTick = app.services.visits.hours;
    void this.#keepAlive();
  }

  get view(): StandView {
    return this.#board.view(this.#facts, Date.now());
  }

  get alerts(): StandAlert[] {
    return this.#board.alerts(this.#facts, Date.now());
  }

  dismiss(ids: string[]): Promise<void> {
    this.#board.dismiss(ids, this.#facts, Date.now());
    this.#announce();
    return this.save();
  }

  forget(unit: string): Promise<void> {
    this.#board.forget(unit);
    this.#announce();
    return this.save();
  }

  /** Leads or the journal have been written to. It returns at once. */
  noteChange(): void {
    this.#hasUnsharedHours = true;
    if (this.#nudge) return;
    this.#nudge = setTimeout(() => {
      this.#nudge = undefined;
      this.#ask(({ sync }) => sync.noteChange());
    }, nudgeDelayMs);
  }

  /** A setting, the content or a tour has changed. */
  noteSetup(): void {
    this.#pack = packInPlace(this.app.services.packs);
    this.#publish();
  }

  noteReport(report: HealthReport): void {
    this.#doneAt.verdict = performance.now();
    this.#board.noteVerdict(verdictOf(report));
    this.#publish();
  }

  async runOnce(): Promise<Result<undefined, Message>> {
    await this.app.services.visits.save();
    const outcome = await this.#process?.call.sync.runOnce().catch(() => undefined);
    return outcome ?? fail('sync-interrupted');
  }

  /** It takes a few seconds at most, whatever the network does. */
  async stop(presence: UnitFacts['presence']): Promise<void> {
    this.#isStopped = true;
    clearInterval(this.#ticks);
    await this.#process?.end({ ...this.#facts, presence });
    await this.save();
  }

  /** A disk that refuses costs only the memory of who was seen, and of what was dismissed. */
  async save(): Promise<void> {
    const runningAt = this.#isStopped ? undefined : Date.now();
    await this.file.update(() => ({ memory: { ...this.#board.memory, runningAt } }));
  }

  get #facts(): UnitFacts {
    const names = namesIn(this.app.services.settings.values);
    const { ready } = this.#board.memory;
    return { ...names, version: thisBuild().version, ready, pack: this.#pack, presence: 'running' };
  }

  async #keepAlive(): Promise<void> {
    const { log } = this.app.desktop;
    const stand: SyncOwner['stand'] = {
      hear: (news) => Promise.resolve().then(() => this.#hear(news)),
      logError: (entry) => Promise.resolve().then(() => log.error(`In the sync process: ${entry}`)),
    };
    for (let waitMs = restartMs.first; ; waitMs = Math.min(2 * waitMs, restartMs.longest)) {
      const [process, startedAt] = [this.app.startProcess(stand), performance.now()];
      this.#process = process;
      process.call.sync.start(this.#facts).catch((error: unknown) => {
        log.error(String(error));
        return process.end();
      });
      await process.ended;
      this.#process = undefined;
      if (this.#hasStopped()) return;

      log.error('The sync process ended, and will be started again');
      this.#board.noteSilence(Date.now());
      this.#announce();
      if (performance.now() - startedAt > restartMs.longest) waitMs = restartMs.first;
      await pause(waitMs, undefined, { ref: false });
      if (this.#hasStopped()) return;
    }
  }

  #hasStopped(): boolean {
    return this.#isStopped;
  }

  #hear(news: News): void {
    this.#board.hear(news, Date.now());
    if (this.#isStopped) return;
    if (news.state.hasTwin) this.app.onTwin();
    this.#announce();

    const { state, problem } = this.#board.memory.link;
    const link = `${state}${problem ? `: ${problem.code}` : ''}`;
    if (link === this.#last.link) return;
    this.#last.link = link;
    this.app.desktop.log.info(`Sync is ${link}`);
    void this.save();
  }

  async #tick(): Promise<void> {
    const { services, presenter } = this.app;
    const isDue = (job: 'hours' | 'verdict', afterMs: number) =>
      performance.now() - this.#doneAt[job] >= afterMs;
    const hasVisitors = services.visits.hours !== this.#visitsAtLastTick;
    this.#visitsAtLastTick = services.visits.hours;
    this.#hasUnsharedHours ||= hasVisitors;
    this.noteSetup();
    this.#announce();
    await this.save();

    if (this.#hasUnsharedHours && isDue('hours', everyMs.hours)) {
      [this.#hasUnsharedHours, this.#doneAt.hours] = [false, performance.now()];
      await services.visits.save();
      this.#ask(({ sync }) => sync.shareHours());
    }
    const isBusy = hasVisitors || presenter.running !== undefined;
    if (isDue('verdict', isBusy ? everyMs.verdictWhenBusy : everyMs.verdict)) await this.#checkReady();
  }

  async #checkReady(): Promise<void> {
    if (this.#isStopped) return;
    this.#doneAt.verdict = performance.now();
    const report = await checkHealth(this.app.services, this.app.desktop, ignoreProgress).catch(
      () => undefined,
    );
    if (report) this.noteReport(report);
  }

  #publish(): void {
    const [facts, before] = [this.#facts, this.#last.facts];
    this.#last.facts = JSON.stringify(facts);
    if (this.#last.facts === before) return;
    this.#ask(({ sync }) => sync.publish(facts));
    this.#announce();
  }

  /** A process that is away, or that dies meanwhile, reads everything afresh at its next start. */
  #ask(call: (services: SyncProcess['call']) => Promise<void>): void {
    if (this.#process && !this.#isStopped) call(this.#process.call).catch(() => undefined);
  }

  #announce(): void {
    const { desktop } = this.app;
    const before = this.#last.alerts;
    this.#last.alerts = JSON.stringify(this.alerts);
    desktop.announce('stand.changed');
    if (this.#last.alerts !== before) desktop.announce('stand.alerted');
  }
}
