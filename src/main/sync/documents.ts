// What the fleet's database holds, and how each document is named. docs/sync.md describes the format.

import { createHmac, createSecretKey, hkdfSync, randomBytes } from 'node:crypto';
import { z } from 'zod';
import { erased } from '@shared/leads/lead';
import { mention } from '@shared/leads/mentions';
import { unitStatus } from '@shared/sync/status';
import type { SkipReason } from '@shared/wording/replication';
import type { Fleet } from '../fleet/fleet-file';
import { isSealedLead, type SealedLead } from '../leads/version';
import { decrypt, encrypt, ivBytes } from '../storage/aes-gcm';
import { endOf, isWhole } from '../storage/sealed-record';
import { isTooDeep, parseJson } from '../storage/stored-text';
import { unitHour } from '../visits/unit-hours';

const documentFormat = 1;

/** Of a document's `data`. A lead with its card's picture takes a tenth of it. */
const maxDataLength = 2_000_000;

/** Only a `unit:` document is ever changed. Any may be deleted, and then written again. */
export const documentId = /^(lead:[0-9a-f]{32}:[0-9a-f]{24}|(erased|mention|hours|unit):[0-9a-f]{32})$/;

export interface FleetDocument {
  _id: string;
  _rev?: string;
  format: number;
  iv: string;
  /** The content's JSON under AES-256-GCM, then the tag, which covers `_id` too. */
  data: string;
}

/** The `iv` makes its revision unlike that of any other deletion, which the checkpoint relies on. */
export interface Deletion {
  _id: string;
  _rev: string;
  _deleted: true;
  iv: string;
}

const content = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('lead'), value: z.custom<SealedLead>(isSealedLead) }),
  z.object({ kind: z.literal('erased'), value: erased }),
  z.object({ kind: z.literal('mention'), value: mention }),
  z.object({ kind: z.literal('hours'), value: unitHour }),
  z.object({ kind: z.literal('unit'), value: unitStatus }),
]);
export type Content = z.infer<typeof content>;
export type Erasure = Extract<Content, { kind: 'erased' | 'mention' }>;

/** A lost unit knows the former secrets. */
export type Opened = Content & { isUnderFormerSecret: boolean };

const envelope = z.object({ format: z.literal(documentFormat), iv: z.string(), data: z.string() });
const ofNewerFormat = z.object({ format: z.number().gt(documentFormat) });

/** A version goes by its seal's `iv`, whichever secret its document is under. */
export const keyOfIv = (iv: string): string => Buffer.from(iv, 'base64').toString('hex');

/** What a unit knows a document's content by. For all but a version, that is the document's id. */
export const keyOfId = (id: string): string => (id.startsWith('lead:') ? id.slice(-2 * ivBytes) : id);

export const statusPrefix = 'unit:';

export function deletionOf({ id, rev }: { id: string; rev: string }): Deletion {
  return { _id: id, _rev: rev, _deleted: true, iv: randomBytes(ivBytes).toString('base64') };
}

class Secret {
  readonly #naming;
  readonly #sealing;

  constructor(secret: string) {
    const keyFor = (use: string) =>
      createSecretKey(Buffer.from(hkdfSync('sha256', Buffer.from(secret, 'base64'), '', use, 32)));
    this.#naming = keyFor('vitrine names');
    this.#sealing = keyFor('vitrine documents');
  }

  name(kind: string, of: unknown): string {
    const hash = createHmac('sha256', this.#naming).update(JSON.stringify([kind, of]));
    return `${kind}:${hash.digest('hex').slice(0, 32)}`;
  }

  idOf({ kind, value }: Content): string {
    if (kind === 'lead') return `${this.name(kind, value.id)}:${keyOfIv(value.sealed.iv)}`;
    return this.name(kind, kind === 'unit' ? value.unit : value);
  }

  seal(held: Content): FleetDocument {
    const [_id, json] = [this.idOf(held), JSON.stringify({ kind: held.kind, value: held.value })];
    return { _id, format: documentFormat, ...encrypt(json, _id, this.#sealing) };
  }

  unseal(id: string, document: z.infer<typeof envelope>): string | undefined {
    return decrypt(document, id, this.#sealing);
  }
}

/** Names, seals and opens one fleet's documents. It writes under the present secret alone. */
export class Documents {
  /** Changes with the secret, the database's address and the format. */
  readonly fingerprint: string;

  readonly #present: Secret;
  readonly #secrets: Secret[];
  readonly #sealedTo: string;

  constructor({ secret, formerSecrets, key, url }: Fleet) {
    this.#present = new Secret(secret);
    this.#secrets = [this.#present, ...formerSecrets.map((former) => new Secret(former))];
    this.#sealedTo = endOf(key.recipient);
    this.fingerprint = this.#present.name('fleet', [url, documentFormat]);
  }

  idOf(held: Content): string {
    return this.#present.idOf(held);
  }

  /** How the ids of a lead's versions start, under each secret. */
  prefixesOf(leadId: string): string[] {
    return this.#secrets.map((secret) => `${secret.name('lead', leadId)}:`);
  }

  /** It refuses what the other units would skip. */
  seal(held: Content): FleetDocument | SkipReason {
    if (!this.#isForThisFleet(held)) return 'other-key';
    const document = this.#present.seal(held);
    return document.data.length > maxDataLength ? 'oversized' : document;
  }

  open(id: string, document: unknown): Opened | SkipReason {
    const outer = envelope.safeParse(document).data;
    if (!outer) return ofNewerFormat.safeParse(document).success ? 'newer' : 'malformed';
    if (outer.data.length > maxDataLength) return 'oversized';

    if (Buffer.from(outer.iv, 'base64').length !== ivBytes) return 'malformed';
    for (const secret of this.#secrets) {
      const json = secret.unseal(id, outer);
      if (json !== undefined) return this.#checked(id, parseJson(json), secret);
    }
    return 'foreign';
  }

  #checked(id: string, json: unknown, secret: Secret): Opened | SkipReason {
    const held = isTooDeep(json) ? undefined : content.safeParse(json).data;
    // The id is worked out from what was sent, since a later release may add fields that the schemas drop.
    if (!held || secret.idOf(json as Content) !== id || !documentId.test(id)) return 'malformed';
    if (held.kind === 'lead' && !isWhole(held.value)) return 'malformed';
    if (!this.#isForThisFleet(held)) return 'other-key';
    return { ...held, isUnderFormerSecret: secret !== this.#present };
  }

  #isForThisFleet({ kind, value }: Content): boolean {
    return kind !== 'lead' || value.sealed.to === this.#sealedTo;
  }
}
