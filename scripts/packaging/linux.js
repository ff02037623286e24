// electron-builder downloads tools to make these two. tar and dpkg-deb need no network.
import {
  chmodSync,
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { bytesIn } from '../lib/files.js';
import { root, runOrExit, say } from '../lib/shell.js';
import { ensurePrograms } from '../setup/system.js';
import { debianControl } from './debian-control.js';

/** Where each file goes under /usr/share. */
function sharedFiles() {
  /** @param {string} size */
  const icon = (size, type = 'png') => `icons/hicolor/${size}/apps/vitrine.${type}`;
  const smallIcons = readdirSync(join(root, 'packaging/icons')).map((file) => [
    icon(basename(file, '.png')),
    `packaging/icons/${file}`,
  ]);
  return {
    ...Object.fromEntries(smallIcons),
    [icon('512x512')]: 'resources/icon.png',
    [icon('scalable', 'svg')]: 'resources/icon.svg',
    'applications/vitrine.desktop': 'packaging/linux/vitrine.desktop',
    'doc/vitrine/copyright': 'LICENSE',
  };
}

/**
 * Lays out the installed files. The deb has no maintainer scripts, so it cannot touch a data folder.
 * @param {string} unpacked
 * @param {string} tree
 */
async function layOut(unpacked, tree) {
  cpSync(unpacked, join(tree, 'opt/vitrine'), { recursive: true });
  for (const [to, from] of Object.entries(sharedFiles()))
    cpSync(join(root, from), join(tree, 'usr/share', to));
  mkdirSync(join(tree, 'usr/bin'));
  symlinkSync('/opt/vitrine/bin/vitrine', join(tree, 'usr/bin/vitrine'));

  const control = debianControl(bytesIn(tree));
  mkdirSync(join(tree, 'DEBIAN'));
  writeFileSync(join(tree, 'DEBIAN/control'), control);
  // So that `dpkg --verify vitrine` finds a damaged file.
  await runOrExit(['sh', '-c', 'find opt usr -type f -exec md5sum {} + > DEBIAN/md5sums'], { cwd: tree });

  // Whatever the builder's umask.
  await runOrExit(['chmod', '-R', 'u=rwX,go=rX,a-s', tree]);
  chmodSync(join(tree, 'opt/vitrine/chrome-sandbox'), 0o4755);
}

/**
 * Makes `stem`.tar.gz and `stem`.deb beside the unpacked app. Root owns the files of both, so the
 * sandbox helper is ready wherever root unpacks them.
 * @param {string} unpacked
 * @param {string} stem
 */
export async function packLinux(unpacked, stem) {
  await ensurePrograms({ dpkg: 'dpkg-deb', tar: 'tar', gzip: 'gzip' });
  const output = join(dirname(unpacked), stem);
  const tree = mkdtempSync(`${output}-`);
  process.once('exit', () => rmSync(tree, { recursive: true, force: true }));
  await layOut(unpacked, tree);

  say('Making the tar.gz and the deb');
  await Promise.all([
    runOrExit([
      'tar',
      '--owner=root:0',
      '--group=root:0',
      '-czf',
      `${output}.tar.gz`,
      '-C',
      join(tree, 'opt'),
      'vitrine',
    ]),
    runOrExit(['dpkg-deb', '--root-owner-group', '-Zxz', '-z1', '--build', tree, `${output}.deb`]),
  ]);
}
