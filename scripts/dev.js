import { run, tool } from './lib/shell.js';
import { prepare, sandboxFlags } from './setup/prepare.js';

await prepare();
process.exitCode = await run(
  tool('electron-vite', ['dev', '--watch', '--', ...sandboxFlags, ...process.argv.slice(2)]),
);
