// An erasure's two walks through a data folder: one finds the mentions, and the next cleans. Sealing shares the second.

import { readdir, readFile } from 'node:fs/promises';
import type { WriteFailure } from '@shared/data-problems';
import type { Message, OnProgress } from '@shared/wording/message';
import type { Backups } from '../backups/backups';
import { Mirror } from '../backups/mirror';
import { scrubBackups } from '../backups/scrub';
import type { Files } from '../storage/archive';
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

interface NotRewritten {
  file: string;
  cause: { code: WriteFailure | 'not-understood' };
}

/** Replaces each file for which `rewrite` gives a new text. `share` says how far the walk is. */
export async function rewriteFiles(
  folder: DataFolder,
  place: Folder,
  isOpen: (file: string) => boolean,
  rewrite: (bytes: Uint8Array, file: string, share: number) => string | undefined,
): Promise<NotRewritten[]> {
  const failures: NotRewritten[] = [];

  async function attempt(file: string, rewriting: Promise<void>): Promise<void> {
    const rewritten = await attemptWrite(rewriting);
    if (!rewritten.ok) failures.push({ file, cause: rewritten.error });
  }

  async function rewriteOne(file: string, share: number): Promise<void> {
    const bytes = await readToOpen(folder, file);
    let text;
    try {
      text = rewrite(bytes, file, share);
    } catch {
      // One file that cannot be understood must stop neither the rest nor the opening of the desk.
      failures.push({ file, cause: { code: 'not-understood' } });
    }
    if (text !== undefined) await writeDurably(folder.disk, file, text);
  }

  async function rewriteAll(): Promise<void> {
    const files = await filesIn(folder, place);
    for (const [index, file] of files.entries())
      if (!isOpen(file)) await attempt(file, rewriteOne(file, index / files.length));
  }

  await attempt(folder.path(place), rewriteAll());
  return failures;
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

  function scrubBackup(files: Files): boolean {
    try {
      return scrubber.scrubBackup(files);
    } catch {
      leftovers.push({
        code: 'not-cleaned',
        file: folder.path('backups'),
        cause: { code: 'not-understood' },
      });
      return false;
    }
  }

  async function scrubFolder(place: Folder): Promise<void> {
    const failures = await rewriteFiles(folder, place, isOpen, (bytes, file) =>
      scrubber.scrub(place, bytes, file),
    );
    for (const failure of failures) leftovers.push({ code: 'not-cleaned', ...failure });
  }

  await scrubFolder('setAside');
  await scrubFolder('journal');
  const inBackups = await scrubBackups(backups, mirror, scrubBackup, onProgress);
  onProgress({ step: 'cleaning-leads' });
  await scrubFolder('leads');
  return [...leftovers, ...inBackups];
}
