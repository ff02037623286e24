import { execFile } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { expect } from '@playwright/test';
import { storeLeads } from '../support/desk-window';
import { runCommand } from '../support/launch';
import { sampleLead } from '../support/leads';
import { test } from '../support/stand';

test.skip(process.platform !== 'linux', 'The long tests install LibreOffice on Linux only.');

async function convert(file: string, format: string, folder: string) {
  const profile = `-env:UserInstallation=${pathToFileURL(join(folder, 'office')).href}`;
  await promisify(execFile)('soffice', [
    profile,
    '--headless',
    '--convert-to',
    format,
    '--outdir',
    folder,
    file,
  ]);
}

test('LibreOffice opens the workbook: Arabic, a phone and a formula stay text, under a filter', async ({
  stand,
}) => {
  const typed = { lastName: '=1+1', company: 'شركة المثال', phoneNumber: '+21620000001' };
  storeLeads(stand, [
    { ...sampleLead({ lastName: 'Earlier' }), createdAt: '2020-03-08T14:05:00.000+01:00' },
    { ...sampleLead(), ...typed, createdAt: '2020-03-09T14:05:00.000+01:00' },
  ]);
  const file = join(stand.scratch, 'leads.xlsx');
  const flags = ['--format', 'xlsx', '--changed-since', '2020-03-09', '--out', file];
  expect(await runCommand(['export', ...flags, '--data-dir', stand.dataDir])).toMatchObject({ code: 0 });

  await convert(file, 'fods', stand.scratch);

  // A flat OpenDocument file says what Calc took each cell to be.
  const sheet = readFileSync(join(stand.scratch, 'leads.fods'), 'utf8');
  const cells = sheet.matchAll(
    /<table:table-cell [^>]*office:value-type="(\w+)"[^>]*>\s*<text:p>(.*?)<\/text:p>/g,
  );
  const types = Object.fromEntries(Array.from(cells, ([, type, text]) => [text, type]));
  expect(types).toMatchObject({
    [typed.lastName]: 'string',
    [typed.company]: 'string',
    [typed.phoneNumber]: 'string',
    '2020-03-09 14:05': 'date',
  });
  expect(types).not.toHaveProperty('Earlier');
  expect(sheet).not.toContain('table:formula=');
  expect(sheet).toMatch(
    /<table:database-range [^>]*"Leads\.A1:Leads\.\w+2"[^>]*display-filter-buttons="true"/,
  );
});

test('a sheet of texts that LibreOffice has saved changes nothing, and still tells what is newer', async ({
  stand,
}) => {
  const write = (summary: string) => {
    const edits = { careers: { title: { value: '=24/7 _x000D_\u00a0007' }, summary: { value: summary } } };
    mkdirSync(stand.dataDir, { recursive: true });
    writeFileSync(join(stand.dataDir, 'content.json'), JSON.stringify({ formatVersion: 1, edits }));
  };
  const file = join(stand.scratch, 'texts.xlsx');
  write('97%\n\n  +216');
  expect(await stand.command(['content', 'texts', 'export', file])).toMatchObject({ code: 0 });
  await convert(file, 'xlsx', join(stand.scratch, 'back'));

  write('Newer.');
  const read = await stand.command(['content', 'texts', 'import', join(stand.scratch, 'back/texts.xlsx')]);
  expect(read.stdout).toContain('0 texts changed, 0 skipped');
  expect(read.stderr).toMatch(/: Row \d+: changed in Vitrine meanwhile/);
});
