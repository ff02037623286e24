// A unit in a process of its own, which its test kills. It stores one batch, says so, and then never confirms it.

import { ok } from '@shared/result';
import { readMembership } from '../../src/main/fleet/membership';
import { LeadStore } from '../../src/main/leads/lead-store';
import { DataFolder } from '../../src/main/storage/data-folder';
import { SyncEngine } from '../../src/main/sync/engine';

const folder = new DataFolder(process.argv[1]);
const engine = await SyncEngine.open(folder, (await readMembership(folder))!, {
  async storeVersions(versions) {
    await new LeadStore(folder).put(versions.slice(0, versions.length / 2));
    process.send!('half stored');
    return new Promise(() => {});
  },
  takeErasures: () => Promise.resolve(ok()),
  takeHours: () => Promise.resolve(ok()),
});
// It lives until it is killed, or until its test's process has gone.
process.on('disconnect', () => process.exit());
await engine.runOnce();
