import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, type Page } from '@playwright/test';
import { fleetFileBytes } from '../../src/main/fleet/fleet-file';
import { startCouch } from '../support/couchdb';
import { leadRows, openDesk, storeLeads } from '../support/desk-window';
import { button, field } from '../support/journeys';
import { projectRoot } from '../support/launch';
import { contactDraft, sampleLead } from '../support/leads';
import { sampleKey } from '../support/sealed';
import { windowOf } from '../support/stage';
import { Stand, test } from '../support/stand';
import { tap } from '../support/touch';
import { startTwoDisplays } from '../support/two-displays';

const sizes = { landscape: { width: 1366, height: 768 }, portrait: { width: 1080, height: 1920 } };

const shoot = (page: Page, name: string) =>
  page.screenshot({
    path: join(projectRoot, 'screenshots/staff', `${name}.jpg`),
    quality: 80,
    animations: 'disabled',
  });

const leads = [
  ['Amira', 'Sample Bank', 'hot', 'Sales'],
  ['Karim', 'Sample Telecom', 'warm', 'Sales'],
  ['Léa', 'Sample Insurance', '', ''],
  ['Youssef', 'Sample Energy', 'hot', 'SOC team'],
  ['Inès', 'Sample University', 'cold', ''],
  ['Mehdi', 'Sample Logistics', 'warm', 'Sales'],
].map(([firstName, company, rating, owner], place) => ({
  ...sampleLead({ firstName, lastName: 'Sample', company }),
  email: `visitor${place + 1}@client.example`,
  phoneNumber: `+216 00 000 10${place}`,
  createdAt: new Date(Date.now() - place * 23 * 60_000).toISOString(),
  event: 'Sample Expo',
  urgent: place === 3,
  rating,
  owner,
}));

for (const [shape, size] of Object.entries(sizes)) {
  test(`the staff window in ${shape}`, async ({ stand }) => {
    storeLeads(stand, leads);
    await stand.setPin();
    const { staff } = await openDesk(stand);
    await staff.setViewportSize(size);
    await expect(leadRows(staff)).toHaveCount(leads.length);

    for (const section of await staff
      .getByRole('navigation', { name: 'Sections' })
      .getByRole('button')
      .all()) {
      await tap(section);
      await staff.locator('main h1').first().waitFor();
      await expect(staff.locator('main [aria-busy=true], main progress')).toHaveCount(0);
      await shoot(staff, `${(await section.innerText()).toLowerCase()}-${shape}`);
    }

    await tap(button(staff, 'Leads'));
    await tap(button(staff, 'Capture a lead'));
    await field(staff, 'Name').fill('Nour Sample');
    await field(staff, 'Company').fill('Sample Bank');
    await staff.getByRole('dialog').locator('[inputmode=email]').fill('nour@client.example');
    await shoot(staff, `capture-${shape}`);
  });

  test(`the editor in ${shape}`, async ({ stand }) => {
    await stand.configure({ 'brand.name': 'Sample Defence', 'brand.color': '#f26a00' });
    await stand.setPin();
    const { staff } = await openDesk(stand);
    await staff.setViewportSize(size);
    async function shootDialog(opener: string, name: string) {
      await tap(button(staff, opener).first());
      await staff.getByRole('dialog').locator('[inert] :is(h1, h2)').first().waitFor();
      await shoot(staff, `${name}-${shape}`);
      await staff.keyboard.press('Escape');
    }

    await tap(button(staff, 'Content'));
    await shootDialog('Add a page…', 'add-page');
    await tap(staff.locator('[data-part="socaas"] [data-opener]').first());
    await shootDialog('Add a block…', 'add-block');
    await tap(staff.getByRole('button', { name: /Top of the page/ }));
    await field(staff, 'Title').waitFor();
    await shoot(staff, `editor-${shape}`);
    await tap(button(staff, 'العربية'));
    await staff.getByRole('region', { name: 'Preview' }).locator('[lang=ar] h1').waitFor();
    await shoot(staff, `translating-${shape}`);

    await tap(button(staff, 'All content'));
    await tap(button(staff, 'Review claims').first());
    await button(staff, 'Keep').waitFor();
    await shoot(staff, `claims-${shape}`);
  });
}

test('the presenter’s screen', async ({ stand }) => {
  test.skip(process.platform !== 'linux', 'The two displays are an X server’s.');
  const stopDisplays = await startTwoDisplays(stand.scratch);
  const { app } = await stand.open({ args: ['--present', 'zero-trust'], size: 'natural' });
  const speaker = await windowOf(app, 'speaker');
  for (const slide of [2, 3]) {
    await speaker.keyboard.press('PageDown');
    await speaker.getByText(`Slide ${slide} of`).waitFor();
  }
  await expect(speaker.locator('[data-slide][aria-busy=true]')).toHaveCount(0);
  await shoot(speaker, 'presenter');
  await stand.closeAll();
  await stopDisplays();
});

test('the Stand screen of a fleet', async ({ stand }) => {
  const couch = await startCouch();
  const fleetFile = join(stand.scratch, 'fleet.json');
  writeFileSync(fleetFile, fleetFileBytes(await couch.newFleet((await sampleKey()).key)));
  const units = { Counter: stand, Entrance: new Stand(), 'Meeting room': new Stand() };
  for (const [place, [device, unit]] of Object.entries(units).entries()) {
    const own = Array.from({ length: [23, 41, 8][place] }, () => sampleLead());
    const createdAt = new Date().toISOString();
    storeLeads(
      unit,
      own.map((lead, index) => ({
        ...lead,
        device,
        createdAt,
        event: 'Sample Expo',
        rating: index % 7 ? '' : 'hot',
      })),
    );
    await unit.setPin();
    await unit.configure({ 'device.name': device, 'event.name': 'Sample Expo' });
    await unit.command(['sync', 'join', fleetFile]);
  }
  await units['Meeting room'].command(['sync', 'now']);
  const entrance = await units.Entrance.open({ size: { width: 800, height: 600 } });
  const { staff } = await openDesk(stand);
  await entrance.page.evaluate(
    (lead) => window.vitrine.invoke('leads.submit', lead),
    contactDraft({ urgent: true }),
  );
  await tap(button(staff, 'Stand'));
  await staff.getByText('Urgent lead').waitFor();
  await expect(staff.getByRole('rowheader')).toHaveCount(3);
  await tap(button(staff, 'Sync now'));
  await expect(staff.getByText('As of')).toHaveCount(2, { timeout: 60_000 });
  for (const name of ['fleet', 'fleet-locked']) {
    if (name === 'fleet-locked') await tap(button(staff, 'Lock'));
    await (name === 'fleet' ? button(staff, 'Sync now') : field(staff, 'PIN')).waitFor();
    for (const [shape, size] of Object.entries(sizes)) {
      await staff.setViewportSize(size);
      await shoot(staff, `${name}-${shape}`);
    }
  }
  await Promise.all(Object.values(units).map((unit) => unit.tearDown()));
  await couch.stop();
});
