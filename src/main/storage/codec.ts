import { createSecretKey, type KeyObject } from 'node:crypto';
import {
  endOf,
  isSealed,
  isWhole,
  seal,
  unseal,
  wrappedKeysIn,
  type Label,
  type Sealed,
} from './sealed-record';

/** What a process holds of a sealed folder's keys. It is plain data, so that main can hand it to the worker. */
export interface Keys {
  /** The age public key. */
  recipient: string;
  /** Made at each start, so a run can always open what it has sealed itself. Both are base64. */
  runKey: { wrapped: string; secret: string };
  /** The age private keys. There are none until someone gives the passphrase. */
  identities: string[];
  /** The private keys of the folder's earlier public keys. They open what has not been sealed anew yet. */
  former?: string[];
}

/** A sealed folder is `locked` until its passphrase is given, and then `open`. */
export type Access = 'plain' | 'locked' | 'open';

/**
 * Turns a record that may name a person into its stored form, and back. Each passes by itself, so that damage to
 * one spares the rest. Without keys, the stored form is the record.
 */
export class Codec {
  /** By their wrapped form. */
  readonly #dataKeys = new Map<string, KeyObject>();
  /** Wrapped keys that the identities held at the time did not open. */
  readonly #refused = new Set<string>();
  #refusedBy = '';

  /** The worker gives its context, which each message from main renews. */
  constructor(private readonly holder: { keys?: Keys } = {}) {}

  get keys(): Keys | undefined {
    return this.holder.keys;
  }

  set keys(keys: Keys | undefined) {
    this.holder.keys = keys;
    if (keys) return;
    this.#dataKeys.clear();
    this.#refusedBy = '';
  }

  get access(): Access {
    if (!this.keys) return 'plain';
    return this.keys.identities.length > 0 ? 'open' : 'locked';
  }

  encode<Record extends object, Readable extends Label>(
    record: Record,
    label: Readable,
  ): Record | Sealed<Readable> {
    if (!this.keys) return record;
    const { recipient, runKey } = this.keys;
    return seal(record, label, { to: endOf(recipient), wrapped: runKey.wrapped, secret: this.#own(runKey) });
  }

  /** A sealed record whose key is not at hand comes back as it is, and a damaged one as nothing. */
  decode(stored: unknown): unknown {
    if (!isSealed(stored)) return stored;
    if (!isWhole(stored)) return undefined;
    const runKey = this.keys?.runKey;
    const secret =
      stored.sealed.key === runKey?.wrapped ? this.#own(runKey) : this.#dataKeys.get(stored.sealed.key);
    return secret ? unseal(stored, secret) : stored;
  }

  /** Comes before `decode`, which cannot wait for age. Each data key is unwrapped once. */
  async learnKeysIn(file: Uint8Array): Promise<void> {
    const identities = [...(this.keys?.identities ?? []), ...(this.keys?.former ?? [])];
    if (identities.length === 0) return;
    if (this.#refusedBy !== identities.join()) this.#refused.clear();
    this.#refusedBy = identities.join();
    for (const wrapped of wrappedKeysIn(file)) {
      if (this.#dataKeys.has(wrapped) || this.#refused.has(wrapped)) continue;
      const secret = await (await import('./age')).unwrapKey(wrapped, identities);
      if (secret) this.#dataKeys.set(wrapped, createSecretKey(secret));
      else this.#refused.add(wrapped);
    }
  }

  #own({ wrapped, secret }: Keys['runKey']): KeyObject {
    const key = this.#dataKeys.get(wrapped) ?? createSecretKey(secret, 'base64');
    this.#dataKeys.set(wrapped, key);
    return key;
  }
}

/** It seals nothing and opens nothing. */
export const plainCodec = new Codec(Object.freeze({}));
