// Real CouchDB on loopback, for tests/fleet and the benches. It needs no test runner, so its caller stops what it starts.

import { randomBytes, randomInt } from 'node:crypto';
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { isFree, runCouchDb } from '../../scripts/lib/couchdb-server.js';
import { ensureCouchDb } from '../../scripts/setup/couchdb.js';
import { issueFleet, type Fleet } from '../../src/main/fleet/fleet-file';
import { serverAdmin } from '../../src/main/fleet/server-admin';
import type { SealKey } from '../../src/main/keys/seal-file';

export { linkTo } from './link';

const admin = { name: 'admin', password: 'a-sample-password' };

/** Below the ports that the system hands out, so that nothing takes it while the server is down. */
async function freePort(): Promise<number> {
  const port = randomInt(20_000, 32_000);
  return (await isFree(port)) ? port : freePort();
}

/** A server that is running, whoever started it. */
export function couchAt({ url, folder }: { url: string; folder: string }) {
  /** As the admin, or as `login`. */
  async function ask(method: string, path: string, body?: unknown, login = admin) {
    const headers = {
      authorization: `Basic ${Buffer.from(`${login.name}:${login.password}`).toString('base64')}`,
      'content-type': 'application/json',
      connection: 'close',
    };
    const response = await fetch(`${url}/${path}`, { method, headers, body: JSON.stringify(body) });
    return { status: response.status, body: await response.json() };
  }

  async function fleetOn(address: string, key: SealKey, earlier?: Fleet): Promise<Fleet> {
    const fleet = issueFleet({ url: address, key }, earlier);
    for (const step of [serverAdmin.admit, serverAdmin.settle]) {
      const outcome = await step(fleet, admin);
      if (!outcome.ok) throw new Error(JSON.stringify(outcome.error));
    }
    return fleet;
  }

  const newDatabaseUrl = () => `${url}/show-${randomBytes(6).toString('hex')}`;

  return {
    url,
    admin,
    /** Holds the databases' files. */
    dataFolder: join(folder, 'data'),
    ask,
    newDatabaseUrl,
    /** In a database of its own, set up as `vitrine sync create` does. A unit joins it with `storeMembership`. */
    newFleet: (key: SealKey) => fleetOn(newDatabaseUrl(), key),
    renew: (fleet: Fleet) => fleetOn(`${url}/${databaseOf(fleet)}`, fleet.key, fleet),

    /** Resolves once it has ended. It asks shard by shard, because the database answers before any has begun. */
    async compact(fleet: Pick<Fleet, 'url'>) {
      const files: string[] = (await ask('GET', '_node/_local/_all_dbs')).body;
      for (const shard of files.filter((name) => name.includes(`/${databaseOf(fleet)}.`))) {
        const path = `_node/_local/${encodeURIComponent(shard)}`;
        await ask('POST', `${path}/_compact`);
        while ((await ask('GET', path)).body.compact_running) await pause(50);
      }
    },
  };
}

export const databaseOf = ({ url }: Pick<Fleet, 'url'>): string => url.slice(url.lastIndexOf('/') + 1);

/** A server of the caller's own, which keeps its port through every restart. */
export async function startCouch() {
  const folder = mkdtempSync(join(tmpdir(), 'vitrine-couchdb-'));
  const setup = { home: await ensureCouchDb(), folder, port: await freePort(), admin };
  let running = await runCouchDb(setup);
  const couch = couchAt({ url: running.url, folder });

  const kill = () => running.kill();
  const start = async () => void (running = await runCouchDb(setup));

  return {
    ...couch,
    folder,
    pid: () => running.pid,
    /** With SIGKILL. */
    kill,
    start,

    /** Copies the files, as a backup of a running server does. `restore` kills it, puts them back and starts it. */
    snapshot() {
      const copy = mkdtempSync(join(folder, 'snapshot-'));
      cpSync(couch.dataFolder, copy, { recursive: true });
      return {
        async restore() {
          await kill();
          rmSync(couch.dataFolder, { recursive: true });
          cpSync(copy, couch.dataFolder, { recursive: true });
          await start();
        },
      };
    },

    /** For good, with its files. */
    async stop() {
      await kill();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}

export type Couch = ReturnType<typeof couchAt>;
export type OwnCouch = Awaited<ReturnType<typeof startCouch>>;
