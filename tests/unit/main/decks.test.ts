import { existsSync, readFileSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { unzipSync } from 'fflate';
import { expect, test, vi } from 'vitest';
import { Mentions } from '@shared/leads/mentions';
import { deckAmong, pagesOf, pdfOfDeck } from '@shared/tours/decks';
import { lostSlidesOf } from '@shared/tours/lost-slides';
import { slidesOf } from '@shared/tours/slides';
import { publicTour, tour as tourSchema, tourLimits } from '@shared/tours/tour';
import { countUntranslated, translatedTour } from '@shared/tours/tour-translation';
import { describe } from '@shared/wording/describe';
import { contentHandlers } from '../../../src/main/ipc/content-handlers';
import { tourHandlers } from '../../../src/main/ipc/tour-handlers';
import { removeStaleUploads } from '../../../src/main/packs/stale-uploads';
import { toursWithoutErased } from '../../../src/main/tours/erased-tours';
import { deskOn, kioskWith, servicesOn } from '../../support/desk';
import { doctor } from '../../support/health';
import { deckPdf } from '../../support/pdfs';
import { aTour, content as runContent, newRoot, packOf } from './packs/kiosks';

const bytes = deckPdf(['Sample offer', 'Prices']);
const stopsOf = (...sources) => sources.map((source, at) => ({ id: `stop-${at}`, source, notes: '' }));
const versionOf = (file: string) => JSON.parse(readFileSync(file, 'utf8')).formatVersion;
const desktop = { announce: vi.fn() };

/** The tour `offer` has only the deck's pages, and `mixed` a title slide before them. */
async function withDeck() {
  const root = newRoot();
  const services = await servicesOn(root);
  const { tours, uploads } = services;
  const deck = { ...(await uploads.addPdf(bytes)).value, title: 'Sample Offer' };
  const pages = pagesOf(pdfOfDeck(deck), 2);
  await tours.addDeck(deck);
  await tours.save(aTour('offer', { stops: stopsOf(...pages) }));
  await tours.save(aTour('mixed', { stops: stopsOf({ kind: 'title' }, ...pages) }));
  return { root, deck, services, ...services };
}

test('a deck has no address, is not in the site, and is not read for a locked staff window', async () => {
  const { deck, services, pdfs, settings } = await withDeck();
  const read = (role, level) => tourHandlers(services, desktop)['tours.readDeck'](deck, { role, level });
  expect((await read('staff', 'presenter')).value).toEqual(bytes);
  expect((await read('print', 'anyone')).ok).toBe(true);
  expect((await read('staff', 'anyone')).ok).toBe(false);
  expect((await pdfs.readPublished(deck.fileName)).ok).toBe(false);
  expect((await pdfs.readPublished('soc-buyers-guide.pdf')).ok).toBe(true);

  const visitorsView = () => contentHandlers(services, desktop)['site.get']({}, { role: 'visitor' });
  await settings.set('kiosk.attractTour', 'mixed');
  expect(visitorsView().attractTour.stops).toHaveLength(1);
  expect(JSON.stringify(visitorsView())).not.toMatch(new RegExp(`${deck.fileName}|${deck.title}`));
  await settings.set('kiosk.attractTour', 'offer');
  expect(visitorsView().attractTour).toBeUndefined();
});

test('an upload that is on Resources keeps its address', async () => {
  const { content, uploads, pdfs } = await servicesOn(newRoot());
  const values = (await uploads.addPdf(bytes)).value;
  await content.change({ type: 'set', id: content.site.collections.resources[0].id, values });
  expect((await pdfs.readPublished(values.fileName)).value).toEqual(bytes);
});

test('removing a deck takes its pages out of every tour, and the file goes back to format 1', async () => {
  const { root, deck, tours, folder } = await withDeck();
  expect(versionOf(folder.path('tours'))).toBe(2);
  await tours.removeDeck(deck.fileName);

  const reopened = (await servicesOn(root)).tours;
  expect(reopened.decks).toEqual([]);
  expect(reopened.get('offer')).toBeUndefined();
  expect(reopened.get('mixed').stops).toHaveLength(1);
  expect(versionOf(folder.path('tours'))).toBe(1);
});

test('the same file is one deck, and there is a limit to the others', async () => {
  const { deck, tours } = await withDeck();
  const other = (number: number) => ({ fileName: `${String(number).padStart(32, '0')}.pdf`, title: 'Other' });
  for (let number = 1; number < tourLimits.decks; number++) await tours.addDeck(other(number));
  expect((await tours.addDeck({ ...deck, title: 'Again' })).ok).toBe(true);
  expect(tours.decks[0]).toEqual(deck);
  expect((await tours.addDeck(other(0))).error).toEqual({ code: 'too-many-decks', limit: 50 });
});

test('a deck that no tour shows is not stale, and doctor names it if its file has gone', async () => {
  const { deck, services, tours, folder } = await withDeck();
  const file = folder.path('uploads', deck.fileName);
  for (const id of ['offer', 'mixed']) await tours.remove(id);
  utimesSync(file, 0, 0);
  await removeStaleUploads(services, async () => undefined);
  expect(existsSync(file)).toBe(true);

  rmSync(file);
  const { content } = await doctor(folder);
  expect(content).toMatchObject({ section: 'Tours', details: [expect.stringContaining('Sample Offer')] });
});

test('Ready fails while the file of a deck is cut off or gone, and passes once it is added again', async () => {
  const { deck, uploads, folder } = await withDeck();
  const file = folder.path('uploads', deck.fileName);
  const finding = async () => (await doctor(folder)).content;
  expect((await finding()).status).toBe('ok');

  writeFileSync(file, bytes.subarray(0, 100));
  expect(await finding()).toMatchObject({ status: 'failure', details: [expect.stringMatching(/damaged/)] });
  rmSync(file);
  expect(await finding()).toMatchObject({ status: 'failure', details: [expect.stringMatching(/missing/)] });

  await uploads.addPdf(bytes);
  expect((await finding()).status).toBe('ok');
});

test('a revised deck is told from the first by a number, within the limit on a name', () => {
  const [first, second, third] = ['a', 'b', 'c'].map((fileName) => ({ fileName, title: 'Offer' }));
  const decks = [first, deckAmong([first], second)];
  expect(decks[1].title).toBe('Offer, version 2');
  expect(deckAmong(decks, third).title).toBe('Offer, version 3');
  expect(deckAmong(decks, { ...first, title: 'Renamed' })).toBe(first);

  const long = deckAmong([], { ...first, title: 'x'.repeat(200) });
  const { title } = deckAmong([long], { ...second, title: 'x'.repeat(200) });
  expect([long.title.length, title.length]).toEqual([tourLimits.name, tourLimits.name]);
});

test('a pack carries a deck, still private, and is of format 2 only then', async () => {
  const { root, deck, tours } = await withDeck();
  const versionOfPack = (file: string) =>
    JSON.parse(Buffer.from(unzipSync(readFileSync(file))['manifest.json']).toString()).formatVersion;
  const other = newRoot();
  const pack = await packOf(root);
  await runContent(other, ['import', pack]);

  const there = await servicesOn(other);
  expect(there.tours.decks).toEqual([deck]);
  expect(there.tours.get('mixed')).toEqual(tours.get('mixed'));
  expect(await there.uploads.read(deck.fileName)).toEqual(bytes);
  expect((await there.pdfs.readPublished(deck.fileName)).ok).toBe(false);

  await tours.removeDeck(deck.fileName);
  const plain = await packOf(root);
  expect([pack, plain].map(versionOfPack)).toEqual([2, 1]);
  await runContent(other, ['import', plain]);
  expect(versionOf(there.folder.path('packUndo'))).toBe(2);
  await (await servicesOn(other)).packs.undo();
  expect((await servicesOn(other)).tours.decks).toEqual([deck]);
});

test('an automatic backup brings a deck to a spare unit', async () => {
  const { deck, tours, folder } = await withDeck();
  for (const id of ['offer', 'mixed']) await tours.remove(id);
  await deskOn(folder).backUp();
  const spare = await kioskWith();
  await spare.desk.restore(folder.path('backups'));

  const there = await servicesOn(spare.folder.root);
  expect(there.tours.decks).toEqual([deck]);
  expect(await there.uploads.read(deck.fileName)).toEqual(bytes);
});

const withText = (title: string, body: string, more = {}) =>
  aTour('heard', { stops: [{ ...stopsOf({ kind: 'text', title, body })[0], ...more }] });

test('a text slide drops typed bullets and empty lines, and shares a long list among slides', () => {
  const linesOf = (body: string) =>
    slidesOf(withText('Agenda', body), {}).map(({ content }) => content.points.map(({ text }) => text));
  expect(linesOf('- One\n\n • Two \n-5% costs')).toEqual([['One', 'Two', '-5% costs']]);
  expect(linesOf('')).toEqual([[]]);
  expect(slidesOf(withText(' ', '\n'), {})).toEqual([]);
  expect(linesOf([...'abcdefghi'].join('\n')).map(({ length }) => length)).toEqual([5, 4]);

  const tooLong = withText('Agenda', 'x'.repeat(tourLimits.body + 1));
  expect(tourSchema.safeParse(tooLong).success).toBe(false);
  // As it may be on the stage, with the brand filled in.
  expect(publicTour.safeParse(tooLong).success).toBe(true);
});

test('a text slide is translated like the notes, and erasure blanks it in every language', async () => {
  const french = (await servicesOn(newRoot())).translations('fr');
  const body = 'Write to maya@client.example';
  const tour = withText('What we heard', body, {
    titleIn: { fr: { text: 'Périmé', was: 'An earlier title' } },
    bodyIn: { fr: { text: 'Écrire à maya@client.example', was: body } },
  });
  expect(translatedTour(tour, french).stops[0].source).toMatchObject({
    title: 'What we heard',
    body: 'Écrire à maya@client.example',
  });
  expect(countUntranslated([tour], [], french).stale).toBe(1);

  const stored = { tours: [tour], removed: [], order: [] };
  const clean = toursWithoutErased(stored, new Set(), new Mentions([], ['maya@client.example']));
  expect(JSON.stringify(clean)).not.toContain('maya@');
  expect(translatedTour(clean.tours[0], french).stops[0].source.body).toMatch(/^Écrire à/);
});

test('the slides that a tour has lost are named, though the site hides them', async () => {
  const { content } = await servicesOn(newRoot());
  const page = content.site.pages.find(({ path }) => path.includes('soc'));
  const [hero, block] = page.blocks;
  const [resource] = content.site.collections.resources;
  const tour = aTour('gappy', {
    stops: stopsOf(
      { kind: 'title' },
      ...[hero.id, block.id, 'gone'].map((blockId) => ({ kind: 'block', blockId })),
      { kind: 'pdf', resourceId: resource.id, page: 2 },
    ),
  });
  expect(lostSlidesOf(tour, content)).toHaveLength(1);

  await content.change({ type: 'hide', ids: [page.id, resource.id], isHidden: true });
  expect(lostSlidesOf(tour, content).map((each) => describe(each))).toEqual([
    `Number 2: ${page.title}`,
    `Number 3: ${block.title}, on ${page.title}`,
    'Number 4: a deleted block',
    `Number 5: ${resource.title}, page 2`,
  ]);
  expect(slidesOf(tour, content.site)).toHaveLength(1);
});
