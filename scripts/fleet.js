// Starts a CouchDB on this computer alone, to try sync with.
import { randomBytes } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { isFree, runCouchDb } from './lib/couchdb-server.js';
import { root, say, stop } from './lib/shell.js';
import { ensureCouchDb } from './setup/couchdb.js';

function readFlags() {
  try {
    return parseArgs({
      options: { port: { type: 'string', default: '5984' }, dir: { type: 'string', default: '.fleet' } },
    }).values;
  } catch {
    return stop('Use "npm run fleet -- [--port PORT] [--dir FOLDER]".');
  }
}

const flags = readFlags();
const [port, folder] = [Number(flags.port), resolve(root, flags.dir)];
if (!Number.isInteger(port) || port < 1 || port > 65535) stop('--port must be a number from 1 to 65535.');
if (!(await isFree(port))) stop(`Port ${port} is taken. Choose another with "npm run fleet -- --port PORT".`);
const home = await ensureCouchDb();

mkdirSync(folder, { recursive: true, mode: 0o700 });
/**
 * @param {string} name
 * @param {string} line for the first run
 */
function keptLine(name, line) {
  const file = join(folder, name);
  if (!existsSync(file)) writeFileSync(file, `${line}\n`, { mode: 0o600 });
  return readFileSync(file, 'utf8').trim();
}
const [name = '', password = ''] = keptLine('admin.txt', `admin:${randomBytes(16).toString('hex')}`).split(
  ':',
);
keptLine('passphrase.txt', randomBytes(12).toString('hex'));

say('Starting CouchDB');
const couch = await runCouchDb({
  home,
  folder: join(folder, 'couchdb'),
  port,
  admin: { name, password },
}).catch((/** @type {Error} */ error) => stop(error.message));

/** @param {string} name */
function at(name) {
  const path = folder.startsWith(root) ? relative(root, join(folder, name)) : join(folder, name);
  return /\s/.test(path) ? `"${path}"` : path;
}
const [a, b] = [`--data-dir ${at('unit-a')}`, `--data-dir ${at('unit-b')}`];
console.log(`CouchDB is at ${couch.url}, for this computer only. Ctrl+C stops it, and its data stays in ${at('')}.

In another terminal, make a fleet of two units, and open both:

  npm run -s cli -- seal --passphrase-file ${at('passphrase.txt')} ${a}
  npm run -s cli -- sync create --url ${couch.url}/show --login-file ${at('admin.txt')} --out ${at('show.json')} ${a}
  npm run -s cli -- sync join ${at('show.json')} ${b}
  npm start -- ${a} &
  npm start -- ${b}
`);

let isStopping = false;
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
  process.on(signal, () => {
    isStopping = true;
    void couch.kill();
  });
}
await couch.ended;
if (!isStopping) stop(`CouchDB has stopped.\n${couch.log()}`);
