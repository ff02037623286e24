import { describe, expect, test } from 'vitest';
import { greetingFor } from '@shared/chat/greetings';
import { isJobSeeker } from '@shared/leads/drafts';
import { lostSlidesOf } from '@shared/tours/lost-slides';
import { slidesOf } from '@shared/tours/slides';
import { attractSlides } from '@/features/visitor/kiosk/attract-slides';
import { SiteAnswers } from '@/features/visitor/search/site-answers';
import { SiteSearch } from '@/features/visitor/search/site-search';
import { readBundledTours } from '../../../src/main/content/bundled-site';
import { tourForLead } from '../../../src/main/tours/tour-for-lead';
import { after, filling, hide, page, pageIn, set, show, siteOf } from '../../support/editing';
import { editionIn } from '../../support/search';

const id = '6f1c2a9e-0b7d-4e55-9a31-c2d84e7b1f60';
const path = `/services/${id}`;
const summary = 'We protect turbines, pipelines and SCADA networks.';
const withService = after(
  page('service', { id, name: 'Industrial Shield' }),
  set(id, { summary }),
  filling(id),
  show(id),
);

const searchAfter = ({ edits }, language = 'en') => new SiteSearch(editionIn(language, edits));
const pagesFound = (search, query: string) => search.find(query).hits.map((hit) => hit.entry.page.path);

describe('the admin’s own service', () => {
  test.each(['en', 'fr', 'ar'])('is found by its name and its words in %s, and not by its id', (language) => {
    const search = searchAfter(withService, language);
    expect(pagesFound(search, 'Industrial Shield')[0]).toBe(path);
    expect(pagesFound(search, 'turbines')).toContain(path);
    expect(pagesFound(search, '6f1c2a9e')).toEqual([]);
  });

  test('answers in the chat', () => {
    const answers = new SiteAnswers(searchAfter(withService));
    expect(answers.answer('What is Industrial Shield?')).toMatchObject({ page: path, quote: summary });
    expect(answers.answer('Can you protect our turbines?')).toMatchObject({ page: path });
  });

  test('is in a tour that is built for whoever asked for it', () => {
    const site = siteOf(withService);
    const lead = {
      id: 'a',
      firstName: 'Nour',
      lastName: '',
      shortlist: [{ id, title: 'Industrial Shield' }],
    };
    const titles = slidesOf(tourForLead(lead, site, []), site).map(({ title }) => title);
    expect(titles.slice(1, 3)).toEqual(['Industrial Shield', 'What you get']);
  });

  test('has an attract slide that says its name once', () => {
    const slideAfter = (outline) => attractSlides(siteOf(outline)).at(-1);
    expect(slideAfter(withService)).toMatchObject({ link: { label: 'Industrial Shield' }, title: summary });
    const wordy = after(page('service'), set('own', { summary: summary.repeat(2) }), show('own'));
    expect(slideAfter(wordy)).toMatchObject({ link: { label: 'Our services' }, title: 'OT Security' });
  });
});

test('whoever writes from the page of a job is a job seeker', () => {
  expect([`/careers/${id}`, '/careers', path].map(isJobSeeker)).toEqual([true, true, false]);
});

test('a service that was rewritten as another no longer answers to its old name', () => {
  const { blocks } = pageIn(siteOf(after()), 'cloud-security');
  const outline = after(
    set('cloud-security', { title: 'Industrial Shield', summary }),
    set(blocks[0].id, { intro: summary }),
    { type: 'hide', ids: blocks.slice(1).map((block) => block.id), isHidden: true },
  );
  const search = searchAfter(outline);
  const old = '/services/cloud-security';
  expect(pagesFound(search, 'Industrial Shield')[0]).toBe(old);
  expect(pagesFound(search, 'cloud')).not.toContain(old);
  expect(new SiteAnswers(search).answer('Do you offer cloud security?')?.page).not.toBe(old);
  expect(greetingFor('/services/socaas', true)).toBe('services');
});

describe('a hidden service', () => {
  const tours = Object.fromEntries(readBundledTours('resources').map((tour) => [tour.id, tour]));

  test('is on no slide of the overview', () => {
    const slides = slidesOf(tours.overview, siteOf(after(hide('cloud-security'), hide('socaas'))));
    expect(JSON.stringify(slides)).not.toMatch(/Cloud Security|SOC-as-a-Service/);
  });

  test('takes the title and the PDF pages of its own tour, but not what staff added', () => {
    const outline = after(hide('secure-telecom'));
    const site = siteOf(outline);
    const stops = [...tours.telecom.stops, { id, source: { kind: 'block', blockId: 'home.hero' } }];
    const tour = { ...tours.telecom, stops };
    expect(slidesOf(tour, site).map(({ stopId }) => stopId)).toEqual([id]);
    expect(lostSlidesOf(tour, { site, outline })).toHaveLength(tours.telecom.stops.length);
  });
});
