import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, type Locator } from '@playwright/test';
import { withoutIsolates } from '../../src/shared/text-direction';
import { seriousFindings } from '../support/accessibility';
import { agendaEdits } from '../support/agenda';
import { openDesk, pick } from '../support/desk-window';
import { button, field, keyboardOf } from '../support/journeys';
import { sizes, visit } from '../support/launch';
import { deckPdf, tinyPdf } from '../support/pdfs';
import { site } from '../support/site';
import { startVisit, test, type Stand } from '../support/stand';
import { tap } from '../support/touch';

function store({ dataDir }: Stand, edits: object, uploads: Record<string, Buffer> = {}) {
  mkdirSync(join(dataDir, 'uploads'), { recursive: true });
  writeFileSync(join(dataDir, 'content.json'), JSON.stringify({ formatVersion: 2, edits }));
  for (const [name, bytes] of Object.entries(uploads)) writeFileSync(join(dataDir, 'uploads', name), bytes);
}

test('a talk is added, and the attract loop and the page follow the clock', async ({ stand }) => {
  const otherSlides = site.navigation.attract.map(({ id }) => [id, { hidden: { value: true } }]);
  store(stand, { ...agendaEdits(), ...Object.fromEntries(otherSlides) });
  await stand.setPin();
  await stand.configure({ 'kiosk.idleSeconds': 600 });

  const { staff, page: beside } = await openDesk(stand);
  await visit(beside, '/about-us');
  const row = (name: string) => staff.getByRole('button', { name: new RegExp(`^${name}`) }).first();
  const list = (name: string) => staff.getByRole('combobox', { name, exact: true });
  await tap(button(staff, 'Content'));
  await tap(row('About Us'));
  await tap(row('Our talks'));
  await tap(staff.getByLabel('in the attract loop'));
  await expect(staff.getByLabel('in the attract loop')).toBeChecked();
  await tap(button(staff, 'Add a talk'));
  await expect(list('Day')).toBeVisible();
  await expect(field(staff, 'Title')).toBeFocused();
  await field(staff, 'Title').fill('Phishing, live');
  await expect(staff.getByRole('heading', { name: 'Phishing, live', level: 1 })).toBeVisible();
  await field(staff, 'Title').blur();
  await expect(keyboardOf(staff)).toBeHidden();
  await pick(staff, 'Day', 'Tue 9');
  await expect(list('Day')).toHaveValue('2027-03-09');
  await pick(staff, 'Start', '10');
  await expect(list('Start')).toHaveValue('10');
  await pick(staff, 'Minutes past the hour', '45');
  await expect(list('Minutes past the hour')).toHaveValue('45');
  await pick(staff, 'Length', '30 min, until 11:15');
  await expect(list('Length')).toHaveValue('30');
  await tap(button(staff, 'Show it'));
  await expect(beside.locator('#agenda')).toContainText('Phishing, live10:45 to 11:15');
  await stand.closeAll();

  const { page, errors } = await stand.open({ args: ['--kiosk'] });
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.clock.install({ time: new Date('2027-03-09T10:05') });
  await page.reload();
  async function moveClockTo(time: string) {
    await page.clock.setSystemTime(new Date(time));
    await page.clock.fastForward(60_000);
  }
  const screen = page.getByRole('main');
  await expect(screen).toContainText(/Now Until 10:40Ransomware.*Next Today at 10:45Phishing, live/);
  await moveClockTo('2027-03-10T11:00');
  await expect(page.locator('h1')).toContainText('We defend');
  await moveClockTo('2027-03-09T18:00');
  await expect(screen).toContainText('Next Tomorrow at 09:30Backups that restore');

  await startVisit(page);
  const talks = page.locator('#agenda li');
  await expect(talks).toHaveText([
    /Ransomware.*Ended/s,
    /Phishing.*Ended/,
    /Passkeys.*Ended/,
    /Backups.*Next/,
  ]);
  await expect(talks.first()).toBeInViewport();
  expect(await seriousFindings(page)).toEqual([]);
  expect(errors).toEqual([]);
});

const shapeOf = (picture: Locator) =>
  picture.evaluate(async (image: HTMLImageElement) => {
    await image.decode();
    return image.clientWidth / image.clientHeight;
  });

test('stored PDFs show their first pages, and typed line breaks are kept', async ({ stand }) => {
  const [damaged, landscape] = site.collections.resources;
  const tall = site.collections.resources.at(-1);
  const fileNames = ['a', 'b', 'c'].map((digit) => `${digit.repeat(32)}.pdf`);
  const replaced = [landscape, tall, damaged].map(({ id, fileName: was }, at) => [
    id,
    { fileName: { value: fileNames[at], was }, description: { value: 'One\nTwo' } },
  ]);
  const twoLines = { value: 'سطر أول\nسطر ثان' };
  store(
    stand,
    { ...Object.fromEntries(replaced), 'home.hero': { intro: twoLines }, 'lead-form': { notice: twoLines } },
    {
      [fileNames[0]]: deckPdf(['First', 'Second']),
      [fileNames[1]]: tinyPdf({ size: '100 400' }),
      [fileNames[2]]: tinyPdf({ pages: [] }),
    },
  );
  const { page } = await stand.open({ size: { ...sizes.phone, height: 500 } });
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const arabicAsShown = async () => withoutIsolates(await page.getByText('سطر أول').first().innerText());
  expect(await arabicAsShown()).toBe(twoLines.value);

  // Covers are drawn in turn, so once the last card has one, the first has had its try.
  const isTried = page.waitForRequest((request) => request.url().endsWith(fileNames[2]));
  await visit(page, '/resources');
  const card = ({ id }: { id: string }) => page.locator(`[id="${id}"]`);
  await card(damaged).scrollIntoViewIfNeeded();
  await isTried;
  await card(landscape).scrollIntoViewIfNeeded();
  expect(await shapeOf(card(landscape).locator('img'))).toBeCloseTo(16 / 9, 1);
  await card(tall).scrollIntoViewIfNeeded();
  expect(await shapeOf(card(tall).locator('img'))).toBeCloseTo(1 / 4, 1);
  await expect(card(damaged).locator('strong')).toHaveText(damaged.title);
  expect(await card(tall).innerText()).toContain('One\nTwo');

  await visit(page, '/contact');
  expect(await arabicAsShown()).toBe(twoLines.value);
});
