// The stored form of one sealed record. docs/sealing.md describes it for those who read it without Vitrine.

import type { KeyObject } from 'node:crypto';
import { crc32 } from 'node:zlib';
import { decrypt, encrypt } from './aes-gcm';
import { parseJson } from './stored-text';

/** It holds its own wrapped key, so a record needs no other file, wherever it is copied. */
interface Seal {
  /** The end of the age public key that it is sealed to. */
  to: string;
  /** The data key, as an age file. */
  key: string;
  /** Random, so it also names this version of the record. */
  iv: string;
  /** The record's JSON under AES-256-GCM, then the tag. */
  data: string;
  /** Tells damage without the private key. It is no protection: the tag is. */
  sum: number;
}

/** What stays readable beside the seal. An `id` comes first, because that is how a damaged file is salvaged. */
export interface Label {
  id?: string;
}

export type Sealed<Readable extends Label = Label> = Readable & { sealed: Seal };

export interface DataKey {
  to: string;
  wrapped: string;
  secret: KeyObject;
}

export const endOf = (recipient: string): string => recipient.slice(-8);

function sumOf(label: Label, { to, key, iv, data }: Omit<Seal, 'sum'>): number {
  return crc32(JSON.stringify(label) + to + key + iv + data);
}

/** By its shape alone. */
export function isSealed(value: unknown): value is Sealed {
  const seal = (value as Partial<Sealed> | null | undefined)?.sealed;
  return typeof seal?.data === 'string' && typeof seal.key === 'string' && typeof seal.iv === 'string';
}

export const isWhole = ({ sealed, ...label }: Sealed): boolean => sealed.sum === sumOf(label, sealed);

export function seal<Readable extends Label>(
  record: object,
  label: Readable,
  { to, wrapped, secret }: DataKey,
): Sealed<Readable> {
  const parts = { to, key: wrapped, ...encrypt(JSON.stringify(record), label.id ?? '', secret) };
  return { ...label, sealed: { ...parts, sum: sumOf(label, parts) } };
}

/** Nothing if it has been altered, or if `secret` is not its key. */
export function unseal({ id = '', sealed }: Sealed, secret: KeyObject): unknown {
  const json = decrypt(sealed, id, secret);
  return json === undefined ? undefined : parseJson(json);
}

/** Every age file starts with these words, here in base64. */
const wrappedStart = `"${btoa('age-encryption.org')}`;

const asBuffer = (bytes: Uint8Array) => Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);

export const holdsSealed = (bytes: Uint8Array): boolean => asBuffer(bytes).includes(wrappedStart);

/** The `to` of each record in a file, even a damaged one. */
export function keyEndsIn(bytes: Uint8Array): Set<string> {
  const text = holdsSealed(bytes) ? asBuffer(bytes).toString('latin1') : '';
  return new Set(Array.from(text.matchAll(/"to":\s*"(\w{8})",\s*"key"/g), ([, end = '']) => end));
}

/** The wrapped keys in a file, even a damaged one. */
export function wrappedKeysIn(bytes: Uint8Array): Set<string> {
  const file = asBuffer(bytes);
  const text = holdsSealed(file) ? file.toString('latin1') : '';
  const found = new Set<string>();
  let latest = '';
  for (let start = text.indexOf(wrappedStart); start >= 0; start = text.indexOf(wrappedStart, start + 1)) {
    const end = text.indexOf('"', start + 1);
    // Most records have the key of the one before. A new one is copied, since a slice would keep the whole text alive.
    if (text.slice(start + 1, end) !== latest) found.add((latest = file.toString('latin1', start + 1, end)));
  }
  return found;
}
