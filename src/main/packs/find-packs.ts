import { open, readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { entryNames } from './pack-format';

/** A zip ends with the names of its entries. This much holds a few thousand. */
const tailBytes = 256 * 1024;
const maxZipsPerFolder = 100;

async function looksLikePack(file: string): Promise<boolean> {
  const handle = await open(file);
  try {
    const { size } = await handle.stat();
    const { buffer } = await handle.read(
      Buffer.alloc(tailBytes),
      0,
      tailBytes,
      Math.max(0, size - tailBytes),
    );
    return buffer.includes(entryNames.about);
  } finally {
    await handle.close();
  }
}

/** The packs at a folder's top level, whatever they have been named. */
export async function findPacks(folder: string): Promise<string[]> {
  const entries = await readdir(folder, { withFileTypes: true }).catch(() => []);
  const zips = entries.filter((entry) => entry.isFile() && /^[^.].*\.zip$/i.test(entry.name));
  const packs: string[] = [];
  for (const { name } of zips.slice(0, maxZipsPerFolder)) {
    const file = join(folder, name);
    if (await looksLikePack(file).catch(() => false)) packs.push(file);
  }
  return packs.sort();
}
