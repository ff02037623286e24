import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { afterChange } from '@shared/content/changes';
import { outlineOf } from '@shared/content/outline';
import { overlay } from '@shared/content/overlay';
import { resolve } from '@shared/content/resolve';
import { content } from '@shared/content/site';
import { readBundledContent } from '../../../src/main/content/bundled-site';

const bundled = readBundledContent('resources');
const [story, secondStory] = bundled.collections.stories;
const [client] = bundled.collections.clients;
const blocks = bundled.pages.flatMap((page) => page.blocks);
const pageAt = (path: string, site = bundled) => site.pages.find((page) => page.path === path);

const set = (id: string, values) => ({ type: 'set', id, values });
const hide = (...ids: string[]) => ({ type: 'hide', ids, isHidden: true });
const add = (parent: string, slot: string, id: string, values = {}) => ({
  type: 'add',
  parent,
  slot,
  parts: [{ id, values }],
});

const ownStory = {
  name: 'Ours',
  industry: 'Ports',
  project: 'A',
  results: 'B',
  testimonial: 'C',
  representative: 'D',
};

function changed(release, edits, change) {
  const after = afterChange(outlineOf(release, edits), change);
  return after.ok ? { ok: true, value: after.value.edits } : after;
}

function resolved(release, edits) {
  const outline = outlineOf(release, edits);
  return { ...resolve(outline), conflicts: outline.conflicts };
}

function editsFrom(...changes) {
  return changes.reduce((edits, change) => {
    const after = changed(bundled, edits, change);
    expect(after, JSON.stringify(change)).toMatchObject({ ok: true });
    return after.value;
  }, {});
}

const siteAfter = (...changes) => resolved(bundled, editsFrom(...changes)).site;
const releaseWith = (...stories) => ({ ...bundled, collections: { ...bundled.collections, stories } });

function everything(value): object[] {
  return typeof value === 'object' ? [value, ...Object.values(value).flatMap(everything)] : [];
}

test('an empty overlay changes nothing', () => {
  const { site, documents, conflicts } = resolved(bundled, {});
  expect({ ...site, documents }).toEqual(bundled);
  expect(conflicts).toEqual([]);
});

describe('an upgrade', () => {
  const edits = editsFrom(set(story.id, { results: 'Ours' }));

  test('refreshes what was not edited and keeps what was', () => {
    const { site, conflicts } = resolved(releaseWith({ ...story, project: 'Newer' }), edits);
    expect(site.collections.stories).toEqual([{ ...story, project: 'Newer', results: 'Ours' }]);
    expect(conflicts).toEqual([]);
  });

  test('of the same field loses to the edit, which is listed until it is confirmed', () => {
    const release = releaseWith({ ...story, results: 'Newer' });
    const { site, conflicts } = resolved(release, edits);
    expect(site.collections.stories[0].results).toBe('Ours');
    expect(conflicts).toEqual([{ id: story.id, field: 'results', reason: 'changed' }]);
    expect(
      resolved(release, changed(release, edits, set(story.id, { results: 'Ours' })).value).conflicts,
    ).toEqual([]);
  });

  test('that drops a target leaves its edit listed, through later edits', () => {
    const later = changed(releaseWith(), edits, set(client.id, { name: 'Other' })).value;
    expect(resolved(releaseWith(), later).conflicts).toEqual([
      { id: story.id, field: 'results', reason: 'gone' },
    ]);
    expect(resolved(bundled, later).site.collections.stories[0].results).toBe('Ours');
  });

  test('puts a new item after its neighbour, in a list that was reordered and added to', () => {
    const reordered = editsFrom(add('collections', 'stories', 'own', ownStory), {
      type: 'move',
      id: story.id,
      to: 99,
    });
    const release = releaseWith(story, secondStory, { ...story, id: 'fresh' });
    expect(resolved(release, reordered).site.collections.stories.map(({ id }) => id)).toEqual([
      secondStory.id,
      'fresh',
      'own',
      story.id,
    ]);
  });
});

test.each([
  ['name', '', 'invalid'],
  ['name', 7, 'invalid'],
  ['logo', 'logo.svg', 'invalid'],
  ['sample', false, 'invalid'],
  ['slogan', 'Hello', 'gone'],
  ['constructor', 'Hello', 'gone'],
])('a stored %s of %j is listed as %s and not applied', (field, value, reason) => {
  const { site, conflicts } = resolved(bundled, { [story.id]: { [field]: { value } } });
  expect(site.collections).toEqual(bundled.collections);
  expect(conflicts).toEqual([{ id: story.id, field, reason }]);
});

test('the bundled text typed back is no edit, and text from Word arrives plain', () => {
  expect(editsFrom(set(story.id, { name: 'Ours' }), set(story.id, { name: story.name }))).toEqual({});
  const pasted = siteAfter(
    set(story.id, { name: ' Two\r\nlines\u00a0\u200b ', project: 'One\r\n\r\nTwo\u0007' }),
  );
  expect(pasted.collections.stories[0]).toMatchObject({ name: 'Two lines', project: 'One\n\nTwo' });
});

test('a story is a sample until its name, quote, results and signatory are replaced, and one’s own never is', () => {
  const sampleMarks = (...changes) => siteAfter(...changes).collections.stories.map(({ sample }) => sample);
  expect(sampleMarks(set(story.id, { name: 'Ours' }))[0]).toBe(true);
  const quoted = { name: 'Ours', testimonial: 'Real words' };
  expect(sampleMarks(set(story.id, quoted))[0]).toBe(true);
  expect(sampleMarks(set(story.id, { ...quoted, results: 'Passed', representative: 'Nour' }))[0]).toBe(false);
  expect(sampleMarks(add('collections', 'stories', 'own', ownStory))).toEqual([true, true, false]);
  expect(siteAfter(set(client.id, { name: 'Ours' })).collections.clients[0].sample).toBe(false);
});

describe('hiding', () => {
  test('a page takes its links, its redirect’s links and its place in the menus with it', () => {
    const path = '/services/advisory-consulting';
    const targets = everything({ ...siteAfter(hide(pageAt(path).id)), redirects: [] })
      .filter((each) => 'label' in each)
      .map(({ to }) => to);
    expect(targets).not.toContain(path);
    expect(targets).not.toContain('/services/consulting');
  });

  test('a menu’s own page makes the menu open on its next', () => {
    const menu = siteAfter(hide(pageAt('/services').id)).navigation.main.find(
      ({ id }) => id === 'menu.services',
    );
    expect([menu.to, menu.items[0].to]).toEqual(['/services/mssp', '/services/mssp']);
  });

  test('a block takes the links to it, and all of a list takes its heading', () => {
    const { selfCheck } = bundled.navigation;
    const site = siteAfter(hide(selfCheck.section, ...bundled.collections.clients.map(({ id }) => id)));
    expect(site.navigation.selfCheck).toBeUndefined();
    expect(site.pages.flatMap((page) => page.blocks).map(({ kind }) => kind)).not.toContain('logos');
  });

  test('a page takes an invitation that led only there, and then the links to that', () => {
    const toInvitation = add('navigation', 'quickLinks', 'own', {
      label: 'Check',
      to: '/',
      section: 'home.self-check',
    });
    const idsAfter = (...changes) => everything(siteAfter(toInvitation, ...changes)).map(({ id }) => id);
    const remains = (ids) => ['home.self-check', 'own'].filter((id) => ids.includes(id));
    expect(remains(idsAfter(hide(pageAt('/zero-trust').id)))).toEqual([]);

    const { actions } = blocks.find(({ id }) => id === 'home.self-check');
    expect(remains(idsAfter(hide(actions[0].id)))).toEqual(['home.self-check', 'own']);
  });

  test('a page leaves it whole in the editor’s preview', () => {
    const page = pageAt('/careers');
    const outline = outlineOf(bundled, editsFrom(hide(page.id)));
    expect(pageAt('/careers', resolve(outline).site)).toBeUndefined();
    expect(pageAt('/careers', resolve(outline, { revealed: outline.parts.get(page.id) }).site)).toEqual(page);
  });

  test('a column takes its cells', () => {
    const table = blocks.find(({ kind }) => kind === 'table');
    const after = everything(siteAfter(hide(table.columns[1].id))).find(({ id }) => id === table.id);
    expect(after.rows[0].cells).toEqual(table.rows[0].cells.toSpliced(1, 1));
  });
});

test('a page moved in the main menu moves in the footer too', () => {
  const { items } = bundled.navigation.main.find(({ id }) => id === 'menu.services');
  const { navigation } = siteAfter({ type: 'move', id: items.at(-1).id, to: 0 });
  expect(navigation.services[0].to).toBe('/services/advisory-consulting');
});

const diagram = blocks.find(({ kind, items }) => kind === 'diagram' && items.length === 6);
const home = pageAt('/');

describe('the words that take turns in a title', () => {
  const [hero] = home.blocks;
  const heroAfter = (...changes) => pageAt('/', siteAfter(...changes)).blocks[0];
  const hideWords = hide(...hero.words.map(({ id }) => id));

  test('go when the title has no place for them', () => {
    expect(heroAfter(set(hero.id, { title: 'Ours' }))).not.toHaveProperty('words');
    expect(heroAfter(set(hero.id, { title: 'Our {word}' })).words).toEqual(hero.words);
  });

  test('leave no {word} behind when all are hidden', () => {
    expect(heroAfter(hideWords).title).toBe('We defend your');
    expect(heroAfter(hideWords, set(hero.id, { title: '{word}' })).title).toBe(home.title);
  });
});

test('the footer’s line about the provider can be reworded or left out', () => {
  expect(siteAfter(set('navigation', { blurb: 'Ours' })).navigation.blurb).toBe('Ours');
  expect(siteAfter(set('navigation', { blurb: '' })).navigation).not.toHaveProperty('blurb');
});

test.each([
  ['hiding Home', hide(home.id), 'invalid'],
  ['hiding a page’s heading', hide(home.blocks[0].id), 'invalid'],
  ['moving a block above the heading', { type: 'move', id: home.blocks[2].id, to: 0 }, 'invalid'],
  ['a diagram of two nodes', hide(...diagram.items.slice(2).map(({ id }) => id)), 'too-few'],
  ['a diagram of seven', add(diagram.id, 'items', 'own'), 'too-many'],
  ['a PDF with no file', add('collections', 'resources', 'own'), 'invalid'],
  ['an id that is taken', add('collections', 'clients', client.id), 'invalid'],
  ['an empty name', set(client.id, { name: ' ' }), 'invalid'],
])('%s is refused', (_what, change, error) => {
  expect(changed(bundled, {}, change)).toEqual({ ok: false, error: { code: error } });
});

describe('whatever is edited', () => {
  // A few pages, so that random changes often meet, and the properties run quickly.
  const small = {
    ...bundled,
    documents: [],
    pages: ['/', '/contact', '/zero-trust', '/services/mssp'].map((path) => pageAt(path)),
  };
  const junk = fc.oneof(
    fc.string({ unit: 'grapheme' }),
    fc.constantFrom(null, true, 3, '/contact', '/nowhere', 'cloud', 'light', '/uploads/a.png'),
  );
  const choices = fc.array(fc.record({ type: fc.nat(5), part: fc.nat(), which: fc.nat(20), value: junk }), {
    maxLength: 12,
    size: 'max',
  });

  function changeFor(edits, { type, part: at, which, value }, step: number) {
    const all = [...outlineOf(small, edits).parts.values()];
    const pool = [all, all.filter(({ id }) => id in edits), all.filter(({ slots }) => slots.length > 0)][
      type > 3 ? 2 : at % 2
    ];
    const { id, fields, slots } = pool[at % pool.length] ?? all[0];
    return [
      set(id, { [fields[which % fields.length]?.name]: value }),
      { type: 'hide', ids: [id], isHidden: which > 3 },
      { type: 'move', id, to: which % 5 },
      { type: 'revert', id },
      add(id, slots[which % slots.length]?.name, `own-${step}`),
      hide(id),
    ][type];
  }
  const edited = choices.map((made) =>
    made.reduce(
      (edits, choice, step) => changed(small, edits, changeFor(edits, choice, step)).value ?? edits,
      {},
    ),
  );

  function expectSound({ site, documents }) {
    expect(content.safeParse({ ...site, documents }).error).toBeUndefined();
    for (const page of site.pages) expect(page.blocks[0].kind).toBe('hero');
    for (const { to, section } of everything(site).filter((each) => 'to' in each && 'label' in each)) {
      const page = pageAt(site.navigation.redirects.find(({ from }) => from === to)?.to ?? to, site);
      expect(
        page?.blocks.some(({ id }) => id === (section ?? id)),
        `${to} ${section}`,
      ).toBe(true);
    }
  }

  test('the site is valid with no dead link, every edit is applied, and reverting all restores it', () => {
    fc.assert(
      fc.property(edited, (edits) => {
        const result = resolved(small, overlay.parse(JSON.parse(JSON.stringify(edits))));
        expectSound(result);
        expect(result.conflicts).toEqual([]);
        expect(changed(small, edits, { type: 'revert', id: 'site' }).value).toEqual({});
      }),
      { numRuns: 60 },
    );
  });

  test('reverting a field undoes its edit', () => {
    fc.assert(
      fc.property(
        edited,
        fc.nat(),
        fc.string({ minLength: 1, unit: fc.constantFrom(...'aé<ش') }),
        (edits, at, words) => {
          const parts = [...outlineOf(small, edits).parts.values()].filter(
            (part) => part.bundled?.title && !edits[part.id]?.title,
          );
          const { id } = parts[at % parts.length];
          const after = changed(small, edits, set(id, { title: words })).value;
          expect(outlineOf(small, after).parts.get(id).values.title).toBe(words);
          expect(changed(small, after, { type: 'revert', id, field: 'title' }).value).toEqual(edits);
        },
      ),
      { numRuns: 30 },
    );
  });

  test('even in a garbled overlay, each edit is applied or listed, and the site is valid', () => {
    const known = fc.constantFrom(
      ...[...outlineOf(small, {}).parts.keys()].filter((_id, at) => at % 9 === 0),
      'own',
      'collections',
    );
    const field = fc.constantFrom(
      'title',
      'text',
      'to',
      'icon',
      'hidden',
      'items',
      'blocks',
      'addedTo',
      'kind',
      'name',
    );
    const value = fc.oneof(
      junk,
      fc.array(known),
      fc.record({ parent: known, slot: fc.constantFrom('items', 'clients', 'blocks', 'points') }),
    );
    fc.assert(
      fc.property(fc.dictionary(known, fc.dictionary(field, fc.record({ value }))), (edits) => {
        const { parts, conflicts } = outlineOf(small, edits);
        expectSound(resolved(small, edits));
        for (const [id, fields] of Object.entries(edits)) {
          for (const [name, edit] of Object.entries(fields)) {
            if (conflicts.some((each) => each.id === id && each.field === name)) continue;
            const part = parts.get(id);
            if (name === 'hidden') expect(part.isHidden).toBe(true);
            else if (name === 'addedTo') expect(part.parent.part.id).toBe(edit.value.parent);
            else if (name in part.children) expect(edit.value).toBeInstanceOf(Array);
            else expect(part.values[name] ?? '').not.toBe(part.bundled?.[name] ?? null);
          }
        }
      }),
      { numRuns: 60 },
    );
  });
});

test('changes made together are all made, or none is', () => {
  const together = (name: string) => ({
    type: 'together',
    steps: [set(client.id, { name: 'Ours' }), add('collections', 'clients', 'own', { name })],
  });
  const { clients } = siteAfter(together('Theirs')).collections;
  expect([clients[0].name, clients.at(-1).name]).toEqual(['Ours', 'Theirs']);
  expect(changed(bundled, {}, together(''))).toEqual({ ok: false, error: { code: 'invalid' } });
});
