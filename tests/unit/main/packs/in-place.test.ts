import { cpSync, readFileSync, rmSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { packInPlace } from '../../../../src/main/packs/pack-in-place';
import { DataFolder } from '../../../../src/main/storage/data-folder';
import { servicesOn } from '../../../support/desk';
import { page, untouched } from '../../../support/editing';
import { temporaryFolder, watchedDisk } from '../../../support/folders';
import { doctor } from '../../../support/health';
import { aTour, brandedKiosk, content, newRoot, packOf, stateOf, storeVideo } from './kiosks';

async function packNamed(name: string, root: string, day = '2027-03-09') {
  vi.useFakeTimers({ toFake: ['Date'], now: new Date(`${day}T10:00:00`) });
  onTestFinished(() => void vi.useRealTimers());
  const file = join(temporaryFolder(), 'pack.zip');
  await content(root, ['export', file, '--name', name]);
  return file;
}

const inPlaceAt = async (root: string) => packInPlace((await servicesOn(root)).packs);
const linesOf = (printed: string, start: string) =>
  printed.split('\n').flatMap((line) => line.split(`  ${start}: `).slice(1));

const ownPage = (name: string) => page('service', { name })(untouched);

describe('the pack in place', () => {
  test('is named and dated by doctor, which says what was edited since', async () => {
    const root = newRoot();
    await content(root, ['import', await packNamed(' Salon\tde Tunis ', (await brandedKiosk('Acme')).root)]);
    const shown = async () => (await doctor(new DataFolder(root))).pack;
    expect(await shown()).toMatchObject({
      status: 'ok',
      summary: 'Saved on 9 Mar 2027, 10:00, and applied on 9 Mar 2027, 10:00.',
      details: ['Salon de Tunis'],
    });

    const unit = await servicesOn(root);
    await unit.settings.set('device.name', 'Left totem');
    await unit.tours.save(aTour('for-a-lead', { leadId: 'lead' }));
    await unit.content.change({ type: 'hide', ids: ['careers'], isHidden: true });
    expect((await shown()).summary).toMatch(/changes of its own to the content\.$/);
    await unit.content.undo();
    await unit.settings.set('kiosk.idleSeconds', 90);
    expect((await inPlaceAt(root)).edited).toEqual(['settings']);
  });

  test('warns of an older one, and is back after an undo', async () => {
    const [source, root] = [await brandedKiosk('Acme'), newRoot()];
    const older = await packNamed('Draft', source.root, '2027-03-01');
    await source.settings.set('event.name', 'Expo');
    const newer = await packNamed('Final', source.root);
    expect(await content(root, ['import', newer])).not.toContain('Warning');
    expect(await content(root, ['import', older])).toContain(
      'Warning: This pack is older than the one in place, “Final”, which was saved on 9 Mar 2027, 10:00.',
    );
    await content(root, ['undo']);
    expect(await inPlaceAt(root)).toMatchObject({ name: 'Final', edited: [] });
  });

  test('goes by its brand if the first release saved it, and by its file if that release applied it', async () => {
    const [root, released] = [newRoot(), newRoot()];
    expect(await content(root, ['import', 'tests/fixtures/first-release-pack.zip'])).not.toContain('Name:');
    expect((await inPlaceAt(root)).name).toContain((await stateOf(root)).settings['brand.name']);
    cpSync('tests/fixtures/data-format-1-every-record', released, { recursive: true });
    expect(await inPlaceAt(released)).toEqual({
      name: 'pack.zip',
      appliedAt: expect.any(String),
      edited: [],
    });
  });

  test.each([[[]], [['--keep-timers', '--keep-tours']]])(
    'applied again with %j writes nothing',
    async (flags) => {
      const { root } = await brandedKiosk('Old', 'white');
      const [before, file] = [await stateOf(root), await packOf((await brandedKiosk('Acme')).root)];
      expect(await content(root, ['import', file, ...flags])).not.toContain('in place already');

      const watched = watchedDisk();
      expect(await content(root, ['import', file, ...flags], watched.disk)).toContain('in place already');
      expect(watched.steps).toEqual([]);
      await content(root, ['undo']);
      expect(await stateOf(root)).toEqual(before);
      expect(await inPlaceAt(root)).toBeUndefined();
    },
  );

  test('saved again under another name changes only the name', async () => {
    const [source, { root }] = [await brandedKiosk('Acme'), await brandedKiosk('Old', 'white')];
    const before = await stateOf(root);
    await content(root, ['import', await packNamed('First', source.root)]);
    await content(root, ['import', await packNamed('Second', source.root)]);
    expect((await inPlaceAt(root)).name).toBe('Second');
    await content(root, ['undo']);
    expect(await stateOf(root)).toEqual(before);
  });
});

describe('what would be lost', () => {
  test('is this unit’s own work, and neither what the last pack brought nor what the new one has', async () => {
    const root = newRoot();
    await content(root, ['import', await packOf((await brandedKiosk('Old', 'white')).root)]);
    const source = await brandedKiosk('Acme');
    const lost = async () =>
      linesOf(await content(root, ['import', await packOf(source.root), '--check']), 'Lost here');
    expect(await lost()).toEqual([]);

    const unit = await servicesOn(root);
    const { pages, collections } = unit.content.site;
    const [home, hero] = [pages[0], pages[0].blocks[0].id];
    const film = { id: 'film', values: { kind: 'video', video: storeVideo(root, Buffer.from('film')).url } };
    for (const change of [
      ownPage('Managed firewall'),
      { type: 'add', parent: home.id, slot: 'blocks', parts: [film] },
      { type: 'set', id: hero, values: { title: 'Ours' } },
      { type: 'set', id: hero, values: { title: 'Le nôtre' }, language: 'fr' },
      { type: 'hide', ids: [collections.vendors[0].id], isHidden: true },
      { type: 'confirm', id: 'iso-27001', statement: 'We are certified.', places: [hero] },
    ])
      expect(await unit.content.change(change)).toMatchObject({ ok: true });
    await unit.tours.save(aTour('local'));
    await unit.tours.addDeck({ fileName: `${'a'.repeat(32)}.pdf`, title: 'Prices' });
    expect(await lost()).toEqual([
      '1 page of its own: “Managed firewall”',
      `1 video, in ${home.title}`,
      `1 added block or entry, in ${home.title}`,
      `1 change to texts, pictures or order, in ${home.title}`,
      `1 translation, in ${home.title}`,
      '1 hidden part will show again, in the vendors',
      '1 claim will have to be confirmed again',
      '1 tour, made or changed here: “Tour local”',
      '1 deck: “Prices”',
    ]);

    await source.content.replace(unit.content.edits);
    expect(await lost()).toHaveLength(2);
    expect(await content(newRoot(), ['import', await packOf(root)])).toMatch(
      /Holds: 1 own page, .* 1 video, .* 1 confirmed claim/,
    );
  });

  test('includes a page and a video that the last pack brought and the new one lacks', async () => {
    const [source, root] = [await brandedKiosk('Acme'), newRoot()];
    const plain = await packOf(source.root);
    const video = storeVideo(source.root, Buffer.from('film')).url;
    await source.content.change(ownPage('Managed firewall'));
    await source.content.change({
      type: 'add',
      parent: 'own',
      slot: 'blocks',
      parts: [{ id: 'film', values: { kind: 'video', video } }],
    });
    await content(root, ['import', await packOf(source.root)]);
    expect(linesOf(await content(root, ['import', plain, '--check']), 'Lost here')).toEqual([
      '1 page of its own: “Managed firewall”',
      '1 video, in Managed firewall',
    ]);
  });

  test('timers and tours can be kept, each by itself', async () => {
    const source = await brandedKiosk('Acme');
    await source.settings.setAll({ 'kiosk.idleSeconds': 30, 'staff.lockSeconds': 40 });
    const file = await packOf(source.root);
    async function after(flag: string) {
      const { root, settings } = await brandedKiosk('Old', 'white');
      await settings.setAll({ 'kiosk.idleSeconds': 200, 'kiosk.attractTour': 'own-white' });
      const printed = await content(root, ['import', file, flag]);
      const state = await stateOf(root);
      return { printed, ...state.settings, tours: state.tours.filter((id) => id.startsWith('own')) };
    }
    expect(await after('--keep-timers')).toMatchObject({
      ...{
        'brand.name': 'Acme',
        'kiosk.idleSeconds': 200,
        'staff.lockSeconds': 300,
        'kiosk.attractTour': '',
      },
      tours: ['own-flag'],
      printed: expect.not.stringContaining('Seconds'),
    });
    expect(await after('--keep-tours')).toMatchObject({
      ...{ 'brand.name': 'Acme', 'kiosk.idleSeconds': 30, 'kiosk.attractTour': 'own-white' },
      tours: ['own-flag', 'own-white'],
      printed: expect.not.stringContaining('Tour own-white'),
    });
  });
});

test('a pack that is pulled away after its summary is not called damaged', async () => {
  const file = await packOf((await brandedKiosk('Acme')).root);
  const { packs } = (await servicesOn(newRoot())).worker.call;
  const { fingerprint } = (await packs.preview(file)).value;
  for (const pull of [() => truncateSync(file, 100), () => rmSync(file)]) {
    pull();
    expect((await packs.stage({ file, fingerprint })).error).toEqual({ code: 'pack-gone' });
  }
});

test('a pack with a page of the admin’s own is of format 3, and so is the undo that holds one', async () => {
  const [source, root] = [await brandedKiosk('Acme'), newRoot()];
  const plain = await packOf(source.root);
  await source.content.change(ownPage('Managed firewall'));
  const withPage = await packOf(source.root);
  const versionOf = (bytes: Uint8Array) => JSON.parse(Buffer.from(bytes).toString()).formatVersion;
  expect([plain, withPage].map((file) => versionOf(unzipSync(readFileSync(file))['manifest.json']))).toEqual([
    1, 3,
  ]);

  expect(await content(root, ['import', withPage])).toContain('Holds: 1 own page');
  await content(root, ['import', plain]);
  expect(versionOf(readFileSync(join(root, 'pack-undo.json')))).toBe(3);
});

test.each([
  [['export', 'a.zip', '--name', ' '], '--name must have 1 to 80 characters'],
  [['export', 'a.zip', '--keep-tours'], 'only for "content import"'],
  [['import', 'a.zip', '--name', 'x'], 'only for "content export"'],
])('content %j is wrong usage', async (args, cause) => {
  await expect(content(newRoot(), args)).rejects.toThrow(cause);
});
