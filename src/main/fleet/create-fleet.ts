// The disk's part in creating and renewing a fleet. The server's part is handed in, because only one process may talk.

import { fail, ok, type Result } from '@shared/result';
import type { Message } from '@shared/wording/message';
import { readSeal } from '../keys/seal-file';
import type { DataFolder } from '../storage/data-folder';
import { saveOutside } from '../storage/outside-files';
import { parseAddress } from './address';
import { fleetFileBytes, issueFleet, type Fleet, type Login } from './fleet-file';
import { openMembershipFile, readMembership, storeMembership } from './membership';
import type { ServerAdmin } from './server-admin';

export interface FleetRequest {
  /** A renewal that gives none keeps the fleet's. */
  url?: string;
  /** The server's admin. It is never stored. */
  admin: Login;
  /** Where the fleet file goes. */
  out: string;
  /** As `Fleet.authority`. A renewal on the same server that gives none keeps the fleet's. */
  authority?: string;
}

export interface CreatedFleet {
  file: string;
  isRenewal: boolean;
  warnings: Message[];
}

async function nextFleet(
  folder: DataFolder,
  { url, authority }: FleetRequest,
): Promise<Result<Fleet, Message>> {
  const { key } = await readSeal(folder);
  if (!key) return fail('fleet-needs-seal');
  const earlier = (await readMembership(folder))?.fleet;
  const typed = url ?? earlier?.url;
  if (typed === undefined) return fail('fleet-needs-address');
  const address = parseAddress(typed);
  if (!address.ok) return address;
  const kept = earlier?.url.startsWith(address.value.server) ? earlier.authority : undefined;
  return ok(issueFleet({ url: address.value.url, authority: authority ?? kept, key }, earlier));
}

/**
 * Creates a fleet with this unit in it. On a unit that is in one, it renews that fleet, at its address or at a new one.
 * Until the file is saved, a failure leaves the unit and the server as they were.
 */
export async function createFleet(
  folder: DataFolder,
  request: FleetRequest,
  server: ServerAdmin,
): Promise<Result<CreatedFleet, Message>> {
  const { admin, out } = request;
  const next = await nextFleet(folder, request);
  if (!next.ok) return next;
  const fleet = next.value;

  const admitted = await server.admit(fleet, admin);
  if (!admitted.ok) return admitted;

  // The membership goes first, because it can be put back, and a fleet file that has been replaced cannot.
  const before = (await openMembershipFile(folder)).data;
  const joined = await storeMembership(folder, fleet);
  const saved = joined.ok ? await saveOutside(folder, out, fleetFileBytes(fleet)) : joined;
  if (!saved.ok) {
    const undone = joined.ok ? await (await openMembershipFile(folder)).update(() => before) : ok();
    if (undone.ok) await server.withdraw(fleet, admin, admitted.value);
    return saved;
  }

  const settled = await server.settle(fleet, admin);
  const isRenewal = before.member !== undefined;
  if (!settled.ok && isRenewal) return fail({ code: 'fleet-unfinished', cause: settled.error });
  return ok({ file: saved.value.file, isRenewal, warnings: admitted.value.warnings });
}

/** Any unit of the fleet can, with no request. The file carries the key under this unit's present passphrase. */
export async function saveFleetFile(
  folder: DataFolder,
  out: string,
): Promise<Result<{ file: string }, Message>> {
  const fleet = (await readMembership(folder))?.fleet;
  return fleet ? saveOutside(folder, out, fleetFileBytes(fleet)) : fail('fleet-not-joined');
}
