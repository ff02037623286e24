// How a process comes by a sealed folder's keys.

import { readFile } from 'node:fs/promises';
import { fail, ok, type Result } from '@shared/result';
import { looksLikeRecoveryKey, normalised, recoveryKeyIn } from '@shared/sealing/secrets';
import type { DataFolder } from '../storage/data-folder';
import { endOf } from '../storage/sealed-record';
import { readSeal, type SealFile, type SealKey } from './seal-file';

const age = () => import('../storage/age');

/** They stay in memory only. */
export interface PrivateKeys {
  /** That of the folder's present key. */
  identity?: string;
  /** Those of the keys that it had before. */
  former?: string[];
}

type KeyFault = 'wrong-key' | 'recovery-key-mistyped';

const distinct = (keys: string[]) => [...new Set(keys)];

async function takeRecipient({ codec }: DataFolder, recipient?: string): Promise<void> {
  if (!recipient || recipient === codec.keys?.recipient) return;
  const runKey = await (await age()).newDataKey(recipient);
  const { identities = [], former = [] } = codec.keys ?? {};
  // The private key of another public key does not make the folder open.
  codec.keys = { recipient, runKey, identities: [], former: distinct([...former, ...identities]) };
}

/** Comes before any record is written. In a sealed folder, this process can then seal. */
export async function takePublicKey(folder: DataFolder): Promise<void> {
  await takeRecipient(folder, (await readSeal(folder)).recipient);
}

/** After `takePublicKey`. */
function holdIdentity({ codec }: DataFolder, identity: string): void {
  if (codec.keys) codec.keys = { ...codec.keys, identities: distinct([...codec.keys.identities, identity]) };
}

/** Brings this process in line with seal.json, and adds the private keys. Without that file, `identity` stands for it. */
export async function takeKeys(
  folder: DataFolder,
  { identity, former = [] }: PrivateKeys = {},
): Promise<void> {
  const { codec } = folder;
  const { recipient } = await readSeal(folder);
  await takeRecipient(folder, recipient ?? (identity && (await (await age()).recipientOf(identity))));
  if (codec.keys) codec.keys = { ...codec.keys, former: distinct([...(codec.keys.former ?? []), ...former]) };
  if (identity) holdIdentity(folder, identity);
}

/** The recovery key is the private key itself, and may stand among other lines. A passphrase takes a second. */
export async function identityFrom(key: SealKey, secret: string): Promise<Result<string, 'wrong-key'>> {
  const { fromPassphrase, recipientOf } = await age();
  const fits = async (identity = '') => (await recipientOf(identity)) === key.recipient;
  const typed = recoveryKeyIn(secret);
  if (typed && (await fits(typed))) return ok(typed);
  const identity = await fromPassphrase(key.lockedKey, normalised(secret));
  return identity && (await fits(identity)) ? ok(identity) : fail('wrong-key');
}

/** The private keys that `identity` opens in a seal.json, this folder's or a backup's. */
export async function formerKeysIn({ formerKeys = [] }: SealFile, identity: string): Promise<string[]> {
  const { unwrapKey } = await age();
  const opened = await Promise.all(formerKeys.map((wrapped) => unwrapKey(wrapped, [identity])));
  return opened.flatMap((bytes) => (bytes ? Buffer.from(bytes).toString() : []));
}

export async function holdsLeadsSealedTo(folder: DataFolder, recipient: string): Promise<boolean> {
  for (const name of await folder.jsonNames('leads').catch(() => [])) {
    const bytes = await readFile(folder.path('leads', name)).catch(() => undefined);
    if (bytes?.includes(`"${endOf(recipient)}"`)) return true;
  }
  return false;
}

/** The recovery key needs no seal.json. A folder that is not sealed needs no key, and gives none for any secret. */
export async function privateKeysFrom(
  folder: DataFolder,
  secret: string,
): Promise<Result<PrivateKeys, KeyFault>> {
  const seal = await readSeal(folder);
  const withFormer = async (identity: string) => ok({ identity, former: await formerKeysIn(seal, identity) });

  const typed = recoveryKeyIn(secret);
  const recipient = typed && (await (await age()).recipientOf(typed));
  if (typed && recipient) {
    const fits = seal.recipient ? seal.recipient === recipient : await holdsLeadsSealedTo(folder, recipient);
    if (fits) return withFormer(typed);
  }
  if (seal.recipient && !recipient && looksLikeRecoveryKey(secret)) return fail('recovery-key-mistyped');
  for (const key of [seal.key, seal.twin, seal.fleetKey]) {
    const identity = key && (await identityFrom(key, secret));
    if (identity?.ok) return withFormer(identity.value);
  }
  return seal.recipient ? fail('wrong-key') : ok({});
}

/** For a command. A folder that is not sealed takes any secret, which may be meant for a backup. */
export async function unlock(folder: DataFolder, secret: string): Promise<Result<undefined, KeyFault>> {
  const keys = await privateKeysFrom(folder, secret);
  if (!keys.ok) return keys;
  await takeKeys(folder, keys.value);
  return ok();
}
