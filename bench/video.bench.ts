import { truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as watchFor } from 'node:timers/promises';
import { expect } from '@playwright/test';
import { maxVideoBytes } from '@shared/content/video';
import { openDesk } from '../tests/support/desk-window';
import { button, field } from '../tests/support/journeys';
import { attractScreen, test } from '../tests/support/stand';
import { tap } from '../tests/support/touch';
import { attractWithOnly, storeEdits, storeVideo, videoBytes, videoPath } from '../tests/support/videos';
import { hold, median, report, timed, watchStalls } from './figures';
import { memoryMb } from './processes';

/** Of video. Every frame of them is decoded, and every turn of the loop is taken, whatever the speed. */
const minutes = Number(process.env.VIDEO_MINUTES ?? 60);

/** At 1, the minutes pass on the clock too. */
const speed = Number(process.env.VIDEO_SPEED ?? 12);

test(`${minutes} minutes of looping video, at ${speed} times its speed`, async ({ stand }) => {
  test.skip(process.platform !== 'linux', 'It reads /proc.');
  test.setTimeout(0);
  storeEdits(stand, attractWithOnly(storeVideo(stand, videoPath('loop-720p.mp4'))));
  await stand.setPin();
  const { app, page, errors } = await stand.open({ args: ['--kiosk'], size: 'screen' });
  await attractScreen(page).waitFor();

  // The launch's backup and printing would swell the first readings, and so hide a leak.
  await watchFor(60_000);

  // It counts only turns that played to their end, and keeps no element alive.
  await page.evaluate((rate) => {
    window.played = { seconds: 0, turns: 0 };
    addEventListener('playing', ({ target }) => (target.playbackRate = rate), true);
    addEventListener(
      'ended',
      ({ target }) => {
        window.played.seconds += target.duration;
        window.played.turns += 1;
      },
      true,
    );
  }, speed);

  const readings: { share: number; megabytes: number }[] = [];
  const deadline = Date.now() + 2 * minutes * 60_000 + 60_000;
  for (let share = 0; share < 1;) {
    expect(Date.now(), 'the loop goes on playing').toBeLessThan(deadline);
    await watchFor(1000);
    share = (await page.evaluate(() => window.played.seconds)) / (minutes * 60);
    readings.push({ share, megabytes: memoryMb(app.process().pid) });
  }

  // Garbage is collected when Chromium sees fit, so each figure is the median of a tenth of the run.
  const between = (from: number, to: number) =>
    median(readings.filter(({ share }) => share > from && share <= to).map(({ megabytes }) => megabytes));
  const [early, late] = [between(-1, 0.1), between(0.9, Infinity)];
  report('Turns of the loop', await page.evaluate(() => window.played.turns), '');
  report('Memory early on', early, 'MB');
  hold('Memory at the end ÷ early on', late / early, { atMost: 1.1 });
  expect(errors).toEqual([]);
});

test('adding the largest video', async ({ stand }) => {
  test.skip(process.platform !== 'linux', 'It reads /proc.');
  // A short video, and then an empty box that runs to the end of the file.
  const file = join(stand.scratch, 'largest.mp4');
  writeFileSync(file, Buffer.concat([videoBytes('index-first.mp4'), Buffer.from('\0\0\0\0free')]));
  truncateSync(file, maxVideoBytes);
  await stand.setPin();
  const { app, staff } = await openDesk(stand);
  await tap(button(staff, 'Tours'));
  await tap(button(staff, 'New tour'));
  await field(staff, 'Add a video…').waitFor({ state: 'attached' });

  const longestStall = await watchStalls(app);
  const before = memoryMb(app.process().pid);
  let peak = before;
  const sampling = setInterval(() => (peak = Math.max(peak, memoryMb(app.process().pid))), 500);
  const ms = await timed(async () => {
    await field(staff, 'Add a video…').setInputFiles(file);
    await field(staff, 'Title on the poster').waitFor({ timeout: 0 });
  }).finally(() => clearInterval(sampling));

  report('Adding 1 GB', ms / 1000, 's');
  report("Main's longest stall", await longestStall(), 'ms');
  hold('Added memory ÷ the file', (peak - before) / (maxVideoBytes / 2 ** 20), { atMost: 0.15 });
});
