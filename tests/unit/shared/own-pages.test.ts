import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { addingLimits } from '@shared/content/add-parts';
import { afterChange } from '@shared/content/changes';
import { gapsIn } from '@shared/content/gaps';
import { copyOf } from '@shared/content/new-parts';
import { outlineOf } from '@shared/content/outline';
import { overlayVersion } from '@shared/content/overlay';
import { pageTypeNames } from '@shared/content/page-types';
import { content } from '@shared/content/site';
import {
  after,
  bundled,
  everything,
  hide,
  live,
  own,
  page,
  pageIn,
  set,
  show,
  siteOf,
  translations,
  untouched,
} from '../../support/editing';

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
    expect(outline.edits).toEqual({});
  });

  test('stays listed when the menus and the page that lists it are reverted', () => {
    const reverts = ['navigation', 'services', 'cases', 'blog', 'careers'].map((id) => ({
      type: 'revert',
      id,
    }));
    const linksIn = (outline) => everything(siteOf(outline)).filter(({ to }) => to?.endsWith('/own')).length;
    expect(linksIn(after(...live(type), ...reverts))).toBe(linksIn(after(...live(type))));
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

  test('a headline gives up the old name', () => {
    const site = siteOf(after(set('socaas', { title: 'Night Watch' }), set('mssp', { title: 'Run' })));
    expect(pageIn(site, 'socaas').blocks[0].title).toBe('Night Watch');
    expect(JSON.stringify(pageIn(site, 'mssp').blocks[0])).not.toMatch(/MSSP/);
  });

  test('a card has its page’s picture until the admin declines it', () => {
    const cardOf = (...steps) =>
      everything(siteOf(after(...live('service'), ...steps))).find(({ id }) => id === 'own.card');
    expect(cardOf(set('own.blocks-1', { art: 'bank' })).art).toBe('bank');
    expect(cardOf(set('own.card', { art: null }))).not.toHaveProperty('art');
  });

  test('a card on the page that it leads to is no vicious circle', () => {
    const link = { id: 'loop.link', values: { label: 'Again', to: '/services/own' } };
    const card = { id: 'loop', values: {}, children: { link: [link] } };
    const site = siteOf(
      after(...live('service'), { type: 'add', parent: 'own.blocks-3', slot: 'items', parts: [card] }),
    );
    expect(pageIn(site, 'own').blocks[1].items).toMatchObject([{ title: 'OT Security' }]);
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

  test('visitors are asked about it by its name, and not once it is hidden', () => {
    const [{ choices }] = siteOf(after(hide('secure-telecom'), set('socaas', { title: 'Watch' }))).leadForm
      .questions;
    expect(choices[0].label).toBe('Watch');
    expect(choices.map(({ id }) => id)).not.toContain('question.interest.telecom');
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
    const [hero, ...rest] = JSON.parse(withoutIds(pageIn(site, 'socaas').blocks));
    expect(JSON.parse(withoutIds(pageIn(site, 'own').blocks))).toEqual([
      { ...hero, title: 'OT Security' },
      ...rest,
    ]);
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

test('a page past the limit is refused', () => {
  const blank = (at: number) => page('blank', { id: `own-${at}` })(untouched).steps[0];
  const full = after({
    type: 'together',
    steps: Array.from({ length: addingLimits.pages }, (_, at) => blank(at)),
  });
  expect(afterChange(full, page('blank')(full)).error).toEqual({ code: 'too-many' });
});

describe('after an upgrade', () => {
  const { edits } = after(...live('service'), own('home', 'Figures', 'figures', 2));
  const withPages = (change) => ({ ...bundled, pages: bundled.pages.flatMap(change) });
  const conflictsOf = (outline) => [
    ...new Set(outline.conflicts.map(({ id }) => id.replace(/\.link.*/, ''))),
  ];

  test('a page outlives the block and the menu that listed it, which are named', () => {
    const release = withPages((each) => ({
      ...each,
      blocks: each.blocks.filter(({ id }) => id !== 'services.core'),
    }));
    const main = bundled.navigation.main.filter(({ id }) => id !== 'menu.services');
    const outline = outlineOf({ ...release, navigation: { ...bundled.navigation, main } }, edits);
    expect(siteOf(outline).navigation.services.at(-1)).toMatchObject({
      label: 'OT Security',
      to: '/services/own',
    });
    expect(conflictsOf(outline)).toEqual(['own.in-items', 'own.card']);
    expect(afterChange(outline, page('service', { id: 'next' })(outline)).ok).toBe(true);
    expect(afterChange(outline, { type: 'revert', id: 'own' }).value.conflicts).toEqual([]);
  });

  test('a block whose page is gone is kept, and is discarded in one step', () => {
    const { edits } = after(own('careers', 'Figures', 'figures', 1));
    const outline = outlineOf(
      withPages((each) => (each.id === 'careers' ? [] : each)),
      edits,
    );
    expect(outline.conflicts).toContainEqual({ id: 'figures', field: 'addedTo', reason: 'gone' });
    const discarded = afterChange(outline, { type: 'revert', id: 'figures', field: 'addedTo' }).value;
    expect(Object.keys(discarded.edits)).toEqual(['careers']);
  });

  test('a block keeps its place among new and vanished ones', () => {
    const fresh = { id: 'home.fresh', kind: 'prose', layout: 'article', text: 'Fresh.' };
    const release = withPages((each) =>
      each.id === 'home' ? { ...each, blocks: each.blocks.toSpliced(2, 1, fresh) } : each,
    );
    const order = outlineOf(release, edits)
      .parts.get('home')
      .children.blocks.map(({ id }) => id);
    expect(order.slice(0, 4)).toEqual(['home.hero', 'home.intro', 'home.fresh', 'figures']);
  });

  test('a newly required picture gets a default, and newly required words make a draft', () => {
    const without = (id: string, field: string) => {
      const rest = Object.fromEntries(Object.entries(edits[id]).filter(([name]) => name !== field));
      return outlineOf(bundled, { ...edits, [id]: rest });
    };
    expect(pageIn(siteOf(without('own.blocks-1', 'art')), 'own').blocks[0].art).toBe('workshop');
    const waiting = without('own', 'summary');
    expect(waiting.parts.get('own').lacking).toEqual(['summary']);
    expect(everything(siteOf(waiting)).filter(({ id }) => id?.startsWith('own'))).toEqual([]);
  });

  test('a bundled page of the same name stands beside it', () => {
    const hero = { id: 'ot-security.hero', kind: 'hero', layout: 'split', title: 'Theirs', art: 'cloud' };
    const theirs = {
      id: 'ot-security',
      path: '/services/ot-security',
      title: 'OT Security',
      summary: 'New.',
      blocks: [hero],
    };
    const outline = outlineOf({ ...bundled, pages: [...bundled.pages, theirs] }, edits);
    expect(outline.conflicts).toEqual([]);
    const namesakes = siteOf(outline).pages.filter(({ title }) => title === 'OT Security');
    expect(namesakes.map(({ path }) => path)).toEqual(['/services/ot-security', '/services/own']);
  });
});

test('the pages, the draft and the table that the first release with own pages stored still show as they did', () => {
  const { edits } = JSON.parse(readFileSync('tests/fixtures/data-format-2-own-pages/content.json', 'utf8'));
  const outline = outlineOf(bundled, edits);
  const site = siteOf(outline, 'fr');
  expect(outline.conflicts).toEqual([]);
  expect(namesOf(site, '/services/own')).toEqual(Array(4).fill('Sécurité industrielle'));
  expect(pageIn(site, 'own').blocks[2]).toHaveProperty('title', 'Ce que vous obtenez');
  expect(pageIn(site, 'careers').blocks[1].rows).toHaveLength(3);
  expect([outline.parts.get('news').isNew, pageIn(site, 'news')]).toEqual([true, undefined]);
});
