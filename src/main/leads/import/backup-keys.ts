// Which key opens a sealed backup, and whether the data folder takes it.

import type { Saved } from '@shared/data-problems';
import { fail, ok, type Result } from '@shared/result';
import { recoveryKeyIn } from '@shared/sealing/secrets';
import type { Message } from '@shared/wording/message';
import { formerKeysIn, identityFrom, type PrivateKeys } from '../../keys/folder-keys';
import { storeSeal, type SealFile } from '../../keys/seal-file';
import type { Files } from '../../storage/archive';
import { Codec, type Keys } from '../../storage/codec';
import { endOf, keyEndsIn } from '../../storage/sealed-record';
import type { LeadRepository } from '../repository';

const age = () => import('../../storage/age');

export interface Secrets {
  /** Given for the file. A backup's may also be its recovery key. */
  passphrase?: string;
  /** What `--unlock-file` holds. In a data folder that is not sealed, it can only be the backup's. */
  unlockSecret?: string;
  /** An installer may know neither. The desk asks, since it would otherwise lock itself out. */
  mayStayLocked?: boolean;
}

export interface BackupToOpen {
  files: Files;
  /** Its seal.json, if that is sound. A folder of backups may have several, of which the newest comes first. */
  seals: SealFile[];
}

interface Opened extends PrivateKeys {
  seal: SealFile;
}

export interface Opening {
  /** Private keys that open the backup. */
  identities: string[];
  /** What a data folder that is not sealed is to take. */
  takes?: Opened;
  /** What the admin should know before anything is stored. */
  notices: Message[];
}

const identitiesOf = ({ identity, former = [] }: PrivateKeys) => (identity ? [identity, ...former] : former);

async function fitsAny(identity: string, ends: Set<string>): Promise<string | undefined> {
  const recipient = await (await age()).recipientOf(identity);
  return recipient && ends.has(endOf(recipient)) ? recipient : undefined;
}

/** `ends` name the keys that the backup's records are sealed to. A recovery key needs no seal.json. */
async function openWith(secret: string, seals: SealFile[], ends: Set<string>): Promise<Opened | undefined> {
  for (const seal of seals) {
    const opened = seal.key && (await identityFrom(seal.key, secret));
    if (opened?.ok) return { seal, identity: opened.value, former: await formerKeysIn(seal, opened.value) };
  }
  const identity = recoveryKeyIn(secret);
  const recipient = identity && (await fitsAny(identity, ends));
  return recipient ? { seal: { recipient }, identity } : undefined;
}

async function forSealedFolder(
  { recipient, identities: ours, former = [] }: Keys,
  seals: SealFile[],
  ends: Set<string>,
  { passphrase, unlockSecret }: Secrets,
): Promise<Result<Opening, Message>> {
  let isWithinReach = ends.delete(endOf(recipient));
  for (const each of former) isWithinReach ||= (await fitsAny(each, ends)) !== undefined;
  if (ends.size === 0) return ok({ identities: [], notices: [] });

  const others = seals.filter(({ key }) => key?.recipient !== recipient);
  const identities: string[] = [];
  // Two units may well have been given one passphrase.
  for (const secret of [passphrase, unlockSecret]) {
    const opened = secret !== undefined && (await openWith(secret, others, ends));
    if (opened) identities.push(...identitiesOf(opened));
  }
  // Its leads are sealed anew, and can be told from those that are here only by opening both.
  if (identities.length > 0 && ours.length === 0) return fail('needs-unlock-file');
  if (identities.length > 0 || isWithinReach) return ok({ identities, notices: [] });
  if (others.length === 0) return fail('backup-lacks-key');
  return fail(passphrase === undefined ? 'backup-of-other-key' : 'wrong-backup-key');
}

function taking(takes: Opened, [newest]: SealFile[]): Opening {
  const { seal } = takes;
  const kept = seal === newest ? 'takes-backup-key' : 'takes-earlier-key';
  return { identities: identitiesOf(takes), takes, notices: [{ code: seal.key ? kept : 'takes-bare-key' }] };
}

/**
 * It changes nothing. A folder that is not sealed takes the backup's key if it has no leads, and in a restore, which
 * never unseals. One that has leads must be given the secret, or nobody here might be able to open them again.
 */
export async function openingFor(
  { folder, leads }: LeadRepository,
  backup: BackupToOpen,
  secrets: Secrets,
  job: 'restore' | 'import',
): Promise<Result<Opening, Message>> {
  const ends = new Set([...backup.files.values()].flatMap((bytes) => [...keyEndsIn(bytes)]));
  const isEmpty = leads.ids.size === 0;
  if (ends.size === 0 && !(isEmpty && backup.seals.length > 0)) return ok({ identities: [], notices: [] });

  const { isRecipient } = await age();
  const seals = backup.seals.filter(({ key }) => key && isRecipient(key.recipient));
  if (folder.codec.keys) return forSealedFolder(folder.codec.keys, seals, ends, secrets);

  const secret = secrets.passphrase ?? secrets.unlockSecret;
  const opened = secret !== undefined && (await openWith(secret, seals, ends));
  if (opened && (isEmpty || job === 'restore')) return ok(taking(opened, seals));
  if (opened) return ok({ identities: identitiesOf(opened), notices: [{ code: 'stored-in-plain' }] });
  // A seal.json that is not its records' own would lock the folder under a key that opens none of them.
  const seal = seals.find(({ key }) => key && (ends.size === 0 || ends.has(endOf(key.recipient))));
  if (!seal) return fail('backup-lacks-key');
  if (secret !== undefined) return fail('wrong-backup-key');
  return isEmpty && secrets.mayStayLocked ? ok(taking({ seal }, seals)) : fail('backup-sealed');
}

/** A step of a job. It comes before any lead is stored. */
export async function takeKey(repository: LeadRepository, { seal, ...keys }: Opened): Promise<Saved> {
  const saved = await storeSeal(repository.folder, seal);
  if (saved.ok) await repository.takeKeys(keys);
  return saved;
}

/** For a folder that is not sealed. A codec with these can open, and is never asked to seal. */
const noKeys: Keys = { recipient: '', runKey: { wrapped: '', secret: '' }, identities: [] };

/** It opens the backup's records, and seals as the data folder does. The folder's own codec gains no key by it. */
export function codecFor({ folder: { codec } }: LeadRepository, { identities }: Opening): Codec {
  const keys = codec.keys ?? noKeys;
  if (identities.every((each) => keys.identities.includes(each))) return codec;
  return new Codec({ keys: { ...keys, identities: [...keys.identities, ...identities] } });
}
