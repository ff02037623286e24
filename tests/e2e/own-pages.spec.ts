import { expect } from '@playwright/test';
import { seriousFindings } from '../support/accessibility';
import { openDesk } from '../support/desk-window';
import { button, field, link } from '../support/journeys';
import { visit } from '../support/launch';
import { test } from '../support/stand';
import { tap } from '../support/touch';

test('a new service takes a block and is deleted', async ({ stand }) => {
  await stand.setPin();
  const { page, staff, errors } = await openDesk(stand);
  const form = staff.getByRole('region', { name: 'Form' });
  const heading = (name: string) => page.getByRole('heading', { name, exact: true });
  const footerLink = link(page.getByRole('contentinfo'), 'Industrial Shield');
  await visit(page, '/services');

  await test.step('it is shown with only its name and summary', async () => {
    await tap(button(staff, 'Content'));
    await tap(button(staff, 'Add a page…'));
    await field(staff, 'Name').fill('Industrial Shield');
    await tap(button(staff, 'Add the page'));
    const summary = form.getByRole('textbox', { name: /^Summary/ });
    await expect(summary).toBeFocused();
    await summary.fill('We keep plants and pipelines running.');
    await expect(form.getByText('If you show it now, it goes without')).toBeVisible();
    await tap(button(form, 'Show it'));
    await expect(form.getByText('Not filled in, so visitors do not see')).toBeVisible();
    await footerLink.click();
    await expect(page.locator('h1')).toHaveText('Industrial Shield');
  });

  await test.step('a block from the gallery goes where it is put, and so does its copy', async () => {
    await tap(button(form, 'Add a block…'));
    const gallery = staff.getByRole('dialog', { name: 'Add a block' });
    await field(gallery, 'Place').selectOption({ index: 0 });
    expect(await seriousFindings(staff)).toEqual([]);
    await tap(button(gallery, 'Call to action'));
    await expect(form.getByRole('status').first()).toContainText('Block 2 of 5');
    await form.getByRole('textbox', { name: 'Title', exact: true }).fill('See it at the stand');
    await expect(form.getByText('It is ready to be shown.')).toBeVisible();
    await tap(button(form, 'Show it'));
    await expect(page.locator('main h2').first()).toHaveText('See it at the stand');
    await expect(button(form, 'Show it')).toBeHidden();

    await tap(button(form, 'Copy this block'));
    await expect(form.getByRole('status').first()).toContainText('Block 3 of 6');
    await tap(button(form, 'Show it'));
    await expect(heading('See it at the stand')).toHaveCount(2);
    await expect(button(form, 'Show it')).toBeHidden();
    await tap(button(form, 'Remove'));
    await expect(heading('See it at the stand')).toHaveCount(1);
  });

  await test.step('deleting it names the tours that use it, and leaves no link', async () => {
    const blockId = await page.locator('main section').first().getAttribute('id');
    const stops = [{ id: 'top', source: { kind: 'block', blockId }, notes: '' }];
    await staff.evaluate((tour) => window.vitrine.invoke('tours.save', tour), {
      id: 'plants',
      name: 'For plants',
      stops,
    });
    await tap(button(form, 'Delete this page…'));
    const question = staff.getByRole('alertdialog');
    await expect(question).toContainText('For plants');
    await tap(button(question, 'Delete'));
    await expect(button(staff, 'Add a page…')).toBeVisible();
    await expect(footerLink).toHaveCount(0);
  });
  expect(errors).toEqual([]);
});
