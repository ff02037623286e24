import { groupBy } from '@shared/group-by';
import type { Message } from '@shared/wording/message';
import type { SkipReason } from '@shared/wording/replication';

/** A flood of bad documents is counted no further. */
const maxSkipped = 1000;

/** An id is a stranger's text, of any length. */
const shown = (id: string) => id.slice(0, 64).replace(/[^\w:-]/g, '?');

/** The documents that could not be taken or sent, until each is mended or deleted. */
export class Skipped {
  readonly #reasons: Map<string, SkipReason>;

  constructor(entries: [id: string, SkipReason][] = []) {
    this.#reasons = new Map(entries);
  }

  get entries(): [id: string, SkipReason][] {
    return [...this.#reasons];
  }

  get messages(): Message[] {
    return Array.from(
      groupBy(this.entries, ([, reason]) => reason),
      ([reason, entries]) => ({
        code: 'sync-skipped',
        reason,
        count: entries.length,
        example: entries[0]?.[0] ?? '',
      }),
    );
  }

  add(id: string, reason: SkipReason): void {
    if (this.#reasons.size < maxSkipped) this.#reasons.set(shown(id), reason);
  }

  remove(id: string): void {
    if (this.#reasons.size > 0) this.#reasons.delete(shown(id));
  }

  clear(): void {
    this.#reasons.clear();
  }
}
