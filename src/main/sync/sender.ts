import type { SkipReason } from '@shared/wording/replication';
import { mergeHours, unitHour, type UnitHour } from '../visits/unit-hours';
import type { Content, FleetDocument } from './documents';
import type { Parts } from './parts';
import { Skipped } from './skipped';

/** `length` is in characters of sealed data, and matters only where leads have their cards' pictures. */
const perBatch = { documents: 500, length: 4_000_000 };

/** Sends what this unit holds and the server may lack. A document never changes, so one that is already there is done. */
export class Sender {
  /** What cannot be sent. It stays waiting, and is not tried again until `retryRefused`. */
  readonly refused = new Skipped();

  readonly #refusedKeys = new Set<string>();
  /** The fullest copy of each hour, by its document's id. */
  #hours = new Map<string, UnitHour>();
  readonly #sentHours = new Set<string>();

  constructor(private readonly parts: Parts) {}

  takeHours(hours: UnitHour[]): void {
    const merged = mergeHours(
      [...this.#hours.values()],
      hours.flatMap((each) => unitHour.safeParse(each).data ?? []),
    );
    this.#hours = new Map(
      merged.map((value) => [this.parts.documents.idOf({ kind: 'hours', value }), value]),
    );
  }

  markSent(key: string): void {
    if (key.startsWith('hours:')) this.#sentHours.add(key);
    else this.parts.holdings.markSent(key);
  }

  markUnsent(key: string): void {
    this.#refusedKeys.delete(key);
    this.#sentHours.delete(key);
    this.parts.holdings.markUnsent(key);
  }

  markAllUnsent(): void {
    this.retryRefused();
    this.#sentHours.clear();
    this.parts.holdings.markAllUnsent();
  }

  retryRefused(): void {
    this.#refusedKeys.clear();
    this.refused.clear();
  }

  /** Resolves to whether there was anything to send. */
  async sendBatch(): Promise<boolean> {
    const { database, checkpoint } = this.parts;
    const refusedBefore = this.#refusedKeys.size;
    const batch = await this.#nextBatch();
    if (batch.length === 0) return this.#refusedKeys.size > refusedBefore;

    const outcomes = await database.write(batch.map(({ document }) => document));
    const taken = batch
      .filter((_, index) => outcomes[index] === 'conflict')
      .map(({ document }) => document._id);
    const revisions = [
      ...outcomes.filter((each) => typeof each !== 'string'),
      ...(await database.revisionsOf(taken)),
    ];
    checkpoint.note(revisions);

    const there = new Set(revisions.map(({ id }) => id));
    for (const { key, document } of batch) {
      if (there.has(document._id)) this.markSent(key);
      else this.#refuse(key, document._id, 'refused');
    }
    return true;
  }

  async #nextBatch(): Promise<{ key: string; document: FleetDocument }[]> {
    const { documents } = this.parts;
    const batch = [];
    let length = 0;
    for await (const [key, content] of this.#unsent()) {
      const document = documents.seal(content);
      if (typeof document === 'string') {
        this.#refuse(key, documents.idOf(content), document);
        continue;
      }
      batch.push({ key, document });
      length += document.data.length;
      if (batch.length >= perBatch.documents || length >= perBatch.length) break;
    }
    return batch;
  }

  async *#unsent(): AsyncGenerator<[key: string, Content]> {
    const { holdings } = this.parts;
    const keys = new Set<string>();
    for (const key of holdings.waiting) {
      if (!this.#refusedKeys.has(key)) keys.add(key);
      if (keys.size >= perBatch.documents) break;
    }
    yield* holdings.read(keys);
    for (const [id, value] of this.#hours)
      if (!this.#sentHours.has(id) && !this.#refusedKeys.has(id)) yield [id, { kind: 'hours', value }];
  }

  #refuse(key: string, id: string, reason: SkipReason): void {
    this.#refusedKeys.add(key);
    this.refused.add(id, reason);
  }
}
