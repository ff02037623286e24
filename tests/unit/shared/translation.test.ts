import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { afterChange } from '@shared/content/changes';
import { gapsIn } from '@shared/content/gaps';
import { outlineOf } from '@shared/content/outline';
import { resolve } from '@shared/content/resolve';
import { content } from '@shared/content/site';
import { translationOf } from '@shared/content/translation';
import { languages } from '@shared/language';
import { readBundledContent, bundledTranslations } from '../../../src/main/content/bundled-site';
import { nodesIn } from '../content/bundled';

const whole = readBundledContent('resources');
/** A few pages are enough, and much quicker. */
const bundled = {
  ...whole,
  pages: whole.pages.filter(({ id }) => ['home', 'careers', 'cases', 'vendors'].includes(id)),
  documents: whole.documents.filter(({ id }) => id.includes('first-hour')),
};
const shipped = bundledTranslations('resources');
const hero = bundled.pages.find(({ id }) => id === 'home').blocks[0];
const careers = bundled.pages.find(({ id }) => id === 'careers');
const [story] = bundled.collections.stories;
const [client] = bundled.collections.clients;

const set = (id: string, values, language?: string) => ({ type: 'set', id, values, language });
const promote = (id: string, language: string, field?: string) => ({ type: 'promote', id, language, field });
const revert = (id: string, field?: string) => ({ type: 'revert', id, field });
const hide = (id: string) => ({ type: 'hide', ids: [id], isHidden: true });
const add = (slot: string, values = {}) => ({
  type: 'add',
  parent: 'collections',
  slot,
  parts: [{ id: 'own', values }],
});

function after(...changes) {
  return changes.reduce(
    (outline, change) => {
      const next = afterChange(outline, change);
      expect(next.error, JSON.stringify(change)).toBeUndefined();
      return next.value;
    },
    outlineOf(bundled, {}),
  );
}

const shown = (outline, id: string, language: string) =>
  nodesIn(resolve(outline, { translation: shipped(language) })).find((node) => node.id === id);
/** As visitors read it in English, French and Arabic. */
const readings = (outline, id: string, field: string) =>
  languages.map((each) => shown(outline, id, each)[field]);
const gaps = (outline) =>
  gapsIn(outline, languages, [shipped('fr'), shipped('ar')]).map(
    (gap) => `${gap.field.name} ${gap.language} ${gap.state}`,
  );

function standing(outline, id: string, name: string, language: string) {
  const part = outline.parts.get(id);
  return translationOf(
    part,
    part.fields.find((field) => field.name === name),
    shipped(language),
  );
}

const [title, frenchTitle, arabicTitle] = readings(after(), careers.id, 'title');

describe('a translation', () => {
  test('changes one language, keeps French spacing, and is taken back by an empty one or a revert', () => {
    const edit = set(careers.id, { title: ' Envie  de\nvenir\u00a0? ' }, 'fr');
    expect(readings(after(edit), careers.id, 'title')).toEqual([title, 'Envie de venir\u00a0?', arabicTitle]);
    expect(gaps(after(edit))).toEqual([]);
    expect(after(edit, set(careers.id, { title: '' }, 'fr')).edits).toEqual({});
    expect(after(edit, revert(careers.id, 'title@fr')).edits).toEqual({});
    expect(after(edit, revert(careers.id)).edits).toEqual({});
  });

  test('is held to the limit of its field, and what is not text is shared', () => {
    expect(afterChange(after(), set(careers.id, { title: 'é'.repeat(201) }, 'fr')).error.code).toBe(
      'invalid',
    );
    expect(readings(after(set(story.id, { icon: 'package' }, 'ar')), story.id, 'icon')).toEqual(
      Array(3).fill('package'),
    );
  });

  test('goes stale with its English, which stands in until the translation is confirmed', () => {
    const edits = [set(careers.id, { title: 'Emplois' }, 'fr'), set(careers.id, { title: 'Jobs' })];
    expect(readings(after(...edits), careers.id, 'title')).toEqual(['Jobs', 'Jobs', 'Jobs']);
    expect(gaps(after(...edits))).toEqual(['title fr stale', 'title ar stale']);
    expect(standing(after(...edits), careers.id, 'title', 'fr').text).toBe('Emplois');
    expect(standing(after(...edits), careers.id, 'title', 'ar').text).toBe(arabicTitle);

    const confirmed = after(...edits, set(careers.id, { title: arabicTitle }, 'ar'));
    expect(readings(confirmed, careers.id, 'title')).toEqual(['Jobs', 'Jobs', arabicTitle]);
    expect(readings(after(...edits, revert(careers.id, 'title')), careers.id, 'title')).toEqual([
      title,
      'Emplois',
      arabicTitle,
    ]);
  });

  test('is listed when an upgrade changes its English, and the upgrade’s own stands in', () => {
    const outline = outlineOf(bundled, {
      [careers.id]: { 'title@fr': { value: 'Emplois', was: 'An older title' } },
    });
    expect(shown(outline, careers.id, 'fr').title).toBe(frenchTitle);
    expect(gaps(outline)).toEqual(['title fr stale']);
    expect(standing(outline, careers.id, 'title', 'fr')).toMatchObject({
      text: 'Emplois',
      shipped: frenchTitle,
    });
  });

  test('goes with an optional text that is emptied, and comes back with it', () => {
    const [{ id }] = careers.blocks;
    const edits = [set(id, { intro: 'Bonjour' }, 'fr'), set(id, { intro: '' })];
    expect(readings(after(...edits), id, 'intro')).toEqual([undefined, undefined, undefined]);
    expect(gaps(after(...edits))).toEqual([]);
    expect(shown(after(...edits, revert(id, 'intro')), id, 'fr').intro).toBe('Bonjour');
  });

  test('that drops {word} stops the words in its own language only', () => {
    const outline = after(set(hero.id, { title: 'Nous veillons' }, 'fr'));
    expect(readings(outline, hero.id, 'words').map(Boolean)).toEqual([true, false, true]);
  });

  test.each([
    ['title@fr', 42, 'invalid'],
    ['title@fr', '', 'invalid'],
    ['art@fr', 'shield', 'invalid'],
    ['title@de', 'Hallo', 'gone'],
  ])('stored as %s = %j is kept and listed as %s', (field, value, reason) => {
    const outline = outlineOf(bundled, { [hero.id]: { [field]: { value, was: hero.title } } });
    expect(outline.conflicts).toEqual([{ id: hero.id, field, reason }]);
    expect(shown(outline, hero.id, 'fr')).toEqual(shown(after(), hero.id, 'fr'));
  });
});

describe('an admin who works in French', () => {
  const rewritten = set(
    story.id,
    {
      name: 'Banque du Cap',
      results: 'Audit réussi.',
      testimonial: 'De vrais mots.',
      representative: 'Nour',
    },
    'fr',
  );

  test('keeps the Sample mark in every language, until their words are the original', () => {
    expect(readings(after(rewritten), story.id, 'sample')).toEqual([true, true, true]);
    expect(readings(after(rewritten, promote(story.id, 'fr', 'name')), story.id, 'sample')).toEqual([
      true,
      true,
      true,
    ]);

    const outline = after(rewritten, promote(story.id, 'fr'));
    expect(readings(outline, story.id, 'sample')).toEqual([false, false, false]);
    expect(readings(outline, story.id, 'testimonial')).toEqual(Array(3).fill('De vrais mots.'));
    expect(gaps(outline)).toEqual(
      ['en', 'ar'].flatMap((language) =>
        ['name', 'results', 'testimonial', 'representative'].map((name) => `${name} ${language} stale`),
      ),
    );
    for (const language of ['en', 'ar'])
      expect(standing(outline, story.id, 'testimonial', language).text).toBeUndefined();
  });

  test('cannot clear the mark with no words of their own', () => {
    expect(afterChange(after(), promote(client.id, 'fr')).ok).toBe(false);
    expect(afterChange(after(set(client.id, { name: client.name }, 'fr')), promote(client.id, 'fr')).ok).toBe(
      false,
    );
  });

  test('writes the original of a new entry, which English then translates', () => {
    const words = { name: 'Nour', position: 'RSSI', company: 'Ports', quote: 'Très bien.' };
    const edits = [add('testimonials'), set('own', words, 'fr')];
    expect(readings(after(...edits), 'own', 'quote')).toEqual(Array(3).fill('Très bien.'));
    expect(gaps(after(...edits))).toEqual([
      'position en missing',
      'quote en missing',
      'position ar missing',
      'quote ar missing',
    ]);

    edits.push(set('own', { quote: 'Very good.' }));
    expect(readings(after(...edits), 'own', 'quote')).toEqual(['Very good.', 'Très bien.', 'Très bien.']);
    edits.push(set('own', { quote: 'Parfait.' }, 'fr'));
    expect(readings(after(...edits), 'own', 'quote')).toEqual(Array(3).fill('Parfait.'));
    expect(gaps(after(...edits))).toContain('quote en stale');
    expect(after(...edits, revert('own')).edits).toEqual({});
  });

  test('loses no English of their own to a new original, and can revert both', () => {
    const edits = [
      set(careers.id, { title: 'Jobs' }),
      set(careers.id, { title: 'Stages' }, 'fr'),
      promote(careers.id, 'fr'),
    ];
    expect(standing(after(...edits), careers.id, 'title', 'en')).toMatchObject({
      state: 'stale',
      text: 'Jobs',
    });
    expect(after(...edits, revert(careers.id, 'title')).edits).toEqual({});
  });
});

test('nothing asks for a translation that no visitor would read', () => {
  const [resource] = bundled.collections.resources;
  const document = bundled.documents.find(({ id }) => `${id}.pdf` === `document.${resource.fileName}`);
  const [vendor] = bundled.collections.vendors;
  expect(gaps(after())).toEqual([]);
  for (const [edit, hidden] of [
    [set(careers.blocks[0].id, { title: 'Ours' }), careers.id],
    [set(vendor.id, { description: 'Ours' }), vendor.category],
    [set(document.blocks[0].id, { title: 'Ours' }), resource.id],
  ]) {
    expect(gaps(after(edit))).toHaveLength(2);
    expect(gaps(after(edit, hide(hidden)))).toEqual([]);
  }
  expect(gaps(after(add('clients', { name: 'Acme' })))).toEqual([]);
});

test('after any edits in any languages, each language is valid and shows the latest words typed in it', () => {
  const language = fc.constantFrom(...languages);
  const field = fc.constantFrom('name', 'testimonial');
  const step = fc.oneof(
    fc
      .tuple(field, fc.constantFrom('One', 'Deux', 'ثلاثة', ''), language)
      .map(([name, text, into]) => set(story.id, { [name]: text }, into)),
    fc.tuple(language, field).map(([into, name]) => promote(story.id, into, name)),
    fc
      .tuple(field, fc.constantFrom('', '@en', '@fr'))
      .map(([name, suffix]) => revert(story.id, name + suffix)),
  );
  const small = { ...bundled, pages: [], documents: [] };
  const invented = readings(after(), story.id, 'testimonial');
  fc.assert(
    fc.property(fc.array(step, { minLength: 4, maxLength: 10 }), (steps) => {
      let outline = outlineOf(small, {});
      for (const change of steps) {
        const next = afterChange(outline, change);
        outline = next.value ?? outline;
        const [name, typed] = Object.entries(change.values ?? {})[0] ?? [];
        if (typed) expect(shown(outline, story.id, change.language)[name]).toBe(typed);
      }
      for (const each of languages) {
        const { site, documents } = resolve(outline, { translation: shipped(each) });
        const [{ sample, testimonial }] = content.parse({ ...site, documents }).collections.stories;
        expect(sample || !invented.includes(testimonial)).toBe(true);
      }
    }),
    { seed: 15, numRuns: 40 },
  );
});
