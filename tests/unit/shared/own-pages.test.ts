import { describe, expect, test } from 'vitest';
import { afterChange, change } from '@shared/content/changes';
import { gapsIn } from '@shared/content/gaps';
import { addingPage, copyOf } from '@shared/content/new-parts';
import { outlineOf } from '@shared/content/outline';
import { overlayVersion } from '@shared/content/overlay';
import { pageTypeNames } from '@shared/content/page-types';
import { resolve } from '@shared/content/resolve';
import { content } from '@shared/content/site';
import { bundledTranslations, readBundledContent } from '../../../src/main/content/bundled-site';

const bundled = readBundledContent('resources');
const translations = bundledTranslations('resources');
const untouched = outlineOf(bundled, {});

const set = (id, values, language?) => ({ type: 'set', id, values, language });
const hide = (id) => ({ type: 'hide', ids: [id], isHidden: true });
const show = (id) => ({ type: 'hide', ids: [id], isHidden: false });
const page =
  (type, more = {}) =>
  (outline) =>
    addingPage(outline, { id: 'own', type, name: 'OT Security', language: 'en', ...more });
const live = (type) => [page(type), set('own', { summary: 'Plants and pipelines.' }), show('own')];

function after(...steps) {
  return steps.reduce((outline, step) => {
    const outcome = afterChange(outline, change.parse(typeof step === 'function' ? step(outline) : step));
    expect(outcome.error).toBeUndefined();
    return outcome.value;
  }, untouched);
}

const siteOf = (outline, language = 'en') => resolve(outline, { translation: translations(language) }).site;
const pageIn = (site, id) => site.pages.find((each) => each.id === id);
const everything = (value) =>
  typeof value === 'object' ? [value, ...Object.values(value).flatMap(everything)] : [];

/** The words of all that lists a page. */
const namesOf = ({ navigation, pages }, path) => [
  ...everything(navigation).flatMap(({ to, label }) => (to === path && label ? label : [])),
  ...everything(pageIn({ pages }, 'services')).flatMap(({ link, title }) => (link?.to === path ? title : [])),
];

describe.each(pageTypeNames)('a new %s', (type) => {
  test('changes nothing for visitors until it is filled in and shown', () => {
    const draft = after(page(type));
    expect(siteOf(draft)).toEqual(siteOf(untouched));
    expect(afterChange(draft, show('own')).error).toEqual({ code: 'unfilled' });
    expect(siteOf(after(...live(type).slice(0, 2)))).toEqual(siteOf(untouched));
  });

  test('is then valid and linked to, with no stand-in words and only its own words to translate', () => {
    const outline = after(...live(type));
    const site = siteOf(outline);
    expect(content.safeParse({ ...site, documents: [] }).error).toBeUndefined();
    expect(everything(site).map(({ to }) => to)).toContain(pageIn(site, 'own').path);
    expect(JSON.stringify(site)).not.toMatch(/"New (title|text|label|value|summary)"/);
    const gaps = gapsIn(outline, ['fr'], [translations('fr')]);
    expect(gaps.map(({ part, field }) => `${part.id} ${field.name}`)).toEqual(['own title', 'own summary']);
    expect(overlayVersion(outline.edits)).toBe(2);
  });

  test('leaves nothing behind when it is removed', () => {
    const outline = after(...live(type), { type: 'revert', id: 'own' });
    expect(siteOf(outline)).toEqual(siteOf(untouched));
    expect(Object.keys(outline.edits).filter((id) => id.startsWith('own'))).toEqual([]);
  });
});

describe('a service is one record', () => {
  test('a new one’s menu entry, footer link, attract label and card follow its name in each language', () => {
    const outline = after(
      ...live('service'),
      set('own', { title: 'Plants' }),
      set('own', { title: 'Usines' }, 'fr'),
    );
    expect(namesOf(siteOf(outline), '/services/own')).toEqual(Array(4).fill('Plants'));
    expect(namesOf(siteOf(outline, 'fr'), '/services/own')).toEqual(Array(4).fill('Usines'));
  });

  test('so do a bundled one’s, but for a label that the admin worded', () => {
    const path = '/services/cloud-security';
    const site = siteOf(
      after(set('attract.cloud', { label: 'Ask us' }), set('cloud-security', { title: 'Sky' })),
    );
    expect(namesOf(site, path)).toEqual(['Sky', 'Sky', 'Ask us', 'Sky']);
    const labels = everything(site).flatMap(({ to, label }) => (to === path ? label : []));
    expect(labels.join()).not.toMatch(/cloud security/i);
  });

  test('a name that is changed in French alone is followed in French alone', () => {
    const outline = after(set('mssp', { title: 'Infogérance' }, 'fr'));
    expect(namesOf(siteOf(outline, 'fr'), '/services/mssp')).toEqual(Array(3).fill('Infogérance'));
    expect(siteOf(outline)).toEqual(siteOf(untouched));
  });

  test('a hidden one takes its cards and its sub-pages', () => {
    const site = siteOf(after(hide('cloud-security'), hide('zero-trust')));
    expect(everything(site).map(({ id }) => id)).not.toContain('services.core.cloud-security');
    expect(site.pages.filter(({ path }) => path.startsWith('/zero-trust'))).toEqual([]);
  });
});

test('Blog says “coming soon” only while it has no article', () => {
  const blogOf = (...steps) => JSON.stringify(pageIn(siteOf(after(...steps)), 'blog'));
  expect(blogOf(...live('article'))).not.toMatch(/coming soon|meantime/i);
  expect(blogOf(...live('article'))).toContain('OT Security');
  expect(blogOf(...live('article'), hide('own'))).toBe(blogOf());
});

describe('a copy', () => {
  const withoutIds = (value) => JSON.stringify(value, (key, inner) => (key === 'id' ? undefined : inner));

  test('of a page reads as the page does in French, with the admin’s translations and hiding', () => {
    const outline = after(
      set('socaas.intro', { title: 'Notre SOC' }, 'fr'),
      hide('socaas.process'),
      (last) => page('service', { copied: last.parts.get('socaas') })(last),
      show('own'),
    );
    const site = siteOf(outline, 'fr');
    expect(JSON.parse(withoutIds(pageIn(site, 'own').blocks))).toEqual(
      JSON.parse(withoutIds(pageIn(site, 'socaas').blocks)),
    );
    expect(outline.parts.get('own.blocks-1').origin.id).toBe('socaas.hero');
  });

  test('can be made of every bundled page', () => {
    for (const { id } of bundled.pages) after(page('blank', { copied: untouched.parts.get(id) }));
  });

  test('of a sample is a sample', () => {
    const copy = copyOf(untouched.parts.get(bundled.collections.stories[0].id), 'own');
    const site = siteOf(after({ type: 'add', parent: 'collections', slot: 'stories', parts: [copy] }));
    expect(site.collections.stories.at(-1)).toMatchObject({ id: 'own', sample: true });
  });
});

test('an entry with no words yet is unseen, and one that a released version stored stays as it was', () => {
  const added = after({
    type: 'add',
    parent: 'collections',
    slot: 'clients',
    parts: [{ id: 'own', values: {} }],
  });
  expect(siteOf(added)).toEqual(siteOf(untouched));
  const stored = { own: { ...added.edits.own, name: { value: 'New name' } } };
  expect(siteOf(outlineOf(bundled, stored)).collections.clients.at(-1).name).toBe('New name');
});

test.each([
  ['a second top', 'home', { kind: 'hero', layout: 'split' }],
  ['a second contact form', 'home', { kind: 'contact' }],
  ['an unknown kind', 'home', { kind: 'marquee' }],
  ['a layout of another kind', 'home', { kind: 'cards', layout: 'hub' }],
  ['a block in a bundled PDF', bundled.documents[0].id, { kind: 'stats' }],
])('%s is refused', (_what, parent, values) => {
  expect(
    afterChange(untouched, { type: 'add', parent, slot: 'blocks', parts: [{ id: 'own', values }] }).ok,
  ).toBe(false);
});
