import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { answerOpenDialog, openDesk } from '../support/desk-window';
import { ask, nameUnit, putInFleet, test, untilStand } from '../support/fleet-stands';
import { quickDraft } from '../support/leads';
import { networkSockets, syncProcesses } from '../support/processes';
import { passphrase, sampleKey } from '../support/sealed';
import { answerSaveDialog } from '../support/stand';

test.skip(process.platform !== 'linux', 'It reads /proc');

test('an urgent lead alerts the staff of another locked unit, and its erasure follows', async ({
  stand,
  other,
  couch,
}) => {
  await Promise.all([nameUnit(stand, 'Totem'), nameUnit(other, 'Counter')]);
  (await sampleKey()).putIn(stand.dataDir);
  const totem = await openDesk(stand);
  const counter = await openDesk(other);

  const [file, address] = [join(stand.scratch, 'fleet.json'), couch.newDatabaseUrl()];
  await answerSaveDialog(totem.app, file);
  await ask(totem.staff, 'sync.create', { address, user: couch.admin.name, password: couch.admin.password });
  await answerOpenDialog(counter.app, file);
  const { token } = await ask(counter.staff, 'sync.choose');
  expect(await ask(counter.staff, 'sync.preview', { token })).toEqual({
    address,
    sealing: 'seals',
    leads: 0,
  });
  await ask(counter.staff, 'sync.join', { token });
  await untilStand(counter.staff, { units: [{ name: 'Counter' }, { name: 'Totem', state: 'live' }] });
  for (const { staff } of [totem, counter]) expect(await ask(staff, 'sealing.access')).toBe('locked');

  await counter.page.evaluate(() => {
    window.heard = [];
    for (const name of ['stand.alerted', 'stand.changed', 'tours.changed'])
      window.vitrine.subscribe(name, () => window.heard.push(name));
  });
  const { id } = await ask(totem.page, 'leads.submit', quickDraft({ urgent: true }));
  const alert = counter.staff.getByRole('alert', { name: 'From the stand' });
  await expect(alert).toContainText('Urgent lead from Totem');
  await untilStand(counter.staff, {
    total: { leads: 1, urgent: 1 },
    units: [{ leadsToday: 0 }, { leadsToday: 1 }],
  });

  const [pid] = await syncProcesses(counter.app);
  const holders = async () =>
    new Set((await networkSockets(counter.app)).map((each) => `${each.pid} ${each.to}`));
  await expect.poll(holders).toEqual(new Set([`${pid} ${new URL(address).host}`]));

  await ask(totem.staff, 'sealing.unlock', { secret: passphrase });
  await ask(totem.staff, 'rights.eraseRecord', { id });
  await untilStand(counter.staff, { total: { leads: 0 } });
  await expect(alert).toBeHidden();
  // An erasure is announced to every window, so by then the visitor's would have heard the alert too.
  await counter.page.waitForFunction(() => window.heard.includes('tours.changed'));
  expect(new Set(await counter.page.evaluate(() => window.heard))).toEqual(new Set(['tours.changed']));

  await ask(counter.staff, 'sync.leave');
  await untilStand(totem.staff, { units: [{ name: 'Totem' }, { name: 'Counter', state: 'left' }] });
  await expect.poll(() => syncProcesses(counter.app)).toEqual([]);
  expect(await networkSockets(counter.app)).toEqual([]);
});

test('capture goes on without the server and without the sync process, and both come back', async ({
  stand,
  other,
  couch,
}) => {
  const key = await sampleKey();
  const fleet = await couch.newFleet(key.key);
  await Promise.all([nameUnit(stand, 'Totem'), nameUnit(other, 'Counter')]);
  await Promise.all([putInFleet(stand, key, fleet), putInFleet(other, key, fleet)]);
  const { app, page, staff } = await openDesk(stand);
  await untilStand(staff, { link: { state: 'live' } });

  await couch.kill();
  await ask(page, 'leads.submit', quickDraft());
  await untilStand(staff, {
    link: { state: 'down', problem: { code: 'fleet-no-answer' } },
    units: [{ waiting: 1 }],
  });
  const [killed] = await syncProcesses(app);
  process.kill(killed, 'SIGKILL');
  await ask(page, 'leads.submit', quickDraft());
  await untilStand(staff, { units: [{ waiting: 2 }] });
  await expect.poll(async () => (await syncProcesses(app)).map((pid) => pid === killed)).toEqual([false]);

  await expect
    .poll(async () => JSON.parse((await stand.command(['sync', 'status', '--json'])).stdout), {
      timeout: 60_000,
    })
    .toMatchObject({ address: fleet.url, waiting: 2, link: { state: 'down' } });
  expect(await other.command(['sync', 'now'])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('The server does not answer.'),
  });

  await couch.start();
  await untilStand(staff, { link: { state: 'live' }, units: [{ waiting: 0 }] });
  await app.close();

  expect(await other.command(['sync', 'now'])).toMatchObject({
    code: 0,
    stdout: 'Sent 0 changes. Received 2 leads.\n',
  });
  expect(existsSync(join(other.dataDir, 'backups'))).toBe(true);
  const { stdout } = await other.command(['sync', 'status']);
  expect(stdout).toContain('Leads at Sample Expo: 2');
  expect(stdout).toMatch(/Totem: quit, last seen/);
});
