import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { fail } from '@shared/result';
import { connect } from '../../src/main/fleet/connection';
import { createFleet } from '../../src/main/fleet/create-fleet';
import { issueFleet, readFleetFile, type Fleet } from '../../src/main/fleet/fleet-file';
import { serverAdmin } from '../../src/main/fleet/server-admin';
import { DataFolder } from '../../src/main/storage/data-folder';
import { databaseOf, type Couch } from '../support/couchdb';
import { commandUnit } from '../support/fleet-unit';
import { sampleKey } from '../support/sealed';
import { ownCouch, sharedCouch } from './servers';

async function sealedUnit(couch: Couch = sharedCouch()) {
  const unit = commandUnit();
  const sample = await sampleKey();
  sample.putIn(unit.root);
  const [url, file] = [couch.newDatabaseUrl(), join(unit.stick, 'show.json')];
  const create = ({ at = url, out = file, login = couch.admin } = {}) => {
    const loginFile = unit.onStick('admin.txt', `${login.name}:${login.password}\r\n`);
    return unit.run('sync', 'create', '--url', at, '--login-file', loginFile, '--out', out);
  };
  const saved = async (): Promise<Fleet> => (await readFleetFile(file)).value;
  const members = async () => (await couch.ask('GET', `${databaseOf({ url })}/_security`)).body.members.names;
  return {
    ...unit,
    couch,
    key: sample.key,
    url,
    database: databaseOf({ url }),
    file,
    create,
    saved,
    members,
  };
}

function as(fleet: Fleet) {
  const connection = connect(fleet);
  onTestFinished(connection.close);
  return { ...connection, info: () => connection.db.info().catch(connection.explain) };
}

test("a locked unit creates a fleet, and keeps nothing of the admin's login", async () => {
  const { couch, create, saved, membership, root, file, database, key } = await sealedUnit();
  const printed = await create();
  expect(printed).toContain('Created the fleet');
  const fleet = await saved();
  expect(fleet).toMatchObject({ issue: 1, key, formerSecrets: [] });
  expect((await membership())?.fleet).toEqual(fleet);
  expect(await as(fleet).info()).toMatchObject({ db_name: database });
  expect((await couch.ask('GET', `${database}/_revs_limit`)).body).toBe(5);

  const written = [file, ...readdirSync(root).map((name) => join(root, name))];
  for (const each of written) expect(readFileSync(each, 'utf8')).not.toContain(couch.admin.password);
  for (const secret of [fleet.login.password, fleet.secret]) expect(printed).not.toContain(secret);
});

test("the fleet's login reaches its own database alone, and nobody reaches it without one", async () => {
  const { couch, create, saved, key, url, database } = await sealedUnit();
  await create();
  const { login } = await saved();
  const other = databaseOf(await couch.newFleet(key));
  const refused = [
    ['GET', `${other}/_all_docs`],
    ['PUT', `${other}/a`, {}],
    ['GET', '_users/_all_docs'],
    ['GET', '_replicator/_all_docs'],
    ['GET', '_all_dbs'],
    ['GET', '_node/_local/_config'],
    ['PUT', `${other}-more`],
    ['DELETE', database],
    ['PUT', `${database}/_security`, {}],
    ['PUT', `${database}/_design/more`, {}],
    ['POST', `${database}/_compact`],
  ] as const;
  for (const [method, path, body] of refused) {
    const { body: answer } = await couch.ask(method, path, body, login);
    expect(answer.error, `${method} ${path}`).toMatch(/unauthorized|forbidden|^error$/);
  }
  expect((await couch.ask('GET', `${database}/_security`)).body.members.names).toEqual([login.name]);
  expect((await fetch(url)).status).toBe(401);
});

test('a member may change a status and remove a version, but rewrite nothing and remove no erasure', async () => {
  const { create, saved } = await sealedUnit();
  await create();
  const { db } = as(await saved());
  async function outcome(_id: string, change: object) {
    const { rev: _rev } = await db.insert({ _id });
    return (await db.bulk({ docs: [{ _id, _rev, ...change }] }))[0]?.error ?? 'done';
  }
  expect(await outcome('unit:a', { box: 'b' })).toBe('done');
  expect(await outcome('lead:a', { _deleted: true })).toBe('done');
  expect(await outcome('lead:b', { box: 'b' })).toBe('forbidden');
  expect(await outcome('erased:a', { box: 'b' })).toBe('forbidden');
  expect(await outcome('erased:b', { _deleted: true })).toBe('forbidden');
  expect(await outcome('mention:a', { _deleted: true })).toBe('forbidden');
});

test('a renewal shuts the earlier login out, with its session, and keeps the documents and the unit', async () => {
  const { couch, create, saved, membership, members, url } = await sealedUnit();
  await create();
  const [first, before] = [await saved(), await membership()];
  await as(first).db.insert({ _id: 'lead:a' });
  const session = await fetch(`${couch.url}/_session`, {
    method: 'POST',
    body: new URLSearchParams(first.login),
  });
  const bySession = async () =>
    (await fetch(url, { headers: { cookie: session.headers.getSetCookie()[0] } })).ok;
  expect(await bySession()).toBe(true);

  expect(await create()).toContain('Renewed the fleet');
  const second = await saved();
  expect(second).toMatchObject({ id: first.id, issue: 2, formerSecrets: [first.secret] });
  expect(second.secret).not.toBe(first.secret);
  expect(await membership()).toEqual({ fleet: second, unit: before?.unit });
  expect(await as(first).info()).toEqual({ code: 'fleet-login-refused' });
  expect(await bySession()).toBe(false);
  expect(await members()).toEqual([second.login.name]);
  expect((await couch.ask('GET', `_users/org.couchdb.user:${first.login.name}`)).status).toBe(404);
  expect(await as(second).db.get('lead:a')).toMatchObject({ _id: 'lead:a' });
});

test('a fleet moves to another database as the same fleet', async () => {
  const { couch, create, saved } = await sealedUnit();
  await create();
  const { id, secret } = await saved();
  const at = couch.newDatabaseUrl();
  await create({ at });
  expect(await saved()).toMatchObject({ id, url: at, formerSecrets: [secret] });
});

test('a unit that is not in the fleet, or has missed a renewal, cannot take it over', async () => {
  const [owner, stranger] = [await sealedUnit(), await sealedUnit()];
  await owner.create();
  await expect(stranger.create({ at: owner.url })).rejects.toThrow('a fleet that this unit is not in');
  const latest = await owner.couch.renew(await owner.saved());
  await expect(owner.create()).rejects.toThrow('has been renewed since this unit joined');
  expect(await owner.members()).toEqual([latest.login.name]);
  expect(await stranger.membership()).toBeUndefined();
});

test('a database that holds something else is left as it is', async () => {
  const { couch, create, database, members, file } = await sealedUnit();
  await couch.ask('PUT', database);
  await couch.ask('PUT', `${database}/invoice-1`, {});
  await expect(create()).rejects.toThrow('holds something else');
  expect((await couch.ask('GET', database)).body.doc_count).toBe(1);
  expect(await members()).toBeUndefined();
  expect(existsSync(file)).toBe(false);
});

test("a login that is not the admin's is named", async () => {
  const { couch, create, key } = await sealedUnit();
  const nobody = { name: 'nobody', password: 'mistyped' };
  await expect(create({ login: nobody })).rejects.toThrow('refused that name and password');
  await expect(create({ login: (await couch.newFleet(key)).login })).rejects.toThrow('not an admin');
});

test('a file that cannot be written leaves no fleet, and no renewal', async () => {
  const { couch, create, saved, membership, members, stick, database } = await sealedUnit();
  const out = join(stick, 'pulled-out/show.json');
  await expect(create({ out })).rejects.toThrow('Could not make the fleet file');
  expect((await couch.ask('GET', database)).status).toBe(404);
  expect(await membership()).toBeUndefined();

  await create();
  const [fleet, before] = [await saved(), await membership()];
  await expect(create({ out })).rejects.toThrow('Could not make the fleet file');
  expect(await membership()).toEqual(before);
  expect(await members()).toEqual([fleet.login.name]);
  expect(await as(fleet).info()).toMatchObject({ db_name: database });
});

test('a creation or a renewal that broke off is finished by the next', async () => {
  const { couch, create, saved, members, key, url, root, file } = await sealedUnit();
  expect((await serverAdmin.admit(issueFleet({ url, key }), couch.admin)).ok).toBe(true);
  await create();
  expect(await members()).toEqual([(await saved()).login.name]);

  const failing = { ...serverAdmin, settle: async () => fail('fleet-no-answer') };
  const renewed = await createFleet(new DataFolder(root), { admin: couch.admin, out: file }, failing);
  expect(renewed).toMatchObject({ error: { code: 'fleet-unfinished' } });
  await create();
  expect(await members()).toEqual([(await saved()).login.name]);
});

test('it makes _users on a server that has none, and warns of a database that is open to all', async () => {
  const { couch, create, saved, database } = await sealedUnit(await ownCouch());
  await couch.ask('DELETE', '_users');
  await couch.ask('PUT', 'canteen');
  await couch.ask('PUT', 'canteen/_security', {});
  expect(await create()).toContain("open to the fleet's login: canteen.");
  expect(await as(await saved()).info()).toMatchObject({ db_name: database });
});
