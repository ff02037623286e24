import { expect, onTestFinished, test, vi } from 'vitest';
import { Mentions } from '@shared/leads/mentions';
import { indexOfSame } from '@shared/tours/same-slide';
import { slidesOfSource } from '@shared/tours/slides';
import { tour as tourSchema } from '@shared/tours/tour';
import { countUntranslated, translatedTour } from '@shared/tours/tour-translation';
import { Presenter } from '../../../src/main/tours/presenter';
import { tourForLead } from '../../../src/main/tours/tour-for-lead';
import { toursWithoutErased } from '../../../src/main/tours/erased-tours';
import { servicesOn } from '../../support/desk';
import { temporaryFolder } from '../../support/folders';
import { sampleLead } from '../../support/leads';

async function setUp() {
  const services = await servicesOn(temporaryFolder());
  const presenter = new Presenter(services, { open: vi.fn(), close: vi.fn(), announce: vi.fn() });
  onTestFinished(() => presenter.end());
  return { ...services, presenter, french: services.translations('fr') };
}

test('a copy keeps its translations, and an edited text stands in until it is translated', async () => {
  const { tours, french } = await setUp();
  const overview = tours.get('overview');
  const shipped = translatedTour(overview, french);
  const gaps = (tour) => countUntranslated([tour], tours.bundled, french);
  expect(shipped.name).toBe(french.files.tours[overview.name]);
  expect(translatedTour({ ...overview, id: 'copy' }, french)).toEqual({ ...shipped, id: 'copy' });
  expect(gaps(overview)).toEqual({ missing: 0, stale: 0 });

  const added = { id: 'added', source: { kind: 'title' }, notes: 'Smile' };
  const edited = { ...overview, name: 'Ours', stops: [...overview.stops, added, { ...added, notes: '' }] };
  expect(translatedTour(edited, french)).toMatchObject({ name: 'Ours', subtitle: shipped.subtitle });
  expect(gaps(edited)).toEqual({ missing: 1, stale: 1 });

  const translated = { ...edited, nameIn: { fr: { text: 'La nôtre', was: 'Ours' } } };
  expect(translatedTour(translated, french).name).toBe('La nôtre');
  expect(gaps(translated)).toEqual({ missing: 1, stale: 0 });
  expect(translatedTour({ ...translated, name: 'Theirs' }, french).name).toBe('Theirs');

  const emptied = { ...overview, nameIn: { fr: { text: '', was: overview.name } } };
  expect(translatedTour(emptied, french).name).toBe(shipped.name);
});

test('an erasure blanks an address in translations too, and leaves them current', async () => {
  const { french } = await setUp();
  const english = 'Ask maya@client.example';
  const own = { fr: { text: 'Voir maya@client.example', was: english } };
  const stop = { id: 's', source: { kind: 'title' }, notes: english, notesIn: own };
  const tour = { id: 't', name: english, nameIn: own, subtitle: english, subtitleIn: own, stops: [stop] };
  const stored = { tours: [tour], removed: [], order: [] };
  const search = new Mentions([], ['maya@client.example']);

  const clean = toursWithoutErased(stored, new Set(), search);
  expect(JSON.stringify(clean)).not.toContain('maya');
  expect(toursWithoutErased(stored, new Set(), new Mentions(search.found))).toEqual(clean);
  expect(translatedTour(clean.tours[0], french).stops[0].notes).toMatch(/^Voir /);
});

test('any slide of the site has a counterpart in each language that shares its items', async () => {
  const { content, translations } = await setUp();
  const sites = ['en', 'fr', 'ar'].map((language) => content.resolved(translations(language)).site);
  const itemsOf = ({ content: { entries, rows, figures, panel } }) =>
    (entries ?? rows ?? figures ?? (panel ? [panel] : [])).map(({ id }) => id);
  let splitDifferently = 0;

  for (const { id } of content.site.pages.flatMap(({ blocks }) => blocks)) {
    const versions = sites.map((site) => slidesOfSource({ kind: 'block', blockId: id }, site));
    if (versions.some(({ length }) => length !== versions[0].length)) splitDifferently++;
    for (const slide of versions.flat().filter((each) => itemsOf(each).length > 0)) {
      for (const slides of versions) {
        const there = itemsOf(slides[indexOfSame(slide, slides)]);
        expect(itemsOf(slide).filter((item) => there.includes(item))).not.toEqual([]);
      }
    }
  }
  expect(splitDifferently).toBeGreaterThan(0);
});

test('going through the languages keeps the stop, and comes back to the same slide', async () => {
  const { presenter, tours, content } = await setUp();
  for (const { id, blocks } of content.site.pages.filter(({ path }) => path.startsWith('/services/'))) {
    const stops = blocks.map((block) => ({
      id: block.id,
      source: { kind: 'block', blockId: block.id },
      notes: '',
    }));
    await tours.save({ id, name: id, stops });
    presenter.start(id, undefined, 'fr');
    const { running } = presenter;
    for (const [index, { stopId }] of running.slides.tour.entries()) {
      running.move({ type: 'go', index });
      for (const language of ['ar', 'en', 'fr']) {
        presenter.showIn();
        expect(running.language).toBe(language);
        expect(running.slides.tour[running.state.place.index].stopId).toBe(stopId);
      }
      expect(running.state.place.index).toBe(index);
    }
  }
});

test('a detour changes language too, and the lead’s record stays in English', async () => {
  const { presenter, tours, content, french } = await setUp();
  const page = content.site.pages.find(({ id }) => id === 'vciso');
  const stops = [{ id: 's', source: { kind: 'block', blockId: page.blocks[0].id } }];
  presenter.start('overview', undefined, 'ar');
  const { running } = presenter;
  running.move({ type: 'detour', to: { tour: { id: page.id, name: page.title, stops }, index: 0 } });
  presenter.showIn('fr');

  const {
    name,
    stops: [{ id, notes }],
  } = tours.get('overview');
  expect(running.state.detour.tour.name).toBe(french.files.vciso[page.title]);
  expect(running.slides.detour[0].title).toBe(french.files.vciso[page.blocks[0].title]);
  expect(running.notes[id].slice(0, 10)).toBe(french.files.tours[notes].slice(0, 10));
  expect(presenter.captures.fromTour()).toEqual({
    tour: { name, slides: [name, page.blocks[0].title] },
    language: 'fr',
  });
});

test('a tour starts in its lead’s language or the site’s, and only ever in one that is enabled', async () => {
  const { presenter, tours, content, settings, french } = await setUp();
  const shortlist = [{ id: 'socaas', kind: 'service', title: 'SOC' }];
  const lead = { ...sampleLead({ company: 'Sample Port' }), shortlist, language: 'fr' };
  const built = tourSchema.parse(tourForLead(lead, content.site, tours.all, [french]));
  await tours.save(built);
  const languageOf = (id, asked) => presenter.start(id, undefined, asked) && presenter.running.language;

  expect([languageOf('overview'), languageOf(built.id, 'ar'), languageOf(built.id)]).toEqual([
    'en',
    'ar',
    'fr',
  ]);
  expect(presenter.running.slides.tour[0].title).toBe('Pour Sample Port');
  const { notes } = tours.get('overview').stops.find(({ id }) => id === 'overview.signal');
  const borrowed = Object.values(presenter.running.notes).join();
  expect(borrowed).toContain(french.files.tours[notes].split('\nEnsuite')[0]);
  expect(borrowed).not.toContain('Ensuite');

  await settings.setAll({ 'site.languages': 'en,ar', 'site.language': 'ar' });
  expect([languageOf('overview'), languageOf(built.id)]).toEqual(['ar', 'ar']);
  presenter.showIn();
  expect(presenter.running.language).toBe('en');
});

test('an erasure reaches the title of a video, in each language', () => {
  const title = 'Demo for maya@client.example';
  const source = { kind: 'video', video: '/uploads/demo.mp4', title };
  const stops = [{ id: 'demo', source, notes: '', titleIn: { fr: { text: title, was: title } } }];
  const stored = { tours: [{ id: 'demo', name: 'Demo', stops }], removed: [], order: [] };
  const clean = toursWithoutErased(stored, new Set(), new Mentions([], ['maya@client.example']));
  expect(clean.tours[0].stops[0].source).toEqual({ ...source, title: expect.stringContaining('Demo for') });
  expect(JSON.stringify(clean)).not.toContain('maya@');
});
