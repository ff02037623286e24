import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, type Page } from '@playwright/test';
import { seriousFindings } from '../support/accessibility';
import { choose, leadRows, openDesk, saveAs, storeLeads, unlock } from '../support/desk-window';
import { button, field, toasts } from '../support/journeys';
import { pressKeys, typeByTouch } from '../support/keyboard';
import { sampleLead } from '../support/leads';
import { watchMainTimers } from '../support/main-timers';
import { pdfPages } from '../support/pdf';
import { scanBadge } from '../support/scanner';
import { test } from '../support/stand';
import { tap } from '../support/touch';

const passphrase = 'a sample passphrase';
const newPassphrase = 'New passphrase (12 characters or more)';
const secret = 'Passphrase or recovery key';

const open = (staff: Page, section: string) =>
  tap(button(staff.getByRole('navigation', { name: 'Sections' }), section));
const heading = (staff: Page, name: string) => staff.getByRole('heading', { name, exact: true });
const sealingRow = (staff: Page) => staff.getByRole('region', { name: 'Sealing' });

async function enter(staff: Page, fields: Record<string, string>) {
  for (const [label, text] of Object.entries(fields)) await field(staff, label).fill(text);
  await staff.keyboard.press('Enter');
}

async function keyOnScreen(staff: Page) {
  return (await staff.getByRole('group', { name: 'Recovery key' }).innerText()).replace(/\s/g, '');
}

test('leads are sealed on the screen, wait for the passphrase, and open with the recovery key', async ({
  stand,
}) => {
  storeLeads(stand, [sampleLead({ firstName: 'Earlier', email: 'earlier@client.example' })]);
  await stand.setPin();
  const first = await openDesk(stand);
  let { staff, errors } = first;

  await open(staff, 'Safekeeping');
  await tap(button(staff, 'Seal the leads…'));
  await enter(staff, { [newPassphrase]: 'too short', 'Type it again': 'too short' });
  await expect(staff.getByRole('dialog')).toContainText('A passphrase needs 12 characters or more');
  await expect(field(staff, newPassphrase)).toBeFocused();
  await enter(staff, { [newPassphrase]: passphrase, 'Type it again': 'another passphrase' });
  await expect(staff.getByRole('dialog')).toContainText('The two differ');
  await enter(staff, { 'Type it again': passphrase });

  const recoveryKey = await keyOnScreen(staff);
  await expect(button(staff, 'Continue')).toBeDisabled();
  const sheet = join(stand.scratch, 'key.pdf');
  await tap(button(staff, 'Save…'));
  const saving = staff.getByRole('dialog', { name: 'Save the recovery key' });
  await choose(saving, 'PDF sheet');
  await saveAs(first.app, saving, sheet);
  await expect(saving).toHaveCount(0);
  const pages = await pdfPages(readFileSync(sheet));
  expect(pages).toHaveLength(1);
  expect(pages[0].replace(/\s/g, '')).toContain(recoveryKey);
  expect(pages[0]).not.toContain('Audit trail');

  await tap(button(staff, 'Continue'));
  const lastGroup = 'Its last 6 characters, from your copy';
  await enter(staff, { [lastGroup]: 'BBBBBB' });
  await expect(staff.getByRole('dialog')).toContainText('Check your copy');
  await field(staff, lastGroup).fill('');
  await tap(field(staff, lastGroup));
  await typeByTouch(staff, recoveryKey.slice(-6).toLowerCase());
  await pressKeys(staff, 'Next');
  await expect(heading(staff, 'The leads are sealed')).toBeVisible();
  await tap(button(staff, 'Done'));
  await expect(sealingRow(staff)).toContainText('Sealed, and unlocked');
  expect(await seriousFindings(staff)).toEqual([]);
  expect(errors).toEqual([]);
  await stand.closeAll();

  ({ staff, errors } = await openDesk(stand));
  await expect(staff.locator('main')).toContainText('1 lead waits for the passphrase');
  await tap(button(staff, 'Capture a lead'));
  await field(staff, 'Name').fill('Later');
  await field(staff, 'E-mail').fill('later@client.example');
  await tap(button(staff, 'Save lead'));
  await expect(staff.locator('main')).toContainText('2 leads wait for the passphrase');
  await expect(staff.getByRole('dialog')).toHaveCount(0);

  await enter(staff, { [secret]: 'not the passphrase' });
  await expect(staff.locator('main')).toContainText('neither the passphrase nor the recovery key');
  expect(await seriousFindings(staff)).toEqual([]);
  await enter(staff, { [secret]: passphrase });
  for (const name of ['Earlier', 'Later'])
    await expect(leadRows(staff).filter({ hasText: name })).toHaveCount(1);

  await open(staff, 'Safekeeping');
  await tap(button(staff, 'Change the passphrase…'));
  const changed = 'another sample passphrase';
  await enter(staff, {
    'Current passphrase or recovery key': passphrase,
    [newPassphrase]: changed,
    'Type it again': changed,
  });
  await expect(toasts(staff).filter({ hasText: 'The passphrase is changed' })).toHaveCount(1);
  expect(errors).toEqual([]);
  await stand.closeAll();

  ({ staff, errors } = await openDesk(stand));
  await tap(heading(staff, 'The leads are locked'));
  await scanBadge(staff, `${recoveryKey}\n`);
  await expect(toasts(staff)).toContainText('That is a recovery key');
  await field(staff, secret).focus();
  await scanBadge(staff, `${recoveryKey}\n`);
  await expect(leadRows(staff)).toHaveCount(2);
  expect(errors).toEqual([]);
});

test('whoever leaves the recovery key on the screen is warned, and then nothing is sealed', async ({
  stand,
}) => {
  await stand.setPin();
  await stand.configure({ 'staff.lockSeconds': 3000, 'kiosk.warningSeconds': 600 });
  const { app, staff } = await openDesk(stand);
  const runOut = await watchMainTimers(app);
  await staff.clock.install();

  await open(staff, 'Safekeeping');
  await tap(button(staff, 'Seal the leads…'));
  await enter(staff, { [newPassphrase]: passphrase, 'Type it again': passphrase });
  const recoveryKey = await keyOnScreen(staff);
  await staff.clock.fastForward(2_500_000);
  await expect(staff.getByRole('alert')).toContainText('This is about to close');

  await runOut(3000);
  await expect(field(staff, 'PIN')).toBeVisible();
  expect(await staff.content()).not.toContain(recoveryKey.slice(-6));
  await unlock(staff);
  await expect(sealingRow(staff)).toContainText('Not sealed');
});
