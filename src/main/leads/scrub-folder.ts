// An erasure's two walks through a data folder: one finds the mentions, and the next cleans.

import { readdir, readFile } from 'node:fs/promises';
import type { Message, OnProgress } from '@shared/wording/message';
import type { Backups } from '../backups/backups';
import { Mirror } from '../backups/mirror';
import { scrubBackups } from '../backups/scrub';
import type { DataFolder } from '../storage/data-folder';
import { unlessMissing } from '../storage/disk';
import { attemptWrite, writeDurably } from '../storage/durable-write';
import type { Place, Scrubber } from './scrubber';

type Folder = Exclude<Place, 'tours'>;

async function filesIn(folder: DataFolder, place: Folder): Promise<string[]> {
  const names = await readdir(folder.path(place)).catch(unlessMissing);
  return names.filter((name) => !name.startsWith('.')).map((name) => folder.path(place, name));
}

async function readToOpen({ codec }: DataFolder, file: string): Promise<Uint8Array> {
  const bytes = await readFile(file);
  await codec.learnKeysIn(bytes);
  return bytes;
}

/** Shows the scrubber every file, and writes none. What cannot be read is reported by the walk that cleans. */
export async function findMentions(backups: Backups, mirror: string, scrubber: Scrubber): Promise<void> {
  const { folder } = backups;
  const look = (place: Place, file: string) =>
    readToOpen(folder, file)
      .then((bytes) => scrubber.scrub(place, bytes))
      .catch(() => undefined);

  await look('tours', folder.path('tours'));
  for (const place of ['setAside', 'journal', 'leads'] as const) {
    for (const file of await filesIn(folder, place).catch(() => [])) await look(place, file);
  }
  // A backup may hold an earlier wording of a note.
  const mirrored = (await (await Mirror.at(backups, mirror))?.erasableCopies()) ?? [];
  const places = new Map(
    [...mirrored, ...(await backups.local.copies())].map(({ name, place }) => [name, place]),
  );
  for (const [name, place] of places) {
    await place
      .open(name)
      .then((files) => files.ok && scrubber.scrubBackup(files.value))
      .catch(() => undefined);
  }
}

/** Resolves to the files that could not be cleaned. Leads come last, so that `doctor` sees an erasure that was cut short. */
export async function scrubFiles(
  backups: Backups,
  mirror: string,
  scrubber: Scrubber,
  isOpen: (file: string) => boolean,
  onProgress: OnProgress,
): Promise<Message[]> {
  const { folder } = backups;
  const leftovers: Message[] = [];

  /** One file that cannot be understood must stop neither the rest nor the opening of the desk. */
  function understanding<Value>(file: string, scrub: () => Value): Value | undefined {
    try {
      return scrub();
    } catch {
      leftovers.push({ code: 'not-cleaned', file, cause: { code: 'not-understood' } });
      return undefined;
    }
  }

  async function attempt(file: string, cleaning: Promise<void>): Promise<void> {
    const cleaned = await attemptWrite(cleaning);
    if (!cleaned.ok) leftovers.push({ code: 'not-cleaned', file, cause: cleaned.error });
  }

  async function scrubFile(place: Folder, file: string): Promise<void> {
    const bytes = await readToOpen(folder, file);
    const clean = understanding(file, () => scrubber.scrub(place, bytes, file));
    if (clean !== undefined) await writeDurably(folder.disk, file, clean);
  }

  async function scrubFolder(place: Folder): Promise<void> {
    for (const file of await filesIn(folder, place))
      if (!isOpen(file)) await attempt(file, scrubFile(place, file));
  }

  await attempt(folder.path('setAside'), scrubFolder('setAside'));
  await attempt(folder.path('journal'), scrubFolder('journal'));
  const inBackups = await scrubBackups(
    backups,
    mirror,
    (files) => understanding(folder.path('backups'), () => scrubber.scrubBackup(files)) ?? false,
    onProgress,
  );
  onProgress({ step: 'cleaning-leads' });
  await attempt(folder.path('leads'), scrubFolder('leads'));
  return [...leftovers, ...inBackups];
}
