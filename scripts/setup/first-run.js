// What an installed npm package lacks. It goes to the user's cache: the package's own folder may be root's.
import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { manifestOf, npm, root, say, stop } from '../lib/shell.js';
import { ensureRuntime, installedRuntime } from './runtime.js';
import { cachedProject } from './user-cache.js';

const installed = 'node_modules/vitrine';
const wanted = manifestOf(root).devDependencies.electron.replace(/^\D+/, '');

/** The runtime of an `electron` package beside or inside this one, if it is of the tested major version. */
function neighbourRuntime() {
  try {
    const folder = dirname(createRequire(import.meta.url).resolve('electron'));
    return parseInt(manifestOf(folder).version) === parseInt(wanted) ? installedRuntime(folder) : undefined;
  } catch {
    return undefined;
  }
}

/** @param {string} folder */
function runtimeIn(folder) {
  const program = { win32: 'electron.exe', darwin: 'Electron.app/Contents/MacOS/Electron' };
  const binary = join(folder, Object(program)[process.platform] ?? 'electron');
  return existsSync(binary) ? binary : stop(`ELECTRON_OVERRIDE_DIST_PATH is set, but there is no ${binary}.`);
}

async function cachedRuntime() {
  const electron = 'node_modules/electron';
  const project = await cachedProject(`electron-${wanted}`, async (folder) => {
    say(`Fetching Electron ${wanted}. This happens once.`);
    await npm(['install', '--ignore-scripts', `electron@${wanted}`], folder);
    await ensureRuntime(join(folder, electron));
  });
  return ensureRuntime(join(project, electron));
}

/** @returns {Promise<string>} the path of the Electron binary */
export async function runtime() {
  const given = process.env.ELECTRON_OVERRIDE_DIST_PATH;
  return given ? runtimeIn(given) : (neighbourRuntime() ?? cachedRuntime());
}

/** @returns {string | undefined} the git URL and commit that npm installed this package from */
function gitSource() {
  const record = join(root, '../.package-lock.json');
  const { packages } = existsSync(record) ? JSON.parse(readFileSync(record, 'utf8')) : { packages: {} };
  return /^git[\w+]*:[\w%~@:/.+-]+#\w+$/.exec(packages[installed]?.resolved ?? '')?.[0];
}

/** @param {string} app */
const isBuilt = (app) => existsSync(join(app, manifestOf(app).main));

/** The folder to run. An install from git that ignored scripts has no build, so the same commit is built now. */
export async function builtApp() {
  if (isBuilt(root)) return root;

  const source =
    gitSource() ?? stop('This copy of Vitrine was never built. Pack or install it without --ignore-scripts.');
  const name = `app-${createHash('sha256').update(source).digest('hex').slice(0, 16)}`;
  const project = await cachedProject(name, async (folder) => {
    say('Building Vitrine, which was installed with scripts ignored. This happens once.');
    await npm(['install', '--ignore-scripts=false', source], folder);
    if (!isBuilt(join(folder, installed)))
      stop('npm would not run the build. Install a tarball from `npm pack`.');
  });
  return join(project, installed);
}
