import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import clients from '../../../resources/content/collections/clients.json';
import stories from '../../../resources/content/collections/stories.json';
import vendors from '../../../resources/content/collections/vendors.json';
import { GeneratedMark } from '../../../src/renderer/src/blocks/art/generated-mark';

const seeds = [...clients, ...vendors, ...stories].map(({ id }) => id);

function draw(seed: string): string {
  return renderToStaticMarkup(<GeneratedMark seed={seed} />);
}

test('every bundled company has a mark of its own, even without colour', () => {
  const shapes = seeds.map((seed) => draw(seed).replaceAll(/ (fill|stroke)="[^"]*"/g, ''));
  expect(new Set(shapes).size).toBe(seeds.length);
});

test('a mark does not depend on what was drawn before it', () => {
  const forwards = seeds.map(draw);
  const backwards = [...seeds].reverse().map(draw);
  expect(backwards.reverse()).toEqual(forwards);
});

test('a seed keeps its mark from one release to the next', () => {
  expect(draw('client.example')).toMatchInlineSnapshot(
    `"<svg viewBox="0 0 64 64" aria-hidden="true"><path d="M0-32 29-16V16L0 32-29 16V-16Z" transform="translate(32 32)" fill="oklch(from var(--violet) 0.6 calc(c * 1.2) h)"></path><g transform="translate(32 32) scale(0.66)"><g transform="rotate(0)" fill-rule="evenodd"><path d="M28-26-2 9 8 28Z" fill="oklch(from var(--violet) 0.87 calc(c * 1.2) h)"></path><path d="M28-26-28-4-6 6Z" fill="var(--white)"></path></g></g></svg>"`,
  );
});

test.each(['', 'عميل', 'x'.repeat(1000)])('any seed gives a drawing (%#)', (seed) => {
  expect(draw(seed)).toContain('<path');
});
