import { expect, type Page } from '@playwright/test';
import { button, field, fillForm, toasts } from '../tests/support/journeys';
import { visit } from '../tests/support/launch';
import { routes } from '../tests/support/site';
import { attractScreen, test } from '../tests/support/stand';
import { tap } from '../tests/support/touch';
import { hold, median, report } from './figures';
import { memoryMb } from './processes';

const visits = Number(process.env.SOAK_VISITS ?? 1000);
const baselineVisit = 100;

/** Garbage is collected when Chromium sees fit, so a reading is the median of this many visits. */
const readings = 21;

async function leaveForm(page: Page, email: string) {
  await visit(page, '/contact');
  await fillForm(page, { email });
  await tap(button(page, 'Send Message'));
  await toasts(page).getByText('Message Sent!').waitFor();
}

async function leaveChat(page: Page, email: string) {
  await tap(button(page, 'Open chat'));
  for (const answer of ['Nour', email, 'sales', 'A firewall', 'Phishing', 'small', 'low', 'Call me']) {
    await field(page, 'Your answer').fill(answer);
    await page.keyboard.press('Enter');
  }
  await button(page, 'Start New Chat').waitFor();
}

async function abandonSearch(page: Page) {
  await tap(button(page, 'Search'));
  await page.getByRole('searchbox').fill('ransomware');
  await page.getByRole('dialog').getByRole('option').first().waitFor();
  await tap(page.getByRole('dialog').getByRole('button', { name: 'Close' }));
}

async function readPdf(page: Page) {
  await visit(page, '/resources');
  await tap(page.getByRole('button', { name: 'Zero Trust Roadmap' }));
  await tap(page.getByRole('dialog').getByRole('button', { name: 'Close' }));
}

test(`${visits} visits lose no lead and leak no memory`, async ({ stand }) => {
  test.skip(process.platform !== 'linux', 'It reads /proc.');
  await stand.setPin();
  const { app, page, errors } = await stand.open({ args: ['--kiosk'], size: 'screen' });
  const thanked: string[] = [];
  const memory: number[] = [];
  const memoryAt = (number: number) => median(memory.slice(Math.max(0, number - readings), number));

  for (let number = 1; number <= visits; number++) {
    await tap(attractScreen(page));
    await page.getByRole('banner').waitFor();
    await visit(page, routes[number % routes.length]);

    const email = `visitor${number}@client.example`;
    if (number % 2 === 0) {
      await (number % 4 === 0 ? leaveChat : leaveForm)(page, email);
      thanked.push(email);
    } else if (number % 10 === 1) {
      await abandonSearch(page);
    } else if (number % 20 === 3) {
      await readPdf(page);
    } else {
      await tap(button(page, 'Open chat'));
      await field(page, 'Your answer').fill('Half a name');
    }

    // A real key puts the on-screen keyboard away, which uncovers the bar.
    await page.keyboard.press('Shift');
    await tap(button(page, 'Start over'));
    await attractScreen(page).waitFor();
    memory.push(memoryMb(app.process().pid));
    if (number % 50 === 0) report(`Memory at visit ${number}`, memoryAt(number), 'MB');
  }

  expect((await stand.exportedLeads()).map(({ email }) => email)).toEqual(thanked);
  expect(errors).toEqual([]);
  report('Leads kept', thanked.length, '');
  hold(`Memory at the end ÷ at visit ${baselineVisit}`, memoryAt(visits) / memoryAt(baselineVisit), {
    atMost: 1.1,
  });
});
