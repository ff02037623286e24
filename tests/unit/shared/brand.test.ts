import { readFileSync } from 'node:fs';
import { differenceEuclidean, oklch as toOklch, wcagContrast as contrast } from 'culori';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readCoordinates } from '@shared/brand/coordinates';
import { adjustmentOf, brandTokens, shadesOf } from '@shared/brand/shades';
import { defaultSettings, settings, withDefaults } from '@shared/settings/settings';
import { describe } from '@shared/wording/describe';

const tokens = readFileSync('src/renderer/src/styles/tokens.css', 'utf8');
const token = (name: string) => new RegExp(`--${name}: (.+);`).exec(tokens)![1];
const anyColor = fc.integer({ min: 0, max: 0xffffff }).map((rgb) => `#${rgb.toString(16).padStart(6, '0')}`);

const papers = ['white', 'navy-100', 'navy-200'].map(token);
const navies = [950, 900, 800, 700, 600].map((step) => token(`navy-${step}`));
const least = (color: string, grounds: string[]) => Math.min(...grounds.map((each) => contrast(color, each)));
const ink = token('navy-900');

test('any colour meets AA wherever it is text or lies under text, and keeps its hue', () => {
  fc.assert(
    fc.property(anyColor, (color) => {
      const { primary, navyText, fill, onFill, mark, paperText } = shadesOf(color);
      expect(least(navyText, navies)).toBeGreaterThanOrEqual(4.5);
      expect(least(primary, navies.slice(0, 3))).toBeGreaterThanOrEqual(4.5);
      expect(least(primary, navies)).toBeGreaterThanOrEqual(3);
      expect(least(paperText, papers)).toBeGreaterThanOrEqual(4.5);
      expect(least(mark, papers.slice(0, 2))).toBeGreaterThanOrEqual(3);
      expect(contrast(onFill, fill)).toBeGreaterThanOrEqual(4.5);

      const typed = toOklch(color);
      if (typed.c < 0.05) return;
      expect(differenceEuclidean('oklab')(fill, color), 'a button is the colour itself').toBeLessThan(0.025);
      for (const shade of [primary, navyText, mark, paperText].filter((each) => each !== ink))
        expect(Math.cos(((typed.h - toOklch(shade).h) * Math.PI) / 180)).toBeGreaterThan(0.99);
    }),
    { numRuns: 500, seed: 1, examples: [['#06fe00'], ['#000000'], ['#0000ff'], ['#ffffff'], ['#777777']] },
  );
});

test.each(['#f26a00', '#ffd23f', '#a8e34b'])('%s has dark text on it, and ink in place of mud', (color) => {
  expect(shadesOf(color)).toMatchObject({ primary: color, fill: color, onFill: ink, paperText: ink });
});

test('a dark colour is itself on paper, and white gives way to ink', () => {
  const blue = '#0a1f5c';
  expect(shadesOf(blue)).toMatchObject({ fill: blue, onFill: '#ffffff', mark: blue, paperText: blue });
  expect(shadesOf('#ffffff').fill).toBe(ink);
});

test('the default colour leaves the tokens alone, and another replaces only tokens that are used', () => {
  expect(defaultSettings('')['brand.color']).toBe(token('primary'));
  expect(brandTokens(token('primary'))).toBe('');
  const replaced = brandTokens('#f26a00').match(/--[\w-]+/g);
  expect(replaced?.filter((name) => !tokens.includes(`var(${name})`))).toEqual([]);
});

test('only a colour that was adjusted is remarked on', () => {
  expect(adjustmentOf('#2fd8f2')).toBeUndefined();
  expect(describe(adjustmentOf('#8b0000'))).toContain(shadesOf('#8b0000').primary);
  expect(describe(adjustmentOf('#f26a00'))).toContain(shadesOf('#f26a00').navyText);
});

test.each(['#abc', 'ABC', ' aabbcc '])('"%s" is a colour', (typed) => {
  expect(settings.shape['brand.color'].parse(typed)).toBe('#aabbcc');
});

test.each([
  [' www.linkedin.com/company/acme ', 'https://www.linkedin.com/company/acme'],
  ['social.example/@acme', 'https://social.example/@acme'],
  ['https://social.example', 'https://social.example'],
  ['', ''],
  ['http://social.example', undefined],
  ['first.last@acme.example', undefined],
  ['acme', undefined],
  [`social.example/${'a'.repeat(280)}`, undefined],
])('the social link "%s" is stored as %s', (typed, stored) => {
  expect(settings.shape['brand.social'].safeParse(typed).data).toBe(stored);
});

test('the sample’s hotline and social link give way', () => {
  expect(withDefaults({}, 'stand')).toEqual(defaultSettings('stand'));
  const ours = { 'brand.name': 'Acme', 'brand.phone': '1' };
  expect(withDefaults(ours, '')).toMatchObject({ 'brand.hotline': '1', 'brand.social': '' });
  expect(withDefaults({ ...ours, 'brand.hotline': '' }, '')['brand.hotline']).toBe('1');
  expect(withDefaults({ ...ours, 'brand.hotline': '2' }, '')['brand.hotline']).toBe('2');
});

test.each([
  ['36.8, 10.2', { latitude: 36.8, longitude: 10.2 }],
  ['36.8,-10.2', { latitude: 36.8, longitude: -10.2 }],
  ['36,8 10,2', { latitude: 36.8, longitude: 10.2 }],
  ['33.9° S, 70.6° W', { latitude: -33.9, longitude: -70.6 }],
  ['36,8', undefined],
])('the pin in "%s"', (text, pin) => {
  expect(readCoordinates(text)).toEqual(pin);
});
