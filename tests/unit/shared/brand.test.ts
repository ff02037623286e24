import { readFileSync } from 'node:fs';
import { formatHex as toHex, oklch as toOklch, wcagContrast as contrast } from 'culori';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readCoordinates } from '@shared/brand/coordinates';
import { adjustmentOf, shadesOf } from '@shared/brand/shades';
import { defaultSettings, settings, withDefaults } from '@shared/settings/settings';
import { describe } from '@shared/wording/describe';

const tokens = readFileSync('src/renderer/src/styles/tokens.css', 'utf8');
const token = (name: string) => new RegExp(`--${name}: (.+);`).exec(tokens)![1];
const anyColor = fc.integer({ min: 0, max: 0xffffff }).map((rgb) => `#${rgb.toString(16).padStart(6, '0')}`);

test('any colour meets AA on every navy and every paper, and keeps its hue', () => {
  expect(token('primary-deep')).toBe('oklch(from var(--primary) 0.46 calc(c * 0.8) h)');
  fc.assert(
    fc.property(anyColor, (color) => {
      const { primary, deep } = shadesOf(color);
      const [typed, shown] = [toOklch(color), toOklch(primary)];
      const onPaper = deep ?? toHex({ ...shown, l: 0.46, c: shown.c * 0.8 });
      for (const navy of [950, 900, 800, 700, 600])
        expect(contrast(primary, token(`navy-${navy}`))).toBeGreaterThanOrEqual(4.5);
      for (const paper of ['white', 'navy-100', 'navy-200'])
        expect(contrast(onPaper, token(paper))).toBeGreaterThanOrEqual(4.5);
      if (typed.c > 0.04) expect(Math.cos(((typed.h - shown.h) * Math.PI) / 180)).toBeGreaterThan(0.995);
    }),
    { numRuns: 1000, examples: [['#06fe00'], ['#000000'], ['#0000ff']] },
  );
});

test('only a colour that was adjusted is remarked on', () => {
  expect(shadesOf(defaultSettings('')['brand.color'])).toEqual({ primary: token('primary') });
  expect(adjustmentOf('#2fd8f2')).toBeUndefined();
  expect(describe(adjustmentOf('#8b0000'))).toContain(shadesOf('#8b0000').primary);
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
