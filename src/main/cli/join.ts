// Joining a fleet, as `sync join` and `provision` both do it.

import { fail, type Result } from '@shared/result';
import type { Message } from '@shared/wording/message';
import type { Fleet } from '../fleet/fleet-file';
import { joinFleet, planJoin, type JoinPlan } from '../fleet/join-fleet';
import type { DataFolder } from '../storage/data-folder';
import type { CommandContext } from './command';
import { openDesk } from './open-desk';
import { withProgress } from './progress';

/** It writes nothing, not even a new data folder. */
export async function checkJoin(fleet: Fleet, folder: DataFolder): Promise<Result<JoinPlan, Message>> {
  const plan = await planJoin(folder, fleet);
  const needsKey = plan.ok && plan.value.sealing === 'changes-key' && folder.codec.access !== 'open';
  return needsKey ? fail('fleet-needs-own-key') : plan;
}

const sealingNews = {
  seals: "Its leads are now sealed, and the fleet's passphrase unlocks them.",
  'changes-key': "From now on the fleet's passphrase and recovery key unlock its leads, in place of its own.",
  'keeps-key': 'Its leads keep their key.',
};

export async function joinWith(fleet: Fleet, context: CommandContext): Promise<Result<JoinPlan, Message>> {
  const checked = await checkJoin(fleet, context.folder);
  if (!checked.ok) return checked;
  const { repository } = await openDesk(context, 'create', { worksLocked: true });
  const { sealTo } = await import('../sealing/seal-to');
  const joined = await joinFleet(context.folder, fleet, (key) =>
    withProgress((onProgress) => sealTo(repository, key, onProgress)),
  );
  if (joined.ok) {
    context.terminal.print(`This unit is in the fleet at ${fleet.url}`);
    context.terminal.print(`${sealingNews[joined.value.sealing]} It syncs whenever Vitrine is open.`);
  }
  return joined;
}
