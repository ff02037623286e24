import type { Link, StandAlert, StandView } from '@shared/sync/stand';
import { statusTimes, type UnitFacts, type UnitStatus, type Verdict } from '@shared/sync/status';
import type { SyncState } from '../sync/host';
import { alertsOf, type Raised } from './alerts';
import { unitsOf, withStatus } from './roster';
import type { Memory } from './stand-file';
import { noCounts, type Counts } from './tally';

/** What the engine has found since it last told. */
export interface News {
  state: SyncState;
  counts: Counts;
  statuses: { status: UnitStatus; isFresh: boolean }[];
}

const maxDismissed = 2000;

/** A working link has a round at each status. After a longer gap, this unit has been asleep or cut off. */
const longestGapMs = 3 * statusTimes.everyMs;

function linkOf({ isLive, failure, clockWarning, skipped, syncedAt }: SyncState): Link {
  const state = isLive ? 'live' : failure ? 'down' : 'connecting';
  return { state, problem: failure ?? clockWarning ?? skipped[0], syncedAt };
}

/** What one unit knows of the stand. It has no clock and no disk: `now` is in ms, and `memory` is what to store. */
export class Board {
  #memory: Memory;
  #counts = noCounts;
  #downSince?: number;

  constructor(unit: string, now: number, earlier?: Memory) {
    const fresh = { unit, joinedAt: now, others: [], waiting: 0, received: [], dismissed: [] };
    const link = { state: 'connecting', syncedAt: earlier?.link.syncedAt } as const;
    this.#memory = { ...(earlier ?? fresh), link, listening: undefined };
  }

  get memory(): Memory {
    return this.#memory;
  }

  hear({ state, counts, statuses }: News, now: number): void {
    const { listening: before, link: earlier } = this.#memory;
    const isUnbroken = before !== undefined && now - before.until < longestGapMs;
    let { others } = this.#memory;
    for (const { status, isFresh } of statuses)
      others = withStatus(others, status, isFresh && isUnbroken, now);

    const link = linkOf(state);
    // The engine's own record is of the last round that changed something.
    if (link.state !== 'live' && (earlier.syncedAt ?? '') > (link.syncedAt ?? ''))
      link.syncedAt = earlier.syncedAt;
    const until = Date.parse(link.syncedAt ?? '');
    const listening =
      link.state === 'live' && until ? { since: isUnbroken ? before.since : now, until } : undefined;
    if (link.state !== 'connecting')
      this.#downSince = link.state === 'down' ? (this.#downSince ?? now) : undefined;

    // A new sync process finds every lead on the disk, and no longer knows which were received.
    const known = new Set(this.#memory.received);
    const received = counts.flagged.flatMap(({ id, isFromFleet }) =>
      isFromFleet || known.has(id) ? id : [],
    );
    this.#counts = counts;
    this.#change({ others, link, listening, received, waiting: state.waiting });
  }

  /** The sync process has died. */
  noteSilence(now: number): void {
    const link = { ...this.#memory.link, state: 'down', problem: { code: 'sync-interrupted' } } as const;
    this.#downSince ??= now;
    this.#change({ link, listening: undefined });
  }

  /** For a command beside the app, which has the link. */
  takeLinkOf({ link, listening }: Memory): void {
    this.#change({ link, listening });
  }

  noteVerdict(ready: Verdict): void {
    this.#change({ ready });
  }

  forget(unit: string): void {
    const { others } = this.#memory;
    this.#change({
      others: others.map((each) => (each.status.unit === unit ? { ...each, isForgotten: true } : each)),
    });
  }

  dismiss(ids: string[], own: UnitFacts, now: number): void {
    const covered = this.#raised(own, now).flatMap(({ alert, covers }) =>
      ids.includes(alert.id) ? covers : [],
    );
    this.#change({ dismissed: [...this.#memory.dismissed, ...covered].slice(-maxDismissed) });
  }

  view(facts: UnitFacts, now: number): StandView {
    const { unit, others, link, listening, waiting } = this.#memory;
    const own = { ...facts, unit, waiting, at: new Date(now).toISOString() };
    const { total, today } = this.#counts;
    return {
      link,
      event: facts.event,
      total,
      units: unitsOf({ own, others, listening, today: new Map(today), now }),
    };
  }

  alerts(own: UnitFacts, now: number): StandAlert[] {
    return this.#raised(own, now).map(({ alert }) => alert);
  }

  #raised(own: UnitFacts, now: number): Raised[] {
    const { joinedAt, received, dismissed } = this.#memory;
    const { link, units } = this.view(own, now);
    return alertsOf({
      flagged: this.#counts.flagged,
      received: new Set(received),
      dismissed: new Set(dismissed),
      downSince: this.#downSince,
      link,
      units,
      joinedAt,
      now,
    });
  }

  #change(changes: Partial<Memory>): void {
    this.#memory = { ...this.#memory, ...changes };
  }
}
