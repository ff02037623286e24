import { spawn, spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { constants } from 'node:os';
import { join, resolve } from 'node:path';

/** @typedef {[program: string, ...args: string[]]} Command */

export const root = resolve(import.meta.dirname, '../..');
export const isRoot = process.getuid?.() === 0;

/** Progress stays off standard output, which belongs to Vitrine's own commands. */
export const toStderr = /** @type {import('node:child_process').StdioOptions} */ (['ignore', 2, 2]);

/** @param {string} message */
export function say(message) {
  console.error(`▸ ${message}`);
}

/**
 * @param {string} message
 * @returns {never}
 */
export function stop(message) {
  console.error(`✖ ${message}`);
  process.exit(1);
}

/** @param {Command} command */
export function succeeds([program, ...args]) {
  return spawnSync(program, args, { stdio: 'ignore' }).status === 0;
}

/**
 * Resolves to the exit code. A request to stop is passed on to the child.
 * @param {Command} command
 * @param {import('node:child_process').SpawnOptions} [options]
 * @returns {Promise<number>}
 */
export function run([program, ...args], options) {
  const child = spawn(program, args, { cwd: root, stdio: 'inherit', ...options });
  const passOn = () => child.kill('SIGTERM');
  process.once('SIGTERM', passOn);
  return new Promise((done) => {
    child.on('error', (error) => stop(`Could not run ${program}: ${error.message}`));
    child.on('exit', (code, signal) => {
      process.off('SIGTERM', passOn);
      done(code ?? 128 + constants.signals[signal ?? 'SIGTERM']);
    });
  });
}

/**
 * @param {Command} command
 * @param {import('node:child_process').SpawnOptions} [options]
 */
export async function runOrExit(command, options) {
  const code = await run(command, options);
  if (code !== 0) process.exit(code);
}

/**
 * @param {string[]} args
 * @param {string} project
 */
export async function npm(args, project) {
  // Inside `npx` or a script, npm hands its own options down, and some would send the packages elsewhere.
  const here = ['--prefix=.', '--global=false', '--dry-run=false'];
  const code = await run(['npm', ...args, ...here, '--no-audit', '--no-fund', '--loglevel=error'], {
    cwd: project,
    stdio: toStderr,
    shell: process.platform === 'win32',
  });
  if (code !== 0) stop('npm could not install the packages.');
}

/** @param {string} folder a package */
export function manifestOf(folder) {
  return JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
}

/**
 * A package's program, started through Node so that Windows needs no shell.
 * @param {string} name
 * @param {string[]} args
 * @param {string} [program]
 * @returns {Command}
 */
export function tool(name, args, program = name) {
  const folder = join(root, 'node_modules', name);
  const { bin } = manifestOf(folder);
  return [process.execPath, join(folder, typeof bin === 'string' ? bin : bin[program]), ...args];
}
