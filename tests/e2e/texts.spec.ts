import { join } from 'node:path';
import { expect } from '@playwright/test';
import { seriousFindings } from '../support/accessibility';
import { answerOpenDialog, saveAs, unlock } from '../support/desk-window';
import { button, field, openStaffWindow } from '../support/journeys';
import { test } from '../support/stand';
import { resave } from '../support/texts-sheet';
import { tap } from '../support/touch';

test('an admin finds a text, replaces a term, and takes in a translator’s sheet', async ({ stand }) => {
  await stand.setPin();
  const running = await stand.open({ size: { width: 1400, height: 800 } });
  const staff = await openStaffWindow(running);
  await unlock(staff);
  await tap(button(staff, 'Content'));
  const search = staff.getByRole('dialog', { name: 'Search the texts' });
  const undo = button(staff, 'Undo');

  await test.step('a result opens its own box, and the search remembers', async () => {
    await tap(button(staff, 'Search'));
    await field(staff, 'Find').fill('CARRIERES');
    const result = search.getByRole('listitem').filter({ hasText: 'Careers: Title' });
    await expect(result.locator('mark')).toHaveText('Carrières');
    expect(await seriousFindings(staff)).toEqual([]);
    await tap(result.getByRole('button'));
    await expect(staff.locator('input:focus')).toHaveValue('Carrières');
    await staff.keyboard.press('Control+f');
    await expect(field(staff, 'Find')).toHaveValue('CARRIERES');
  });

  await test.step('all but one are replaced, in one step of undo', async () => {
    await field(staff, 'Find').fill('SOCaaS');
    await tap(button(search, 'Replace…'));
    await field(staff, 'Replace with').fill('Watchtower');
    await expect(search.locator('ins').first()).toHaveText('Watchtower');
    await search.getByRole('list').getByRole('checkbox', { name: 'Arabic' }).last().uncheck();
    await expect(search.getByRole('status')).toContainText('1 left out');
    await tap(search.getByRole('button', { name: /^Make \d+ changes$/ }));
    await expect(search.getByText('Found in 1 text', { exact: true })).toBeVisible();
    await tap(button(search, 'Close'));
    await expect(undo).toContainText('Replace “SOCaaS” with “Watchtower”');
    await tap(undo);
    await expect(staff.getByText('Undone: Replace')).toBeVisible();
    await expect(button(staff, 'Redo')).toHaveAttribute('title', /Watchtower/);
    await expect(undo).toBeDisabled();
  });

  await test.step('a sheet goes out, and comes back after its summary', async () => {
    const file = join(stand.scratch, 'texts.xlsx');
    await tap(button(staff, 'All content'));
    await tap(button(staff, 'Spreadsheet…'));
    const saving = staff.getByRole('dialog', { name: 'All texts as a spreadsheet' });
    await saveAs(running.app, saving, file);
    await expect(saving).toContainText(/Saved [\d,]+ texts/);
    await resave(file, (rows) => [
      ...rows.map((row) => (row[0] === 'careers:title' ? row.with(3, 'Emplois') : row)),
      ['gone:title', '', 'Gone'],
    ]);
    await answerOpenDialog(running.app, file);
    await tap(button(saving, 'Read a sheet back…'));
    const summary = staff.getByRole('dialog', { name: 'Read a sheet back' });
    await expect(summary.getByRole('list', { name: 'Skipped' })).toContainText('Unknown id “gone:title”');
    await expect(summary.locator('ins')).toHaveText('Emplois');
    await tap(button(summary, 'Make 1 change'));
    await tap(button(summary, 'Done'));
    await expect(undo).toContainText('Read back texts.xlsx');
  });
});
