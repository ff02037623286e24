import { expect } from '@playwright/test';
import { seriousFindings } from '../support/accessibility';
import { unlock } from '../support/desk-window';
import { button, field, keyboardOf, openStaffWindow } from '../support/journeys';
import { errorsOf, visit } from '../support/launch';
import { test } from '../support/stand';
import { tap } from '../support/touch';

const arabic = /\p{Script=Arabic}/u;

test('an admin keeps three languages in step', async ({ stand }) => {
  test.slow();
  await stand.setPin();
  await stand.configure({ 'site.language': 'fr' });
  const running = await stand.open({ size: { width: 1400, height: 800 } });
  const { page } = running;
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await visit(page, '/careers');
  const heading = page.locator('h1');
  const staff = await openStaffWindow(running);
  const errors = errorsOf(staff);
  await unlock(staff);

  const press = (name: string, within = staff) => tap(button(within, name).first());
  const open = (name: string) => tap(staff.getByRole('button', { name: new RegExp(`^${name}`) }).first());
  const preview = staff.getByRole('region', { name: 'Preview' });
  const title = field(staff, 'Title').first();
  const titleRow = staff.getByRole('group', { name: 'Title field', exact: true }).first();
  await press('Content');
  await open('Careers');
  await open('.*Top of the page');
  await expect(staff.getByText('Block 1 of')).toBeVisible();

  await test.step('typing stays in its language through the switch and the lock', async () => {
    await expect(title).toHaveAttribute('lang', 'fr');
    await expect(titleRow.locator('[lang=en]')).toBeVisible();
    await title.fill('Venez chez nous');
    await press('العربية');
    await expect(heading).toHaveText('Venez chez nous');
    await expect(title).toHaveValue(arabic);
    await expect(title).toHaveAttribute('dir', 'rtl');
    await expect(preview.locator('h1')).toHaveText(arabic);
    await expect(preview.locator('h1')).toHaveCSS('direction', 'rtl');

    await title.fill('ن'.repeat(201));
    await press('Français');
    await press('Lock');
    await unlock(staff);
    await expect(title).toHaveValue('Venez chez nous');
    await press('العربية');
    await expect(titleRow.getByRole('alert')).toContainText('201 characters');
    expect(await seriousFindings(staff)).toEqual([]);
    await press('Revert Title');
    await expect(title).not.toHaveValue('ن'.repeat(201));
    await expect(heading).toHaveText('Venez chez nous');
  });

  await test.step('newer English stands in, and Ready leads to what is stale', async () => {
    await press('English');
    await title.fill('Join {brand}');
    await expect(heading).toHaveText('Join Borjline Security');
    await expect(titleRow).toContainText('To translate into French and Arabic');
    await press('Français');
    await expect(titleRow).toContainText('Stale');
    await press('Ready');
    const finding = staff.getByRole('listitem', { name: 'Translations' });
    await expect(finding).toContainText('French has 1 stale text. Arabic has 1 stale text.');
    await press('Open Content', finding);
  });

  await test.step('the list settles both, and Undo takes one back', async () => {
    const inFrench = staff.getByRole('group', { name: 'French field' });
    const inArabic = staff.getByRole('textbox', { name: 'Arabic' });
    await expect(field(staff, 'French')).toHaveValue('Venez chez nous');
    expect(await seriousFindings(staff)).toEqual([]);
    await press('Still right', inFrench);
    await expect(heading).toHaveText('Venez chez nous');
    await expect(inFrench).toContainText('this has no {brand}');
    await inArabic.fill('انضم إلى {brand}');
    await expect(button(staff, 'To translate (0)')).toBeVisible();
    await expect(inArabic).toBeFocused();
    await expect(button(keyboardOf(staff), 'Arabic')).toHaveAttribute('aria-pressed', 'true');
    await press('Undo');
    await press('Same as English');
    await expect(inArabic).toHaveValue('Join {brand}');
  });

  await test.step('a sample keeps its mark until the French is its original', async () => {
    await press('Pages and lists');
    await press('Français');
    await open('Stories');
    await open('.*Zarqelia');
    await field(staff, 'Name').fill('Banque du Cap');
    await field(staff, 'Quote').fill('Ils ont répondu la nuit.');
    await field(staff, 'Results').fill('Audit réussi.');
    await field(staff, 'Quoted person').fill('Nour Sample');
    await expect(preview).toContainText('Nour Sample');
    const marks = preview.getByText('Exemple', { exact: true });
    await expect(marks).toHaveCount(2);
    for (const name of ['Name', 'Quote', 'Results', 'Quoted person'])
      await press('Make it the original', staff.getByRole('group', { name: `${name} field` }));
    await expect(marks).toHaveCount(1);
    await press('English');
    await expect(preview).toContainText('Ils ont répondu la nuit.');
    await expect(button(staff, 'Same as French')).toHaveCount(4);
    await expect(button(staff, 'Still right')).toHaveCount(0);
    expect(errors).toEqual([]);
    await staff.close();
  });

  await test.step('the Cases page edits the language on screen', async () => {
    await visit(page, '/cases');
    await press('Activer ou quitter le mode édition', page);
    const choose = (language: string) => press(language, page.getByRole('banner'));
    const client = page.locator('li:has(> form)').first();
    const name = client.locator('[name=name]');
    await name.fill('Banque du Sahel');
    await choose('English');
    await expect(name).toHaveValue('Zarqelia Bank');
    await choose('Français');
    await expect(name).toHaveValue('Banque du Sahel');
    await press('Enregistrer', client);
    await expect(client).toContainText('Une traduction garde la mention');
    await choose('English');
    await expect(name).toHaveValue('Zarqelia Bank');
    await choose('Français');
    await press('Utiliser dans toutes les langues', client);
    await choose('English');
    await expect(name).toHaveValue('Banque du Sahel');
  });
});
