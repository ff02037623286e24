import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { claims, fieldsAt, states } from '@shared/claims/claims';
import { hiddenWith } from '@shared/claims/answers';
import { isSampleCase } from '@shared/content/invented';
import { outlineOf } from '@shared/content/outline';
import { lineage, type Part } from '@shared/content/part';
import { holdsAny } from '@shared/content/same-words';
import { phraseIn, textsOf, translatedValues } from '@shared/content/translation';
import { followUpWording } from '@shared/follow-up/wording';
import { languages, translatedLanguages } from '@shared/language';
import {
  bundledTranslations,
  readBundledContent,
  readBundledTours,
} from '../../../src/main/content/bundled-site';
import { withNeutralName } from '../../../src/main/tours/claiming-name';
import { messages as ar } from '../../../src/renderer/src/platform/language/messages/ar';
import { messages as en } from '../../../src/renderer/src/platform/language/messages/en';
import { messages as fr } from '../../../src/renderer/src/platform/language/messages/fr';
import { statementsIn } from '../../support/statements';
import { textFaults } from '../../support/translation-faults';

const outline = outlineOf(readBundledContent('resources'), {});
const translationInto = bundledTranslations('resources');
const shipped = translatedLanguages.map(translationInto);

/** Reviewed one by one. `terms` may stand anywhere. The rest are listed by the reason why they claim nothing. */
const { terms, ...reasons } = JSON.parse(readFileSync('tests/unit/content/not-claims.json', 'utf8'));
const notClaims: Record<string, string[]> = Object.assign({}, ...Object.values(reasons));

interface Text {
  where: string;
  /** In each language. */
  wordings: string[];
  part?: Part;
  field?: string;
}

const flat = (table, prefix = ''): [string, string][] =>
  Object.entries(table).flatMap(([key, value]) => {
    if (typeof value === 'object') return flat(value, `${prefix}${key}.`);
    return [[prefix + key, typeof value === 'function' ? value('') : value]];
  });

function textsOfTables(name: string, tables: object[]): Text[] {
  const [english, ...others] = tables.map((table) => new Map(flat(table)));
  return [...english].map(([key, text]) => ({
    where: `${name} ${key}`,
    wordings: [text, ...others.map((table) => table.get(key))],
  }));
}

const inEachLanguage = (file: string, english: string) => [
  english,
  ...shipped.map(({ files }) => phraseIn(files[file], english)),
];

const texts: Text[] = [
  ...textsOf(outline).map(({ part, field: { name } }) => ({
    where: `${part.id} ${name}`,
    wordings: languages.map((language) => translatedValues(part, translationInto(language))[name]),
    part,
    field: name,
  })),
  ...readBundledTours('resources')
    .map(withNeutralName)
    .flatMap(({ id, name, subtitle, stops }) => [
      [`${id} name`, name],
      [`${id} subtitle`, subtitle],
      ...stops.map((stop) => [`${stop.id} notes`, stop.notes]),
    ])
    .map(([where, english]) => ({ where: `tour ${where}`, wordings: inEachLanguage('tours', english) })),
  ...Object.keys(shipped[0].files.templates).map((english) => ({
    where: `template ${english}`,
    wordings: inEachLanguage('templates', english),
  })),
  ...textsOfTables('message', [en, fr, ar]),
  ...textsOfTables('follow-up', Object.values(followUpWording)),
];

const places = claims.flatMap((claim) =>
  claim.places.flatMap((place) => fieldsAt(outline, place).map((spot) => ({ claim, place, ...spot }))),
);

/** It bears the Sample mark, and what outlasts the mark is a claim of the kind `case`. */
const isInSample = (part?: Part) =>
  lineage(part).some(
    (each) => each.values.sample === true || isSampleCase(each) || isSampleCase(each.goesWith),
  );

/** What a text states that no claim accounts for. A claim accounts for its own words, and for nothing beside them. */
function unmarkedIn({ wordings, part, field }: Text): string[] {
  if (isInSample(part)) return [];
  const marked = places
    .filter((each) => each.part === part && each.field === field)
    .flatMap(({ claim }) => claim.words ?? []);
  const isMarked = (found: string) =>
    holdsAny(found, marked) || marked.some((words) => holdsAny(words, [found]));
  return [...new Set(wordings.flatMap(statementsIn))].filter(
    (found) => !terms.includes(found) && !isMarked(found),
  );
}

const faultsOf = (text: Text) =>
  unmarkedIn(text)
    .filter((found) => !notClaims[text.where]?.includes(found))
    .map((found) => `"${found}" in ${text.where}`);

describe('the bundled copy', () => {
  test('states no figure, price, certification, place or cover that is not marked one way or the other', () => {
    const faults = texts.flatMap(faultsOf);
    expect(faults.length, `\n${faults.join('\n')}\nSee "Mark a claim" in docs/development.md.\n`).toBe(0);
  });

  test.each([
    ['home.intro title', 'Trusted by 300 firms', '300'],
    ['home.intro title', 'Plus de vingt ans de métier', 'vingt'],
    ['home.intro title', 'نحمي خمسين مؤسسة', 'خمسين'],
    ['home.intro title', 'From €49 a month', '€49'],
    ['home.intro title', 'Our testers hold the OSCP', 'OSCP'],
    ['home.intro title', 'Prestataire agréé', 'agréé'],
    ['services.hero intro', 'We hold ISO 27001', '27001'],
    ['services.hero intro', 'We watch round the clock', 'round the clock'],
    ['home.why-choose.threat-detection-rate value', '97% of 4,000', '4,000'],
    ['zero-trust.tenets intro', 'NIST SP 800-207, used by 80 clients', '80'],
    ['message chat.welcome', 'We answer in 5 minutes', '5'],
    ['tour overview.close notes', 'Say that it is free', 'free'],
  ])('would fail if %s gained "%s"', (where, wording, found) => {
    const text = texts.find((each) => each.where === where);
    expect(faultsOf({ ...text, wordings: [...text.wordings, wording] })).toContain(`"${found}" in ${where}`);
  });

  test('still holds all that is listed as no claim', () => {
    const found = new Map(texts.map((text) => [text.where, unmarkedIn(text)]));
    const left = Object.entries(notClaims).flatMap(([where, listed]) =>
      listed.filter((each) => !found.get(where)?.includes(each)).map((each) => `"${each}" in ${where}`),
    );
    expect(left).toEqual([]);
  });

  test('counts nothing that can be hidden, unless an outside standard fixes the count', () => {
    const counting = /\b(two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|twenty|\d+ \w+ \w+s)\b/i;
    const headings = texts.filter(({ part, field, wordings: [english] }) => {
      const isHeading = part?.values.kind
        ? ['title', 'eyebrow'].includes(field)
        : ['summary', 'hint'].includes(field);
      return isHeading && !isInSample(part) && counting.test(english.replace(/[\d/]{4,}|800-\d+/g, ''));
    });
    expect(headings.map(({ wordings: [english] }) => english)).toEqual([
      'A resilience strategy with four goals',
      // The self-check names two of however many there are.
      'Find your two weakest pillars',
      expect.stringContaining('NIST SP 800-207 defines it: seven tenets'),
      'The seven tenets, in plain words',
      'Three lists, three outcomes',
      'Three parts make every decision',
    ]);
  });
});

describe.each(claims)('the claim $id', (claim) => {
  const own = places.filter((each) => each.claim === claim);
  const readings = ({ part, field }) =>
    languages.map((language) => translatedValues(part, translationInto(language))[field]);

  test('is made in each of its places, in each language', () => {
    expect(claim.places.filter((place) => fieldsAt(outline, place).length === 0)).toEqual([]);
    const silent = own.flatMap((spot) =>
      readings(spot).filter((text) => !states(claim, spot, text, shipped)),
    );
    expect(silent).toEqual([]);
  });

  test('can be hidden in each without a page or a PDF going, and leaves sound words', () => {
    for (const spot of own) {
      const { place, part, field } = spot;
      if (!place.neutral) {
        expect(hiddenWith(spot).values, part.id).not.toHaveProperty('path');
        continue;
      }
      const [english, ...translated] = readings(spot).map((text, at) =>
        text.replace(...(place.neutral[languages[at]] ?? place.neutral.en)),
      );
      expect([english, ...translated].filter((text) => states(claim, spot, text, shipped))).toEqual([]);
      if (field === 'partnership') continue;
      expect(translated.flatMap((text, at) => textFaults(english, text, translatedLanguages[at]))).toEqual(
        [],
      );
    }
  });
});
