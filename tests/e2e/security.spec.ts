import { once } from 'node:events';
import { cpSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { openDesk } from '../support/desk-window';
import { projectRoot } from '../support/launch';
import { quickDraft } from '../support/leads';
import { networkSockets, syncProcesses } from '../support/processes';
import { sampleKey } from '../support/sealed';
import { test } from '../support/stand';

test('nothing reaches the network, leaves the app or opens a window', async ({ stand }) => {
  let connections = 0;
  const server = createServer((socket) => {
    connections += 1;
    socket.destroy();
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const url = `http://127.0.0.1:${server.address().port}/`;
  const { app, page } = await stand.open();

  const fromPage = await page.evaluate(async (address) => {
    const image = Object.assign(new Image(), { src: address });
    const attempts = await Promise.allSettled([fetch(address), image.decode()]);
    const popup = window.open(address);
    location.href = address;
    return { popup, attempts: attempts.map(({ status }) => status) };
  }, url);
  expect(fromPage).toEqual({ popup: null, attempts: ['rejected', 'rejected'] });

  // These bypass the page's CSP, and so meet the second wall.
  const fromMain = await app.evaluate(({ BrowserWindow, session }, address) => {
    const sessions = [session.defaultSession, BrowserWindow.getAllWindows()[0].webContents.session];
    return Promise.all(sessions.map((each) => each.fetch(address).catch(String)));
  }, url);
  expect(fromMain).toEqual(Array(2).fill('Error: net::ERR_BLOCKED_BY_CLIENT'));

  expect(await page.evaluate(() => location.href)).toBe('vitrine://app/visitor.html');
  expect(app.windows()).toHaveLength(1);
  expect(connections).toBe(0);
  server.close();
});

for (const kind of ['plain', 'sealed']) {
  test(`with sync off, a ${kind} unit holds no socket and has no sync process`, async ({ stand }) => {
    test.skip(process.platform !== 'linux', 'It reads /proc');
    if (kind === 'sealed') (await sampleKey()).putIn(stand.dataDir);
    await stand.setPin();
    const { app, page, staff } = await openDesk(stand);

    await page.evaluate((draft) => window.vitrine.invoke('leads.submit', draft), quickDraft());
    // In a fleet, this call would start sync if nothing had yet.
    expect(await staff.evaluate(() => window.vitrine.invoke('stand.view'))).toBeUndefined();

    expect(await syncProcesses(app)).toEqual([]);
    expect(await networkSockets(app)).toEqual([]);
  });
}

test('the page has no Node, no permissions, no inline script and no file outside its own', async ({
  stand,
}) => {
  await stand.setPin();
  // Each path below leads to a picture that exists, so only the refusal to climb can hide it.
  for (const copy of ['uploads/inside.png', 'outside.png'])
    cpSync(join(projectRoot, 'resources/icon.png'), join(stand.dataDir, copy));
  const { app, page } = await stand.open();

  const preferences = await app.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()[0].webContents.getLastWebPreferences(),
  );
  expect(preferences).toMatchObject({ sandbox: true, contextIsolation: true, nodeIntegration: false });

  const seen = await page.evaluate(async () => {
    document.head.append(Object.assign(document.createElement('script'), { text: 'window.ran = true' }));
    const paths = [
      '/uploads/inside.png',
      '/uploads/..%2foutside.png',
      '/uploads/..%5coutside.png',
      '/uploads/..%2ficon.png',
      '/..%2f..%2fresources%2ficon.png',
      '/assets/..%2f..%2f..%2fresources%2ficon.png',
      '/assets/..%5c..%5c..%5cresources%5cicon.png',
    ];
    return {
      node: [typeof require, typeof process],
      bridge: Object.keys(window.vitrine),
      ranInline: 'ran' in window,
      notifications: await Notification.requestPermission(),
      location: (await navigator.permissions.query({ name: 'geolocation' })).state,
      files: await Promise.all(paths.map(async (path) => (await fetch(path)).status)),
    };
  });
  expect(seen).toEqual({
    node: ['undefined', 'undefined'],
    bridge: ['invoke', 'subscribe'],
    ranInline: false,
    notifications: 'denied',
    location: 'denied',
    files: [200, 404, 404, 404, 404, 404, 404],
  });
});

test('the context menu, copying and developer shortcuts are blocked, and typing is not', async ({
  stand,
}) => {
  const { page } = await stand.open();
  await page.evaluate(() => {
    for (const type of ['keydown', 'contextmenu', 'copy']) {
      addEventListener(type, (event) => (window.wasBlocked = event.defaultPrevented));
    }
  });
  const wasBlocked = () => page.evaluate(() => window.wasBlocked);

  for (const keys of ['F12', 'Control+u', 'Control+s', 'Control+c', 'Control+Shift+I', 'Control+Shift+J']) {
    await page.keyboard.press(keys);
    expect(await wasBlocked(), keys).toBe(true);
    await page.keyboard.press('c');
    expect(await wasBlocked()).toBe(false);
  }
  await page.locator('h1').click({ button: 'right' });
  expect(await wasBlocked()).toBe(true);
  expect(
    await page.evaluate(() => document.body.dispatchEvent(new Event('copy', { cancelable: true }))),
  ).toBe(false);
});
