import { spawn } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { bytesIn } from '../lib/files.js';
import { root, say, stop } from '../lib/shell.js';
import { installCondaRuntime } from './conda-runtime.js';

const electronPackage = join(root, 'node_modules/electron');

/** A firewall that drops packets would otherwise keep the download waiting for minutes. */
const patienceMs = 10_000;

/** @param {string} folder */
export function installedRuntime(folder) {
  const pathFile = join(folder, 'path.txt');
  const binary = existsSync(pathFile) && join(folder, 'dist', readFileSync(pathFile, 'utf8'));
  return binary && existsSync(binary) ? binary : undefined;
}

/**
 * Runs Electron's own installer, and gives up if no byte arrives.
 * @param {string} folder
 * @returns {Promise<string | undefined>} why it failed
 */
function download(folder) {
  const scratch = mkdtempSync(join(tmpdir(), 'vitrine-download-'));
  const installer = spawn(process.execPath, [join(folder, 'install.js')], {
    stdio: ['ignore', 'ignore', 'pipe'],
    env: { ...process.env, TMPDIR: scratch, TEMP: scratch, TMP: scratch },
  });
  let complaints = '';
  installer.stderr.on('data', (chunk) => (complaints += chunk));
  const timer = setTimeout(() => {
    if (bytesIn(scratch) === 0 && !existsSync(join(folder, 'dist'))) installer.kill();
  }, patienceMs);

  return new Promise((done) => {
    installer.on('close', (code) => {
      clearTimeout(timer);
      rmSync(scratch, { recursive: true, force: true });
      done(code === 0 ? undefined : (/^\w*Error\b.*/m.exec(complaints)?.[0] ?? 'no answer'));
    });
  });
}

/**
 * @param {string} [folder] the `electron` package
 * @returns {Promise<string>} the path of the Electron binary
 */
export async function ensureRuntime(folder = electronPackage) {
  const installed = installedRuntime(folder);
  if (installed) return installed;

  if (process.env.VITRINE_ELECTRON_SOURCE === 'conda') {
    installCondaRuntime(folder);
  } else {
    say('Downloading the Electron runtime');
    const failure = await download(folder);
    if (failure) {
      say(`The official download failed (${failure}).`);
      installCondaRuntime(folder);
    }
  }
  return installedRuntime(folder) ?? stop('The Electron runtime is still missing.');
}
