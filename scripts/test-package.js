import { isRoot, runOrExit, say, stop, succeeds, tool } from './lib/shell.js';
import { prepare } from './setup/prepare.js';
import { ensurePrograms } from './setup/system.js';

if (process.platform !== 'linux') stop('This installs the deb, so it needs Debian or Ubuntu.');
if (!isRoot) stop('This installs the deb and makes a user. Run: sudo env "PATH=$PATH" npm run test:package');
if (succeeds(['sh', '-c', 'dpkg --status vitrine || ls -d /opt/vitrine || ls /usr/bin/vitrine'])) {
  stop('Vitrine is installed here, and this would replace and remove it. Use another machine.');
}

await prepare({ virtualDisplay: true });
await ensurePrograms({
  binutils: 'readelf',
  'desktop-file-utils': 'desktop-file-validate',
  git: 'git',
  iproute2: 'ip',
  'x11-utils': 'xprop',
});
await runOrExit([process.execPath, 'scripts/package.js']);

/** @param {string} project */
const journeys = (project) =>
  tool(
    '@playwright/test',
    ['test', '--config=tests/package', `--project=${project}`, ...process.argv.slice(2)],
    'playwright',
  );

// The namespaces have no name, and end with their last process. X servers tell which displays are taken
// by the network's sockets, so in here they need a socket folder of their own too.
const isolate =
  'ip link set lo up && mkdir -p -m 1777 /tmp/.X11-unix && mount -t tmpfs none /tmp/.X11-unix && exec "$@"';
say('The deb and the tar.gz, with no network');
await runOrExit(['unshare', '--net', '--mount', 'sh', '-c', isolate, 'sh', ...journeys('offline')]);

say('npx vitrine');
await runOrExit(journeys('npx'));
say('Every package works.');
