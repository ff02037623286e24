import { join } from 'node:path';
import { expect } from '@playwright/test';
import { unlock } from '../support/desk-window';
import { button, enterPin, field, openStaffWindow } from '../support/journeys';
import { projectRoot } from '../support/launch';
import { pdfPages } from '../support/pdf';
import { test } from '../support/stand';
import { tap } from '../support/touch';

const name = '<b>Acme</b> & Co';

test('a new name, colour and logo show at once, on the site and in its PDFs', async ({ stand }) => {
  await stand.setPin();
  const running = await stand.open({ size: { width: 1280, height: 720 } });
  const { page, errors } = running;
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const staff = await openStaffWindow(running);
  await unlock(staff);
  await tap(button(staff, 'Brand'));

  await field(staff, 'Company name').fill(name);
  await field(staff, 'E-mail').fill('nobody');
  await tap(button(staff, 'Orange'));
  const [chooser] = await Promise.all([
    staff.waitForEvent('filechooser'),
    tap(field(staff, 'Add your logo…')),
  ]);
  await chooser.setFiles(join(projectRoot, 'tests/fixtures/pictures/flag.gif'));

  const logo = page.getByRole('banner').getByRole('link', { name });
  await expect(logo.locator('img')).toBeVisible();
  await expect(page.locator('html')).toHaveCSS('--primary', '#ff9440');
  await expect(button(page, 'Follow us')).toHaveCount(0);

  await tap(button(staff, 'Lock'));
  await unlock(staff);
  await expect(field(staff, 'E-mail')).toHaveValue('nobody');
  await expect(staff.getByText('This must be an e-mail address.')).toBeVisible();

  const bytes = await page.evaluate(async () => [
    ...new Uint8Array(await (await fetch('/uploads/soc-buyers-guide.pdf')).arrayBuffer()),
  ]);
  const [words] = await pdfPages(bytes);
  expect(words).toContain(name);
  expect(words).not.toContain('Borjline');
  expect(errors).toEqual([]);
});

test('a first launch leads to the brand, whose colour stays out of the staff’s screens, and loses no refused text', async ({
  stand,
}) => {
  const running = await stand.open({ size: { width: 1280, height: 720 } });
  const { page } = running;
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const staff = await openStaffWindow(running, () => tap(button(page, 'Make it yours')));
  for (const action of ['Continue', 'Save PIN']) await enterPin(staff, action);
  const steps = staff.getByRole('navigation', { name: 'First steps' }).getByRole('link');
  await expect(steps).toContainText(['brand', 'claims', 'content', 'pack']);
  await expect(button(page, 'Make it yours')).toHaveCount(0);

  await tap(steps.first());
  const backgroundOf = (element: Element) => getComputedStyle(element).backgroundColor;
  const ownColour = await button(staff, 'Capture a lead').evaluate(backgroundOf);
  await field(staff, 'Hex code').fill('#F26A00');
  const onPaper = staff.locator('[role=img] [data-tone=light]').getByText('Get in touch');
  await expect(onPaper).toHaveCSS('background-color', 'rgb(242, 106, 0)');
  await expect(onPaper).toHaveCSS('color', 'rgb(7, 18, 38)');
  await expect(button(staff, 'Capture a lead')).toHaveCSS('background-color', ownColour);

  await field(staff, 'E-mail').fill('nobody');
  await field(staff, 'E-mail').blur();
  await expect(staff.getByText('This must be an e-mail address.')).toBeVisible();
  await expect
    .poll(() => staff.evaluate(() => window.vitrine.invoke('notes.get')))
    .toMatchObject({ drafts: [{ text: 'nobody' }] });
  await staff.close();

  const again = await openStaffWindow(running, () => button(page, 'Staff').dispatchEvent('click'));
  await unlock(again);
  await tap(button(again.getByRole('banner'), 'Close'));
  await expect(again.getByRole('alertdialog')).toContainText('E-mail, in Brand.');
  await tap(button(again, 'Go back and correct'));
  await expect(field(again, 'E-mail')).toHaveValue('nobody');
});
