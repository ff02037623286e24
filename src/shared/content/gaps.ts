import type { Language } from '../language';
import type { Outline } from './outline';
import { shownIds } from './shown-parts';
import { textsOf, translationOf, type BundledTranslation, type PlacedText } from './translation';

/** A text that has no current translation into one language. */
export interface Gap extends PlacedText {
  language: Language;
  state: 'missing' | 'stale';
}

/** The gaps that visitors can meet in some languages, given the translations that came with Vitrine. */
export function gapsIn(
  outline: Outline,
  languages: readonly Language[],
  shipped: BundledTranslation[],
): Gap[] {
  const texts = textsOf(outline);
  const gaps = languages.flatMap((language) => {
    const translation = shipped.find((each) => each.language === language);
    return texts.flatMap(({ part, field }): Gap[] => {
      const { state } = translationOf(part, field, translation);
      return state === 'current' ? [] : [{ part, field, language, state }];
    });
  });
  if (gaps.length === 0) return gaps;
  const shown = shownIds(outline);
  return gaps.filter(({ part }) => shown.has(part.id));
}
