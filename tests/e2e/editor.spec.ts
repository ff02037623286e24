import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { seriousFindings } from '../support/accessibility';
import { unlock } from '../support/desk-window';
import { button, field, openStaffWindow } from '../support/journeys';
import { errorsOf, visit } from '../support/launch';
import { tinyPdf } from '../support/pdfs';
import { site } from '../support/site';
import { test } from '../support/stand';
import { tap } from '../support/touch';

const file = (name: string, buffer: Buffer) => ({ name, buffer, mimeType: 'application/octet-stream' });
const picture = readFileSync('tests/fixtures/pictures/flag.gif');
const markup = '<b>Ours</b> & <img src=x>';

test('an admin makes the site their own', async ({ stand }) => {
  test.slow();
  mkdirSync(stand.dataDir, { recursive: true });
  const edits = { careers: { summary: { value: 'Join us.', was: 'An older summary.' } } };
  writeFileSync(join(stand.dataDir, 'content.json'), JSON.stringify({ formatVersion: 1, edits }));
  await stand.setPin();
  const running = await stand.open({ size: { width: 1400, height: 800 } });
  const { page } = running;
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const staff = await openStaffWindow(running);
  const errors = errorsOf(staff);
  await unlock(staff);

  const press = (name: string) => tap(button(staff, name).first());
  const open = (name: string) => tap(staff.getByRole('button', { name: new RegExp(`^${name}`) }).first());
  const form = staff.getByRole('region', { name: 'Form' });
  const preview = staff.getByRole('region', { name: 'Preview' });
  const menu = page.getByRole('banner').getByRole('navigation');
  await press('Content');

  await test.step('a conflict is settled', async () => {
    await open('After an upgrade');
    await expect(staff.getByText('Join us.')).toBeVisible();
    await press('Keep mine');
    await expect(staff.getByText('After an upgrade')).toBeHidden();
  });

  await test.step('the menu follows pages that are moved and hidden', async () => {
    await press('Move Zero Trust up');
    await expect(menu).toHaveText(/^Zero TrustHome/);
    await press('Hide Zero Trust');
    await expect(menu).toHaveText(/^Home/);
    await press('Undo');
    await expect(menu).toHaveText(/^Zero Trust/);
  });

  await test.step('markup stays text, and the lock loses no typing', async () => {
    await visit(page, '/services/mssp');
    await open('(MSSP|Managed Security)');
    await tap(preview.locator('[data-followed]').first());
    await expect(form).toContainText('Block 1 of');
    await field(staff, 'Title').first().fill(markup);
    await expect(preview.locator('h1')).toHaveText(markup);
    await expect(page.locator('h1')).toHaveText(markup);

    await field(staff, 'Title').first().fill('x'.repeat(201));
    await expect(form.getByRole('alert')).toContainText('201 characters');
    await press('Lock');
    await unlock(staff);
    await expect(field(staff, 'Title').first()).toHaveValue('x'.repeat(201));
    expect(await seriousFindings(staff)).toEqual([]);
    await press('Revert Title');
    await expect(page.locator('h1')).not.toHaveText(markup);
  });

  await test.step('a price is hidden', async () => {
    await tap(staff.getByRole('navigation', { name: 'Breadcrumb' }).getByRole('button').last());
    await expect(form.getByRole('button', { name: /Top of the page/ })).toBeFocused();
    await open('.* Prices');
    const hide = form.getByRole('list', { name: 'Items' }).getByRole('button', { name: /^Hide/ }).first();
    const title = (await hide.getAttribute('aria-label'))!.replace('Hide ', '');
    const price = page.getByRole('heading', { name: title, exact: true });
    await expect(price).toHaveCount(1);
    await tap(hide);
    await expect(price).toHaveCount(0);
    await press('All content');
    await expect(staff.getByRole('button', { name: /^Managed Security Services/ })).toBeFocused();
  });

  await test.step('the samples are hidden, and entries of their own added', async () => {
    await visit(page, '/cases');
    await open('Still sample');
    const hideAll = button(staff, 'Hide all sample clients, vendors and quotes');
    await expect(hideAll).toHaveCSS('text-decoration-line', 'none');
    await tap(hideAll);
    await expect(page.getByText('Sample', { exact: true })).toHaveCount(0);
    await press('Pages and lists');
    await open('Testimonials');
    await press('Add a testimonial');
    await expect(staff.getByRole('heading', { name: 'Testimonial 7' })).toBeVisible();
    await field(staff, 'Quote').fill('They answered at night.');
    await expect(preview.locator('[data-unseen]')).toContainText('They answered at night.');
    await expect(form).toContainText('It still needs its name, position and company.');
    await press('All content');

    await open('Clients');
    await field(staff, 'Add logos…').setInputFiles([
      file('acme_bank-logo.gif', picture),
      file('notes.png', Buffer.from('No picture')),
      file('Globex.gif', picture),
    ]);
    await expect(form.getByRole('alert')).toContainText(/2 added.*notes\.png/);
    await expect(page.getByText('Acme Bank')).toHaveCount(1);
    await press('Undo');
    await expect(page.getByText(/Acme Bank|Globex/)).toHaveCount(0);
    await press('All content');
  });

  await test.step('only a PDF that opens is taken', async () => {
    await open('PDFs');
    const add = field(staff, 'Add a PDF…');
    await add.setInputFiles(file('cut.pdf', tinyPdf().subarray(0, 40)));
    await expect(form.getByRole('alert')).toContainText('damaged');
    await add.setInputFiles(file('secret.pdf', tinyPdf({ isLocked: true })));
    await expect(form.getByRole('alert')).toContainText('password');
    await add.setInputFiles(file('price-list.pdf', tinyPdf()));
    await expect(preview).toContainText('Price List');
    await press('All content');
  });

  await test.step('a long menu stays in its bar, and an empty column leaves the footer', async () => {
    for (const change of [
      { type: 'set', id: 'menu.contact', values: { label: 'Talk to us '.repeat(18) } },
      { type: 'hide', ids: site.navigation.services.map(({ id }) => id), isHidden: true },
    ])
      await staff.evaluate((step) => window.vitrine.invoke('editor.change', step), change);
    await expect(page.getByRole('contentinfo').getByRole('heading')).toHaveText(['Quick Links']);
    await expect(page.getByRole('banner').getByText('Under Attack')).toBeInViewport({ ratio: 1 });
  });

  await press('Revert everything…');
  await press('Revert');
  await expect(menu).toHaveText(/^Home/);
  expect(await seriousFindings(staff)).toEqual([]);
  expect(errors).toEqual([]);
});
