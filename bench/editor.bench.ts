import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { partsUnder } from '@shared/content/part';
import { textsOf } from '@shared/content/translation';
import { unlock } from '../tests/support/desk-window';
import { after, filling, page, set, show, untouched } from '../tests/support/editing';
import { button, field, openStaffWindow } from '../tests/support/journeys';
import { test } from '../tests/support/stand';
import { tap } from '../tests/support/touch';
import { frameMs, hold, median, percentile, report, untilIdle } from './figures';

const size = (part) => [...partsUnder(part)].length;
const [largest] = untouched.root.children.pages.toSorted((a, b) => size(b) - size(a));

/** Every text reworded and translated, and twenty services of the admin's own. */
function manyEdits() {
  const rewording = (language) => (outline) => ({
    type: 'together',
    steps: textsOf(outline)
      .filter(({ part }) => part.id !== largest.id)
      .map(({ part, field: { name } }) =>
        set(part.id, { [name]: `${part.values[name].slice(0, 190)} ${language}` }, language),
      ),
  });
  const services = Array.from({ length: 20 }, (_, at) => `own-${at}`).flatMap((id) => [
    page('service', { id }),
    filling(id),
    show(id),
  ]);
  return after(...services, rewording('en'), rewording('fr')).edits;
}

/** Times each key from its event to the first painted frame whose heading has its letter. */
function watchKeys(heading: Element) {
  const waiting = [];
  let typed = heading.textContent.length;
  window.tookMs = [];
  addEventListener('keydown', ({ timeStamp }) => waiting.push({ timeStamp, length: ++typed }), true);
  new MutationObserver(() => {
    const shown = waiting.splice(
      0,
      waiting.filter(({ length }) => length <= heading.textContent.length).length,
    );
    const note = () => window.tookMs.push(...shown.map(({ timeStamp }) => performance.now() - timeStamp));
    // A task that is queued from a frame's callback runs once that frame has been laid out and painted.
    requestAnimationFrame(() => scheduler.postTask(note, { priority: 'user-blocking' }));
  }).observe(heading, { subtree: true, characterData: true, childList: true });
}

/** Words of six letters. The pauses between them straddle the autosave's, so that first letters meet a save at each of its stages. */
const gapsMs = Array.from({ length: 18 }, (_, word) => [120, 120, 120, 120, 120, 500 + word * 20]).flat();

for (const [name, edits] of Object.entries({
  'as shipped': () => ({}),
  'with every text edited': manyEdits,
})) {
  test(`a keystroke reaches the preview of the largest page, ${name}`, async ({ stand }) => {
    mkdirSync(stand.dataDir, { recursive: true });
    writeFileSync(join(stand.dataDir, 'content.json'), JSON.stringify({ formatVersion: 2, edits: edits() }));
    await stand.setPin();
    const running = await stand.open();
    await running.page.emulateMedia({ reducedMotion: 'reduce' });
    const staff = await openStaffWindow(running);
    await unlock(staff);
    await tap(button(staff, 'Content'));
    await tap(staff.locator(`[data-part="${largest.id}"] [data-opener]`).first());
    await tap(staff.getByRole('button', { name: /Top of the page/ }));
    await field(staff, 'Title').fill('A');
    const heading = staff.getByRole('region', { name: 'Preview' }).locator('h1', { hasText: /^Ax*$/ });
    await heading.evaluate(watchKeys);
    await pause(2000);
    await untilIdle(staff);
    const frame = await frameMs(staff);

    // A typist does not wait for the window either.
    const presses = [];
    for (const gap of gapsMs) {
      presses.push(staff.keyboard.press('x'));
      await pause(gap);
    }
    await Promise.all(presses);
    await staff.waitForFunction((keys) => window.tookMs.length === keys, gapsMs.length);
    const took = await staff.evaluate(() => window.tookMs);

    report('One frame', frame, 'ms');
    report(`${largest.values.title}, median of ${took.length} keys`, median(took), 'ms');
    report('The slowest key', Math.max(...took), 'ms');
    hold('Key to preview, 95th percentile ÷ one frame', percentile(took, 0.95) / frame, { atMost: 6 });
  });
}
