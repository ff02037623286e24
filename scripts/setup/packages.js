import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { npm, root, say } from '../lib/shell.js';

/**
 * @param {string} file
 * @returns {Record<string, { version?: string, optional?: boolean }>}
 */
function packagesIn(file) {
  return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')).packages : {};
}

export async function ensurePackages() {
  const wanted = packagesIn(join(root, 'package-lock.json'));
  const installed = packagesIn(join(root, 'node_modules/.package-lock.json'));
  const isCurrent = Object.entries(wanted).every(
    ([path, { version, optional }]) => path === '' || optional || installed[path]?.version === version,
  );
  if (isCurrent) return;

  say('Installing npm packages');
  await npm(['ci', '--include=dev', '--ignore-scripts'], root);
}
