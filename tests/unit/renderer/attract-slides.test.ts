import { expect, test } from 'vitest';
import { outlineOf } from '@shared/content/outline';
import { resolve } from '@shared/content/resolve';
import { attractSlides, slideAt } from '@/features/visitor/kiosk/attract-slides';
import { readBundledContent } from '../../../src/main/content/bundled-site';

const now = '2027-03-09T10:00';
const bundled = readBundledContent('resources');
const last = bundled.pages.find(({ path }) => path === '/').blocks[0].words.at(-1).text;

test.each([
  ['We guard your {word}', `We guard your [${last}]`],
  ['Your {word} is safe', `Your ${last} is safe`],
  ['Safe hands', 'Safe hands'],
])('the title "%s" reads "%s" in the attract loop', (value, expected) => {
  const [{ title, word }] = attractSlides(
    resolve(outlineOf(bundled, { 'home.hero': { title: { value } } })).site,
    now,
  );
  expect(word ? `${title}[${word}]` : title).toBe(expected);
});

const slidesWith = (edits) => attractSlides(resolve(outlineOf(bundled, edits)).site, now);
const hidden = { hidden: { value: true } };

test('the loop has four looks, and a question stays twice as long as the others', () => {
  const slides = slidesWith({});
  expect([0, 1, 2, 3, 4, 5, 6].map((beat) => slideAt(slides, beat).look).join(' ')).toBe(
    'picture challenge figure picture question question picture',
  );
  expect(slideAt(slides, slides.length + 1)).toBe(slides[0]);
});

test('a figure and a question are those of the site as it is edited', () => {
  const slides = slidesWith({
    'home.why-choose.threat-detection-rate': hidden,
    'home.why-choose.average-response-time': { value: { value: '9 min' } },
    'zero-trust.self-check.data.do-you-know': { text: { value: 'Where is your data?' } },
  });
  expect(slides.find(({ look }) => look === 'figure').figures.map(({ value }) => value)).toEqual([
    '9 min',
    '50+',
  ]);
  expect(slides.find(({ look }) => look === 'question').question.text).toBe('Where is your data?');
});

test('a slide goes with what it is drawn from', () => {
  const slides = slidesWith({
    'zero-trust.self-check': hidden,
    'home.why-choose': hidden,
    'hall-of-fame': hidden,
  });
  expect(new Set(slides.map(({ look }) => look))).toEqual(new Set(['picture']));
});
