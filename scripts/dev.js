import { run, tool } from './lib/shell.js';
import { prepare } from './setup/prepare.js';
import { sandboxFlags } from './setup/system.js';

await prepare();
process.exitCode = await run(
  tool('electron-vite', ['dev', '--watch', '--', ...sandboxFlags, ...process.argv.slice(2)]),
);
