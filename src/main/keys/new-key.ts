import { ok, type Result } from '@shared/result';
import { checkPassphrase, type PassphraseFault } from '@shared/sealing/secrets';
import type { SealKey } from './seal-file';

/** A key that no folder has yet. */
export interface NewKey {
  key: SealKey;
  recoveryKey: string;
}

/** It takes a second. The time is always after `before`, since of two copies of a key the later counts. */
export async function lockUnder(passphrase: string, identity: string, before?: SealKey): Promise<SealKey> {
  const { identityToRecipient, underPassphrase } = await import('../storage/age');
  const at = Math.max(Date.now(), before ? Date.parse(before.lockedAt) + 1 : 0);
  return {
    recipient: await identityToRecipient(identity),
    lockedKey: await underPassphrase(identity, passphrase),
    lockedAt: new Date(at).toISOString(),
  };
}

export async function newKey(typed: string): Promise<Result<NewKey, PassphraseFault>> {
  const passphrase = checkPassphrase(typed);
  if (!passphrase.ok) return passphrase;
  const { identity } = await (await import('../storage/age')).newKeyPair();
  return ok({ key: await lockUnder(passphrase.value, identity), recoveryKey: identity });
}
