import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { filesHolding } from '../support/desk';
import { isNotPrinting, sendForm } from '../support/journeys';
import { electronBinary, launchVitrine, projectRoot, sandboxFlags, visit } from '../support/launch';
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
  writeFileSync(join(stand.dataDir, 'leads/later.json'), '{"formatVersion":99}');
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
  expect(await said('export', '--format', 'hubspot', '--new', '--out', out)).toContain('Exported 1 lead');
  expect(readFileSync(out, 'utf8')).toContain('"Tom"');
  expect(await said('export', '--format', 'csv', '--new', '--out', out)).toContain('Exported 2 leads');

  expect(await said('backup', '--out', backup)).toContain('Backed up 2 leads');
  expect(await said('erase', '--email', 'ZOE@client.example')).toBe('Erased 1 lead.\n');
  expect(await said('restore', backup)).toContain('0 added');
  expect(filesHolding(stand.dataDir, ['zoe@', 'Zoé'])).toEqual([]);
});

test('an address that two people share is refused, with the way to erase one of them or both', async ({
  stand,
}) => {
  const [list, out, email] = [
    join(stand.scratch, 'list.csv'),
    join(stand.scratch, 'out.json'),
    'contact@firm.example',
  ];
  const names = ['Leila Essai', 'Karim Test', 'Sami Exemple'];
  writeFileSync(
    list,
    ['Name,Email,Mobile', ...names.map((name, n) => `${name},${email},2000000${n}`)].join('\n'),
  );
  await stand.command(['import', list]);

  const refused = await stand.command(['erase', '--email', email]);
  expect(refused).toEqual({
    code: 1,
    stdout: '',
    stderr: expect.stringMatching(/Nothing was erased: 3 people share .*\n(.*--id.*\n){3}.*--id.*--all/),
  });
  const [, id] = /--id (\S+) +Leila Essai, 20000000/.exec(refused.stderr);
  expect(await stand.command(['export', '--format', 'json', '--out', out, '--email', email])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('Nothing was exported: 3 people'),
  });
  await stand.command(['export', '--format', 'json', '--out', out, '--id', id]);
  expect(JSON.parse(readFileSync(out, 'utf8')).leads).toMatchObject([{ id }]);

  expect(await stand.command(['erase', '--id', id])).toMatchObject({ code: 0, stdout: 'Erased 1 lead.\n' });
  expect(filesHolding(stand.dataDir, ['Leila'])).toEqual([]);

  writeFileSync(join(stand.dataDir, 'tours.json'), '{"tours": [');
  expect(await stand.command(['erase', '--email', email, '--all'])).toEqual({
    code: 1,
    stdout: 'Erased 2 leads.\n',
    stderr: expect.stringMatching(/The erasure is incomplete.\n.*tours.json.*\n.*tries again/),
  });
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
  expect(app.windows().filter(isNotPrinting)).toHaveLength(1);

  const other = await launchVitrine(join(stand.scratch, 'other'));
  await expect(other.page.getByRole('banner')).toContainText('Borjline Security');
  await other.app.close();
});
