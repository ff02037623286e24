import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { electronBinary, projectRoot, sandboxFlags } from '../support/launch';
import { test, type Stand } from '../support/stand';

test.skip(process.platform === 'win32', 'The slow disk is a named pipe');

/** The first window is open, and the services wait for their settings until `finishOpening`. */
async function openOnSlowDisk(stand: Stand) {
  const settings = join(stand.dataDir, 'settings.json');
  mkdirSync(stand.dataDir);
  execFileSync('mkfifo', [settings]);
  const app = await stand.start();
  await (await app.firstWindow()).waitForURL(/visitor/, { waitUntil: 'commit' });
  async function finishOpening() {
    await writeFile(settings, '{"formatVersion":1,"values":{}}');
    // The last backup would wait on it.
    await rm(settings);
  }
  return { app, finishOpening };
}

test('a page that crashes before the services are open comes back', async ({ stand }) => {
  const { app, finishOpening } = await openOnSlowDisk(stand);
  await app.evaluate(async ({ webContents }) => {
    const [page] = webContents.getAllWebContents();
    process.kill(page.getOSProcessId(), 'SIGKILL');
    await new Promise((resolve) => page.once('render-process-gone', resolve));
  });
  await finishOpening();

  // Playwright gives up on a page that has crashed.
  const title = () => app.evaluate(({ webContents }) => webContents.getAllWebContents()[0].getTitle());
  await expect.poll(title).toContain('Borjline Security');
});

test('a second launch before the services are open is obeyed', async ({ stand }) => {
  const { app, finishOpening } = await openOnSlowDisk(stand);
  spawnSync(electronBinary, [projectRoot, ...sandboxFlags, '--data-dir', stand.dataDir, '--kiosk']);
  await finishOpening();
  await expect((await app.firstWindow()).locator('h1')).toHaveText('Create a staff PIN');
});
