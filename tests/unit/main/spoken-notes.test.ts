import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { languages } from '@shared/language';
import { translatedTour } from '@shared/tours/tour-translation';
import { spokenNotes } from '../../../src/main/tours/spoken-notes';
import { after, hide, siteOf, translations, untouched } from '../../support/editing';

const overview = JSON.parse(readFileSync('resources/content/tours/overview.json', 'utf8'));

test.each(languages)('no note announces a hidden slide, and the others stay whole (%s)', (language) => {
  const tour = translatedTour(overview, translations(language));
  const written = Object.fromEntries(tour.stops.map(({ id, notes }) => [id, notes]));
  expect(spokenNotes(tour, siteOf(untouched, language))).toEqual(written);
  expect(spokenNotes(tour, siteOf(after(hide('mssp.pricing')), language))).toEqual({
    ...written,
    'overview.trust': written['overview.trust'].split('\n').slice(0, -1).join('\n'),
  });
});
