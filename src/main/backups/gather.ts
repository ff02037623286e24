import { crc32 } from 'node:zlib';
import type { SealFile } from '../keys/seal-file';
import type { Files } from '../storage/archive';
import { storedNames } from '../storage/data-folder';
import { decodeText, parseJson } from '../storage/stored-text';
import { isOfLeads, sealsIn } from './backup-file';
import type { Copy } from './backup-folder';

const isWhole = (bytes?: Uint8Array) =>
  bytes !== undefined && parseJson(decodeText(bytes).text) !== undefined;

const holdsLeads = (path: string) => path.startsWith(`${storedNames.leads}/`);

export interface Gathered {
  /** Every form of each file of leads, since a later one may have lost some. Of any other file, the latest whole one. */
  files: Files;
  /** The other files as they were before each loss of leads, newest first. They may have been lost too, and begun afresh. */
  beforeLosses: Files[];
  unopened: string[];
  /** Each key, under each passphrase that it has had. The newest comes first. */
  seals: SealFile[];
}

/** All that several backups hold, as if it were one. `copies` run from the oldest. */
export async function gather(copies: Copy[]): Promise<Gathered> {
  const gathered: Gathered = { files: new Map(), beforeLosses: [], unopened: [], seals: [] };
  const { files, beforeLosses, unopened, seals } = gathered;
  for (const { place, name } of copies.toReversed()) {
    const opened = await place.open(name);
    if (!opened.ok) {
      unopened.push(place.file(name));
      continue;
    }
    seals.push(
      ...sealsIn(opened.value).filter(
        ({ key }) => !seals.some((met) => met.key?.lockedKey === key?.lockedKey),
      ),
    );
    const entries = [...opened.value];
    // Vitrine never deletes a file of leads.
    if (files.size > 0 && entries.some(([path]) => holdsLeads(path) && !files.has(path)))
      beforeLosses.push(new Map(entries.filter(([path]) => !isOfLeads(path))));

    for (const [path, bytes] of entries) {
      const later = files.get(path);
      if (later && Buffer.compare(later, bytes) === 0) continue;
      if (later && holdsLeads(path)) files.set(path.replace(/\.json$/, `-${crc32(bytes)}.json`), bytes);
      else if (!isWhole(later)) files.set(path, bytes);
    }
  }
  return gathered;
}
