import { mkdirSync, readFileSync, utimesSync, writeFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { Mentions } from '@shared/leads/mentions';
import { tourLimits } from '@shared/tours/tour';
import { uploadsInUse } from '../../../src/main/backups/backup-file';
import { Scrubber } from '../../../src/main/leads/scrubber';
import { removeStaleUploads } from '../../../src/main/packs/stale-uploads';
import { Codec } from '../../../src/main/storage/codec';
import { DataFolder } from '../../../src/main/storage/data-folder';
import { TourStore } from '../../../src/main/tours/tour-store';
import { sealedToursFile } from '../../../src/main/tours/tours-file';
import { filesHolding, servicesOn } from '../../support/desk';
import { temporaryFolder } from '../../support/folders';
import { sampleKey } from '../../support/sealed';

const titled = (id: string, name: string, notes = '') => ({
  id,
  name,
  stops: [{ id: 'start', source: { kind: 'title' as const }, notes }],
});
const general = titled('general', 'For everyone');
const quartz = { ...titled('first', 'For Quartz Sample', 'For Amélie Sample.'), leadId: 'lead-1' };
const basalt = {
  ...titled('second', 'For Basalt Sample', 'Sent by amelie@client.example'),
  leadId: 'lead-2',
};
const names = ['Quartz Sample', 'Basalt Sample', 'Amélie', 'amelie@client.example'];

const storeIn = (root: string, codec?: Codec) => TourStore.open(new DataFolder(root, undefined, codec), []);
const bytesIn = (root: string) => readFileSync(join(root, 'tours.json'));
const fileIn = (root: string) => JSON.parse(bytesIn(root).toString());

async function folderWith(tours: object[], codec?: Codec) {
  const root = temporaryFolder();
  const store = await storeIn(root, codec);
  for (const tour of tours) expect(await store.save(tour)).toMatchObject({ ok: true });
  return root;
}

/** A sealed folder whose tours an earlier run stored. */
async function sealedWith(tours: object[] = [quartz, general, basalt]) {
  const key = await sampleKey();
  const root = await folderWith(tours, await key.locked());
  key.putIn(root);
  return {
    key,
    root,
    locked: async () => storeIn(root, await key.locked()),
    opened: async () => storeIn(root, await key.open()),
  };
}

async function restoredFrom(copy: Uint8Array, codec: Codec) {
  const store = await storeIn(temporaryFolder(), codec);
  await store.fillFrom(copy);
  return store.all;
}

describe('a tour that was built for a lead', () => {
  it('is sealed, under a version that lasts only as long as there is one', async () => {
    const { root, opened } = await sealedWith();
    expect(filesHolding(root, names)).toEqual([]);
    expect(fileIn(root)).toMatchObject({ formatVersion: 4, tours: [{ leadId: 'lead-1' }, general, {}] });

    const store = await opened();
    expect(store.all).toEqual([quartz, general, basalt]);
    for (const { id } of [quartz, basalt]) await store.remove(id);
    expect(fileIn(root).formatVersion).toBe(1);
  });

  it('stays as it was in a plain folder', async () => {
    const root = await folderWith([quartz]);
    expect(fileIn(root)).toEqual({ formatVersion: 1, tours: [quartz], removed: [], order: [] });
    expect(await sealedToursFile(bytesIn(root), new Codec())).toBeUndefined();
  });

  it('opens in a running store once the private key comes', async () => {
    const { root, key } = await sealedWith();
    const codec = await key.locked();
    const store = await storeIn(root, codec);
    expect(store).toMatchObject({ all: [general], unopened: 2 });
    expect(store.isForLead(quartz.id)).toBe(true);

    codec.keys = { ...codec.keys, identities: [key.recoveryKey] };
    await store.openSealed();
    expect(store).toMatchObject({ all: [quartz, general, basalt], unopened: 0 });
  });

  it('loses the pages of a deck that is removed, and is sealed again', async () => {
    const source = { kind: 'deck', fileName: `${'b'.repeat(32)}.pdf`, title: 'Quartz Sample', page: 1 };
    const withDeck = { ...quartz, stops: [...quartz.stops, { id: 'page', source, notes: '' }] };
    const { root, opened } = await sealedWith([withDeck]);
    await (await opened()).removeDeck(source.fileName);
    expect((await opened()).all).toEqual([quartz]);
    expect(filesHolding(root, [...names, source.fileName])).toEqual([]);
  });
});

describe('while the leads are locked, a sealed tour', () => {
  it('is kept, in its place, through saves and a new order', async () => {
    const { locked, opened } = await sealedWith();
    await (await opened()).reorder([general.id, basalt.id, quartz.id]);
    const [store, added] = [await locked(), titled('added', 'Added')];
    await store.save(added);
    await store.reorder([added.id, general.id]);
    expect((await opened()).all).toEqual([added, basalt, quartz, general]);
  });

  it('counts towards the limit', async () => {
    const { root, locked } = await sealedWith([quartz]);
    const others = Array.from({ length: tourLimits.tours - 1 }, (_, at) => titled(`tour-${at}`, 'Another'));
    const file = fileIn(root);
    writeFileSync(join(root, 'tours.json'), JSON.stringify({ ...file, tours: [...file.tours, ...others] }));
    expect(await (await locked()).save(general)).toMatchObject({ error: { code: 'too-many-tours' } });
  });

  it('is kept through a pack and its undo, and enters neither', async () => {
    const { root, opened } = await sealedWith();
    const { packs, settings } = await servicesOn(root);
    await settings.set({ 'kiosk.attractTour': quartz.id });
    const exported = packs.toExport().value;
    expect(exported.tours.tours).toEqual([general]);
    expect(exported.settings).toEqual({});

    const brought = titled('brought', 'Brought');
    const tours = { tours: [brought, titled(quartz.id, 'In its place')], removed: [], order: [] };
    await packs.apply({ edits: {}, settings: {}, tours }, { name: 'pack.zip', at: new Date().toISOString() });
    expect((await opened()).all).toEqual([brought, quartz, basalt]);
    expect(readFileSync(join(root, 'pack-undo.json'), 'utf8')).not.toContain('lead-');
    await packs.undo();
    expect((await opened()).all).toEqual([general, quartz, basalt]);
  });

  it('is kept through a restore, which seals what a plain backup brings', async () => {
    const { root, locked, opened } = await sealedWith([quartz]);
    await (await locked()).fillFrom(bytesIn(await folderWith([{ ...quartz, name: 'Earlier' }, basalt])));
    expect(filesHolding(root, names)).toEqual([]);
    expect((await opened()).all).toEqual([quartz, basalt]);
  });

  it('is erased with its lead, from the folder and from a backup', async () => {
    const { root, key, locked, opened } = await sealedWith();
    const scrubber = new Scrubber(await key.locked(), { ids: new Set(['lead-1']), mentions: new Mentions() });
    const cleaned = Buffer.from(scrubber.scrub('tours', bytesIn(root)));
    expect(await restoredFrom(cleaned, await key.open())).toEqual([general, basalt]);

    expect(await (await locked()).eraseFromTours(['lead-1'], [])).toEqual([]);
    expect((await opened()).all).toEqual([general, basalt]);
  });

  it('keeps its logo, deck and video from being stale, and in the backups', async () => {
    const uploads = ['png', 'pdf', 'mp4', 'jpg', 'vtt'].map((kind, at) => `${`${at}`.repeat(32)}.${kind}`);
    const [logo, , video, poster, captionsFr] = uploads.map((name) => `/uploads/${name}`);
    const stops = [
      { kind: 'deck', fileName: uploads[1], title: 'Quartz Sample', page: 1 },
      { kind: 'video', title: 'Quartz Sample', video, poster, captionsFr },
    ].map((source) => ({ id: source.kind, source, notes: '' }));
    const { root } = await sealedWith([{ ...quartz, prospect: { name: 'Quartz Sample', logo }, stops }]);
    mkdirSync(join(root, 'uploads'));
    for (const name of [...uploads, `${'f'.repeat(32)}.png`]) {
      writeFileSync(join(root, 'uploads', name), 'sample');
      utimesSync(join(root, 'uploads', name), 0, 0);
    }

    const services = await servicesOn(root);
    await removeStaleUploads(services, async () => undefined);
    expect(readdirSync(join(root, 'uploads'))).toEqual(uploads);
    expect((await uploadsInUse(services.folder)).sort()).toEqual(uploads);
    expect(filesHolding(root, names)).toEqual([]);
  });
});

it('blanks an erased address in another lead’s sealed tour, and seals that again', async () => {
  const { root, key, opened } = await sealedWith([basalt]);
  const codec = await key.open();
  await codec.learnKeysIn(bytesIn(root));
  const mentions = new Mentions([], ['amelie@client.example']);
  const cleaned = new Scrubber(codec, { ids: new Set(), mentions }).scrub('tours', bytesIn(root));
  await (await opened()).eraseFromTours([], mentions.found);

  expect(cleaned + bytesIn(root).toString()).not.toContain('Basalt Sample');
  for (const [tour] of [(await opened()).all, await restoredFrom(Buffer.from(cleaned), codec)])
    expect(tour).toMatchObject({
      name: basalt.name,
      stops: [{ notes: expect.stringMatching(/^Sent by [^@]+$/) }],
    });
});

describe('a damaged sealed tour costs only itself', () => {
  const damages = {
    'a changed letter': (text: string) => text.replace(/(?<="data": ")./, (was) => (was === 'A' ? 'B' : 'A')),
    'a changed label': (text: string) => text.replace('lead-1', 'lead-9'),
    'a run of zeros': (text: string) => text.replace(/"iv"[^]*?\n {4}\}/, (was) => '\0'.repeat(was.length)),
  };

  it.each(Object.entries(damages))('with %s', async (_name, damage) => {
    const { root, opened } = await sealedWith();
    await (await opened()).reorder([basalt.id, general.id, quartz.id]);
    writeFileSync(join(root, 'tours.json'), damage(bytesIn(root).toString()));

    const store = await opened();
    expect(store).toMatchObject({ all: [basalt, general], problems: [{ kind: 'damaged' }] });
    await store.save(general);
    expect(await opened()).toMatchObject({ all: [basalt, general], problems: [] });
    expect(readdirSync(join(root, 'set-aside'))).toHaveLength(1);
  });
});

describe('sealing the tours that are there already', () => {
  it('seals the live file, and a second time writes nothing', async () => {
    const [key, root] = [await sampleKey(), await folderWith([quartz, general])];
    const store = await storeIn(root, await key.locked());
    expect(await store.sealLeadTours()).toMatchObject({ ok: true });
    const sealed = bytesIn(root);
    await store.sealLeadTours();
    expect(bytesIn(root)).toEqual(sealed);
    expect(filesHolding(root, names)).toEqual([]);
    expect((await storeIn(root, await key.open())).all).toEqual([quartz, general]);
  });

  it('keeps the whole tours of a live file that was cut off', async () => {
    const [key, root] = [await sampleKey(), await folderWith([quartz, general, basalt])];
    writeFileSync(join(root, 'tours.json'), bytesIn(root).subarray(0, bytesIn(root).indexOf('Sent by')));
    await (await storeIn(root, await key.locked())).sealLeadTours();
    expect(filesHolding(root, names)).not.toContain(join(root, 'tours.json'));
    expect(await storeIn(root, await key.open())).toMatchObject({ all: [quartz, general], problems: [] });
  });

  it('seals a backup’s copy, once', async () => {
    const [key, root] = [await sampleKey(), await folderWith([quartz, general])];
    const sealed = await sealedToursFile(bytesIn(root), await key.locked());
    expect(sealed.toString()).not.toContain('Quartz Sample');
    expect(await sealedToursFile(sealed, await key.open())).toBeUndefined();
    expect(await restoredFrom(sealed, await key.open())).toEqual([quartz, general]);
  });

  it('keeps the whole tours of a copy that was cut off, and no name', async () => {
    const [key, bytes] = [await sampleKey(), bytesIn(await folderWith([quartz, general, basalt]))];
    const sealed = await sealedToursFile(bytes.subarray(0, bytes.indexOf('Sent by')), await key.locked());
    expect(sealed.toString()).not.toMatch(/Quartz Sample|Basalt Sample/);
    expect(await sealedToursFile(sealed, await key.locked())).toBeUndefined();
    expect(await restoredFrom(sealed, await key.open())).toEqual([quartz, general]);
  });

  it('moves those of a former key to the present one, if it can open them', async () => {
    const [{ root, key: former }, present] = [await sealedWith(), await sampleKey()];
    expect(await sealedToursFile(bytesIn(root), await present.open())).toBeUndefined();

    const { keys } = await present.locked();
    const both = new Codec({ keys: { ...keys, identities: [former.recoveryKey] } });
    const copy = await sealedToursFile(bytesIn(root), both);
    await (await storeIn(root, both)).sealLeadTours();
    for (const bytes of [copy, bytesIn(root)])
      expect(await restoredFrom(bytes, await present.open())).toEqual([quartz, general, basalt]);
  });
});
