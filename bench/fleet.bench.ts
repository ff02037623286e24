import type { Page } from '@playwright/test';
import { openDesk } from '../tests/support/desk-window';
import { ask, nameUnit, putInFleet, test, untilStand } from '../tests/support/fleet-stands';
import { quickDraft } from '../tests/support/leads';
import { sampleKey } from '../tests/support/sealed';
import { hold, median, percentile, report, timed } from './figures';

/** From the visitor's page to the disk and back. */
const captureMs = (page: Page) =>
  page.evaluate(async (draft) => {
    const start = performance.now();
    await window.vitrine.invoke('leads.submit', draft);
    return performance.now() - start;
  }, quickDraft());

test('capture with the server down', async ({ stand, other, couch }) => {
  const key = await sampleKey();
  await Promise.all([nameUnit(stand, 'In a fleet'), nameUnit(other, 'Alone')]);
  await putInFleet(stand, key, await couch.newFleet(key.key));
  key.putIn(other.dataDir);
  const [cutOff, alone] = [await openDesk(stand), await openDesk(other)];
  await untilStand(cutOff.staff, { link: { state: 'live' } });
  await couch.kill();
  await untilStand(cutOff.staff, { link: { state: 'down' } });
  for (const { staff } of [cutOff, alone]) await staff.close();

  // By turns, so that a slow moment falls on both alike. The pause keeps one's aftermath out of the other's time.
  const times = new Map([cutOff, alone].map(({ page }) => [page, [] as number[]]));
  for (let round = 0; round < 100; round++) {
    for (const [page, list] of times) {
      list.push(await captureMs(page));
      await page.waitForTimeout(50);
    }
  }

  const [withoutServer, withoutFleet] = [...times.values()].map(median);
  report('Capture in a fleet whose server is down', withoutServer, 'ms');
  report('Capture on a sealed unit in no fleet', withoutFleet, 'ms');
  hold('Server down ÷ no fleet', withoutServer / withoutFleet, { atMost: 1.1 });
});

test('a lead reaches another unit', async ({ stand, other, couch }) => {
  const key = await sampleKey();
  const fleet = await couch.newFleet(key.key);
  await Promise.all([nameUnit(stand, 'Totem'), nameUnit(other, 'Counter')]);
  await Promise.all([putInFleet(stand, key, fleet), putInFleet(other, key, fleet)]);
  const [totem, counter] = [await openDesk(stand), await openDesk(other)];
  for (const { staff } of [totem, counter]) await untilStand(staff, { link: { state: 'live' } });

  /** The total counts only what has been read back from that unit's disk. */
  const counted = (leads: number) =>
    counter.staff.evaluate(async (wanted) => {
      while ((await window.vitrine.invoke('stand.view')).total.leads < wanted)
        await new Promise((resolve) => setTimeout(resolve, 20));
    }, leads);

  const times = [];
  for (let leads = 1; leads <= 60; leads++)
    times.push(await timed(() => ask(totem.page, 'leads.submit', quickDraft()).then(() => counted(leads))));

  report("From the form to the other unit's Stand screen, median", median(times), 'ms');
  hold('The same at the 95th percentile, in seconds', percentile(times, 0.95) / 1000, { atMost: 2 });
});
