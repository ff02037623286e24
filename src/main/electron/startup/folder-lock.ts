import { createHash } from 'node:crypto';
import { accessSync, constants, mkdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir, userInfo } from 'node:os';
import { join } from 'node:path';
import { app } from 'electron';
import type { Launch } from '../../cli/launch';
import type { DataFolder } from '../../storage/data-folder';
import { folderKey, holdFolder } from '../../storage/folder-hold';

function succeeds(attempt: () => unknown): boolean {
  try {
    attempt();
    return true;
  } catch {
    return false;
  }
}

const makeFolder = (path: string) => succeeds(() => mkdirSync(path, { recursive: true, mode: 0o700 }));

function isWritable(profile: string): boolean {
  const probe = join(profile, `probe-${process.pid}`);
  const isWritten = makeFolder(profile) && succeeds(() => writeFileSync(probe, 'probe'));
  succeeds(() => rmSync(probe));
  return isWritten;
}

/** This user's place among temporary files. If their disk is full too, Chromium does without. */
function temporaryPlace(parent = tmpdir()): string {
  const digest = createHash('sha256').update(`${userInfo().uid}:spare`).digest('hex').slice(0, 16);
  const place = join(parent, `vitrine-${digest}`);
  if (makeFolder(place) && process.getuid && statSync(place).uid !== process.getuid()) {
    throw new Error(`${place} belongs to another user. Remove it and try again.`);
  }
  return place;
}

function moveProfile(profile: string): void {
  makeFolder(profile);
  app.setPath('userData', profile);
}

/** For a process that shows no page: it keeps Chromium's files out of the data folder. */
export function switchToSpareProfile(): void {
  moveProfile(temporaryPlace());
}

function requireFolder({ root }: DataFolder): void {
  if (!makeFolder(root)) throw new Error(`${root} is not a folder, and could not be made one.`);
}

/** Makes this command the folder's one writer, until the process ends. */
export async function lockFolder(folder: DataFolder): Promise<boolean> {
  requireFolder(folder);
  return (await holdFolder(folder.root)) !== undefined;
}

/** The same for every launch, whatever its TMPDIR. On Linux it is in memory, so that it works when the disk is full. */
function meetingPlace(): string {
  if (process.platform === 'win32') return temporaryPlace();
  return temporaryPlace(succeeds(() => accessSync('/dev/shm', constants.W_OK)) ? '/dev/shm' : '/tmp');
}

/**
 * Electron's single-instance lock only carries `launch` to the app that came first. It keeps its files in the profile
 * and in TMPDIR, so both move for this one call.
 */
function isFirstApp(key: string, launch: Launch): boolean {
  const [place, { TMPDIR }] = [meetingPlace(), process.env];
  moveProfile(join(place, key));
  process.env.TMPDIR = place;
  // Electron fails to hand over a text that has a space beside Arabic letters, so the name travels as ASCII.
  const present = launch.present && encodeURIComponent(launch.present);
  const isFirst = app.requestSingleInstanceLock({ launch: { ...launch, present } });
  if (TMPDIR === undefined) delete process.env.TMPDIR;
  else process.env.TMPDIR = TMPDIR;
  return isFirst;
}

/**
 * Locks the folder for the app, or hands `launch` to the app that has it.
 * The folder is `busy` when a command, or another user's app, holds it.
 */
export async function lockOrHandOver(
  folder: DataFolder,
  launch: Launch,
): Promise<'locked' | 'handed-over' | 'busy'> {
  requireFolder(folder);
  const key = folderKey(folder.root);
  const isFirst = isFirstApp(key, launch);

  if (await holdFolder(folder.root)) {
    const profile = folder.path('profile');
    moveProfile(isWritable(profile) ? profile : join(temporaryPlace(), key));
    return 'locked';
  }
  app.releaseSingleInstanceLock();
  switchToSpareProfile();
  return isFirst ? 'busy' : 'handed-over';
}
