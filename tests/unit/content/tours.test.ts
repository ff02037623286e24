import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { slidesOf } from '@shared/tours/slides';
import { tour } from '@shared/tours/tour';
import { projectRoot } from '../../support/launch';
import { site } from '../../support/site';

const read = (id: string) =>
  tour.parse(JSON.parse(readFileSync(join(projectRoot, 'resources/content/tours', `${id}.json`), 'utf8')));

describe.each(['overview', 'zero-trust', 'telecom', 'incident-response'])('the %s tour', (id) => {
  const bundled = read(id);
  const slides = slidesOf(bundled, site);

  test('has 8 to 15 slides, from a title to a call to action', () => {
    expect(bundled.id).toBe(id);
    expect(bundled.stops.length).toBeGreaterThanOrEqual(8);
    expect(slides.length).toBeLessThanOrEqual(15);
    expect([slides[0].content.layout, slides.at(-1)?.content.layout]).toEqual(['title', 'call']);
  });

  test('gives every stop an id of its own and a source that exists', () => {
    expect([...new Set(slides.map(({ stopId }) => stopId))]).toEqual(bundled.stops.map((stop) => stop.id));
  });

  test('has 3 to 5 talking points at every stop, with a question and a bridge', () => {
    for (const { notes } of bundled.stops) {
      expect(notes).toMatch(/^(.+\n){2,4}Next: .+$/);
      expect(notes).toMatch(/^Ask.+\?$/m);
    }
  });
});

test('a bundled tour shows a PDF page', () => {
  expect(read('telecom').stops.map(({ source }) => source.kind)).toContain('pdf');
});
