import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  editableEntry,
  editableFields,
  overlay,
  resolve,
  withEdit,
  withoutEdits,
  type EditableFields,
  type Overlay,
} from '@shared/content/overlay';
import type { Site } from '@shared/content/site';
import { readBundledSite } from '../../../src/main/content/bundled-site';

const bundled = await readBundledSite('resources');
const [story] = bundled.collections.stories;
const [client] = bundled.collections.clients;

const edit = (values: EditableFields, edits: Overlay = {}) => withEdit(edits, story, values);
const shown = (edits: Overlay, id = story.id) => editableEntry(resolve(bundled, edits).site, id);
const releaseWith = (...stories: (typeof story)[]): Site => ({
  ...bundled,
  collections: { ...bundled.collections, stories },
});

test('an upgrade refreshes what was not edited and keeps what was', () => {
  const { site, conflicts } = resolve(releaseWith({ ...story, project: 'Newer' }), edit({ results: 'Ours' }));
  expect(site.collections.stories).toEqual([{ ...story, project: 'Newer', results: 'Ours' }]);
  expect(conflicts).toEqual([]);
});

test('an edit wins over an upgrade of the same field, and is listed', () => {
  const { site, conflicts } = resolve(releaseWith({ ...story, results: 'Newer' }), edit({ results: 'Ours' }));
  expect(site.collections.stories[0].results).toBe('Ours');
  expect(conflicts).toEqual([{ id: story.id, field: 'results', reason: 'changed' }]);
});

test('an edit whose target is gone is listed, and outlives later edits', () => {
  const edits = withEdit(edit({ name: 'Ours' }), client, { name: 'Other' });
  expect(resolve(releaseWith(), edits).conflicts).toEqual([{ id: story.id, field: 'name', reason: 'gone' }]);
});

test.each([
  ['name', '', 'invalid'],
  ['name', 7, 'invalid'],
  ['logo', 'logo.svg', 'invalid'],
  ['sample', false, 'invalid'],
  ['slogan', 'Hello', 'gone'],
])('a stored %s of %j is listed as %s and not applied', (field, value, reason) => {
  expect(resolve(bundled, { [story.id]: { [field]: { value } } })).toEqual({
    site: bundled,
    conflicts: [{ id: story.id, field, reason }],
  });
});

test('the bundled text typed back, or no value, is no edit', () => {
  expect(edit({ name: story.name }, edit({ name: 'Ours' }))).toEqual({});
  expect(edit({ name: undefined })).toEqual({});
});

test('a story is a sample until its name and its quote are both replaced', () => {
  expect(shown(edit({ name: 'Ours' }))?.sample).toBe(true);
  expect(shown(edit({ name: 'Ours', testimonial: 'Real words' }))?.sample).toBe(false);
  expect(shown(withEdit({}, client, { name: 'Ours' }), client.id)?.sample).toBe(false);
});

test('after any edits the latest values show, also from disk, and reverting restores the site', () => {
  const typed = fc.oneof(
    fc.string({ unit: 'grapheme', minLength: 1 }),
    fc.constantFrom(story.name, story.results),
  );
  const values = fc
    .record({ name: typed, results: typed, industry: typed }, { requiredKeys: [] })
    .map((raw) => editableFields.safeParse(raw).data ?? {});
  const untouched = structuredClone(bundled);

  fc.assert(
    fc.property(fc.array(values), (steps) => {
      const edits = steps.reduce<Overlay>((earlier, step) => edit(step, earlier), {});
      const stored = overlay.parse(JSON.parse(JSON.stringify(edits)));
      expect(shown(stored)).toEqual(Object.assign({}, story, ...steps));
      expect(resolve(bundled, stored).conflicts).toEqual([]);
      expect(resolve(bundled, withoutEdits(stored, story.id)).site.collections).toEqual(
        untouched.collections,
      );
    }),
  );
});
