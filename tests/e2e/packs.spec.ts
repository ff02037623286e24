import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { answerOpenDialog, openDesk, saveAs } from '../support/desk-window';
import { button, field } from '../support/journeys';
import { test } from '../support/stand';
import { tap } from '../support/touch';

test('an admin saves a pack, sees what it would change, applies it twice and undoes it', async ({
  stand,
}) => {
  await stand.configure({ 'brand.name': 'Acme Defence' });
  await stand.setPin();
  const { app, staff, errors } = await openDesk(stand);
  const visitor = await app.firstWindow();
  const [file, notes] = [join(stand.scratch, 'acme.zip'), join(stand.scratch, 'notes.zip')];

  await tap(button(staff, 'Packs'));
  await tap(button(staff, 'Save a pack…'));
  await expect(field(staff, 'Name of the pack')).toHaveValue('Acme Defence');
  await field(staff, 'Name of the pack').fill('Spring show');
  await saveAs(app, staff.getByRole('dialog'), file);
  await expect(staff.getByText('Saved the pack')).toBeVisible();
  await staff.keyboard.press('Escape');
  await staff.evaluate(async () => {
    await window.vitrine.invoke('settings.set', { 'brand.name': 'Other Name', 'kiosk.idleSeconds': 600 });
    await window.vitrine.invoke('editor.change', { type: 'hide', ids: ['careers'], isHidden: true });
  });
  expect(await stand.command(['content', 'import', file])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('Vitrine is running'),
  });

  writeFileSync(notes, 'Some notes');
  await answerOpenDialog(app, notes);
  await tap(button(staff, 'Choose a pack…'));
  await expect(staff.getByRole('alert')).toContainText('not a content pack');
  await tap(button(staff, 'Back'));

  await answerOpenDialog(app, file);
  await tap(button(staff, 'Choose a pack…'));
  await expect(staff.getByRole('row', { name: 'Brand name Other Name Acme Defence' })).toBeVisible();
  await expect(visitor.getByRole('contentinfo')).toContainText('Other Name');
  await expect(staff.getByRole('alert')).toContainText('1 hidden part will show again');
  const timer = staff.getByRole('row', { name: /^Seconds before the kiosk is idle/ });
  const keepTimers = staff.getByRole('checkbox', { name: 'Keep this kiosk’s timers' });
  await expect(timer).toBeVisible();
  await tap(keepTimers);
  await expect(timer).toBeHidden();
  await tap(button(staff, 'Apply this pack'));
  await expect(visitor.getByRole('contentinfo')).toContainText('Acme Defence');
  await expect(staff.getByRole('status').filter({ hasText: 'Spring show is in place.' })).toContainText(
    'changes of its own to the settings',
  );

  await tap(button(staff, 'Choose a pack…'));
  await expect(timer).toBeVisible();
  await tap(keepTimers);
  await expect(timer).toBeHidden();
  await tap(button(staff, 'Apply this pack'));
  await expect(staff.getByText('This pack was in place already')).toBeVisible();

  await tap(button(staff, 'Undo…'));
  await tap(button(staff, 'Undo the pack'));
  await expect(visitor.getByRole('contentinfo')).toContainText('Other Name');
  expect(errors).toEqual([]);
});
