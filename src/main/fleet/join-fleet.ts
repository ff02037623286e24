// Joining and leaving. Neither makes a request, so both work offline.

import { basename } from 'node:path';
import { fail, ok, type Result } from '@shared/result';
import type { Message } from '@shared/wording/message';
import { readSeal, type SealKey } from '../keys/seal-file';
import type { DataFolder } from '../storage/data-folder';
import { attemptWrite } from '../storage/durable-write';
import type { Fleet } from './fleet-file';
import { openMembershipFile, storeMembership } from './membership';

export interface JoinPlan {
  /** It `seals` a plain folder with the fleet's key, `keeps-key` if that is its key, and otherwise `changes-key`. */
  sealing: 'seals' | 'keeps-key' | 'changes-key';
  /** The fleet as this unit has known it so far. */
  earlier?: Fleet;
}

/** What joining would do, or why it is refused. It writes nothing. */
export async function planJoin(folder: DataFolder, fleet: Fleet): Promise<Result<JoinPlan, Message>> {
  const { data, problems } = await openMembershipFile(folder);
  if (problems.some(({ kind }) => kind === 'newer')) return fail('newer-format');
  const earlier = data.member?.fleet;
  if (earlier && earlier.id !== fleet.id) return fail('fleet-already-in-another');
  if (earlier && earlier.issue > fleet.issue) return fail('fleet-file-outdated');
  const { recipient } = await readSeal(folder);
  if (!recipient) return ok({ sealing: 'seals', earlier });
  return ok({ sealing: recipient === fleet.key.recipient ? 'keeps-key' : 'changes-key', earlier });
}

/**
 * `takeKey` seals the folder to the fleet's key, in whichever process does that. It comes first, so that a unit is
 * never in a fleet with leads that the others cannot open.
 */
export async function joinFleet(
  folder: DataFolder,
  fleet: Fleet,
  takeKey: (key: SealKey) => Promise<Result<unknown, Message>>,
): Promise<Result<JoinPlan, Message>> {
  const plan = await planJoin(folder, fleet);
  if (!plan.ok) return plan;
  const sealed = await takeKey(fleet.key);
  if (!sealed.ok) return sealed;
  const stored = await storeMembership(folder, fleet);
  return stored.ok ? plan : stored;
}

/** Forgets the login and the secret, in a damaged file too. The leads and the seal stay. */
export async function leaveFleet(folder: DataFolder): Promise<Result<undefined, Message>> {
  const file = await openMembershipFile(folder);
  if (!file.data.member && file.problems.length === 0) return fail('fleet-not-joined');
  const emptied = await file.update(() => ({}));
  if (!emptied.ok) return emptied;
  const copies = (await folder.setAsideFiles()).filter((copy) =>
    basename(copy.file).startsWith(basename(folder.path('fleet'))),
  );
  return attemptWrite(Promise.all(copies.map((copy) => folder.disk.remove(copy.file))).then(() => undefined));
}
