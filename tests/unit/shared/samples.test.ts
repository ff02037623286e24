import { expect, test } from 'vitest';
import { outlineOf } from '@shared/content/outline';
import { samplesIn } from '@shared/brand/samples';
import { withDefaults } from '@shared/settings/settings';
import { readBundledContent } from '../../../src/main/content/bundled-site';

const bundled = readBundledContent('resources');
const { clients, vendors, testimonials, stories } = bundled.collections;
const caseStudies = bundled.pages.filter(({ path }) => path.startsWith('/case-study/'));
const [caseStudy] = caseStudies;
const hidden = { hidden: { value: true } };
const idsOf = (parts: { id: string }[]) => parts.map(({ id }) => id);

const samplesAfter = (edits = {}, chosen = {}) =>
  samplesIn(outlineOf(bundled, edits), withDefaults(chosen, 'Stand'));

/** The ids that have left the list. */
function settledBy(edits, chosen = {}) {
  const left = idsOf(samplesAfter(edits, chosen));
  return idsOf(samplesAfter()).filter((id) => !left.includes(id));
}

test('as shipped, the brand, every invented entry and each case study are samples', () => {
  const brand = ['name', 'logo', 'color', 'phone', 'hotline', 'email', 'address', 'latitude', 'social'];
  expect(idsOf(samplesAfter())).toEqual([
    ...brand.map((key) => `brand.${key}`),
    ...idsOf([...clients, ...vendors, ...testimonials, ...stories, ...caseStudies]),
  ]);
});

test('a name takes the logo and the social link off the list too, and a phone the hotline', () => {
  expect(settledBy({}, { 'brand.name': 'Acme' })).toEqual(['brand.name', 'brand.logo', 'brand.social']);
  expect(settledBy({}, { 'brand.phone': '+33 1 99 00 12 34' })).toEqual(['brand.phone', 'brand.hotline']);
});

test('an invented quote under a real name stays, under that name', () => {
  const [{ id }] = testimonials;
  const name = { value: 'Nour' };
  expect(samplesAfter({ [id]: { name } })).toContainEqual(
    expect.objectContaining({ kind: 'testimonials', id, name: 'Nour' }),
  );
  expect(settledBy({ [id]: { name, company: { value: 'Acme' }, quote: { value: 'Real words' } } })).toEqual([
    id,
  ]);
});

test('what visitors cannot see is not listed', () => {
  const [{ category }] = vendors;
  expect(settledBy({ [clients[0].id]: hidden, [caseStudy.id]: hidden })).toEqual([
    clients[0].id,
    caseStudy.id,
  ]);
  expect(settledBy({ [category]: hidden })).toEqual(
    idsOf(vendors.filter((each) => each.category === category)),
  );
});

test('a case study leaves neither for a new title nor for a new picture', () => {
  const [hero] = caseStudy.blocks;
  expect(settledBy({ [hero.id]: { title: { value: 'Ours' }, art: { value: '/uploads/ours.png' } } })).toEqual(
    [],
  );
});
