import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { addingLimits } from '@shared/content/add-parts';
import { blockTemplates } from '@shared/content/block-templates';
import { blockKinds } from '@shared/content/blocks';
import { afterChange, change } from '@shared/content/changes';
import { isSingleKind } from '@shared/content/form';
import { addingBlock, addingCopy, addingPage } from '@shared/content/new-parts';
import { outlineOf } from '@shared/content/outline';
import { overlay } from '@shared/content/overlay';
import { pageTypeNames } from '@shared/content/page-types';
import { resolve } from '@shared/content/resolve';
import { content } from '@shared/content/site';
import { slidesOfSource } from '@shared/tours/slides';
import {
  after,
  bundled,
  everything,
  filling,
  hide,
  own,
  pageIn,
  set,
  show,
  siteOf,
  translations,
  untouched,
} from '../../support/editing';

/** A few pages, so that changes often meet, and are quick. */
const kept = ['home', 'contact', 'services', 'cloud-security', 'blog', 'careers'];
const small = outlineOf(
  { ...bundled, documents: [], pages: bundled.pages.filter(({ id }) => kept.includes(id)) },
  {},
);

const blockIn = (outline, id: string) => everything(siteOf(outline).pages).find((each) => each.id === id);

test('the gallery has every kind that a page may have more than once', () => {
  const offered = new Set(blockTemplates.map(({ template }) => template.kind));
  expect(offered).toEqual(new Set(Object.keys(blockKinds).filter((kind) => !isSingleKind(kind))));
});

test.each(blockTemplates)('“$name” is unseen until it is filled in and shown', ({ name, template }) => {
  const next = (outline, step) => afterChange(outline, change.parse(step)).value;
  const draft = next(small, own('careers', name, 'own', 1)(small));
  const filled = next(draft, filling('own')(draft));
  expect(blockIn(filled, 'own')).toBeUndefined();

  const site = siteOf(next(filled, show('own')));
  expect(pageIn(site, 'careers').blocks[1]).toMatchObject({ id: 'own', kind: template.kind });
  expect(content.safeParse({ ...site, documents: [] }).error).toBeUndefined();
  expect(slidesOfSource({ kind: 'block', blockId: 'own' }, site)).not.toEqual([]);
});

test('a list cannot be shown with a title alone, and can with one entry', () => {
  const titled = [own('careers', 'Cards', 'own', 1), set('own', { title: 'Ours' })];
  expect(afterChange(after(...titled), show('own')).error).toEqual({ code: 'unfilled' });
  expect(blockIn(after(...titled, filling('own.items-2'), show('own')), 'own').items).toHaveLength(1);
});

test('a copy follows its original as a draft, and a page’s top has none', () => {
  const copied = after((outline) => addingCopy(outline.parts.get('home.intro'), 'own'));
  expect(copied.parts.get('home').children.blocks[2]).toMatchObject({ id: 'own', isNew: true });
  expect(siteOf(copied)).toEqual(siteOf(untouched));
  expect(addingCopy(untouched.parts.get('home.hero'), 'own')).toBeUndefined();
});

describe('the admin’s own table', () => {
  const table = [own('careers', 'Table', 'own', 1), filling('own'), show('own')];
  const column = (id: string, parent = 'own') => ({
    type: 'add',
    parent,
    slot: 'columns',
    parts: [{ id, values: { text: 'More' } }],
  });
  const firstRow = (...steps) =>
    blockIn(after(...table, ...steps), 'own').rows[0].cells.map(({ text }) => text);

  test('takes another column, with a dash in each cell until it is filled in', () => {
    expect(firstRow(column('more')).slice(2)).toEqual(['Our text', '–']);
    expect(firstRow(column('more'), set('more.cells-1', { text: 'Yes' })).at(-1)).toBe('Yes');
  });

  test('loses a column with its cells', () => {
    const steps = [set('own.rows-1.cells-3', { text: 'Last' }), { type: 'revert', id: 'own.columns-2' }];
    expect(firstRow(...steps)).toEqual(['Our text', 'Last']);
  });

  test('has a limit, and a bundled one keeps its columns', () => {
    const more = Array.from({ length: addingLimits.columns - 3 }, (_, at) => column(`more-${at}`));
    expect(afterChange(after(...table, ...more), column('last')).error).toEqual({ code: 'too-many' });
    expect(afterChange(untouched, column('more', 'about.questions')).ok).toBe(false);
  });
});

describe('whatever is added, filled in, shown, copied, moved, removed or reverted', () => {
  const pick = (list, at: number) => list[at % list.length];

  function stepFor(outline, [what, where, which], id: string) {
    const all = [...outline.parts.values()];
    const added = all.filter((part) => !part.bundled);
    const pages = outline.root.children.pages;
    const large = all.filter(({ values }) => values.kind ?? values.path);
    const pools = [
      all,
      large,
      added,
      added.filter(({ isNew }) => isNew),
      large.filter((part) => !part.bundled),
    ];
    const part = pick(pick(pools, which), where) ?? pick(large, where);
    const page = pick([...pages, ...pages.filter((each) => !each.bundled)], where);
    const language = pick(['en', 'fr', 'ar'], which);
    const newPage = { id, type: pick(pageTypeNames, which), name: 'Ours', language };
    const link = pick(
      all.filter(({ values }) => values.to),
      which * 31 + where,
    );
    const steps = [
      () => addingPage(outline, newPage),
      () => addingPage(outline, { ...newPage, copied: page }),
      () => addingBlock(page, pick(blockTemplates, which).template, id, 1 + (where % 3)),
      () => addingCopy(part, id),
      () => ({
        type: 'add',
        parent: part.id,
        slot: pick(part.slots, which)?.name,
        parts: [{ id, values: {} }],
      }),
      () => filling(part.id)(outline),
      () => ({ type: 'sequence', steps: [filling(part.id)(outline), show(part.id)] }),
      () =>
        show(
          pick(
            added.filter(({ isNew }) => isNew),
            where,
          )?.id,
        ),
      () => hide(part.id),
      () => set(page.id, { title: 'Renamed' }, language),
      () => set(link.id, { to: page.values.path }),
      () => ({ type: 'move', id: part.id, to: which % 4 }),
      () => ({ type: 'revert', id: part.id }),
      () => ({ type: 'revert', id: part.id, field: pick(part.fields, which)?.name }),
    ];
    return change.safeParse(pick(steps, what)()).data;
  }

  function expectSound(outline, language: string) {
    const { site, documents } = resolve(outline, { translation: translations(language) });
    expect(content.safeParse({ ...site, documents }).error).toBeUndefined();
    expect(JSON.stringify(site)).not.toMatch(/"New [a-z]+"/);
    const all = everything(site);
    const ids = all.flatMap(({ id }) => id ?? []);
    expect(ids).toHaveLength(new Set(ids).size);
    const dead = all.filter(({ id, to, section }) => {
      const blocks = site.pages.find(({ path }) => path === to)?.blocks ?? [];
      return id && to && !blocks.some((block) => block.id === (section ?? block.id));
    });
    expect(dead).toEqual([]);
    const ragged = all.filter(({ rows, columns }) =>
      rows?.some(({ cells }) => cells.length !== columns.length),
    );
    expect(ragged).toEqual([]);
  }

  test('the site is valid in each language, with no dead link and no stand-in words', () => {
    const dice = fc.noBias(fc.tuple(fc.nat(999), fc.nat(999), fc.nat(999)));
    fc.assert(
      fc.property(fc.array(dice, { minLength: 10, maxLength: 30, size: 'max' }), (throws) => {
        const { edits } = throws.reduce((outline, thrown, at) => {
          const step = stepFor(outline, thrown, `own-${at}`);
          return (step && afterChange(outline, step).value) ?? outline;
        }, small);
        const reopened = outlineOf(small.bundled, overlay.parse(JSON.parse(JSON.stringify(edits))));
        expect(reopened.conflicts).toEqual([]);
        for (const language of ['en', 'fr', 'ar']) expectSound(reopened, language);
      }),
      { numRuns: 20 },
    );
  });
});
