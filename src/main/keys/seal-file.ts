import { readFile } from 'node:fs/promises';
import { z } from 'zod';
import type { DataProblem, Saved } from '@shared/data-problems';
import { storedNames, type DataFolder } from '../storage/data-folder';
import { formatDocument, parseDocument, StoredDocument } from '../storage/stored-document';
import { parseJson } from '../storage/stored-text';

const recipient = z.string().regex(/^age1[a-z0-9]{58}$/);

/** All that a unit, a backup or a fleet file holds of the key. None of it opens a record. */
export const sealKey = z.object({
  /** The age public key. */
  recipient,
  /** The private key, as an age file under the passphrase. */
  lockedKey: z.string().max(2000),
  /** When that passphrase was chosen. Of two copies of one key, the later counts. */
  lockedAt: z.iso.datetime(),
});
export type SealKey = z.infer<typeof sealKey>;

const stored = z.object({
  key: sealKey.optional(),
  /** The private keys that this folder had before, each as an age file for `key`, in base64. */
  formerKeys: z.array(z.string()).optional(),
  /** Stands for a `key` that was lost. It is enough to seal, and the recovery key opens what it seals. */
  recipient: recipient.optional(),
});
export type SealFile = z.infer<typeof stored>;

const format = { version: 1, schema: stored, empty: {} };

export const parseSealFile = (bytes: Uint8Array): SealFile => parseDocument<SealFile>(format, bytes)[0];

export const formatSealFile = (seal: SealFile): string => formatDocument(format, seal);

const bothFiles = (folder: DataFolder) => [folder.path('seal'), folder.path('backups', storedNames.seal)];

/** What seal.json and its second copy give between them. */
export interface Seal extends SealFile {
  /** The second copy's, if only its `lockedKey` differs. One of the two is damaged, and only the passphrase tells which. */
  twin?: SealKey;
  /** What fleet.json holds, if neither file gives so much as a public key. */
  fleetKey?: SealKey;
  /** Both files are sound, and agree. */
  isIntact: boolean;
  trouble?: DataProblem['kind'];
}

async function readOne(folder: DataFolder, file: string): Promise<Omit<Seal, 'isIntact'>> {
  const { data, problems } = await StoredDocument.open<SealFile>(folder, { ...format, file });
  const trouble = problems[0]?.kind;
  // A file that is damaged or newer may still give the public key, with which capture can go on sealing.
  const text = trouble && (await readFile(file, 'latin1').catch(() => ''));
  const recipient = (data.key ?? data).recipient ?? text?.match(/age1[a-z0-9]{58}/)?.[0];
  if (recipient === undefined) return { trouble };
  const { isRecipient } = await import('../storage/age');
  return isRecipient(recipient) ? { ...data, recipient, trouble } : { trouble: trouble ?? 'damaged' };
}

const membership = z.object({ member: z.object({ fleet: z.object({ key: sealKey }) }) });

async function fleetKeyOf(folder: DataFolder): Promise<SealKey | undefined> {
  const text = await readFile(folder.path('fleet'), 'utf8').catch(() => '');
  const key = membership.safeParse(parseJson(text)).data?.member.fleet.key;
  return key && (await import('../storage/age')).isRecipient(key.recipient) ? key : undefined;
}

/** It has a `recipient` if the folder is sealed, and a `key` unless both copies of that are lost. */
export async function readSeal(folder: DataFolder): Promise<Seal> {
  const [first = {}, second = {}] = await Promise.all(bothFiles(folder).map((file) => readOne(folder, file)));
  const fleetKey = (first.recipient ?? second.recipient) ? undefined : await fleetKeyOf(folder);
  if (fleetKey) return { recipient: fleetKey.recipient, fleetKey, isIntact: false, trouble: first.trouble };
  const needsSecond = !first.key && (first.recipient ?? second.recipient) === second.recipient;
  const isSameKey = first.recipient === second.recipient && first.key?.lockedAt === second.key?.lockedAt;
  const hasTwin = isSameKey && first.key?.lockedKey !== second.key?.lockedKey;
  return {
    ...(needsSecond ? second : first),
    twin: hasTwin ? second.key : undefined,
    isIntact: isSameKey && !first.trouble && !second.trouble,
    trouble: first.trouble,
  };
}

/** Resolves to how the first write went, since that is the one that counts. Each backup round mends the second. */
export async function storeSeal(
  folder: DataFolder,
  { key, formerKeys, recipient }: SealFile,
): Promise<Saved> {
  const [first = '', second = ''] = bothFiles(folder);
  async function store(file: string): Promise<Saved> {
    const document = await StoredDocument.open<SealFile>(folder, { ...format, file });
    return document.update(() => (key ? { key, formerKeys } : { recipient, formerKeys }));
  }
  const saved = await store(first);
  if (saved.ok) await store(second);
  return saved;
}
