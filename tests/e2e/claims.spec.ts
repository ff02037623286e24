import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { seriousFindings } from '../support/accessibility';
import { unlock } from '../support/desk-window';
import { button, field, openStaffWindow } from '../support/journeys';
import { errorsOf } from '../support/launch';
import { test } from '../support/stand';
import { tap } from '../support/touch';

test('a marketer hides, keeps and rewords claims, then starts clean and takes that back', async ({
  stand,
}) => {
  mkdirSync(stand.dataDir, { recursive: true });
  const settings = { formatVersion: 1, values: { 'brand.name': 'Acme' } };
  writeFileSync(join(stand.dataDir, 'settings.json'), JSON.stringify(settings));
  await stand.setPin();
  const running = await stand.open({ size: { width: 1400, height: 800 } });
  const home = running.page.getByRole('main');
  await running.page.emulateMedia({ reducedMotion: 'reduce' });
  const staff = await openStaffWindow(running);
  const errors = errorsOf(staff);
  await unlock(staff);

  const review = staff.getByRole('region', { name: 'Review of claims' });
  const statement = review.getByRole('heading', { level: 2 });
  // A second tap in one spot would be taken for the rest of a double tap.
  const press = (name: string) => button(staff, name).first().click();
  const open = (name: string) => staff.getByRole('button', { name }).click();
  await tap(button(staff, 'Content'));

  await test.step('the review is offered, and a hidden claim can be put back and kept', async () => {
    await expect(home).toContainText('ISO 27001');
    await press('Review claims');
    await expect(statement).toContainText('ISO 27001');
    expect(await seriousFindings(staff)).toEqual([]);
    await press('Hide');
    await expect(statement).toContainText('Our staff are certified');
    await expect(home).not.toContainText('ISO 27001');
    await press('Back');
    await press('Put it back as it came');
    await expect(home).toContainText('ISO 27001');
    await press('Keep');
    await expect(statement).toContainText('Our staff are certified');
    await press('Finish later');
    await expect(staff.getByRole('region', { name: 'Claims that you kept' })).toContainText('ISO 27001');
  });

  await test.step('a sentence is reworded where it stands', async () => {
    await open('We are based in Tunisia');
    await press('Change');
    await press('Reword');
    await field(staff, 'English').fill('We work from Lyon.');
    await press('Lock');
    await unlock(staff);
    await expect(field(staff, 'English')).toHaveValue('We work from Lyon.');
    await press('Save');
    await expect(home).toContainText('We work from Lyon.');
    await expect(review.getByRole('listitem').first()).toContainText('in French');
    await press('Finish later');
  });

  await test.step('starting clean hides the rest, in one step of undo', async () => {
    await press('Start clean');
    await press('Hide them all');
    await expect(staff.getByText('No unconfirmed claim shows')).toBeVisible();
    await expect(staff.getByText('To translate (0)')).toBeVisible();
    await expect(home).not.toContainText(/97%|24\/7|Free|Sample/);
    await expect(home).toContainText('ISO 27001');
    await press('Undo');
    await expect(button(staff, 'Start clean')).toBeVisible();
    await expect(home).toContainText('24/7');
    await expect(home).toContainText('We work from Lyon.');
  });
  expect(errors).toEqual([]);
});
