import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import type { Block } from '@shared/content/blocks';
import type { Site } from '@shared/content/site';
import { blockTitle, slidesOf, slidesOfSource, type Slide } from '@shared/tours/slides';
import { splitEvenly } from '@shared/tours/split-block';
import { site } from '../../support/site';

function slidesOfBlock(block: Block): Slide[] {
  const alone: Site = { ...site, pages: [{ ...site.pages[0], blocks: [block] }] };
  return slidesOfSource({ kind: 'block', blockId: block.id }, alone);
}

const words = fc
  .array(fc.constantFrom('a ', 'firewall ', 'ends. ', 'why? ', '\n\n', 'x'.repeat(90)), {
    maxLength: 300,
    size: 'max',
  })
  .map((pieces) => `Start ${pieces.join('')}`.trim());
const items = fc
  .array(fc.integer({ min: 1, max: 900 }), { minLength: 1, maxLength: 40, size: 'max' })
  .map((lengths) =>
    lengths.map((length, index) => ({ id: `i${index}`, title: 'Item', text: 'x'.repeat(length) })),
  );

describe('the split', () => {
  test('keeps every item in order, in runs that fit and differ by one at most', () => {
    const room = fc.record({
      items: fc.integer({ min: 1, max: 12 }),
      letters: fc.integer({ min: 1, max: 3000 }),
    });
    fc.assert(
      fc.property(items, room, (list, limit) => {
        const runs = splitEvenly(list, limit, ({ text }) => text.length);
        const counts = runs.map(({ length }) => length);
        expect(runs.flat()).toEqual(list);
        expect(Math.max(...counts)).toBeLessThanOrEqual(Math.min(limit.items, Math.min(...counts) + 1));
        for (const run of runs.filter(({ length }) => length > 1))
          expect(run.map(({ text }) => text).join('').length).toBeLessThanOrEqual(limit.letters);
      }),
    );
  });

  test('shows each card once, on slides numbered from one', () => {
    fc.assert(
      fc.property(items, fc.constantFrom('grid', 'bento', 'open', 'rows', 'index'), (list, layout) => {
        const slides = slidesOfBlock({ id: 'b', kind: 'cards', layout, items: list });
        expect(slides.flatMap(({ content }) => ('entries' in content ? content.entries : []))).toEqual(list);
        expect(slides.map(({ part, parts }) => [part, parts])).toEqual(
          slides.map((_, index) => [index + 1, slides.length]),
        );
      }),
    );
  });

  test('numbers steps on from slide to slide', () => {
    fc.assert(
      fc.property(items, fc.constantFrom('track', 'timeline', 'phases', 'columns'), (list, layout) => {
        const shown = slidesOfBlock({ id: 'b', kind: 'steps', layout, items: list }).flatMap(({ content }) =>
          content.layout === 'steps'
            ? content.entries.map(({ id }, index) => [content.firstNumber + index, id])
            : [],
        );
        expect(shown).toEqual(list.map(({ id }, index) => [index + 1, id]));
      }),
    );
  });

  test('shows each row of a table once, always under its columns', () => {
    fc.assert(
      fc.property(items, (list) => {
        const columns = [{ id: 'c', text: 'Column' }];
        const rows = list.map((cell) => ({ id: cell.id, cells: [cell] }));
        const tables = slidesOfBlock({ id: 'b', kind: 'table', columns, rows })
          .map(({ content }) => content)
          .filter((content) => content.layout === 'table');
        expect(tables.flatMap((table) => table.rows)).toEqual(rows);
        for (const table of tables) expect(table.columns).toEqual(columns);
      }),
    );
  });

  test('loses no word or point of prose, and cuts no word', () => {
    fc.assert(
      fc.property(words, items, fc.constantFrom('article', 'statement'), (text, points, layout) => {
        const runs = slidesOfBlock({ id: 'b', kind: 'prose', layout, text, points })
          .map(({ content }) => content)
          .filter((content) => 'paragraphs' in content);
        expect(runs.flatMap((run) => run.paragraphs.flatMap((one) => one.split(/\s+/)))).toEqual(
          text.split(/\s+/),
        );
        expect(runs.flatMap((run) => run.points)).toEqual(points);
      }),
    );
  });
});

test('every block of the site has a name and at least one slide', () => {
  for (const page of site.pages) {
    for (const block of page.blocks) {
      const slides = slidesOfSource({ kind: 'block', blockId: block.id }, site);
      expect(slides[0].title).toBe(blockTitle(block, page));
      expect(slides[0].title).toMatch(/^(?!.*\{word\})\S/);
    }
  }
});

test('a block whose list is empty keeps its heading', () => {
  const slides = slidesOfBlock({ id: 'b', kind: 'stats', title: 'Results', items: [] });
  expect(slides).toMatchObject([{ heading: { title: 'Results' }, content: { layout: 'statement' } }]);
});

test('a source that the site no longer has gives no slide', () => {
  const slides = slidesOf(
    {
      id: 'tour',
      name: 'Tour',
      stops: [
        { id: 'a', source: { kind: 'block', blockId: 'gone' } },
        { id: 'b', source: { kind: 'title' } },
        { id: 'c', source: { kind: 'pdf', resourceId: 'gone', page: 1 } },
      ],
    },
    site,
  );
  expect(slides).toMatchObject([{ stopId: 'b', title: 'Tour' }]);
});

test('a text of many short lines is split between them, and keeps its breaks', () => {
  const lines = Array.from({ length: 24 }, (_, at) => `Line ${at + 1}`);
  const slides = slidesOfBlock({ id: 'b', kind: 'prose', layout: 'split', text: lines.join('\n') });
  expect(slides.length).toBeGreaterThan(1);
  expect(slides.flatMap(({ content }) => content.paragraphs).join('\n')).toBe(lines.join('\n'));
});
