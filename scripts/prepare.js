// npm runs this for `npm ci`, `npm pack` and an install from git. A build needs no Electron runtime.
import { ensurePackages } from './setup/packages.js';
import { buildIfStale } from './setup/prepare.js';

await ensurePackages();
await buildIfStale();
