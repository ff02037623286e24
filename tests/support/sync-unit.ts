// A unit of a fleet with no window: its folder, capture, desk and sync engine, wired as the app wires them.

import { writeFile } from 'node:fs/promises';
import { ok } from '@shared/result';
import { defaultSettings } from '@shared/settings/settings';
import { ignoreProgress } from '@shared/wording/message';
import type { Fleet } from '../../src/main/fleet/fleet-file';
import { storeMembership } from '../../src/main/fleet/membership';
import { erasePerson } from '../../src/main/leads/erasure';
import { LeadStore } from '../../src/main/leads/lead-store';
import { LeadReader } from '../../src/main/leads/reader';
import { LeadRepository } from '../../src/main/leads/repository';
import type { Codec } from '../../src/main/storage/codec';
import { DataFolder } from '../../src/main/storage/data-folder';
import { realDisk, type Disk } from '../../src/main/storage/disk';
import type { Database } from '../../src/main/sync/database';
import { SyncEngine } from '../../src/main/sync/engine';
import type { HeardLabel, SyncHost } from '../../src/main/sync/host';
import { takeHours } from '../../src/main/visits/merged-visits';

/** For thousands of steps with no power cut among them. */
const unflushedDisk: Disk = {
  ...realDisk,
  writeAndFlush: (file, data) => writeFile(file, data),
  flushRenamed: () => Promise.resolve(),
  flushFolder: () => Promise.resolve(),
};

interface Setup {
  root: string;
  name: string;
  fleet: Fleet;
  codec: Codec;
  disk?: Disk;
  /** For each start of the engine. Without it, the fleet's address is used. */
  database?: () => Database;
}

export async function syncUnit({ root, name, fleet, codec, disk = unflushedDisk, database }: Setup) {
  const folder = new DataFolder(root, disk, codec);
  await storeMembership(folder, fleet);
  const store = new LeadStore(folder);
  const context = { settings: defaultSettings(name), by: 'command', holdsFolder: true } as const;
  const repository = new LeadRepository(folder, context, {
    releaseFiles: () => store.startNewSegment(),
    eraseFromTours: () => Promise.resolve([]),
    takeKeys: () => Promise.resolve(),
    sealTours: () => Promise.resolve(ok()),
    announce: () => Promise.resolve(),
  });

  const heard = { labels: [] as HeardLabel[], erased: [] as string[], statuses: [], errors: [] as unknown[] };
  const listeners = new Set<() => void>();
  const told = () => listeners.forEach((listener) => listener());
  const host: SyncHost = {
    storeVersions: (versions) => store.put(versions),
    takeErasures: (erasures) => repository.takeErasures(erasures, ignoreProgress),
    takeHours: (hours) => takeHours(folder, hours),
    hearLabels: (labels) => (heard.labels.push(...labels), told()),
    hearErased: (ids) => (heard.erased.push(...ids), told()),
    hearStatus: (status, isFresh) => (heard.statuses.push({ ...status, isFresh }), told()),
    hearState: told,
    hearError: (error) => heard.errors.push(error),
  };
  const open = () => SyncEngine.open(folder, { fleet, unit: `unit-id-${name}` }, host, database?.());

  const unit = {
    folder,
    store,
    repository,
    host,
    heard,
    engine: await open(),

    /** Only the engine starts again, and with `renewed` it has a new fleet file. */
    async restart(renewed = fleet) {
      await unit.engine.stop();
      fleet = renewed;
      unit.engine = await open();
    },

    /** It throws if the round fails. */
    async sync() {
      const outcome = await unit.engine.runOnce();
      if (!outcome.ok) throw new Error(`${name}: ${JSON.stringify(outcome.error)}`, { cause: heard.errors });
    },

    /** Resolves once the engine has told of something that makes `isMet` true. */
    until: (isMet: () => unknown) =>
      new Promise<void>((resolve) => {
        const look = () => isMet() && (listeners.delete(look), resolve());
        listeners.add(look);
        look();
      }),

    erase: (id: string) =>
      repository.erase(() => ok({ ids: new Set([id]), summary: '1 lead' }), ignoreProgress),
    erasePerson: (email: string) => erasePerson(repository, { email }, ignoreProgress),

    /** As the next start would read them, by id. */
    async leads(reading = codec) {
      const afresh = new LeadRepository(new DataFolder(root, disk, reading), {
        ...context,
        holdsFolder: false,
      });
      const { entries } = (await afresh.current()).leads;
      return Object.fromEntries(entries.map(({ lead }) => [lead.id, lead]));
    },

    /** Every sealed version on the disk. */
    async versions() {
      const found = [];
      for await (const versions of LeadReader.ofFolder(new DataFolder(root)).segments())
        found.push(...versions);
      return found;
    },
  };
  return unit;
}

export type SyncUnit = Awaited<ReturnType<typeof syncUnit>>;

/** A first turn sends all that the units hold, a second receives it, and a third carries what the erasures then changed. */
export async function settle(units: SyncUnit[]) {
  for (let turn = 0; turn < 3; turn++) for (const unit of units) await unit.sync();
}
