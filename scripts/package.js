import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root, runOrExit, say, tool } from './lib/shell.js';
import { buildIfStale, prepare } from './setup/prepare.js';

await prepare();
await buildIfStale();

// The runtime at hand is packed, so packaging downloads nothing.
const runtime = join(root, 'node_modules/electron/dist');
const version = readFileSync(join(runtime, 'version'), 'utf8').trim().replace(/^v/, '');

say(`Packaging with Electron ${version}`);
await runOrExit(
  tool('electron-builder', [
    '--dir',
    `--config.electronDist=${runtime}`,
    `--config.electronVersion=${version}`,
    ...process.argv.slice(2),
  ]),
);
