import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium, expect } from '@playwright/test';
import { filesHolding } from '../support/desk';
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

test('a list is imported, exported once, backed up, erased, and not brought back by a restore', async ({
  stand,
}) => {
  const [list, out, backup] = ['list.csv', 'out.csv', 'backup.zip'].map((name) => join(stand.scratch, name));
  writeFileSync(
    list,
    Buffer.from(
      'Salon 2027\r\n\r\nNOM;Prénom;Courriel\r\nSample;Zoé;zoe@client.example\r\n;;-\r\nSample;Tom;\r\n',
      'latin1',
    ),
  );
  const said = async (...args: string[]) => (await stand.command(args)).stdout;

  expect(await stand.command(['import', list, join(stand.scratch, 'missing.vcf')])).toEqual({
    code: 1,
    stdout: expect.stringMatching(/2 added, 0 updated, 1 skipped\n {2}Row 5: skipped/),
    stderr: expect.stringMatching(/missing.vcf: There is no such file.\n.*1 file was not imported/),
  });
  expect(await said('export', '--format', 'hubspot', '--new', '--search', 'zoe', '--out', out)).toContain(
    'Exported 1 lead',
  );
  expect(await said('export', '--format', 'csv', '--new', '--out', out)).toContain('Exported 1 lead');
  expect(readFileSync(out, 'utf8')).toContain('"Tom"');

  expect(await said('backup', '--out', backup)).toContain('Backed up 2 leads');
  expect(await said('erase', '--email', 'ZOE@client.example')).toBe('Erased 1 lead.\n');
  expect(await said('restore', backup)).toContain('0 added');
  expect(filesHolding(stand.dataDir, ['zoe@', 'Zoé'])).toEqual([]);
});

test('beside the running app, reading works, writing is refused, and a second launch gives way', async ({
  stand,
}) => {
  await stand.command(['config', 'set', 'brand.name', "L'Étoile $& Fils"]);
  await stand.command(['config', 'set', 'brand.phone', '+216 00 111 222']);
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
  expect(await stand.command(['erase', '--email', message.email])).toEqual(refused);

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
  // Made on quitting by the desk's own process, which starts from inside the archive.
  expect(filesHolding(join(stand.scratch, 'data/backups'), [message.email])).toHaveLength(1);

  expect(await vitrine('export', '--format', 'json', '--out', 'leads.json')).toMatchObject({
    code: 0,
    stderr: '',
  });
  expect(JSON.parse(readFileSync(join(stand.scratch, 'leads.json'), 'utf8')).leads).toMatchObject([
    { ...message, event: 'Expo' },
  ]);
});
