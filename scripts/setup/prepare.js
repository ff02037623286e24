import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { root, runOrExit, say, tool, toStderr } from '../lib/shell.js';
import { ensurePackages } from './packages.js';
import { ensureRuntime } from './runtime.js';
import { ensureSystem } from './system.js';

/**
 * Installs whatever is missing.
 * @returns {Promise<string>} the path of the Electron binary
 */
export async function prepare({ virtualDisplay = false } = {}) {
  await ensurePackages();
  const electron = await ensureRuntime();
  await ensureSystem(electron, virtualDisplay);
  return electron;
}

export async function build() {
  say('Building');
  await runOrExit(tool('electron-vite', ['build', '--logLevel', 'warn']), { stdio: toStderr });
}

/** @param {string} path */
const changedAt = (path) => statSync(join(root, path), { throwIfNoEntry: false })?.mtimeMs ?? 0;

export async function buildIfStale() {
  const sources = ['src', 'resources/content', 'scripts/lib'].flatMap((folder) =>
    ['', ...readdirSync(join(root, folder), { recursive: true, encoding: 'utf8' })].map((path) =>
      join(folder, path),
    ),
  );
  const inputs = ['package.json', 'package-lock.json', 'electron.vite.config.ts', ...sources];
  const outputs = [
    'out/main/index.cjs',
    'out/preload/index.cjs',
    'out/renderer/visitor.html',
    'out/LICENSES.third-party.txt',
  ];
  if (Math.max(...inputs.map(changedAt)) > Math.min(...outputs.map(changedAt))) await build();
}
