import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { dayInWords, daysOf, endOf, nowAndNext, standingsAt } from '@shared/content/agenda';
import { afterChange } from '@shared/content/changes';
import { outlineOf } from '@shared/content/outline';
import { languages, type Language } from '@shared/language';
import { withoutIsolates } from '@shared/text-direction';
import { slidesOfSource } from '@shared/tours/slides';
import { whenBilled } from '@/blocks/parts/talk-words';
import { attractSlides } from '@/features/visitor/kiosk/attract-slides';
import { SiteAnswers } from '@/features/visitor/search/site-answers';
import { SiteSearch } from '@/features/visitor/search/site-search';
import { agendaEdits, talks, talksSlideEdits } from '../../support/agenda';
import { editionIn, editions, searchIn } from '../../support/search';
import { site as bundled } from '../../support/site';

const edits = { ...agendaEdits(), ...talksSlideEdits };
const shown = { en: editionIn('en', edits), fr: editionIn('fr', edits), ar: editionIn('ar', edits) };
const talk = (id: string, start: string, length = 30) => ({
  id,
  title: id,
  day: '2027-03-09',
  start,
  length,
});
const billedAt = (now: string, listed = talks) =>
  nowAndNext(now, listed).map(({ talk: { id }, standing }) => `${standing} ${id}`);

describe('the clock', () => {
  test.each([
    ['2027-03-09T09:59', 'next later later'],
    ['2027-03-09T10:00', 'now next later'],
    ['2027-03-09T10:39', 'now next later'],
    ['2027-03-09T10:40', 'past next later'],
    ['2027-03-09T14:30', 'past past next'],
    ['2027-03-10T10:15', 'past past past'],
  ])('at %s the talks are: %s', (now, expected) => {
    const inOrder = daysOf(talks).flatMap((day) => day.talks);
    expect(inOrder.map(standingsAt(now, talks)).join(' ')).toBe(expected);
  });

  test('a talk runs on past midnight', () => {
    expect(endOf(talk('late', '23:30', 60))).toBe('2027-03-10T00:30');
    expect(billedAt('2027-03-10T00:10', [talk('late', '23:30', 60)])).toEqual(['now late']);
  });

  test('talks that start together are all next, and those that are on never crowd out the next', () => {
    const busy = [talk('all-day', '09:00', 480), talk('a', '10:00'), talk('b', '10:00'), talk('c', '11:00')];
    expect(billedAt('2027-03-09T09:30', busy)).toEqual(['now all-day', 'next a', 'next b']);
    expect(billedAt('2027-03-09T10:10', busy)).toEqual(['now a', 'now b', 'next c']);
  });

  test('days read as they do in Tunisia, with the digits 0 to 9', () => {
    expect(languages.map((language) => dayInWords('2027-04-01', language).replace(/[,،]/, ''))).toEqual([
      'Thursday 1 April',
      'Jeudi 1er avril',
      'الخميس 1 أفريل',
    ]);
  });
});

describe('editing', () => {
  const outline = outlineOf(bundled, agendaEdits());

  test.each([{ day: '2027-02-30' }, { start: '24:00' }, { start: '9:00' }, { length: 0 }, { length: 721 }])(
    '%o is refused',
    (values) => {
      expect(afterChange(outline, { type: 'set', id: 'backups', values })).toMatchObject({
        error: { code: 'invalid' },
      });
    },
  );

  test('a new talk is given no day or time that the admin did not choose', () => {
    const parts = [{ id: 'new', values: {} }];
    const added = afterChange(outline, { type: 'add', parent: 'agenda', slot: 'talks', parts }).value;
    expect(added.parts.get('new').lacking).toEqual(['title', 'day', 'start', 'length']);
  });

  test('an agenda with no whole talk is not shown', () => {
    const { site } = editionIn('en', agendaEdits([{ id: 'untimed', title: 'Soon', day: '2027-03-09' }]));
    expect(site.pages).toEqual(editions.en.site.pages);
  });
});

test('slides hold every talk once, in time order, and one day each', () => {
  const entry = fc.record({
    day: fc.constantFrom('2027-03-09', '2027-03-10', '2028-01-01'),
    start: fc.constantFrom('08:05', '09:00', '14:30', '23:55'),
    text: fc.option(fc.lorem({ maxCount: 60 }), { nil: undefined }),
  });
  fc.assert(
    fc.property(fc.array(entry, { minLength: 1, maxLength: 30 }), (entries) => {
      const listed = entries.map((each, at) => ({ ...talk(`t${at}`, ''), ...each }));
      const page = { ...bundled.pages[0], blocks: [{ id: 'b', kind: 'agenda', talks: listed }] };
      const slides = slidesOfSource({ kind: 'block', blockId: 'b' }, { ...bundled, pages: [page] });
      const contents = slides.map(({ content }) => content);
      const starts = contents.flatMap((each) => each.talks.map(({ start }) => `${each.day} ${start}`));
      expect(starts).toEqual(listed.map(({ day, start }) => `${day} ${start}`).sort());
      expect(Math.max(...contents.map((each) => each.talks.length))).toBeLessThanOrEqual(5);
    }),
    { seed: 7, numRuns: 50 },
  );
});

describe('the attract loop', () => {
  const slideAt = (now: string, language: Language = 'en') =>
    attractSlides(shown[language].site, now).find(({ look }) => look === 'talks');

  test.each([
    ['2027-03-09T10:05', 'en', ['Until 10:40', 'Today at 14:00']],
    ['2027-03-09T14:10', 'en', ['Until 14:30', 'Tomorrow at 09:30']],
    ['2027-03-05T12:00', 'en', ['Tuesday 9 March at 10:00']],
    ['2027-03-09T18:00', 'fr', ['Demain à 09:30']],
    ['2027-03-09T18:00', 'ar', ['غدًا على الساعة 09:30']],
  ])('at %s, in %s, it says %j', (now, language, expected) => {
    const said = slideAt(now, language).billed.map((each) => whenBilled(each, now, shown[language].wording));
    expect(said.map(withoutIsolates)).toEqual(expected);
  });

  test('its label comes translated', () => {
    expect(slideAt('2027-03-09T10:05', 'fr').link.label).toBe('Présentations sur ce stand');
  });

  test('the slide drops out after the last talk, and a loop of nothing else shows Home', () => {
    const [over, { site }] = ['2027-03-10T10:15', shown.en];
    expect(slideAt(over)).toBeUndefined();
    const attract = site.navigation.attract.filter(({ section }) => section === 'agenda');
    const alone = attractSlides({ ...site, navigation: { ...site.navigation, attract } }, over);
    expect(alone.map(({ link }) => link.to)).toEqual(['/']);
  });
});

describe('search and the chat', () => {
  const search = new SiteSearch(shown.en);
  for (const language of ['fr', 'ar']) search.learn(shown[language]);
  const answers = new SiteAnswers(search);
  const ask = (question: string, now = '2027-03-09T12:00') => answers.answer(question, now);

  test.each([
    ['backups that restore', 'backups'],
    ['Amel', 'first-hour'],
  ])('a search for "%s" leads to the talk', (query, item) => {
    expect(search.find(query).hits[0].entry.item).toBe(item);
  });

  test.each([
    'When is the next talk?',
    'any talks today',
    'what is on the agenda',
    'who is speaking next?',
    'C’est quand la prochaine présentation ?',
    'à quelle heure est la prochaine conférence',
    'متى المحاضرة القادمة؟',
    'وقتاش العرض القادم',
  ])('"%s" is answered by the clock', (question) => {
    expect(ask(question)).toMatchObject({
      quote: 'Next · Today at 14:00\nPasskeys in practice\nKarim Sample',
      section: 'agenda',
      item: 'passkeys',
    });
  });

  test('after the last talk, the chat says so', () => {
    expect(ask('When is the next talk?', '2027-03-11T09:00').quote).toBe('All the talks have ended.');
  });

  test.each(['When is the ransomware talk?', 'When does Amel speak?', 'Who is Amel Sample?'])(
    '"%s" quotes that talk, with its line breaks',
    (question) => {
      expect(ask(question).quote).toBe(
        'Ransomware: the first hour\nTuesday 9 March · 10:00 to 10:40 · Amel Sample · Stand B12\nWho to call.\nWhat to unplug.',
      );
    },
  );

  test('other questions are answered as they are without an agenda', () => {
    const without = new SiteAnswers(searchIn('en'));
    for (const question of [
      'Can we talk now?',
      'I want to talk to someone today',
      'Do you speak French?',
      'Can I schedule a demo?',
      'We were hit by ransomware, what do we do?',
      'Do you handle ransomware?',
      'Do you test backups?',
      'Do you support passkeys?',
      'ما هي العروض',
    ])
      expect.soft(ask(question)?.section, question).toBe(without.answer(question)?.section);
  });
});
