import { expect, type Page } from '@playwright/test';
import { seriousFindings } from '../support/accessibility';
import { sizes, visit } from '../support/launch';
import { test } from '../support/stand';
import { swipe, tap } from '../support/touch';

function searchOf(page: Page) {
  const dialog = page.getByRole('dialog', { name: 'Search' });
  const box = dialog.getByRole('searchbox');
  const button = page.getByRole('button', { name: 'Search', exact: true });
  async function type(query: string) {
    await page.keyboard.press('Control+k');
    await expect(box).toBeFocused();
    await page.keyboard.type(query);
  }
  return { dialog, box, button, type, results: dialog.getByRole('option') };
}

test('by touch: a suggestion, a result, and nothing left for the next visitor', async ({ stand }) => {
  const { page, errors } = await stand.open();
  const { dialog, box, button, results } = searchOf(page);
  await visit(page, '/blog');

  await tap(button);
  await expect(box).toBeFocused();
  expect(await seriousFindings(page)).toEqual([]);
  await tap(dialog.getByRole('button', { name: 'Pricing' }));
  await expect(results.first()).toContainText('Managed Security Services (MSSP)');
  expect(await seriousFindings(page)).toEqual([]);
  await tap(results.first());
  await expect(dialog).toBeHidden();
  await expect(page.getByRole('heading', { name: 'Ways to pay' })).toBeInViewport();

  await tap(button);
  await expect(box).toHaveValue('');
  await box.fill('ransomwear');
  await expect(results.first().locator('mark').first()).toHaveText('Ransomware');
  await tap(dialog.getByRole('button', { name: 'Clear' }));
  await expect(box).toHaveValue('');

  await page.keyboard.insertText('z'.repeat(500));
  await expect(dialog.getByRole('status')).toContainText('Nothing found');
  await expect(dialog.getByRole('status')).toContainText('up to 80 characters');
  await tap(dialog.getByRole('link', { name: 'Ask us instead' }));
  await expect(page).toHaveURL(/#\/contact$/);
  await expect(dialog).toBeHidden();

  await test.step('in a narrow window the results stay above an on-screen keyboard, and scroll', async () => {
    const covered = 340;
    await page.setViewportSize(sizes.phone);
    await page.evaluate((px) => document.documentElement.style.setProperty('--covered', `${px}px`), covered);
    await tap(button);
    await box.fill('backup');
    await expect(results.first()).toBeInViewport();
    const { y, height } = (await dialog.boundingBox())!;
    expect(y + height).toBeLessThanOrEqual(sizes.phone.height - covered);

    await swipe(results.nth(2), { x: 0, y: -220 });
    await expect(results.first()).not.toBeInViewport();
    await expect(box).toBeInViewport();
  });
  expect(errors).toEqual([]);
});

test('by keyboard and mouse: a result opens its tab, node or answer', async ({ stand }) => {
  const { page, errors } = await stand.open();
  const { dialog, box, button, results, type } = searchOf(page);
  await visit(page, '/services/cloud-security');

  await test.step('on the current page, away from what had the focus', async () => {
    const focused = page.getByRole('link', { name: 'Book a Free Consultation' }).first();
    await focused.focus();
    await type('hybrid cloud');
    await page.keyboard.press('Enter');
    await expect(focused).toBeFocused();
    await expect(page.getByRole('tab', { name: 'Hybrid cloud', selected: true })).toBeInViewport();
  });

  await test.step('with the arrows, in one step of history', async () => {
    await type('ceir');
    await page.keyboard.press('ArrowDown');
    await expect(results.nth(1)).toHaveAttribute('data-focused');
    await page.keyboard.press('Enter');
    await expect(page).toHaveURL(/#\/resources$/);
    await page.goBack();
    await expect(page).toHaveURL(/cloud-security$/);
  });

  await test.step('with Enter after a correction', async () => {
    await type('customsx');
    await page.keyboard.press('Backspace');
    await page.keyboard.press('Enter');
    await expect(page.getByRole('button', { name: 'Customs', pressed: true })).toBeInViewport();
  });

  await test.step('with a click', async () => {
    await type('identity provider fails');
    await results.first().click();
    await expect(page.getByText('Keep emergency accounts')).toBeInViewport();
  });

  await test.step('Escape closes it and leaves the page where it was', async () => {
    await button.click();
    await expect(box).toBeFocused();
    await page.keyboard.type('soc');
    await page.keyboard.press('Escape');
    await expect(dialog).toBeHidden();
    await expect(button).toBeFocused();
    await expect(page.getByText('Keep emergency accounts')).toBeInViewport();
  });
  expect(errors).toEqual([]);
});

test('on a tall kiosk, search is within reach of the bottom bar', async ({ stand }) => {
  const { page } = await stand.openKiosk({ size: sizes.portrait });
  const { box, results } = searchOf(page);
  await tap(page.getByRole('navigation').getByRole('button', { name: 'Search' }));
  await expect(box).toBeFocused();
  await box.fill('ransomware');
  await expect(results.first()).toContainText('ansomware');
});
