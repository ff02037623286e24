// Which key opens a sealed backup, and whether the data folder takes it.

import { fail, ok, type Result } from '@shared/result';
import type { Message } from '@shared/wording/message';
import { identityFrom } from '../../keys/folder-keys';
import type { SealKey } from '../../keys/seal-file';
import type { Files } from '../../storage/archive';
import { Codec, type Keys } from '../../storage/codec';
import { endOf, keyEndsIn } from '../../storage/sealed-record';
import type { LeadRepository } from '../repository';

export interface Secrets {
  /** Given for the file. A backup's may also be its recovery key. */
  passphrase?: string;
  /** What `--unlock-file` holds. In a data folder that is not sealed, it can only be the backup's. */
  unlockSecret?: string;
  /** An installer may not know either. The desk asks, since it would otherwise lock itself out. */
  mayStayLocked?: boolean;
}

export interface BackupToOpen {
  files: Files;
  /** From its seal.json. A folder of backups may have several, of which the newest comes first. */
  keys: SealKey[];
}

export interface Opening {
  /** Private keys that the data folder does not hold. */
  identities: string[];
  /** The key that a data folder which is not sealed is to take. */
  takes?: SealKey;
  /** What the admin should know before anything is stored. */
  notices: Message[];
}

interface Opened {
  identity: string;
  key: SealKey;
}

/** For a backup whose seal.json is lost. It has no passphrase, and any other copy of the key is later. */
const bareKey = (recipient: string): SealKey => ({ recipient, lockedKey: '', lockedAt: new Date(0).toISOString() });

async function openWith(secret: string, keys: SealKey[], ends: Set<string>): Promise<Opened | undefined> {
  const { recipientOf } = await import('../../storage/age');
  const recipient = await recipientOf(secret.replace(/\s/g, '').toUpperCase());
  const isInUse = recipient !== undefined && ends.has(endOf(recipient));
  for (const key of isInUse ? [...keys, bareKey(recipient)] : keys) {
    const identity = await identityFrom(key, secret);
    if (identity.ok) return { identity: identity.value, key };
  }
  return undefined;
}

async function forSealedFolder(
  { recipient, identities: held }: Keys,
  keys: SealKey[],
  ends: Set<string>,
  { passphrase, unlockSecret }: Secrets,
): Promise<Result<Opening, Message>> {
  const others = keys.filter((key) => key.recipient !== recipient);
  const hasOurs = ends.delete(endOf(recipient));
  const identities: string[] = [];
  // Two units may have one passphrase, and a unit may still hold the key that it had before it joined a fleet.
  for (const secret of ends.size > 0 ? [...held, passphrase, unlockSecret] : []) {
    const opened = secret !== undefined && (await openWith(secret, others, ends));
    if (opened) identities.push(opened.identity);
  }
  if (hasOurs || ends.size === 0) return ok({ identities, notices: [] });
  // Sealed anew, its leads can be told from those that are here only by opening both.
  if (identities.length > 0) return held.length > 0 ? ok({ identities, notices: [] }) : fail('needs-unlock-file');
  if (others.length === 0) return fail('backup-lacks-key');
  return fail(passphrase === undefined ? 'backup-of-other-key' : 'wrong-backup-key');
}

function takenKeyNotices(key: SealKey, keys: SealKey[]): Message[] {
  if (key.lockedKey === '') return [{ code: 'takes-bare-key' }];
  const isEarlier = keys.find(({ recipient }) => recipient === key.recipient) !== key;
  return [{ code: isEarlier ? 'takes-earlier-passphrase' : 'takes-backup-key' }];
}

/**
 * It changes nothing. A folder that is not sealed takes the backup's key if it has no leads, and in a restore, which
 * never unseals. One that has leads must be given the secret, or nobody here might be able to open them again.
 */
export async function openingFor(
  { folder, leads }: LeadRepository,
  { files, keys }: BackupToOpen,
  secrets: Secrets,
  job: 'restore' | 'import',
): Promise<Result<Opening, Message>> {
  const ends = new Set([...files.values()].flatMap((bytes) => [...keyEndsIn(bytes)]));
  if (folder.codec.keys) return forSealedFolder(folder.codec.keys, keys, ends, secrets);

  const [newest] = keys;
  const isEmpty = leads.ids.size === 0;
  if (ends.size === 0 && !(newest && isEmpty)) return ok({ identities: [], notices: [] });

  const secret = secrets.passphrase ?? secrets.unlockSecret;
  const opened = secret !== undefined && (await openWith(secret, keys, ends));
  if (opened) {
    const { identity, key } = opened;
    return isEmpty || job === 'restore'
      ? ok({ identities: [identity], takes: key, notices: takenKeyNotices(key, keys) })
      : ok({ identities: [identity], notices: [{ code: 'stored-in-plain' }] });
  }
  if (!newest) return fail('backup-lacks-key');
  if (secret !== undefined) return fail('wrong-backup-key');
  if (!isEmpty || !secrets.mayStayLocked) return fail('backup-sealed');
  return ok({ identities: [], takes: newest, notices: takenKeyNotices(newest, keys) });
}

/** It opens the backup's records, and seals as the data folder does. The folder's own codec gains no key by it. */
export async function codecFor({ folder }: LeadRepository, { identities }: Opening): Promise<Codec> {
  const { keys } = folder.codec;
  if (identities.length === 0) return folder.codec;
  const unsealing = { recipient: '', runKey: { wrapped: '', secret: '' }, identities: [] };
  return new Codec({ keys: { ...(keys ?? unsealing), identities: [...(keys?.identities ?? []), ...identities] } });
}
