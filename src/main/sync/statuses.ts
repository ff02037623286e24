import { statusTimes, type UnitFacts, type UnitStatus } from '@shared/sync/status';
import { statusPrefix } from './documents';
import type { Parts } from './parts';

/** Of those that are read at the start. Any others are heard with their next status. */
const maxUnits = 200;

/** The one document that changes: each unit's word about itself. */
export class Statuses {
  /** Set once the feed is followed as it happens. */
  areFresh = false;

  #facts?: UnitFacts;
  #sent?: { facts: UnitFacts; waiting: number; at: number };
  #rev?: string;
  #overwrittenInARow = 0;
  #hasReadAll = false;

  constructor(
    private readonly parts: Parts,
    private readonly unit: string,
  ) {}

  /** Once could be a restore of the server, or an answer that was lost. */
  get hasTwin(): boolean {
    return this.#overwrittenInARow >= 3;
  }

  get dueInMs(): number {
    if (!this.#facts) return statusTimes.everyMs;
    const [sent, { size }] = [this.#sent, this.parts.holdings.waiting];
    if (sent?.facts !== this.#facts || (sent.waiting > 0 && size === 0)) return 0;
    return Math.max(0, sent.at + statusTimes.everyMs - performance.now());
  }

  publish(facts: UnitFacts): void {
    this.#facts = { ...facts };
  }

  markUnsent(): void {
    [this.#sent, this.#rev] = [undefined, undefined];
  }

  hear(status: UnitStatus): void {
    if (status.unit !== this.unit) this.parts.host.hearStatus?.(status, this.areFresh);
  }

  /** The checkpoint is past the last word of a unit that has gone quiet. */
  async readAllOnce(): Promise<void> {
    if (this.#hasReadAll) return;
    const { database, documents } = this.parts;
    for (const { id } of (await database.revisionsUnder([statusPrefix])).slice(0, maxUnits)) {
      const opened = documents.open(id, await database.read(id));
      if (typeof opened !== 'string' && opened.kind === 'unit' && !opened.isUnderFormerSecret)
        this.hear(opened.value);
    }
    this.#hasReadAll = true;
  }

  async sendIfDue(): Promise<void> {
    const { database, documents, holdings, skipped } = this.parts;
    const [facts, waiting] = [this.#facts, holdings.waiting.size];
    if (!facts || this.dueInMs > 0) return;
    const value = { ...facts, unit: this.unit, at: new Date().toISOString(), waiting };
    const document = documents.seal({ kind: 'unit', value });
    if (typeof document === 'string') throw new Error('A status is too large to send');

    let [outcome] = await database.write([{ ...document, _rev: this.#rev }]);
    this.#overwrittenInARow = outcome === 'conflict' && this.#rev ? this.#overwrittenInARow + 1 : 0;
    if (outcome === 'conflict') {
      const [current] = await database.revisionsOf([document._id]);
      [outcome] = await database.write([{ ...document, _rev: current?.rev }]);
    }
    if (outcome === 'refused') skipped.add(document._id, outcome);
    if (typeof outcome === 'object') this.#rev = outcome.rev;
    this.#sent = { facts, waiting, at: performance.now() };
  }
}
