import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium, expect } from '@playwright/test';
import { sendForm } from '../support/journeys';
import {
  electronBinary,
  launchVitrine,
  projectRoot,
  runCommand,
  sandboxFlags,
  visit,
} from '../support/launch';
import { message } from '../support/leads';
import { test } from '../support/stand';

test('commands print results on one stream and errors on the other, with exit codes 0, 1 and 2', async ({
  stand,
}) => {
  expect(await stand.command(['--help'])).toEqual({
    code: 0,
    stdout: expect.stringContaining('set-pin'),
    stderr: '',
  });
  expect((await stand.command(['--version'])).stdout).toMatch(/^\d+\.\d+\.\d+\n$/);
  expect(await stand.command(['export'])).toEqual({
    code: 2,
    stdout: '',
    stderr: expect.stringContaining('--format'),
  });
  expect(await stand.command(['set-pin'], 'abc\n')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('digits'),
  });
  expect(await stand.command(['export', '--format', 'csv', '--out', join(stand.scratch, 'a.csv')])).toEqual({
    code: 1,
    stdout: '',
    stderr: `vitrine: There is no data folder at ${stand.dataDir}.\n`,
  });
  expect(await stand.command(['config', 'get', 'kiosk.idleSeconds'])).toEqual({
    code: 0,
    stdout: '60\n',
    stderr: '',
  });
  expect(existsSync(stand.dataDir)).toBe(false);

  mkdirSync(join(stand.dataDir, 'leads'), { recursive: true });
  writeFileSync(join(stand.dataDir, 'leads/later.json'), '{"formatVersion":2}');
  expect(
    await stand.command(['export', '--format', 'csv', '--out', join(stand.scratch, 'a.csv')]),
  ).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/newer version.*\n.*incomplete/),
  });
});

test('beside the running app, reading works, writing is refused, and a second launch gives way', async ({
  stand,
}) => {
  await stand.configure({ 'brand.name': "L'Étoile $& Fils", 'brand.phone': '+216 00 111 222' });
  const { app, page } = await stand.open();
  await expect(page.getByRole('contentinfo')).toContainText('+216 00 111 222');
  await visit(page, '/about');
  await expect(page).toHaveTitle("Why L'Étoile $& Fils · L'Étoile $& Fils");
  await visit(page, '/contact');
  await sendForm(page);

  expect(await stand.exportedLeads()).toMatchObject([message]);
  expect(JSON.parse((await stand.command(['config', 'get'])).stdout)).toMatchObject({
    'brand.phone': '+216 00 111 222',
  });
  const refused = { code: 1, stdout: '', stderr: expect.stringContaining('Vitrine is running') };
  expect(await stand.command(['config', 'set', 'event.name', 'Expo'])).toEqual(refused);
  expect(await stand.command(['set-pin'], '1234')).toEqual(refused);

  const second = spawnSync(electronBinary, [
    projectRoot,
    ...sandboxFlags,
    '--data-dir',
    stand.dataDir,
    '--kiosk',
  ]);
  expect(String(second.stderr)).toContain('already running');
  await expect(page.locator('h1')).toHaveText('Create a staff PIN');
  expect(app.windows()).toHaveLength(1);

  const other = await launchVitrine(join(stand.scratch, 'other'));
  await expect(other.page.getByRole('banner')).toContainText('Borjline Security');
  await other.app.close();
});

test('the packaged app takes a lead and exports it, from any folder', async ({ stand }) => {
  test.skip(process.platform !== 'linux', 'The unpacked layout differs by system, and only Linux is tested.');
  test.slow();
  const output = join(stand.scratch, 'mes applis é');
  const packed = spawnSync(process.execPath, ['scripts/package.js', `--config.directories.output=${output}`]);
  expect(packed.status, String(packed.stdout) + String(packed.stderr)).toBe(0);
  const program = join(output, 'linux-unpacked/vitrine');
  const vitrine = (...args: string[]) =>
    runCommand([...args, '--data-dir', 'data'], { program: [program], cwd: stand.scratch });
  expect(await vitrine('config', 'set', 'event.name', 'Expo')).toMatchObject({ code: 0, stderr: '' });

  // Its fuses shut out Playwright's Electron driver, so the window is reached as a browser.
  const child = spawn(program, [...sandboxFlags, '--data-dir', 'data', '--remote-debugging-port=0'], {
    cwd: stand.scratch,
  });
  const exited = once(child, 'exit');
  try {
    let said = '';
    child.stderr.on('data', (chunk) => (said += chunk));
    await expect.poll(() => said).toMatch(/ws:\S+\n/);
    const [context] = (await chromium.connectOverCDP(/ws:\S+/.exec(said)![0])).contexts();
    await expect.poll(() => context.pages().length).toBe(1);
    const [page] = context.pages();
    await expect(page.locator('h1')).toBeVisible();
    await visit(page, '/contact');
    await sendForm(page);
  } finally {
    child.kill();
  }
  expect(await exited).toEqual([0, null]);

  expect(await vitrine('export', '--format', 'json', '--out', 'leads.json')).toMatchObject({
    code: 0,
    stderr: '',
  });
  expect(JSON.parse(readFileSync(join(stand.scratch, 'leads.json'), 'utf8')).leads).toMatchObject([
    { ...message, event: 'Expo' },
  ]);
});
