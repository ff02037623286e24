// The file that lets a unit join a fleet. It holds a login and a secret, and nothing that opens a lead.

import { randomBytes } from 'node:crypto';
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import { fail, ok, type Result } from '@shared/result';
import type { Message } from '@shared/wording/message';
import { sealKey } from '../keys/seal-file';
import { readOutside } from '../storage/outside-files';
import { decodeText, isNewerThan, parseJson } from '../storage/stored-text';
import { maxAddressLength, parseAddress } from './address';

const formatVersion = 1;
const kind = 'vitrine-fleet';
const maxFileBytes = 1_000_000;
const maxFormerSecrets = 1000;
export const maxAuthorityLength = 100_000;

export const fleetFileName = 'vitrine-fleet.json';

export const login = z.object({ name: z.string().min(1).max(200), password: z.string().min(1).max(1000) });
export type Login = z.infer<typeof login>;

/** 32 random bytes, in base64. */
const secret = z.string().regex(/^[A-Za-z0-9+/]{43}=$/);

export const fleet = z.object({
  /** It outlasts renewals, and a move to another server. */
  id: z.string().regex(/^[0-9a-f]{16}$/),
  /** 1 at first, and one more with each renewal. */
  issue: z.int().min(1),
  /** The database's address. */
  url: z.string().max(maxAddressLength),
  /** The certificates, as PEM, of the only authority that is trusted for that address. */
  authority: z.string().max(maxAuthorityLength).optional(),
  /** A member of that database, and of no other. */
  login,
  key: sealKey,
  secret,
  /** The latest first. A lost unit has them, so they serve only to read older leads. */
  formerSecrets: z.array(secret).max(maxFormerSecrets),
});
export type Fleet = z.infer<typeof fleet>;

const random = (bytes: number) => randomBytes(bytes).toString('hex');

export const isFleetLogin = (name: string): boolean => /^vitrine-[0-9a-f]{16}$/.test(name);

/** A new fleet, or the next issue of `earlier`, with a new login and a new secret. */
export function issueFleet(place: Pick<Fleet, 'url' | 'authority' | 'key'>, earlier?: Fleet): Fleet {
  return {
    id: earlier?.id ?? random(8),
    issue: (earlier?.issue ?? 0) + 1,
    ...place,
    login: { name: `vitrine-${random(8)}`, password: random(24) },
    secret: randomBytes(32).toString('base64'),
    formerSecrets: earlier ? [earlier.secret, ...earlier.formerSecrets].slice(0, maxFormerSecrets) : [],
  };
}

export const fleetFileBytes = (saved: Fleet): Buffer =>
  Buffer.from(`${JSON.stringify({ kind, formatVersion, ...saved }, null, 2)}\n`);

/** No error quotes the file. */
export function parseFleetFile(bytes: Uint8Array): Result<Fleet, Message> {
  const { text } = decodeText(bytes);
  if (!new RegExp(`"kind"\\s*:\\s*"${kind}"`).test(text)) return fail('not-a-fleet-file');
  if (isNewerThan(formatVersion, text)) return fail('fleet-file-newer');
  const { data, error } = fleet.safeParse(parseJson(text));
  if (error) return fail({ code: 'fleet-file-damaged', part: error.issues[0]?.path.join('.') ?? '' });
  const address = parseAddress(data.url);
  return address.ok ? ok({ ...data, url: address.value.url }) : address;
}

export async function readFleetFile(file: string): Promise<Result<Fleet, Message>> {
  const bytes = await readOutside(file, maxFileBytes);
  return bytes.ok ? parseFleetFile(bytes.value) : bytes;
}

const maxFilesPerFolder = 100;

/** The fleet files at a folder's top level, whatever they have been named. A damaged one is listed, so that it is explained. */
export async function findFleetFiles(folder: string): Promise<string[]> {
  const entries = await readdir(folder, { withFileTypes: true }).catch(() => []);
  const likely = entries.filter((entry) => entry.isFile() && /^[^.].*\.(json|fleet)$/i.test(entry.name));
  const found: string[] = [];
  for (const { name } of likely.slice(0, maxFilesPerFolder)) {
    const file = join(folder, name);
    const bytes = await readOutside(file, maxFileBytes);
    const read = bytes.ok && parseFleetFile(bytes.value);
    if (read && (read.ok || read.error.code !== 'not-a-fleet-file')) found.push(file);
  }
  return found.sort();
}
