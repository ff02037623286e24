import { expect } from '@playwright/test';
import { unlock } from '../support/desk-window';
import { button, field, openStaffWindow, toasts } from '../support/journeys';
import { errorsOf, visit } from '../support/launch';
import { test } from '../support/stand';
import { tap } from '../support/touch';

test('a draft waits to be shown, Undo leads back to each step, and a refused text outlasts the window', async ({
  stand,
}) => {
  await stand.setPin();
  const running = await stand.open({ size: { width: 1400, height: 800 } });
  const { page } = running;
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await visit(page, '/services/mssp');
  const staff = await openStaffWindow(running);
  const errors = errorsOf(staff);
  await unlock(staff);
  const preview = staff.getByRole('region', { name: 'Preview' });
  const level = staff.getByRole('heading', { level: 1 }).first();
  const title = field(staff, 'Title');
  await tap(button(staff, 'Content'));
  await tap(staff.getByRole('button', { name: /^Managed Security/ }));

  await test.step('a tap in the preview opens an item, where a point is added', async () => {
    await tap(preview.locator('h3', { hasText: 'Per user' }).locator('xpath=ancestor::*[@data-followed]'));
    await expect(level).toHaveText('Per user');
    await tap(button(staff, 'Previous item'));
    await expect(level).toHaveText('Per device');
    await tap(button(staff, 'Add a point'));
    const box = staff.getByPlaceholder('One short point').last();
    await expect(box).toBeFocused();
    await expect(box).toHaveValue('');
    await staff.keyboard.type('Tills too');
    await expect(preview).toContainText('Tills too (draft)');
    await expect(button(staff, 'Show Tills too')).toBeVisible();
    expect(JSON.stringify(await page.evaluate(() => window.vitrine.invoke('site.get')))).not.toContain(
      'Tills',
    );
    await tap(button(staff, 'Show Tills too'));
    await expect(page.getByText('Tills too')).toHaveCount(1);
  });

  await test.step('Undo names its step, and goes there in its language', async () => {
    await tap(button(staff, 'Français'));
    await expect(title).toHaveAttribute('lang', 'fr');
    await title.fill('Par poste');
    await tap(button(staff, 'English'));
    await expect(title).toHaveValue('Per device');
    await tap(button(staff, 'All content'));
    await expect(level).toHaveText('Content');
    await expect(button(staff, 'Undo')).toContainText('Edit the title of “Per device” in French');
    await staff.keyboard.press('Control+Z');
    await expect(toasts(staff).first()).toContainText('Undone: Edit the title of “Per device” in French');
    await expect(title).toHaveAttribute('lang', 'fr');
    await expect(title).toBeInViewport();
    await tap(button(staff, 'Redo'));
    await expect(title).toHaveValue('Par poste');
  });

  await test.step('the next window has the text that was refused', async () => {
    await title.fill('x'.repeat(201));
    await expect(staff.getByRole('alert')).toContainText('201 characters');
    const kept = () => staff.evaluate(() => window.vitrine.invoke('notes.get'));
    await expect.poll(async () => (await kept()).drafts?.length).toBe(1);
    expect(errors).toEqual([]);
    await staff.close();

    const next = await openStaffWindow(running);
    await unlock(next);
    await tap(button(next, 'Content'));
    await tap(button(next, 'Go to it'));
    await expect(field(next, 'Title')).toHaveValue('x'.repeat(201));
    await expect(field(next, 'Title')).toBeFocused();
  });
});
