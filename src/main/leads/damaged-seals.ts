// What an erasure does about a damaged sealed record. It cannot be opened to see whose it is, and yet whoever has the
// private key could still read most of it.

import { isSealed } from '../storage/sealed-record';
import { mayHoldSeals } from '../storage/sealed-remains';

const uuid = /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/;

/** Damage that leaves an id well formed is slight, and so spares one half of it. */
const halvesOf = (id: string) => [id.slice(0, 18), id.slice(18)];

/** Longer than any word or name of a file. What is shorter cannot be read without the `iv`. */
const ciphertext = /[A-Za-z\d+/]{70,}|(?<="iv"\s{0,9}:\s{0,9}")[A-Za-z\d+/]+/g;

export class DamagedSeals {
  #erasedHalves?: Set<string>;

  constructor(private readonly erased: { keys(): Iterable<string> }) {}

  /** Unless it is plainly someone else's, its ciphertext goes. `record` is what the stretch parses to, if anything. */
  blank(stretch: string, record: unknown): string {
    const isPlain = stretch.includes('"email"') && !mayHoldSeals(stretch);
    return isPlain || this.#isAnothers(record) ? stretch : stretch.replace(ciphertext, '');
  }

  /** Once its shape is broken, one record's start may run on into the end of the next. */
  #isAnothers(record: unknown): boolean {
    if (!isSealed(record) || !uuid.test(record.id ?? '')) return false;
    const erased = (this.#erasedHalves ??= new Set([...this.erased.keys()].flatMap(halvesOf)));
    return !halvesOf(record.id ?? '').some((half) => erased.has(half));
  }
}
