import { spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { storeMembership } from '../../src/main/fleet/membership';
import { Documents } from '../../src/main/sync/documents';
import { badDocuments } from '../support/bad-documents';
import { databaseOf, type Couch } from '../support/couchdb';
import { temporaryFolder } from '../support/folders';
import { sampleLead } from '../support/leads';
import { sampleKey } from '../support/sealed';
import { settle, syncUnit, type SyncUnit } from '../support/sync-unit';
import { ownCouch, ownLink, sharedCouch } from './servers';

async function fleetOn(couch: Couch) {
  const [keys, scratch] = [await sampleKey(), temporaryFolder()];
  const fleet = await couch.newFleet(keys.key);
  const database = databaseOf(fleet);

  async function unit(name: string, ofFleet = fleet) {
    const link = await ownLink(couch);
    const joined = await syncUnit({
      root: join(scratch, name),
      name,
      fleet: link.via(ofFleet),
      codec: await keys.open(),
    });
    await storeMembership(joined.folder, link.via(ofFleet));
    onTestFinished(() => joined.engine.stop());
    return Object.assign(joined, { link });
  }

  /** The documents of the versions on the server. */
  async function versions() {
    const { rows } = (await couch.ask('GET', `${database}/_all_docs?include_docs=true`)).body;
    return rows.filter(({ id }) => id.startsWith('lead:')).map(({ doc }) => doc);
  }
  return { fleet, database, unit, versions };
}

async function capture(unit: SyncUnit, count = 1) {
  const leads = Array.from({ length: count }, () => sampleLead());
  await unit.store.put(leads);
  return leads;
}

/** Runs the unit's engine in a child process, and kills that at `moment`, or else half-way through storing a batch. */
async function killMidBatch(unit: SyncUnit, moment?: Promise<void>) {
  const [file, alias] = [resolve('tests/fleet/doomed-unit.ts'), { '@shared': resolve('src/shared') }];
  const script = `await (await import('vite')).runnerImport(${JSON.stringify(file)}, ${JSON.stringify({ resolve: { alias } })})`;
  const child = spawn(process.execPath, ['--input-type=module', '-e', script, unit.folder.root], {
    stdio: ['ignore', 'inherit', 'inherit', 'ipc'],
  });
  const ended = once(child, 'exit');
  await Promise.race([moment ?? once(child, 'message'), ended]);
  child.kill('SIGKILL');
  expect(await ended).toEqual([null, 'SIGKILL']);
  await unit.restart();
}

test('three units end with the same leads, through a cut link, kills, a restore, and an edit against an erasure', async () => {
  const couch = await ownCouch();
  const { fleet, unit, versions } = await fleetOn(couch);
  const units = [await unit('a'), await unit('b'), await unit('c')];
  const [a, b, c] = units;
  const [disputed, edited] = await capture(a, 2);
  await settle(units);
  const older = couch.snapshot();

  // A unit is killed as the server takes its first batch, and another as it stores what it has received.
  await capture(a, 600);
  await killMidBatch(a, a.link.dieDuring(/_bulk_docs/));
  a.link.mend();
  await a.sync();
  await killMidBatch(b);
  await settle(units);
  expect(await b.versions()).toHaveLength(602);

  // Cut off, one unit edits what another erases, and two edit one lead.
  c.link.cut();
  await c.repository.edit(disputed.id, { notes: 'Call back' });
  await c.repository.edit(edited.id, { rating: 'hot' });
  await capture(c);
  expect(await c.engine.runOnce()).toEqual({ ok: false, error: { code: 'fleet-no-answer' } });
  await b.repository.edit(edited.id, { notes: 'Wants a quote' });
  await a.erase(disputed.id);
  await settle([a, b]);

  // From here on they run by themselves. The server is killed, and comes back as it was at the start.
  for (const { engine } of units) engine.start();
  await couch.kill();
  await capture(b);
  b.engine.noteChange();
  await b.until(() => b.engine.state.failure && b.engine.state.waiting === 1);
  a.link.cut();
  c.link.mend();
  await older.restore();

  // The unit that erased is away, so the others must carry its leads and its erasure.
  const hasAll = (each: SyncUnit) =>
    each.heard.erased.includes(disputed.id) &&
    new Set(each.heard.labels.map(({ label }) => label.id)).size === 604;
  await Promise.all([b, c].map((each) => each.until(() => hasAll(each))));
  a.link.mend();
  await a.until(() => hasAll(a));
  await settle(units);

  const newcomer = await unit('d');
  await newcomer.sync();
  const leads = await a.leads();
  expect(Object.keys(leads)).toHaveLength(603);
  expect(leads).not.toHaveProperty([disputed.id]);
  expect(leads[edited.id]).toMatchObject({ rating: 'hot', notes: 'Wants a quote' });
  for (const each of [...units, newcomer]) {
    expect(await each.leads()).toEqual(leads);
    expect(await each.versions()).toHaveLength(605);
    expect(each.heard.errors).toEqual([]);
  }
  const [prefix] = new Documents(fleet).prefixesOf(disputed.id);
  const ids = (await versions()).map(({ _id }) => _id);
  expect(ids).toHaveLength(605);
  expect(ids.filter((id) => id.startsWith(prefix))).toEqual([]);
});

test('a deleted version comes back, and a database that was made anew fills again', async () => {
  const couch = sharedCouch();
  const { fleet, database, unit, versions } = await fleetOn(couch);
  const [a, b] = [await unit('a'), await unit('b')];
  await capture(a, 3);
  await settle([a, b]);

  const [{ _id, _rev }] = await versions();
  expect(await couch.ask('DELETE', `${database}/${_id}?rev=${_rev}`, undefined, fleet.login)).toMatchObject({
    status: 200,
  });
  await b.sync();
  expect(await versions()).toHaveLength(3);

  const security = (await couch.ask('GET', `${database}/_security`)).body;
  await couch.ask('DELETE', database);
  expect(await b.engine.runOnce()).toEqual({ ok: false, error: { code: 'fleet-no-database' } });
  await couch.ask('PUT', database);
  await couch.ask('PUT', `${database}/_security`, security);
  await b.sync();
  expect(await versions()).toHaveLength(3);
  expect(await b.versions()).toHaveLength(3);
});

test('statuses that the server has partly forgotten make no unit send anything again', async () => {
  const couch = sharedCouch();
  const { database, unit } = await fleetOn(couch);
  const [a, b] = [await unit('a'), await unit('b')];
  await capture(b);
  for (let count = 0; count < 9; count++) {
    a.engine.publishStatus({ device: `Entrance ${count}`, event: '', version: '1.0.0', presence: 'running' });
    await a.sync();
    if (count < 2) await b.sync();
  }
  b.link.requests.length = 0;
  await b.sync();

  expect(b.heard.statuses.at(-1)).toMatchObject({ device: 'Entrance 8' });
  expect(b.link.requests.filter((request) => /_bulk_docs|since=0&/.test(request))).toEqual([]);
  expect(
    (await couch.ask('GET', `${database}/_local_docs`)).body.rows.filter(({ id }) => id.includes('vitrine')),
  ).toHaveLength(2);
});

test('bad documents, however large, are skipped and reported, and the leads behind them arrive', async () => {
  const couch = await ownCouch();
  await couch.ask('PUT', '_node/_local/_config/couchdb/max_document_size', '20000000');
  const { fleet, database, unit } = await fleetOn(couch);
  const [a, b] = [await unit('a'), await unit('b')];
  const [held] = await capture(a);
  const bad = await badDocuments(fleet, (await a.versions())[0]);
  const docs = bad.map(({ document }) => document);
  expect(await couch.ask('POST', `${database}/_bulk_docs`, { docs })).toMatchObject({ status: 201 });
  // It is more than one answer may hold.
  await couch.ask('PUT', `${database}/huge`, { format: 1, iv: '', data: 'A'.repeat(17_000_000) });
  const behind = await capture(a, 5);
  await a.sync();
  await b.sync();

  expect(await b.leads()).toEqual(Object.fromEntries([held, ...behind].map((lead) => [lead.id, lead])));
  const reasons = b.engine.state.skipped.flatMap(({ reason, count }) => Array(count).fill(reason));
  expect(reasons.sort()).toEqual([...bad.map(({ reason }) => reason), 'oversized'].sort());
});

test("the server's files name nobody, and after compaction hold no erased version", async () => {
  const couch = await ownCouch();
  await couch.ask('PUT', '_node/_local/_config/couchdb/file_compression', 'none');
  await couch.ask('PUT', '_node/_local/_config/couchdb/max_document_size', '100000');
  const { fleet, unit, versions } = await fleetOn(couch);
  const [a, b] = [await unit('a'), await unit('b')];
  const isOnServer = (text: string) =>
    readdirSync(couch.dataFolder, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.name.endsWith('.couch'))
      // CouchDB starts each block of 4 kB with a byte of its own.
      .map((entry) => readFileSync(join(entry.parentPath, entry.name)).filter((_, at) => at % 4096 !== 0))
      .some((bytes) => Buffer.from(bytes).includes(text));

  const person = {
    firstName: 'Mahassen',
    lastName: 'Sample-Trabelsi',
    email: 'mahassen@client.example',
    phoneNumber: '+216 20 123 456',
  };
  const lead = sampleLead(person);
  const colleague = { ...sampleLead(), notes: `Came with ${person.email}` };
  const tooLarge = { ...sampleLead(), cardPicture: randomBytes(60_000).toString('base64') };
  await a.store.put([lead, tooLarge, colleague]);
  a.engine.publishStatus({
    device: 'Entrance kiosk',
    event: 'Sample Expo',
    version: '1.0.0',
    presence: 'running',
  });
  await settle([a, b]);
  expect(a.engine.state).toMatchObject({ waiting: 1, skipped: [{ reason: 'refused', count: 1 }] });
  await b.repository.edit(lead.id, { notes: 'Wants a quote' });
  await settle([a, b]);

  const before = (await versions()).map(({ data }) => data);
  expect(before.map(isOnServer)).toEqual([true, true, true]);
  await b.erasePerson(person.email);
  await settle([b, a]);
  const told = [
    ...Object.values(person),
    lead.id,
    lead.company,
    'Wants a quote',
    'Entrance kiosk',
    'Sample Expo',
  ];
  expect(told.filter(isOnServer)).toEqual([]);

  await couch.compact(fleet);
  expect(before.filter(isOnServer)).toEqual([]);
  expect((await a.leads())[colleague.id].notes).toBe('Came with [erased]');
});
