// Real units of a fleet, on real CouchDB.

import { expect, type Page } from '@playwright/test';
import type { Fleet } from '../../src/main/fleet/fleet-file';
import { storeMembership } from '../../src/main/fleet/membership';
import { DataFolder } from '../../src/main/storage/data-folder';
import { startCouch, type OwnCouch } from './couchdb';
import type { sampleKey } from './sealed';
import { Stand, test as base } from './stand';

export const test = base.extend<{ other: Stand; couch: OwnCouch }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  async other({}, use) {
    const other = new Stand();
    await use(other);
    await other.tearDown();
  },

  // eslint-disable-next-line no-empty-pattern -- as above
  async couch({}, use) {
    const couch = await startCouch();
    await use(couch);
    await couch.stop();
  },
});

export async function nameUnit(stand: Stand, name: string) {
  await stand.setPin();
  await stand.configure({ 'device.name': name, 'event.name': 'Sample Expo', 'staff.lockSeconds': 600 });
}

export async function putInFleet(stand: Stand, key: Awaited<ReturnType<typeof sampleKey>>, fleet: Fleet) {
  key.putIn(stand.dataDir);
  await storeMembership(new DataFolder(stand.dataDir), fleet);
}

/** Makes a call from that window, which must succeed. */
export async function ask(page: Page, channel: string, input?: unknown) {
  const answer = await page.evaluate(
    ([name, given]) => window.vitrine.invoke(name, given, { version: 2 }),
    [channel, input],
  );
  expect(answer).toMatchObject({ ok: true });
  return answer.value;
}

export const untilStand = (staff: Page, expected: object) =>
  expect.poll(() => ask(staff, 'stand.view'), { timeout: 60_000 }).toMatchObject(expected);
