import { runOrExit, say, tool } from './lib/shell.js';
import { ensureCouchDb } from './setup/couchdb.js';
import { buildIfStale, prepare } from './setup/prepare.js';
import { ensurePrograms } from './setup/system.js';

await prepare({ virtualDisplay: true });
// A spreadsheet program opens the XLSX export.
if (process.platform === 'linux') await ensurePrograms({ 'libreoffice-calc-nogui': 'soffice' });
await ensureCouchDb();
await buildIfStale();
await runOrExit([process.execPath, 'scripts/check-newer-electron.js']);
process.env.VITRINE_HUNT = 'long';
say('The hunts that need no window, in their long form');
await runOrExit(tool('vitest', ['run', 'tests/hunts']));
say('The fleet, on real CouchDB');
await runOrExit(tool('vitest', ['run', '--config', 'tests/fleet/vitest.config.ts']));
say('The other hunts, and the journeys that npm test leaves out');
await runOrExit(tool('@playwright/test', ['test', '--project=long'], 'playwright'));
say('The reading of paper cards');
await runOrExit(tool('@playwright/test', ['test', '--project=cards'], 'playwright'));
say('Every long test passed.');
