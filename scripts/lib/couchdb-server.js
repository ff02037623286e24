// Runs one CouchDB on loopback, with all of its files in one folder.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';

const startLimitMs = 120_000;

/** With no `-name`, Erlang starts no epmd and listens for no other node. Nor do its idle threads spin. */
const erlangFlags = `+Bd -noinput +sbwt none +sbwtdcpu none +sbwtdio none
-kernel error_logger silent
-sasl sasl_error_logger false
`;

/** Standard input closes however this process ends, so the server never outlives it. */
const endWithParent = 'spawn(fun() -> open_port({fd,0,1},[in,eof]), receive {_,eof} -> halt() end end)';

/** @param {number} port */
export async function isFree(port) {
  const server = createServer().listen(port, '127.0.0.1');
  try {
    await once(server, 'listening');
  } catch {
    return false;
  }
  await once(server.close(), 'close');
  return true;
}

/**
 * @typedef {object} Setup
 * @property {string} home the folder that holds CouchDB's `bin` and `etc`
 * @property {string} folder
 * @property {number} port
 * @property {{ name: string, password: string }} admin
 */

/** @param {Setup} setup */
function writeSettings({ home, folder, port, admin }) {
  const [flags, ours, its] = [
    join(folder, 'vm.args'),
    join(folder, 'vitrine.ini'),
    join(folder, 'local.ini'),
  ];
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  writeFileSync(flags, erlangFlags);
  writeFileSync(
    ours,
    `[couchdb]
single_node = true
database_dir = ${join(folder, 'data')}
view_index_dir = ${join(folder, 'data')}
[chttpd]
bind_address = 127.0.0.1
port = ${port}
[smoosh]
state_dir = ${join(folder, 'data')}
[log]
writer = stderr
level = warning
`,
  );
  // CouchDB keeps its own changes in the last file, where it also replaces the password with a hash.
  if (!existsSync(its)) writeFileSync(its, `[admins]\n${admin.name} = ${admin.password}\n`, { mode: 0o600 });
  return { flags, files: [join(home, 'etc/default.ini'), ours, its] };
}

/**
 * Resolves once it takes requests.
 * @param {Setup} setup
 */
export async function runCouchDb(setup) {
  const { home, folder, port, admin } = setup;
  if (process.platform === 'win32')
    throw new Error('On Windows, CouchDB runs as a service of its own. See docs/couchdb.md.');
  const { flags, files } = writeSettings(setup);
  const child = spawn(join(home, 'bin/couchdb'), ['-couch_ini', ...files, '-eval', endWithParent], {
    env: {
      ...process.env,
      COUCHDB_ARGS_FILE: flags,
      COUCHDB_INI_FILES: '',
      ERL_CRASH_DUMP: join(folder, 'crash.dump'),
    },
    stdio: ['pipe', 'ignore', 'pipe'],
  });
  let [log, hasEnded] = ['', false];
  child.stderr.on('data', (text) => (log = (log + text).slice(-4000)));
  child.on('error', (error) => (log += error.message));
  const ended = new Promise((done) => child.on('close', done)).then(() => void (hasEnded = true));

  /** CouchDB has no gentler way to stop: each write is on the disk before it is answered. */
  const kill = () => (child.kill('SIGKILL'), ended);

  const url = `http://127.0.0.1:${port}`;
  const headers = { authorization: `Basic ${btoa(`${admin.name}:${admin.password}`)}`, connection: 'close' };
  /** @param {string} path */
  const answers = (path) =>
    fetch(url + path, { method: 'HEAD', headers }).then(
      ({ ok }) => ok,
      () => false,
    );
  const deadline = Date.now() + startLimitMs;
  // A single node makes its system databases a moment after it starts to answer.
  while (!((await answers('/_users')) && (await answers('/_replicator')))) {
    if (hasEnded || Date.now() > deadline) {
      await kill();
      throw new Error(`CouchDB did not start on port ${port}.\n${log}`);
    }
    await pause(100);
  }
  return { url, pid: child.pid, ended, kill, log: () => log };
}
