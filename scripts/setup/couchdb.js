// Finds CouchDB for `npm run fleet` and the tests, or installs conda-forge's in the user's cache.
import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { run, say, stop, succeeds, toStderr } from '../lib/shell.js';
import { cachedProject } from './user-cache.js';

const wanted = {
  version: '3.3.1',
  build: 'hff322b5_2',
  sha256: '12829bff57e81f0caf6b0af612c04eed70c15e75f13ffa2f7db02011b2f77227',
};

const programName = process.platform === 'win32' ? 'couchdb.cmd' : 'couchdb';
const byHand = `Install CouchDB 3 as docs/couchdb.md says, and set VITRINE_COUCHDB to its bin/${programName}.`;

/**
 * The folder that holds CouchDB's `bin` and `etc`. conda's own launcher lies outside it, and does not work.
 * @param {string} program
 */
function homeOf(program) {
  if (!existsSync(program)) return undefined;
  const above = dirname(dirname(realpathSync(program)));
  return [above, join(above, 'lib/couchdb')].find((home) => existsSync(join(home, 'etc/default.ini')));
}

/** @param {string} folder */
async function install(folder) {
  const { version, build, sha256 } = wanted;
  if (process.platform !== 'linux' || process.arch !== 'x64')
    stop(`CouchDB was not found, and is installed for you only on Linux x64. ${byHand}`);
  if (!succeeds(['micromamba', '--version']))
    stop(`CouchDB was not found, and nor was micromamba, which would install it. ${byHand}`);

  say(`Installing CouchDB ${version} from conda-forge`);
  const prefix = join(folder, 'env');
  const from = ['--override-channels', '-c', 'conda-forge', `couchdb=${version}=${build}`];
  const code = await run(['micromamba', 'create', '-y', '-q', '-p', prefix, ...from], { stdio: toStderr });
  if (code !== 0) stop(`micromamba could not install CouchDB. ${byHand}`);
  const record = JSON.parse(
    readFileSync(join(prefix, `conda-meta/couchdb-${version}-${build}.json`), 'utf8'),
  );
  if (record.sha256 !== sha256) stop(`The CouchDB package's checksum is not the expected one. ${byHand}`);
}

/** @returns {Promise<string>} the folder that holds CouchDB's `bin` and `etc` */
export async function ensureCouchDb() {
  const { VITRINE_COUCHDB: named, PATH = '' } = process.env;
  if (named)
    return (
      homeOf(named) ?? stop(`VITRINE_COUCHDB names ${named}, which is not CouchDB's bin/${programName}.`)
    );
  const onPath = PATH.split(delimiter).map((folder) => homeOf(join(folder, programName)));
  return (
    onPath.find(Boolean) ?? join(await cachedProject(`couchdb-${wanted.version}`, install), 'env/lib/couchdb')
  );
}
