// Who is in the fleet, and when each was last seen. Every time here is this unit's own, in ms.

import { z } from 'zod';
import { groupBy } from '@shared/group-by';
import type { StandUnit } from '@shared/sync/stand';
import { statusTimes, unitStatus, type UnitStatus } from '@shared/sync/status';

const maxUnits = 200;

export const seenUnit = z.object({
  status: unitStatus,
  lastSeen: z.number(),
  /** What to add to its clock. Only a status that was heard as it was sent can tell. */
  clockOffset: z.number().optional(),
  isForgotten: z.boolean().optional(),
});
export type SeenUnit = z.infer<typeof seenUnit>;

/** What this unit's link can vouch for: all that was sent up to `until` has been heard, without a break `since`. */
interface Listening {
  since: number;
  until: number;
}

/** After the server's return, the others need this long to find it again. */
const graceMs = 3 * statusTimes.everyMs;

/** `isLive` is false for a status that was waiting on the server, and so may be days old. */
export function withStatus(units: SeenUnit[], status: UnitStatus, isLive: boolean, now: number): SeenUnit[] {
  const known = units.find((each) => each.status.unit === status.unit);
  const sentAt = Date.parse(status.at);
  // A feed may repeat itself, and a restored database goes back. A clock that was set back is believed only live.
  if (known && (status.at === known.status.at || (!isLive && sentAt < Date.parse(known.status.at))))
    return units;

  const estimate = Math.max(sentAt + (known?.clockOffset ?? 0), known?.lastSeen ?? 0);
  const seen: SeenUnit = isLive
    ? { status, lastSeen: now, clockOffset: now - sentAt }
    : { status, lastSeen: Math.min(estimate, now), clockOffset: known?.clockOffset };
  return [seen, ...units.filter((each) => each !== known)]
    .sort((a, b) => b.lastSeen - a.lastSeen)
    .slice(0, maxUnits);
}

/** Silence counts against a unit only for as long as this one was listening. */
function stateOf(
  { status, lastSeen }: SeenUnit,
  listening: Listening | undefined,
  now: number,
): StandUnit['state'] {
  if (status.presence !== 'running') return status.presence;
  if (!listening) return 'unknown';
  if (now - lastSeen <= statusTimes.quietAfterMs) return 'live';
  const { since, until } = listening;
  return until - lastSeen > statusTimes.quietAfterMs && until - since >= graceMs ? 'quiet' : 'unknown';
}

interface Facts {
  own: UnitStatus;
  others: SeenUnit[];
  listening?: Listening;
  /** Leads today, by the device's name. */
  today: Map<string, number>;
  now: number;
}

/** This unit first, and then by name. */
export function unitsOf({ own, others, listening, today, now }: Facts): StandUnit[] {
  // A unit that leaves and joins again has a new id, and is not its own namesake.
  const isReplaced = ({ status: { presence, device }, lastSeen }: SeenUnit) =>
    presence === 'left' &&
    (device === own.device ||
      others.some((each) => each.status.device === device && each.lastSeen > lastSeen));
  const shown = others
    .filter((each) => !each.isForgotten && each.status.unit !== own.unit && !isReplaced(each))
    .sort(
      ({ status: a }, { status: b }) =>
        a.device.localeCompare(b.device, 'en', { numeric: true }) || a.unit.localeCompare(b.unit),
    );
  const all = [{ status: own, lastSeen: now }, ...shown];
  const namesakes = groupBy(all, ({ status }) => status.device);

  return all.map((seen) => {
    const { unit, device, event, version, waiting, ready, pack } = seen.status;
    const isThisUnit = seen.status === own;
    const sameName = namesakes.get(device) ?? [];
    return {
      unit,
      device,
      event,
      version,
      waiting,
      ready,
      pack,
      name: sameName.length > 1 ? `${device} (${unit.slice(0, 4)})` : device,
      isThisUnit,
      sharesName: sameName.length > 1,
      state: isThisUnit ? 'live' : stateOf(seen, listening, now),
      lastSeen: new Date(Math.min(seen.lastSeen, now)).toISOString(),
      leadsToday: today.get(device) ?? 0,
    };
  });
}
