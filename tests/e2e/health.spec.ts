import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, type Page } from '@playwright/test';
import { seriousFindings } from '../support/accessibility';
import { filesHolding } from '../support/desk';
import { openDesk, saveAs, storeLeads } from '../support/desk-window';
import { button } from '../support/journeys';
import { sampleLead } from '../support/leads';
import { attendee, badges, scanBadge } from '../support/scanner';
import { test } from '../support/stand';
import { centreOf, tap, tapAt } from '../support/touch';

const row = (staff: Page, name: string) => staff.getByRole('listitem', { name, exact: true });

async function touchTargets(staff: Page, landing = (point: { x: number; y: number }) => point) {
  await tap(row(staff, 'Touch').getByRole('button', { name: /^Test/ }));
  await staff.waitForFunction(() => innerWidth === screen.width && innerHeight === screen.height);
  const target = staff.getByRole('img', { name: 'Target' });
  for (let count = 1; count <= 5; count++) {
    await expect(staff.getByText(`${count} of 5`)).toBeVisible();
    await tapAt(staff, landing(await centreOf(target)));
  }
  await staff.waitForFunction(() => innerWidth < screen.width);
}

test('doctor exits with 1 until there is a PIN, and prints its JSON alone', async ({ stand }) => {
  await stand.configure({ 'event.name': 'Sample Expo' });
  expect(await stand.command(['doctor'])).toEqual({
    code: 1,
    stdout: expect.stringMatching(/Failure +Staff PIN[^]*To do: .*set-pin[^]*Not ready \(1 failure/),
    stderr: 'vitrine: Not ready for doors: Staff PIN.\n',
  });

  await stand.setPin();
  const support = join(stand.scratch, 'support.txt');
  const { code, stdout } = await stand.command(['doctor', '--json', '--support', support]);
  expect({ code, ...JSON.parse(stdout) }).toMatchObject({ code: 0, formatVersion: 1, ok: true });
  expect(readFileSync(support, 'utf8')).toMatch(/electron \d+[^]*OK +Test lead/);
  expect(readdirSync(stand.dataDir).sort()).toEqual(['pin.json', 'settings.json']);
});

test('an installer mends a failure, tests touch, clicker and scanner, and saves a support file', async ({
  stand,
}) => {
  await stand.setPin();
  storeLeads(stand, [sampleLead({ lastName: 'Planted' })]);
  const later = join(stand.dataDir, 'leads/later.json');
  writeFileSync(later, '{"formatVersion":99}');
  const { app, staff, errors } = await openDesk(stand);
  const verdict = staff.getByRole('status', { name: 'Verdict' });

  await tap(button(staff, 'Ready'));
  await expect(verdict).toContainText('Not ready');
  await expect(row(staff, 'Stored leads')).toContainText('Install the newer version');
  await expect(row(staff, 'Displays')).toContainText('1 display: 1920×1920');
  expect(await seriousFindings(staff)).toEqual([]);
  rmSync(later);
  await tap(button(staff, 'Check again'));
  await expect(verdict).toContainText('3 hands-on tests to try or skip');

  await touchTargets(staff, ({ x, y }) => ({ x: 1920 - y, y: x }));
  await expect(row(staff, 'Touch')).toContainText('turned a quarter clockwise');
  await expect(verdict).toContainText('Not ready');
  await touchTargets(staff);
  await expect(row(staff, 'Touch')).toContainText('Every touch landed');

  await tap(button(row(staff, 'Clicker'), 'Test'));
  const clicker = staff.getByRole('dialog', { name: 'Clicker test' });
  for (const [key, heard] of [
    ['F7', '“F7”, which a tour does not know'],
    ['Escape', '“Escape”'],
    ['PageUp', 'which a tour takes for Back'],
    ['PageDown', 'Back button'],
    ['PageUp', 'Blank button'],
  ]) {
    await staff.keyboard.press(key);
    await expect(clicker).toContainText(heard);
  }
  await staff.keyboard.press('.');
  await expect(row(staff, 'Clicker')).toContainText('all work');

  await tap(button(row(staff, 'Scanner'), 'Test'));
  await tap(button(staff, 'It does not work'));
  await expect(row(staff, 'Scanner')).toContainText('Check its cable');
  await tap(button(row(staff, 'Scanner'), 'Skip'));
  await expect(verdict).toContainText('Ready, with warnings');
  await tap(button(row(staff, 'Scanner'), 'Test'));
  await scanBadge(staff, badges.vcard);
  await expect(staff.getByRole('dialog')).toContainText(attendee.email);
  await tap(button(staff, 'It is right'));
  await expect(staff.getByRole('dialog')).toHaveCount(0);
  await expect(button(staff, 'Capture a lead')).toBeVisible();

  await app.evaluate(() => void Promise.reject(new SyntaxError('"Planted" is not valid JSON')));
  const support = join(stand.scratch, 'support.txt');
  await tap(button(staff, 'Save a support file…'));
  await saveAs(app, staff.getByRole('dialog'), support);
  await expect(staff.getByText('Saved the support file')).toBeVisible();
  expect(readFileSync(support, 'utf8')).toMatch(/scanner test: OK[^]*started in a window[^]*SyntaxError/);
  expect(readFileSync(support, 'utf8')).not.toMatch(new RegExp(`Planted|${stand.scratch}`));
  expect(filesHolding(join(stand.dataDir, 'logs'), ['Planted'])).toEqual([]);
  await staff.keyboard.press('Escape');

  await tap(button(row(staff, 'Start at boot'), 'Open Settings'));
  await expect(staff.getByRole('heading', { level: 1 })).toHaveText('Settings');

  const { code, stdout } = await stand.command(['doctor']);
  expect({ code, stdout }).toEqual({ code: 0, stdout: expect.stringContaining('1 lead read') });
  expect(filesHolding(stand.dataDir, [attendee.email, 'test-lead.example'])).toEqual([]);
  expect(errors).toEqual([]);
});
