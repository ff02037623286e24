import type { UnitStatus } from '@shared/sync/status';
import { ok } from '@shared/result';
import type { Membership } from '../fleet/membership';
import { inWrites } from '../leads/lead-store';
import type { SealedLead } from '../leads/version';
import type { DataFolder } from '../storage/data-folder';
import { SyncEngine } from '../sync/engine';
import type { SyncHost } from '../sync/host';
import { hoursToHandOn } from '../visits/merged-visits';
import { mergeHours, type UnitHour } from '../visits/unit-hours';
import type { News } from './board';
import { Tally } from './tally';

/** Whoever may write the leads: the app and its worker, or a command. */
export type Keeper = Pick<SyncHost, 'storeVersions' | 'takeErasures' | 'takeHours' | 'hearError'>;

/** A capture may have to wait for one such write, so it is kept to a few milliseconds. */
const perWrite = { leads: 200, pictures: 400_000 };

async function inParts(versions: SealedLead[], keeper: Keeper): ReturnType<Keeper['storeVersions']> {
  for (const { part } of inWrites(versions, perWrite)) {
    const saved = await keeper.storeVersions(part);
    if (!saved.ok) return saved;
  }
  return ok();
}

/** The feed repeats this unit's own hours, for which no worker should be woken. */
async function fullerThanHeld(folder: DataFolder, hours: UnitHour[], device: string): Promise<UnitHour[]> {
  const arrived = new Set(hours);
  return mergeHours(await hoursToHandOn(folder, device, new Date()), hours).filter((each) =>
    arrived.has(each),
  );
}

export interface UnitSync {
  engine: SyncEngine;
  /** Each status is in it only once. */
  takeNews(): News;
  /** Hands the engine the visit counts as they are on the disk. */
  shareHours(): Promise<void>;
}

/** The engine, and what the Stand screen makes of all that it hears. `unit` is read afresh at each use. */
export async function openUnitSync(
  folder: DataFolder,
  membership: Membership,
  unit: { readonly device: string; readonly event: string },
  keeper: Keeper,
  onNews: () => void = () => undefined,
): Promise<UnitSync> {
  const tally = new Tally();
  const statuses = new Map<string, { status: UnitStatus; isFresh: boolean }>();

  const engine = await SyncEngine.open(folder, membership, {
    storeVersions: (versions) => inParts(versions, keeper),
    takeErasures: (erasures) => keeper.takeErasures(erasures),
    async takeHours(hours) {
      const fuller = await fullerThanHeld(folder, hours, unit.device);
      return fuller.length > 0 ? keeper.takeHours(fuller) : ok();
    },
    hearStatus(status, isFresh) {
      statuses.set(status.unit, { status, isFresh });
      onNews();
    },
    hearLabels(labels) {
      for (const { label, origin } of labels) tally.take(label, origin === 'fleet');
      onNews();
    },
    hearErased(ids) {
      tally.erase(ids);
      onNews();
    },
    hearState: onNews,
    hearError: keeper.hearError,
  });

  return {
    engine,
    takeNews() {
      const heard = [...statuses.values()];
      statuses.clear();
      return { state: engine.state, counts: tally.count(unit.event, new Date()), statuses: heard };
    },
    shareHours: async () => engine.publishHours(await hoursToHandOn(folder, unit.device, new Date())),
  };
}
