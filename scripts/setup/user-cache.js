import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { stop } from '../lib/shell.js';

function cacheFolder() {
  const { XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  if (process.platform === 'win32') return join(LOCALAPPDATA || join(homedir(), 'AppData/Local'), 'vitrine');
  if (process.platform === 'darwin') return join(homedir(), 'Library/Caches/vitrine');
  return join(XDG_CACHE_HOME || join(homedir(), '.cache'), 'vitrine');
}

/**
 * An npm project in the user's cache, filled once. It gets its name only when whole, so a first run that
 * is cut short, or two at a time, leave nothing broken.
 * @param {string} name
 * @param {(folder: string) => Promise<unknown>} fill
 */
export async function cachedProject(name, fill) {
  const folder = join(cacheFolder(), name);
  if (existsSync(folder)) return folder;

  const draft = draftOf(folder);
  process.once('exit', () => rmSync(draft, { recursive: true, force: true }));
  writeFileSync(join(draft, 'package.json'), '{}');
  await fill(draft);
  try {
    renameSync(draft, folder);
  } catch (error) {
    if (!existsSync(folder)) throw error;
  }
  return folder;
}

/** @param {string} folder */
function draftOf(folder) {
  try {
    mkdirSync(cacheFolder(), { recursive: true });
    return mkdtempSync(`${folder}-draft-`);
  } catch (error) {
    return stop(`The first run needs to write in ${cacheFolder()}. ${error}`);
  }
}
