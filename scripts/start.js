import { root, run } from './lib/shell.js';
import { buildIfStale, prepare } from './setup/prepare.js';
import { sandboxFlags } from './setup/system.js';

const electron = await prepare();
await buildIfStale();

// npm moves to the project's folder; paths on the command line are relative to where the user stood.
const cwd = process.env.INIT_CWD ?? process.cwd();
process.exitCode = await run([electron, root, ...sandboxFlags, ...process.argv.slice(2)], { cwd });
