// A fleet of 50 on real CouchDB, against bare nano with the same documents in batches of the same size.
//
// Every unit sends its share of the leads, and `readers` of them also receive and store all the others'. All 50 would be
// five million documents and 8 GB of files, which one small machine cannot do in a bench's time, so the rest are shown
// an empty feed. Bare nano has as many writers and as many readers, and neither seals, checks nor stores anything.

import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import nano from 'nano';
import { ok } from '@shared/result';
import { leadsPerSegment, LeadStore } from '../src/main/leads/lead-store';
import { formatSegment } from '../src/main/leads/segment-format';
import { stored } from '../src/main/leads/version';
import { DataFolder } from '../src/main/storage/data-folder';
import { changesPerBatch, CouchDatabase } from '../src/main/sync/couch-database';
import { Documents } from '../src/main/sync/documents';
import { SyncEngine } from '../src/main/sync/engine';
import { databaseOf, startCouch } from '../tests/support/couchdb';
import { sampleLead } from '../tests/support/leads';
import { sampleKey } from '../tests/support/sealed';
import { hold, report, timed } from './figures';

const units = 50;
const leads = Number(process.env.VITRINE_SYNC_LEADS ?? 100_000);
const readers = Number(process.env.VITRINE_SYNC_READERS ?? 3);

const inParts = <Item>(items: Item[], size: number) =>
  Array.from({ length: Math.ceil(items.length / size) }, (_, at) => items.slice(at * size, (at + 1) * size));

class WithEmptyFeed extends CouchDatabase {
  override changes(position: string) {
    return Promise.resolve({ changes: [], position, hasMore: false });
  }
}

/** Fills each unit's folder as its capture would have. */
async function captured(scratch: string, keys) {
  const shares = [];
  for (let unit = 0; unit < units; unit++) {
    const [root, codec] = [join(scratch, `unit-${unit}`), await keys.locked()];
    const versions = Array.from({ length: Math.ceil(leads / units) }, () => stored(sampleLead(), codec));
    mkdirSync(join(root, 'leads'), { recursive: true });
    for (const [index, part] of inParts(versions, leadsPerSegment).entries())
      writeFileSync(join(root, 'leads', `filled-${index}.json`), formatSegment(part, codec));
    shares.push({ root, versions });
  }
  return shares;
}

async function withBareNano(url: string, fleet, shares, total: number) {
  const documents = new Documents(fleet);
  const batches = shares.map(({ versions }) =>
    inParts(
      versions.map((value) => documents.seal({ kind: 'lead', value })),
      changesPerBatch,
    ),
  );
  const headers = { Authorization: `Basic ${btoa(`${fleet.login.name}:${fleet.login.password}`)}` };
  const db = nano({ url, headers }).use(databaseOf(fleet));

  async function readAll() {
    const query = { include_docs: true, limit: changesPerBatch, seq_interval: changesPerBatch };
    let count = 0;
    for (let since = '0', isDone = false; !isDone;) {
      const { results, last_seq } = await db.changes({ ...query, since });
      count += results.filter(({ id }) => id.startsWith('lead:')).length;
      [since, isDone] = [last_seq, results.length < changesPerBatch];
    }
    expect(count).toBe(total);
  }

  return timed(async () => {
    await Promise.all(
      batches.map(async (own) => {
        for (const docs of own) await db.bulk({ docs });
      }),
    );
    await Promise.all(Array.from({ length: readers }, readAll));
  });
}

/** From reading the folders until every reader has every lead on its disk, and nothing is waiting. */
function withEngines(fleet, shares, total: number) {
  const heard = shares.map(() => 0);
  function open({ root }, index: number) {
    const folder = new DataFolder(root);
    const store = new LeadStore(folder);
    const host = {
      storeVersions: (versions) => store.put(versions),
      takeErasures: () => Promise.resolve(ok()),
      takeHours: () => Promise.resolve(ok()),
      hearLabels: (labels) => (heard[index] += labels.length),
    };
    const database = index < readers ? new CouchDatabase(fleet) : new WithEmptyFeed(fleet);
    return SyncEngine.open(folder, { fleet, unit: `unit-id-${index}` }, host, database);
  }

  return timed(async () => {
    const engines = await Promise.all(shares.map(open));
    const runAll = async (some: SyncEngine[]) =>
      expect(await Promise.all(some.map((engine) => engine.runOnce()))).toEqual(some.map(() => ok()));
    await runAll(engines);
    await runAll(engines.slice(0, readers));
    expect(heard.slice(0, readers)).toEqual(Array(readers).fill(total));
    expect(engines.map(({ state }) => state.waiting)).toEqual(Array(units).fill(0));
    await Promise.all(engines.map((engine) => engine.stop()));
  });
}

test(`${units} units send ${leads} leads, and ${readers} of them receive all`, async () => {
  test.setTimeout(0);
  const [couch, keys] = [await startCouch(), await sampleKey()];
  const scratch = mkdtempSync(join(tmpdir(), 'vitrine-bench-'));
  try {
    const shares = await captured(scratch, keys);
    const total = shares.reduce((sum, { versions }) => sum + versions.length, 0);
    const bareFleet = await couch.newFleet(keys.key);
    const bareMs = await withBareNano(couch.url, bareFleet, shares, total);
    report('Bare nano', bareMs / 1000, 's');
    // Or else its compaction would run in the engines' time.
    await couch.ask('DELETE', databaseOf(bareFleet));
    const enginesMs = await withEngines(await couch.newFleet(keys.key), shares, total);
    report('The engines', enginesMs / 1000, 's');
    hold('The engines against bare nano', enginesMs / bareMs, { atMost: 3 });
  } finally {
    await couch.stop();
    rmSync(scratch, { recursive: true, force: true });
  }
});
