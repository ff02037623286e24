import type { Shift } from '../capture/shift';
import { coalesced } from '../stand/coalesced';
import type { SyncOwner } from '../stand/sync-service';
import type { Services } from './services';

/** A catch-up is hundreds of writes, and an open desk would read the folder again after each. */
const announceRestMs = 500;

/** Stores what the fleet sends. Versions go the way of a capture, and need no worker. */
export function syncKeeper(
  { folder, leads, leadEvents, worker, backupSchedule }: Services,
  shift: Shift,
): SyncOwner['keeper'] {
  const touched = new Set<string>();

  const announce = coalesced(async () => {
    const ofShift = shift.ids.filter((id) => touched.has(id));
    touched.clear();
    await leadEvents.announce({ kind: 'captured' });
    // Another unit's edit cannot be opened while the leads are locked.
    if (ofShift.length > 0 && folder.codec.access === 'open')
      shift.takeEdits(await worker.call.bulk.valuesOf(ofShift).catch(() => []));
  }, announceRestMs);

  return {
    async storeVersions(versions) {
      const saved = await leads.put(versions);
      if (!saved.ok) return saved;
      for (const { id } of versions) touched.add(id);
      // At once, since a quit would not wait for the announcement.
      backupSchedule.noteChange();
      announce();
      return saved;
    },

    takeErasures: (erasures) => worker.call.rights.takeErasures(erasures),

    async takeHours(hours) {
      const saved = await worker.call.fleet.takeFleetHours(hours);
      announce();
      return saved;
    },
  };
}
