// The app's side of sync, with the sync process's code in this one.

import { join, resolve } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { storeMembership } from '../../src/main/fleet/membership';
import { serverAdmin } from '../../src/main/fleet/server-admin';
import { thisBuild } from '../../src/main/health/checks/build';
import { CheckContext } from '../../src/main/health/checks/context';
import { checkFleet } from '../../src/main/health/checks/fleet';
import { SyncService } from '../../src/main/stand/sync-service';
import { DataFolder } from '../../src/main/storage/data-folder';
import { hoursOfAllUnits } from '../../src/main/visits/merged-visits';
import { commandUnit } from '../support/fleet-unit';
import { temporaryFolder } from '../support/folders';
import { quickDraft, sampleLead } from '../support/leads';
import { mainProcess } from '../support/main-process';
import { passphrase, sampleKey } from '../support/sealed';
import { workerInThisProcess } from '../support/worker';
import { ownLink, sharedCouch } from './servers';

const eventually = (read: () => unknown) => expect.poll(read, { timeout: 60_000 });

async function appOn(root: string) {
  const app = await mainProcess({ root, isKiosk: true });
  const contexts: object[] = [];
  Object.assign(app.desktop, {
    displays: () => [],
    startAtBoot: { status: () => Promise.reject(new Error('No system')) },
    startSyncProcess: () =>
      workerInThisProcess((context, owner) => {
        contexts.push(context);
        return { sync: new SyncService(context, owner), server: serverAdmin };
      }),
  });
  onTestFinished(() => app.staff('sync.leave'));
  return { ...app, contexts, view: async () => (await app.staff('stand.view')).value };
}

async function newFleet() {
  const key = await sampleKey();
  const fleet = await sharedCouch().newFleet(key.key);
  async function unit(reached = fleet) {
    const root = temporaryFolder();
    key.putIn(root);
    await storeMembership(new DataFolder(root), reached);
    const app = await appOn(root);
    await eventually(app.view).toMatchObject({ link: { state: 'live' } });
    return app;
  }
  return { key, fleet, unit };
}

test('the sync process is given no key, even once the leads are unlocked', async () => {
  const { staff, contexts } = await (await newFleet()).unit();
  await staff('sealing.unlock', { secret: passphrase });
  expect(await staff('sync.now')).toMatchObject({ ok: true });
  expect(contexts.map(Object.keys)).toEqual([['root', 'device', 'event']]);
});

test('a large batch is stored in parts, and reaches the desk', async () => {
  const { unit } = await newFleet();
  const [totem, counter] = [await unit(), await unit()];
  await counter.staff('sealing.unlock', { secret: passphrase });
  const put = vi.spyOn(counter.services.leads, 'put');

  await totem.services.leads.put(Array.from({ length: 450 }, () => sampleLead()));
  await totem.staff('sync.now');

  await eventually(async () => (await counter.staff('leads.list', { offset: 0, limit: 1 })).value.total).toBe(
    450,
  );
  expect(Math.max(...put.mock.calls.map(([part]) => part.length))).toBeLessThanOrEqual(200);
});

test("a disk that refuses the fleet's leads is named on the Stand screen, and not as a failed capture", async () => {
  const { unit } = await newFleet();
  const [totem, counter] = [await unit(), await unit()];
  counter.services.folder.isClosed = true;
  await totem.visitor('leads.submit', quickDraft());

  await eventually(counter.view).toMatchObject({ link: { problem: { code: 'sync-not-stored' } } });
  expect(counter.services.leads.saveFailure).toBeUndefined();
  counter.services.folder.isClosed = false;
  await eventually(counter.view).toMatchObject({ total: { leads: 1 } });
});

test("visit counts, a new name and Ready's verdict reach the other unit", async () => {
  const { unit } = await newFleet();
  const [totem, counter] = [await unit(), await unit()];
  await totem.staff('settings.set', { 'device.name': 'Totem' });
  await totem.visitor('visits.count', { kind: 'visit' });
  const { checks } = (await totem.staff('doors.check')).value;
  await totem.staff('sync.now');

  expect(checks.at(-1)).toMatchObject({ id: 'fleet', status: 'ok' });
  await eventually(() => hoursOfAllUnits(counter.services.folder, [], '')).toMatchObject([
    { device: 'Totem', visits: 1 },
  ]);
  await eventually(counter.view).toMatchObject({
    units: [{}, { name: 'Totem', ready: { failures: expect.any(Number) } }],
  });
});

test('sync goes on after a wipe that is refused', async () => {
  const { unit } = await newFleet();
  const [totem, counter] = [await unit(), await unit()];
  await totem.staff('sealing.unlock', { secret: passphrase });
  await totem.visitor('leads.submit', quickDraft());
  expect(await totem.staff('handBack.wipe')).toMatchObject({ ok: false });

  await totem.visitor('leads.submit', quickDraft());
  await eventually(counter.view).toMatchObject({ total: { leads: 2 }, units: [{}, { state: 'live' }] });
});

test('leaving does not wait for a server that hangs', async () => {
  const [{ fleet, unit }, link] = [await newFleet(), await ownLink(sharedCouch())];
  const totem = await unit(link.via(fleet));
  link.hang();
  await totem.visitor('leads.submit', quickDraft());

  expect(await totem.staff('sync.leave')).toMatchObject({ ok: true });
  expect(await totem.view()).toBeUndefined();
});

test('a refused admin leaves the unit in no fleet, and a renewal keeps it in sync', async () => {
  const [couch, root] = [sharedCouch(), temporaryFolder()];
  (await sampleKey()).putIn(root);
  const { staff, visitor, desktop, view } = await appOn(root);
  desktop.askWhereToSave.mockResolvedValue(join(temporaryFolder(), 'fleet.json'));
  const [address, login] = [
    couch.newDatabaseUrl(),
    { user: couch.admin.name, password: couch.admin.password },
  ];

  expect(await staff('sync.create', { address, ...login, password: 'a wrong one' })).toMatchObject({
    error: { code: 'fleet-admin-refused' },
  });
  expect(await view()).toBeUndefined();
  expect(await staff('sync.create', { address, ...login })).toMatchObject({ ok: true });
  expect(await staff('sync.renew', login)).toMatchObject({ ok: true });
  await visitor('leads.submit', quickDraft());

  expect(await staff('sync.now')).toMatchObject({ ok: true });
  expect(await view()).toMatchObject({ link: { state: 'live' }, units: [{ waiting: 0 }] });
  expect(JSON.stringify(Object.values(desktop.log).map(({ mock }) => mock.calls))).not.toContain(
    login.password,
  );
});

test('of the commands, only sync now makes a request, and doctor tells how it went', async () => {
  const [{ fleet, unit }, link] = [await newFleet(), await ownLink(sharedCouch())];
  const [app, laptop] = [await unit(), commandUnit()];
  const { id } = (await app.visitor('leads.submit', quickDraft())).value;
  await app.staff('sync.now');
  await laptop.join(link.via(fleet));
  expect(await laptop.run('sync', 'status')).toContain('Last in sync: never');
  expect(link.requests).toEqual([]);

  expect(await laptop.run('sync', 'now')).toBe('Sent 0 changes. Received 1 lead.');
  link.requests.length = 0;
  await laptop.run('erase', '--id', id, '--unlock-file', laptop.onStick('key', passphrase));
  const status = JSON.parse(await laptop.run('sync', 'status', '--json'));
  expect(status).toMatchObject({ waiting: 1, link: { state: 'stopped' }, total: { leads: 0 } });
  expect(link.requests).toEqual([]);

  link.cut();
  await expect(laptop.run('sync', 'now')).rejects.toThrow('1 change must wait. The server does not answer.');
  const host = { build: thisBuild(), resources: resolve('resources') };
  expect(await checkFleet(new CheckContext(new DataFolder(laptop.root), host))).toMatchObject({
    status: 'warning',
    details: [{ code: 'fleet-no-answer' }, {}],
  });

  link.mend();
  await laptop.run('sync', 'now');
  await eventually(app.view).toMatchObject({ total: { leads: 0 } });
});
