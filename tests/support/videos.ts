import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { extname, join } from 'node:path';

export const videoPath = (name: string) => join(import.meta.dirname, '../fixtures/videos', name);
export const videoBytes = (name: string) => readFileSync(videoPath(name));

export const addressOf = (bytes: Uint8Array, extension: string) =>
  `/uploads/${createHash('sha256').update(bytes).digest('hex').slice(0, 32)}${extension}`;

/** As if an admin had added it. Answers with its address. */
export function storeVideo({ dataDir }: { dataDir: string }, file: string) {
  const bytes = readFileSync(file);
  const address = addressOf(bytes, extname(file));
  mkdirSync(join(dataDir, 'uploads'), { recursive: true });
  writeFileSync(join(dataDir, address), bytes);
  return address;
}

/** The edits of a part of the admin's own. */
export const ownPart = (addedTo: object, values: object) =>
  Object.fromEntries(Object.entries({ addedTo, ...values }).map(([name, value]) => [name, { value }]));

/** The edits that leave only these videos in the attract loop. */
export function attractWithOnly(...videos: string[]) {
  const navigation = join(import.meta.dirname, '../../resources/content/navigation.json');
  const { attract } = JSON.parse(readFileSync(navigation, 'utf8'));
  return Object.fromEntries([
    ...attract.map(({ id }) => [id, { hidden: { value: true } }]),
    ...videos.map((video, at) => [
      `film-${at + 1}`,
      ownPart({ parent: 'navigation', slot: 'attract' }, { label: `Film ${at + 1}`, to: '/', video }),
    ]),
  ]);
}

export function storeEdits({ dataDir }: { dataDir: string }, edits: object) {
  mkdirSync(dataDir, { recursive: true });
  writeFileSync(join(dataDir, 'content.json'), JSON.stringify({ formatVersion: 2, edits }));
}
