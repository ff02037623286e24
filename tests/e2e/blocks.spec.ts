import { expect } from '@playwright/test';
import { button, link } from '../support/journeys';
import { sizes, visit } from '../support/launch';
import { site } from '../support/site';
import { test } from '../support/stand';
import { swipe, tap } from '../support/touch';

test('the vendor filter narrows twenty cards to one category, or says that it is empty', async ({
  stand,
}) => {
  const { page } = await stand.open();
  await visit(page, '/vendors');
  const filters = page.getByRole('group', { name: 'Vendor category' });
  const cards = page.getByRole('article');
  await expect(filters.getByRole('button')).toHaveCount(20);
  await expect(filters.getByRole('button', { pressed: true })).toHaveText('All');
  await expect(cards.getByText('Sample')).toHaveCount(20);
  const colours = await cards
    .locator('[data-level]')
    .evaluateAll((badges) => badges.map((badge) => getComputedStyle(badge).backgroundColor));
  expect(new Set(colours).size).toBe(4);

  for (const { id, name } of site.collections.vendorCategories) {
    await tap(button(filters, name));
    const names = site.collections.vendors
      .filter(({ category }) => category === id)
      .map((vendor) => vendor.name);
    await expect(cards.getByRole('heading')).toHaveText(names);
    await expect(page.getByText('No vendors found in this category.')).toHaveCount(
      names.length === 0 ? 1 : 0,
    );
  }
  await tap(button(filters, 'All'));
  await expect(cards).toHaveCount(20);
});

test('the carousel shows three logos, moves on every 3 s, and follows a finger', async ({ stand }) => {
  const { page } = await stand.open();
  const carousel = page.getByRole('group', { name: 'Trusted By' });
  const shown = carousel.getByRole('group').locator('strong');
  const names = site.collections.clients.map(({ name }) => name);

  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  await page.evaluate(() => (location.hash = '/cases'));
  await expect(shown).toHaveText(names.slice(0, 3));
  await page.clock.runFor(2990);
  await expect(shown).toHaveText(names.slice(0, 3));
  await page.clock.runFor(10);
  await expect(shown).toHaveText(names.slice(3, 6));

  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.clock.resume();
  await tap(button(carousel, 'Previous logos'));
  await tap(button(carousel, 'Previous logos'));
  await expect(shown).toHaveText([names[24], names[0], names[1]]);
  await swipe(carousel.getByRole('group'), { x: -900, y: 0 });
  await expect(shown).toHaveText(names.slice(0, 3));
  await expect(shown.first()).toBeInViewport();
});

test('every part of every diagram, tab set and accordion explains itself when touched', async ({ stand }) => {
  const { page } = await stand.open({ size: sizes.portrait });
  const touchable = site.pages.flatMap(({ path, blocks }) =>
    blocks
      .filter(({ kind, layout }) => kind === 'diagram' || kind === 'panels' || layout === 'accordion')
      .map((block) => ({ path, block })),
  );
  expect(touchable.length).toBeGreaterThan(12);

  for (const { path, block } of touchable) {
    await visit(page, path);
    const section = page.locator(`[id="${block.id}"]`);
    for (const { title, text } of block.items.toReversed()) {
      const label = title.replace('{brand}', 'Borjline Security');
      await tap(section.locator('button, [role=tab]').getByText(label, { exact: true }));
      await expect(section.getByText(text.split(/[{\n]/)[0]), `${path}: ${title}`).toBeVisible();
    }
  }
});

test('the side navigation leads through the pillars, each lit on its own page', async ({ stand }) => {
  const { page } = await stand.open();
  await visit(page, '/zero-trust');
  const side = page.getByRole('navigation', { name: 'Zero Trust pillars' });
  for (const pillar of ['Data', 'People', 'Devices', 'Networks', 'Analytics', 'Automation']) {
    await tap(link(side, pillar));
    await expect(page).toHaveURL(new RegExp(`#/zero-trust/${pillar.toLowerCase()}$`));
    await expect(side.locator('[aria-current]')).toHaveText(pillar);
    await expect(page.locator('[data-lit]')).toHaveText(pillar);
  }
});

test('old and misspelt addresses lead to their pages', async ({ stand }) => {
  const { page } = await stand.open();
  await visit(page, '/services/consulting');
  await expect(page).toHaveURL(/#\/services\/advisory-consulting$/);
  await visit(page, '/services/cyber-resilience/');
  await expect(page).toHaveURL(/#\/services\/cyber-resiliance$/);
});
