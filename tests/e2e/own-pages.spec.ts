import { expect, type Locator } from '@playwright/test';
import { seriousFindings } from '../support/accessibility';
import { openDesk } from '../support/desk-window';
import { button, field, link } from '../support/journeys';
import { visit } from '../support/launch';
import { test } from '../support/stand';
import { tap } from '../support/touch';

test('a new service is live in 15 actions, takes a block, and is deleted', async ({ stand }) => {
  await stand.setPin();
  const { page, staff, errors } = await openDesk(stand);
  const form = staff.getByRole('region', { name: 'Form' });
  const heading = (name: string) => page.getByRole('heading', { name, exact: true });
  const footerLink = link(page.getByRole('contentinfo'), 'Industrial Shield');
  await visit(page, '/services');

  await test.step('it is added from its template', async () => {
    let actions = 0;
    const act = (target: Locator) => tap(target).then(() => actions++);
    async function write(box: Locator, words: string) {
      await act(box);
      await box.fill(words);
    }

    await act(button(staff, 'Content'));
    await act(button(staff, 'Add a page…'));
    await expect(field(staff, 'Name')).toBeFocused();
    await field(staff, 'Name').fill('Industrial Shield');
    await act(button(staff, 'Add the page'));
    const summary = form.getByRole('textbox', { name: /^Summary/ });
    await expect(summary).toBeFocused();
    await summary.fill('We keep plants and pipelines running.');
    await write(form.getByRole('group', { name: 'What it is' }).getByRole('textbox'), 'We watch the plant.');
    for (const [at, title] of ['Survey', 'Watch', 'Drill'].entries()) {
      const card = form.getByRole('group', { name: `Item ${at + 1}` });
      await write(card.getByRole('textbox', { name: 'Title' }), title);
      await write(card.getByRole('textbox', { name: 'Text' }), `${title} is what we do.`);
    }
    await expect(form.getByText('It is ready to be shown.')).toBeVisible();
    await expect(footerLink).toHaveCount(0);
    await act(button(form, 'Show it'));

    await expect(heading('Industrial Shield')).toBeVisible();
    expect(actions).toBeLessThanOrEqual(15);
    await footerLink.click();
    await expect(page.locator('h1')).toHaveText('Industrial Shield');
    await expect(page.getByText('Drill is what we do.')).toBeVisible();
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
