import { runOrExit, tool } from './lib/shell.js';
import { buildIfStale, prepare } from './setup/prepare.js';

await prepare({ virtualDisplay: true });
await buildIfStale();

// The launch is measured on the packaged app.
if (process.argv.includes('--project=bench'))
  await runOrExit([process.execPath, 'scripts/package.js', '--dir']);

const args = ['test', '--config', 'bench/playwright.config.ts', ...process.argv.slice(2)];
await runOrExit(tool('@playwright/test', args, 'playwright'));
