import { manifestOf, root } from '../lib/shell.js';
import { notForRelease, runtimeAtHand } from './runtime-at-hand.js';

/** Debian 13 and Ubuntu 24.04 added "t64" to these names. */
const renamedLibraries = [
  'libasound2',
  'libatk-bridge2.0-0',
  'libatk1.0-0',
  'libatspi2.0-0',
  'libcups2',
  'libglib2.0-0',
  'libgtk-3-0',
];

/** Only what the runtime links to. A desktop has it all, so the deb installs with no network. */
const depends = [
  ...renamedLibraries.map((name) => `${name}t64 | ${name}`),
  ...['libc6', 'libcairo2', 'libdbus-1-3', 'libexpat1', 'libgbm1', 'libgcc-s1', 'libnspr4', 'libnss3'],
  ...['libpango-1.0-0', 'libudev1', 'libx11-6', 'libxcb1', 'libxcomposite1', 'libxdamage1', 'libxext6'],
  ...['libxfixes3', 'libxkbcommon0', 'libxrandr2'],
];

/** @param {number} installedBytes */
export function debianControl(installedBytes) {
  const { name, version, author, description } = manifestOf(root);
  const { isOfficial } = runtimeAtHand();
  return `Package: ${name}
Version: ${version.replace('-', '~')}
Architecture: ${process.arch === 'x64' ? 'amd64' : process.arch}
Maintainer: ${author}
Installed-Size: ${Math.ceil(installedBytes / 1024)}
Depends: ${depends.join(', ')}
Section: misc
Priority: optional
Description: offline marketing site and lead capture for a trade-show stand
 ${description}
${isOfficial ? '' : ` .\n ${notForRelease}\n`}`;
}
