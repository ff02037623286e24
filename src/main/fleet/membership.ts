// Which fleet this unit is in, and as whom. It is read at each start, so it loads nothing that talks.

import { createHash, randomBytes } from 'node:crypto';
import { stat } from 'node:fs/promises';
import { hostname } from 'node:os';
import { z } from 'zod';
import type { Saved } from '@shared/data-problems';
import { readSeal } from '../keys/seal-file';
import type { DataFolder } from '../storage/data-folder';
import { StoredDocument } from '../storage/stored-document';
import { fleet, type Fleet } from './fleet-file';

const stored = z.object({ member: z.object({ fleet, unitSeed: z.string().min(1) }).optional() });
type MembershipFile = z.infer<typeof stored>;

export interface Membership {
  fleet: Fleet;
  /** This unit's id: 16 hexadecimal digits. */
  unit: string;
}

export const openMembershipFile = (folder: DataFolder): Promise<StoredDocument<MembershipFile>> =>
  StoredDocument.open(folder, { file: folder.path('fleet'), version: 1, schema: stored, empty: {} });

const newSeed = () => randomBytes(16).toString('hex');

/** The folder itself and the computer's name go into the id, so a copy of the folder is another unit from its first start. */
async function unitOf({ root }: DataFolder, seed: string): Promise<string> {
  const { ino } = await stat(root, { bigint: true });
  // A Mac takes its name from each network that it joins.
  const computer = process.platform === 'darwin' ? '' : hostname();
  return createHash('sha256').update(`${seed} ${ino} ${computer}`).digest('hex').slice(0, 16);
}

/** Nothing while sync is off. It writes nothing, so any process may ask. */
export async function readMembership(folder: DataFolder): Promise<Membership | undefined> {
  const { member } = (await openMembershipFile(folder)).data;
  return member && { fleet: member.fleet, unit: await unitOf(folder, member.unitSeed) };
}

/** A unit that is in the fleet already keeps its id. The key is stored under this unit's passphrase, so that no earlier one opens it here. */
export async function storeMembership(folder: DataFolder, joined: Fleet): Promise<Saved> {
  const [file, { key }] = await Promise.all([openMembershipFile(folder), readSeal(folder)]);
  const kept = key?.recipient === joined.key.recipient ? { ...joined, key } : joined;
  return file.update(({ member }) => ({ member: { fleet: kept, unitSeed: member?.unitSeed ?? newSeed() } }));
}

/** For a unit that finds another writing its status, as the clone of a whole disk does. */
export async function takeNewUnitId(folder: DataFolder): Promise<Saved> {
  const file = await openMembershipFile(folder);
  return file.update(({ member }) => ({ member: member && { ...member, unitSeed: newSeed() } }));
}
