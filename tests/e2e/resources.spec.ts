import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, type Locator, type Page } from '@playwright/test';
import { seriousFindings } from '../support/accessibility';
import { projectRoot, sizes, visit } from '../support/launch';
import { answerSaveDialog, test } from '../support/stand';
import { centreOf, swipe, tap, touch } from '../support/touch';

const resources: { id: string; title: string; fileName: string }[] = JSON.parse(
  readFileSync(join(projectRoot, 'resources/content/collections/resources.json'), 'utf8'),
);
const [checklist] = resources;
const failure = 'Unable to download file. It might be too large or unavailable.';

const button = (within: Page | Locator, name: string) => within.getByRole('button', { name, exact: true });

async function read(page: Page, { title } = checklist) {
  await tap(button(page, `Read ${title}`));
  const viewer = page.getByRole('dialog', { name: title });
  await expect(viewer.locator('canvas').first()).toBeVisible();
  return { viewer, stage: viewer.getByRole('document'), position: viewer.getByRole('status') };
}

async function pinch(target: Locator, from: number, to: number) {
  const page = target.page();
  const { x, y } = await centreOf(target);
  const fingers = (apart: number) => [-1, 1].map((side) => ({ x: x + (side * apart) / 2, y }));
  await touch(page, 'touchStart', ...fingers(from));
  for (let step = 1; step <= 4; step++)
    await touch(page, 'touchMove', ...fingers(from + ((to - from) * step) / 4));
  await touch(page, 'touchEnd');
}

/** Canvas pixels to each screen pixel, of the topmost drawing. */
const sharpness = (stage: Locator) =>
  stage
    .locator('canvas')
    .last()
    .evaluate(
      (canvas: HTMLCanvasElement) => canvas.width / canvas.getBoundingClientRect().width / devicePixelRatio,
    );

test('a visitor turns pages, zooms, pans, downloads and closes', async ({ stand }) => {
  const { app, page, errors } = await stand.open();
  const requested: string[] = [];
  page.on('request', (request) => requested.push(request.url()));
  await visit(page, '/resources');
  for (const { id, title } of resources) await expect(page.locator(`[id="${id}"] h3`)).toHaveText(title);
  const { viewer, stage, position } = await read(page);
  await page.keyboard.press('ArrowDown');
  await expect.poll(() => stage.evaluate(({ scrollTop }) => scrollTop)).toBeGreaterThan(0);
  expect(requested.join(), 'pdf.js is loaded only when needed').toContain('parse-pdf');

  await test.step('pages', async () => {
    await expect(position).toHaveText('Page 1 of 2');
    await expect(button(viewer, 'Previous page')).toBeDisabled();
    await expect(stage).toContainText(/Declare.*Preserve and escalate.*Isolate affected hosts/);
    await tap(button(viewer, 'Next page'));
    await expect(stage.getByRole('heading', { name: 'Whom to call' })).toBeAttached();
    await page.keyboard.press('ArrowRight');
    await page.keyboard.press('ArrowLeft');
    await expect(position).toHaveText('Page 1 of 2');
    await swipe(stage, { x: -300, y: 10 });
    await expect(position).toHaveText('Page 2 of 2');
    await swipe(stage, { x: 300, y: 0 });
    await expect(position).toHaveText('Page 1 of 2');
  });

  await test.step('zoom', async () => {
    await tap(button(viewer, 'Zoom in'));
    await expect(viewer.getByText('150%')).toBeVisible();
    await pinch(stage, 200, 400);
    await expect(viewer.getByText('300%')).toBeVisible();
    await expect.poll(() => sharpness(stage)).toBeCloseTo(1, 2);

    const scrolled = () => stage.evaluate(({ scrollLeft }) => scrollLeft);
    const before = await scrolled();
    await swipe(stage, { x: -200, y: 0 });
    await expect.poll(scrolled).toBeCloseTo(before + 200, -1);
    await expect(position).toHaveText('Page 1 of 2');

    await pinch(stage, 800, 80);
    await expect(button(viewer, 'Zoom out')).toBeDisabled();
    await expect(stage.locator('canvas').first()).toBeInViewport({ ratio: 0.99 });
  });

  await test.step('Download saves the same bytes, and a cancelled one says nothing', async () => {
    const toasts = page.locator('[data-sonner-toast]');

    await answerSaveDialog(app);
    await tap(button(viewer, 'Download'));
    // Main answers in order, so the cancelled call is over once a second one is.
    await page.evaluate(`vitrine.invoke('resources.save', { id: '${checklist.id}' })`);

    const copy = join(stand.scratch, 'copy.pdf');
    await answerSaveDialog(app, copy);
    await tap(button(viewer, 'Download'));
    await expect(toasts).toHaveText(['A copy has been saved.']);
    expect(
      readFileSync(copy).equals(readFileSync(join(projectRoot, 'resources/uploads', checklist.fileName))),
    ).toBe(true);
  });

  expect(await seriousFindings(page)).toEqual([]);

  for (const size of [sizes.portrait, sizes.phone]) {
    await page.setViewportSize(size);
    for (const control of await viewer.getByRole('button').all())
      await expect(control).toBeInViewport({ ratio: 1 });
  }

  expect(page.workers()).toHaveLength(1);
  await tap(button(viewer, 'Close'));
  await expect(viewer).toBeHidden();
  await expect.poll(() => page.workers()).toHaveLength(0);
  expect(errors).toEqual([]);
});

test('a missing, cut-off or unreadable file gives the toast and is logged', async ({ stand }) => {
  const appFolder = join(stand.scratch, 'app');
  for (const name of ['package.json', 'out', 'resources']) {
    cpSync(join(projectRoot, name), join(appFolder, name), { recursive: true });
  }
  const broken = resources.slice(0, 3);
  const [missing, cutOff, unreadable] = broken.map(({ fileName }) =>
    join(appFolder, 'resources/uploads', fileName),
  );
  rmSync(missing);
  writeFileSync(cutOff, readFileSync(cutOff).subarray(0, 20_000));
  writeFileSync(unreadable, '%PDF-1.7\nnot a document\n%%EOF\n');

  const { page, errors } = await stand.open({ appFolder });
  await visit(page, '/resources');
  for (const { title } of broken) {
    await tap(button(page, `Read ${title}`));
    await expect(page.getByText(failure)).toBeVisible();
    await expect(page.getByRole('dialog')).toBeHidden();
    await page.keyboard.press('Escape');
    await expect(page.getByText(failure)).toBeHidden();
  }
  expect(errors).toEqual(broken.map(({ fileName }) => expect.stringContaining(fileName)));
  expect(readFileSync(join(stand.dataDir, 'logs/vitrine.log'), 'utf8')).toMatch(/is missing[^]*is damaged/);

  await read(page, resources[3]);
});

test('kiosk mode has the viewer and no Download', async ({ stand }) => {
  const { page, errors } = await stand.openKiosk({ size: sizes.portrait });
  await visit(page, '/resources');
  const { viewer } = await read(page, resources[6]);
  await expect(button(viewer, 'Download')).toHaveCount(0);
  await page.keyboard.press('Escape');
  await expect(viewer).toBeHidden();
  expect(errors).toEqual([]);
});
