import { createHash } from 'node:crypto';
import { readdir, readFile } from 'node:fs/promises';
import { ignoreProgress, type Message, type OnProgress } from '@shared/wording/message';
import { unlessMissing } from '../storage/disk';
import { attemptWrite } from '../storage/durable-write';
import { uploadsInUse } from './backup-file';
import type { BackupFolder, Clean, Copy } from './backup-folder';
import type { Backups } from './backups';
import { Mirror } from './mirror';

/** On the mirror, it says which erasures its copies have been through. */
const markName = 'erasures.json';

/** A folder that cannot be listed would otherwise pass for an empty one. */
async function unlisted({ path }: BackupFolder): Promise<Message[]> {
  const listed = await attemptWrite(
    readdir(path)
      .catch(unlessMissing)
      .then(() => undefined),
  );
  return listed.ok ? [] : [{ code: 'not-cleaned', file: path, cause: listed.error }];
}

async function scrubCopies(copies: Copy[], clean: Clean, onProgress: OnProgress): Promise<Message[]> {
  const leftovers: Message[] = [];
  for (const [index, { place, name }] of copies.entries()) {
    onProgress({ step: 'cleaning-backups', share: index / copies.length });
    const cleaned = await place.clean(name, clean);
    if (!cleaned.ok) leftovers.push({ code: 'not-cleaned', file: place.file(name), cause: cleaned.error });
  }
  return leftovers;
}

async function scrubPlace(
  backups: Backups,
  home: BackupFolder,
  copies: Copy[],
  clean: Clean,
  onProgress: OnProgress,
): Promise<Message[]> {
  const places = new Set([home, ...copies.map(({ place }) => place)]);
  for (const place of places) await place.removeLeftovers();
  const leftovers = [...(await unlisted(home)), ...(await scrubCopies(copies, clean, onProgress))];
  // A prospect's logo goes with their tour.
  const inUse = await uploadsInUse(backups.folder);
  for (const place of places) await place.removeUnusedUploads(inUse);
  return leftovers;
}

async function scrubMirror(
  backups: Backups,
  mirror: Mirror,
  clean: Clean,
  onProgress: OnProgress,
): Promise<Message[]> {
  const leftovers = await scrubPlace(backups, mirror.place, await mirror.erasableCopies(), clean, onProgress);
  // Asked last, since it may have been pulled out meanwhile.
  if (!(await mirror.isPresent()))
    leftovers.push({ code: 'mirror-not-cleaned', mirror: mirror.path, cause: { code: 'no-folder' } });
  return leftovers;
}

/**
 * Cleans the backups, here and on the mirror, and resolves to those that it could not. They stay as they are.
 * Repeating it is harmless, and is how they are tried again.
 */
export async function scrubBackups(
  backups: Backups,
  mirrorPath: string,
  clean: Clean,
  onProgress: OnProgress,
): Promise<Message[]> {
  const { local } = backups;
  const mirror = await Mirror.at(backups, mirrorPath);
  const here = await scrubPlace(backups, local, await local.copies(), clean, onProgress);
  return mirror ? [...here, ...(await scrubMirror(backups, mirror, clean, onProgress))] : here;
}

/** For a drive that has missed erasures of which nobody knows any more, such as a former mirror that is chosen again. */
export async function catchUpOnErasures(
  backups: Backups,
  mirror: Mirror,
  erasures: string[],
  clean: Clean,
  { isPartial = false } = {},
): Promise<Message[]> {
  if (erasures.length === 0) return [];
  const digest = createHash('sha256')
    .update(JSON.stringify([backups.unit, mirror.state.restoredFrom, erasures.toSorted()]))
    .digest('hex');
  const markOf = (more = {}) => Buffer.from(`${JSON.stringify({ formatVersion: 1, digest, ...more })}\n`);
  // Without the private key no mention can be blanked, so the first round that has it goes through them again.
  const mark = markOf(isPartial ? { isPartial } : {});
  const found = await readFile(mirror.place.file(markName)).catch(() => undefined);
  if (found?.equals(mark) || found?.equals(markOf())) return [];

  const leftovers = await scrubMirror(backups, mirror, clean, ignoreProgress);
  // Without the mark, it is only done again.
  if (leftovers.length === 0) await mirror.place.save(markName, mark);
  return leftovers;
}
