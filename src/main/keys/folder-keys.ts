// How a process comes by a sealed folder's keys.

import { fail, ok, type Result } from '@shared/result';
import type { DataFolder } from '../storage/data-folder';
import { openSealFile, type SealKey } from './seal-file';

/** Comes before any record is written. In a sealed folder, this process can then seal. */
export async function takePublicKey(folder: DataFolder): Promise<void> {
  const { key } = (await openSealFile(folder)).data;
  const { codec } = folder;
  if (!key || key.recipient === codec.keys?.recipient) return;
  const runKey = await (await import('../storage/age')).newDataKey(key.recipient);
  codec.keys = { recipient: key.recipient, runKey, identities: codec.keys?.identities ?? [] };
}

/** The recovery key is the private key itself. It may be typed with spaces, and in small letters. */
export async function identityFrom(key: SealKey, secret: string): Promise<Result<string, 'wrong-key'>> {
  const { fromPassphrase, recipientOf } = await import('../storage/age');
  const typed = secret.replace(/\s/g, '').toUpperCase();
  const identity = (await recipientOf(typed)) ? typed : await fromPassphrase(key.lockedKey, secret);
  return identity && (await recipientOf(identity)) === key.recipient ? ok(identity) : fail('wrong-key');
}

/** After `takePublicKey`. The private key stays in memory only. */
export function holdIdentity({ codec }: DataFolder, identity: string): void {
  if (codec.keys)
    codec.keys = { ...codec.keys, identities: [...new Set([...codec.keys.identities, identity])] };
}

/** A folder that is not sealed needs no key, and takes any. */
export async function unlock(folder: DataFolder, secret: string): Promise<Result<undefined, 'wrong-key'>> {
  const { key } = (await openSealFile(folder)).data;
  if (!key) return ok();
  const identity = await identityFrom(key, secret);
  if (!identity.ok) return identity;
  holdIdentity(folder, identity.value);
  return ok();
}
