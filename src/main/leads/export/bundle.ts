// The JSON export, and the bundle: the same JSON, encrypted if it is given a passphrase.

import { Decrypter, Encrypter, type Stanza } from 'age-encryption';
import { localTimestamp } from '@shared/local-time';
import { fail, ok, type Result } from '@shared/result';
import type { OnProgress } from '@shared/wording/message';
import { inBatches } from '../../storage/in-batches';
import type { ExportJob, Rendered } from './job';

/** One item a line: smaller than indented JSON, and a text search still finds a whole lead. */
function listLines(items: object[], onProgress: OnProgress): Buffer[] {
  return Array.from(inBatches(items, onProgress), (batch, index) =>
    Buffer.from(`${index > 0 ? ',' : ''}\n${batch.map((item) => JSON.stringify(item)).join(',\n')}`),
  );
}

export function writeJson({ leads, erased, visits = [], now, onProgress }: ExportJob): Rendered {
  const bytes = Buffer.concat([
    Buffer.from(`{"formatVersion":1,"exportedAt":"${localTimestamp(now)}","leads":[`),
    ...listLines(leads, onProgress),
    Buffer.from('\n],"erased":['),
    ...listLines(erased, () => undefined),
    ...(visits.length > 0 ? [Buffer.from('\n],"visits":['), ...listLines(visits, () => undefined)] : []),
    Buffer.from('\n]}\n'),
  ]);
  return { bytes, rows: leads.length, notices: [] };
}

type OpenFailure = 'needs-passphrase' | 'wrong-passphrase' | 'not-by-passphrase' | 'damaged';

const binaryStart = 'age-encryption.org/';
const armourStart = '-----BEGIN AGE ENCRYPTED FILE-----';

/** An armoured file that went through a mail or an editor may have gained a BOM or blank lines. */
const opening = (bytes: Uint8Array) => new TextDecoder().decode(bytes.subarray(0, 1024)).trimStart();

export function isEncrypted(bytes: Uint8Array): boolean {
  return [binaryStart, armourStart].some((start) => opening(bytes).startsWith(start));
}

/** Forgives any line endings or wrapping: age authenticates every byte that comes out. */
function withoutArmour(bytes: Uint8Array): Uint8Array {
  if (!opening(bytes).startsWith(armourStart)) return bytes;
  const [, base64 = ''] = new TextDecoder()
    .decode(bytes)
    .split(/-----(?:BEGIN|END) AGE ENCRYPTED FILE-----/, 2);
  return Buffer.from(base64, 'base64');
}

export async function writeBundle(job: ExportJob): Promise<Rendered> {
  const json = writeJson(job);
  if (job.passphrase === undefined) return json;

  job.onProgress({ step: 'encrypting' });
  const encrypter = new Encrypter();
  encrypter.setPassphrase(job.passphrase);
  return { ...json, bytes: await encrypter.encrypt(json.bytes) };
}

/** Gives the JSON inside. What is not encrypted comes back as it is. */
export async function openBundle(
  bytes: Uint8Array,
  passphrase?: string,
): Promise<Result<Uint8Array, OpenFailure>> {
  if (!isEncrypted(bytes)) return ok(bytes);

  // The library throws plain errors. Our identity is asked last, so only about a sound header that stayed locked.
  let failure: OpenFailure = 'damaged';
  const decrypter = new Decrypter();
  // It refuses a work factor over 20 (1 GB of memory) before doing any of the work.
  if (passphrase) decrypter.addPassphrase(passphrase);
  decrypter.addIdentity({
    unwrapFileKey(stanzas: Stanza[]) {
      if (!stanzas.some(({ args }) => args[0] === 'scrypt')) failure = 'not-by-passphrase';
      else failure = passphrase ? 'wrong-passphrase' : 'needs-passphrase';
      return null;
    },
  });

  try {
    return ok(await decrypter.decrypt(withoutArmour(bytes)));
  } catch {
    return fail(failure);
  }
}
