import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { newVendorDescription } from '@shared/content/collections';
import { outlineOf } from '@shared/content/outline';
import { blogSummary, readMore } from '@shared/content/page-types';
import { talksLabel } from '@shared/content/agenda';
import { listingTemplates, pageTemplates } from '@shared/content/templates';
import { textLimits } from '@shared/content/parts';
import { fileOf, phraseIn, textsOf } from '@shared/content/translation';
import { translatedLanguages } from '@shared/language';
import { tourLimits } from '@shared/tours/tour';
import {
  readBundledContent,
  readBundledTours,
  readCheckedTranslation,
} from '../../../src/main/content/bundled-site';
import { neutralName } from '../../../src/main/tours/claiming-name';
import { messages as ar } from '../../../src/renderer/src/platform/language/messages/ar';
import { messages as en } from '../../../src/renderer/src/platform/language/messages/en';
import { messages as fr } from '../../../src/renderer/src/platform/language/messages/fr';
import { messageFaults, textFaults } from '../../support/translation-faults';

const wordsIn = (template) =>
  Object.entries(template).flatMap(([name, value]) => {
    if (typeof value === 'object') return wordsIn(value);
    return ['title', 'label', 'eyebrow'].includes(name) ? [value] : [];
  });

/** A tour is stored whole, so one that was changed under an earlier release still has these. */
const retiredNotes = JSON.parse(readFileSync('tests/unit/content/retired-notes.json', 'utf8'));

/** Every English text that ships, with the file that must translate it. */
const texts = [
  ...textsOf(outlineOf(readBundledContent('resources'), {})).map(({ part, field }) => ({
    file: fileOf(part),
    where: `${field.name} of ${part.id}`,
    english: part.values[field.name],
    limit: textLimits[field.control],
  })),
  {
    file: 'collections',
    where: 'newVendorDescription',
    english: newVendorDescription,
    limit: textLimits.text,
  },
  ...[readMore, blogSummary, talksLabel, ...wordsIn([pageTemplates, listingTemplates])].map((english) => ({
    file: 'templates',
    where: 'words of a template',
    english,
    limit: textLimits.line,
  })),
  ...readBundledTours('resources')
    .flatMap(({ id, name, subtitle, stops }) => [
      { where: `name of ${id}`, english: name, limit: tourLimits.name },
      { where: `subtitle of ${id}`, english: subtitle, limit: tourLimits.subtitle },
      ...stops.map((stop) => ({
        where: `notes of ${stop.id}`,
        english: stop.notes,
        limit: tourLimits.notes,
      })),
    ])
    .flatMap((text) => (text.english ? { ...text, file: 'tours' } : [])),
  { file: 'tours', where: 'neutral name of overview', english: neutralName, limit: tourLimits.name },
  ...retiredNotes.map((english) => ({
    file: 'tours',
    where: 'retired notes',
    english,
    limit: tourLimits.notes,
  })),
];

const quoted = JSON.stringify;

/** By keys such as `cases.save`. */
const flat = (table, prefix = ''): [string, string][] =>
  Object.entries(table).flatMap(([key, value]) =>
    typeof value === 'string' ? [[prefix + key, value]] : flat(value, `${prefix}${key}.`),
  );

/** A failure prints each line whole, which a comparison of lists would not. */
const expectNone = (faults: string[]) =>
  expect(
    faults.length,
    `\n${faults.join('\n')}\nSee "Write in three languages" in docs/development.md.\n`,
  ).toBe(0);

describe.each(translatedLanguages)('%s', (language) => {
  const { files } = readCheckedTranslation('resources', language);
  const pathOf = (file: string) => `resources/content/translations/${language}/${file}.json`;

  test('every bundled text has a sound translation', () => {
    const faults = texts.flatMap(({ file, where, english, limit }) => {
      const text = phraseIn(files[file], english);
      if (!text) return `${pathOf(file)}: add ${quoted(english)}: "…" (the ${where})`;
      const tooLong =
        text.length > limit ? [`it has ${text.length} characters, and ${limit} is the most`] : [];
      return [...textFaults(english, text, language), ...tooLong].map(
        (fault) => `${pathOf(file)}: in ${quoted(text)} (the ${where}), ${fault}`,
      );
    });
    expectNone(faults);
  });

  test('no translation outlives its English', () => {
    const wanted = new Set(texts.map(({ file, english }) => `${file} ${english}`));
    const faults = Object.entries(files).flatMap(([file, phrases]) =>
      Object.keys(phrases)
        .filter((english) => !wanted.has(`${file} ${english}`))
        .map(
          (english) => `${pathOf(file)}: remove ${quoted(english)}, or give it the new English as its key`,
        ),
    );
    expectNone(faults);
  });

  test('every message has a sound translation, and none outlives its English', () => {
    const [english, translated] = [new Map(flat(en)), new Map(flat({ fr, ar }[language]))];
    const faults = [...new Set([...english.keys(), ...translated.keys()])].flatMap((key) => {
      const [source, message] = [english.get(key), translated.get(key)];
      if (source === undefined) return `remove ${key}, which en.ts does not have`;
      if (!message) return `add ${key}, which is ${quoted(source)} in English`;
      return messageFaults(source, message, language).map((fault) => `in ${key}, ${fault}`);
    });
    expectNone(faults.map((fault) => `src/renderer/src/platform/language/messages/${language}.ts: ${fault}`));
  });
});

test.each([
  ['fr', 'Call {brand}', 'Appelez-nous', 'placeholders {brand}, and this has none'],
  ['fr', '5,000 hosts, 99.9%', '500 hôtes, 99,9\u00a0%', 'figures 5000 99.9, and this has 500 99.9'],
  ['fr', 'Ready?', 'Prêt ?', 'no-break space'],
  ['fr', 'The alert', "L'alerte", 'apostrophe'],
  ['fr', 'We watch all night', 'We watch all night', 'still in English'],
  ['ar', 'Managed security', 'Managed security', 'still in English'],
  ['ar', 'Step one', 'الخطوة ١', 'digits 0 to 9'],
  ['ar', 'Our SOC', 'مركزنا \u200eSOC', 'direction mark'],
])('the check catches %s "%s" as "%s"', (language, english, text, fault) => {
  expect(textFaults(english, text, language)).toEqual([expect.stringContaining(fault)]);
});

test.each([
  ['ar', '{n, plural, one {نتيجة} other {# نتائج}}', 'plural forms zero two few many'],
  ['fr', '{count, plural, one {# résultat} other {# résultats}}', 'placeholders {n}, and this has {count}'],
  ['fr', '{n, plural, one {# résultat}', 'not an ICU message'],
])('the check catches the %s message "%s"', (language, message, fault) => {
  const english = '{n, plural, one {# result} other {# results}}';
  expect(messageFaults(english, message, language)).toEqual([expect.stringContaining(fault)]);
});
