import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, type Locator } from '@playwright/test';
import { timings } from '../../src/shared/timings';
import { seriousFindings } from '../support/accessibility';
import { openDesk } from '../support/desk-window';
import { button, field } from '../support/journeys';
import { slideOn, windowOf } from '../support/stage';
import { startVisit, test } from '../support/stand';
import { tap } from '../support/touch';
import { attractWithOnly, ownPart, storeEdits, storeVideo, videoPath } from '../support/videos';

const captions = Buffer.from('1\r\n00:00:00,000 --> 00:10:00,000\r\nA sample caption\r\n');

/** Resolves once it has really moved on. */
const moves = (video: Locator) =>
  video.evaluate(async (element: HTMLVideoElement) => {
    const from = element.currentTime;
    while (element.currentTime === from)
      await new Promise((resolve) => element.addEventListener('timeupdate', resolve, { once: true }));
  });

/** Resolves once it has ended, after which nothing more tells of watching. */
const skipToEnd = (video: Locator) =>
  video.evaluate(async (element: HTMLVideoElement) => {
    element.currentTime = element.duration - 0.1;
    await new Promise((resolve) => element.addEventListener('ended', resolve, { once: true }));
  });

test('a video loops, and holds off the reset only while someone watches it', async ({ stand }) => {
  const idleMs = 3_600_000;
  const film = storeVideo(stand, videoPath('ten-minutes.mp4'));
  storeEdits(stand, {
    ...attractWithOnly(`/uploads/${'0'.repeat(32)}.mp4`),
    'film-2': ownPart(
      { parent: 'navigation', slot: 'attract' },
      { label: 'Film 2', to: '/careers', section: 'our-film' },
    ),
    'our-film': ownPart(
      { parent: 'careers', slot: 'blocks', kind: 'video' },
      { title: 'Our film', video: film },
    ),
  });
  await stand.setPin();
  await stand.configure({ 'kiosk.idleSeconds': idleMs / 1000, 'kiosk.warningSeconds': 600 });
  const { page } = await stand.open({ args: ['--kiosk'], size: { width: 1280, height: 720 } });
  const [video, heading] = [page.locator('video'), page.locator('h1')];
  await page.clock.install();
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.reload();

  await test.step('a missing one shows its label, and gives way', async () => {
    await expect(page.getByRole('paragraph').filter({ hasText: 'Film 1' })).toBeVisible();
    await tap(button(page, 'Pause motion'));
    await expect(button(page, 'Pause motion')).toHaveAttribute('aria-pressed', 'false');
    await page.clock.fastForward(timings.attractSlide);
    await expect(heading).toHaveText('Film 2');
  });

  await test.step('a whole one plays for its length, unless motion is paused', async () => {
    await moves(video);
    await tap(button(page, 'Pause motion'));
    await expect(video).toHaveJSProperty('paused', true);
    await page.clock.fastForward(timings.attractSlide * 3);
    await expect(heading).toHaveText('Film 2');
    await startVisit(page);
  });

  await test.step('a visitor plays it with sound, and seeks', async () => {
    await expect(page.getByText('0:00 / 10:00')).toBeVisible();
    expect(await seriousFindings(page)).toEqual([]);
    await page.getByRole('slider', { name: 'Position in the video' }).fill('120');
    await expect(page.getByText('2:00 / 10:00')).toBeVisible();
    await tap(button(page, 'Play the video'));
    await expect(video).toHaveJSProperty('muted', false);
  });

  await test.step('it does not keep an abandoned form on the screen', async () => {
    await tap(button(page.getByRole('navigation', { name: 'Kiosk' }), 'Leave my details'));
    await field(page, 'Name').fill('Nour');
    await moves(video);
    await page.clock.fastForward(idleMs * 0.6);
    await moves(video);
    await page.clock.fastForward(idleMs * 0.6);
    await tap(button(page.getByRole('alertdialog'), "I'm still here"));
    await expect(page.getByRole('alertdialog')).toBeHidden();
    await tap(button(page.getByRole('dialog'), 'Close'));
    await expect(page.getByRole('dialog')).toBeHidden();
  });

  await test.step('the idle time starts when it ends', async () => {
    for (let round = 0; round < 3; round++) {
      await moves(video);
      await page.clock.fastForward(idleMs * 0.6);
    }
    await moves(video);
    await expect(page.getByRole('alertdialog')).toHaveCount(0);
    await skipToEnd(video);
    await expect(button(page, 'Play the video')).toBeVisible();
    await page.clock.fastForward(idleMs);
    await expect(page.getByRole('alertdialog').or(page.getByText('Touch to start'))).toBeVisible();
  });
});

test('staff add videos to the attract loop and to a tour, and present one by clicker', async ({ stand }) => {
  await stand.setPin();
  const { app, staff, errors } = await openDesk(stand);
  const add = (name: string) => field(staff, 'Add a video…').setInputFiles(videoPath(name));

  await test.step("an iPhone's HEVC is refused, and its H.264 gets an upright poster", async () => {
    await tap(button(staff, 'Content'));
    await tap(staff.getByRole('button', { name: /^Menus and footer/ }).first());
    await add('hevc.mov');
    const refusal = staff.getByRole('dialog', { name: 'The video was not added' });
    await expect(refusal).toContainText('It is in HEVC');
    await tap(button(refusal, 'Close'));
    await expect(refusal).toBeHidden();

    await add('rotated.mov');
    const poster = staff.getByRole('group', { name: 'Poster field' }).locator('img');
    await expect(poster).toHaveJSProperty('naturalHeight', 160);
    const stored = join(stand.dataDir, 'content.json');
    await expect
      .poll(() => existsSync(stored) && JSON.parse(readFileSync(stored, 'utf8')).formatVersion)
      .toBe(2);
  });

  await test.step('a tour takes a video and its captions', async () => {
    await tap(button(staff, 'Tours'));
    await tap(button(staff, 'New tour'));
    await expect(staff.locator('h1')).toHaveText('Untitled tour');
    await add('ten-minutes.mp4');
    await expect(field(staff, 'Title on the poster')).toHaveValue('Ten Minutes');
    await field(staff, 'Add English captions…').setInputFiles({
      name: 'a.srt',
      mimeType: 'text/plain',
      buffer: captions,
    });
    await expect(button(staff, 'Remove the captions')).toBeVisible();
    expect(errors).toEqual([]);
    await tap(button(staff, 'Present from here'));
  });

  await test.step('Next plays it, a blank screen holds it, and leaving stops it', async () => {
    const audience = await windowOf(app, 'audience');
    const video = audience.locator('video');
    await expect(slideOn(audience)).toContainText('Ten Minutes');
    await audience.keyboard.press('PageDown');
    await moves(video);
    await expect(video).toHaveJSProperty('muted', false);
    await expect
      .poll(() => video.evaluate((element: HTMLVideoElement) => element.textTracks[0].activeCues?.[0]?.text))
      .toBe('A sample caption');

    await audience.keyboard.press('b');
    await expect(video).toHaveJSProperty('paused', true);
    await audience.keyboard.press('PageDown');
    await expect(video).toHaveJSProperty('paused', false);
    await audience.keyboard.press('PageUp');
    await expect(video).toHaveJSProperty('paused', true);
    await audience.keyboard.press('PageUp');
    await expect(slideOn(audience)).toHaveAttribute('data-slide', 'title');
    await expect(video).toHaveCount(0);
  });
});
