import { phraseIn, type BundledTranslation, type TranslatedText } from '../content/translation';
import type { OwnTranslations, Stop, Tour } from './tour';

/** A tour's name, its subtitle, the notes of one stop, or a text slide's title or lines. */
export interface TourText {
  english: string;
  own?: OwnTranslations;
  /** What it said when Vitrine was installed, if it came with Vitrine. */
  bundled?: string;
}

/** The content's rule. Shipped phrases go by their English text, so a copy of a tour keeps them. */
export function translationOfText(
  { english, own, bundled }: TourText,
  { language, files }: BundledTranslation,
): TranslatedText {
  const written = own?.[language]?.text.trim() ? own[language] : undefined;
  if (written?.was === english) return { state: 'current', text: written.text, isOwn: true };
  const shipped = phraseIn(files.tours, english);
  if (written) return { state: 'stale', text: written.text, isOwn: true, shipped };
  if (shipped) return { state: 'current', text: shipped, isOwn: false };

  const text = phraseIn(files.tours, bundled);
  return { state: text ? 'stale' : 'missing', text, isOwn: false };
}

export function titleTextsOf(tour: Tour, bundled: Tour[] = []): Record<'name' | 'subtitle', TourText> {
  const original = bundled.find(({ id }) => id === tour.id);
  return {
    name: { english: tour.name, own: tour.nameIn, bundled: original?.name },
    subtitle: { english: tour.subtitle ?? '', own: tour.subtitleIn, bundled: original?.subtitle },
  };
}

export function notesTextOf({ id, notes, notesIn }: Stop, bundled: Tour[] = []): TourText {
  const original = bundled.flatMap(({ stops }) => stops).find((stop) => stop.id === id);
  return { english: notes, own: notesIn, bundled: original?.notes };
}

/** Nothing, unless the stop is a text slide. */
export function slideTextsOf({
  source,
  titleIn,
  bodyIn,
}: Stop): Record<'title' | 'body', TourText> | undefined {
  if (source.kind !== 'text') return undefined;
  return { title: { english: source.title, own: titleIn }, body: { english: source.body, own: bodyIn } };
}

/** The English stands in for what is missing or stale. It must be given the tour before the brand is filled in. */
export function translatedTour(tour: Tour, translation?: BundledTranslation): Tour {
  if (!translation) return tour;
  const shown = (source: TourText) => {
    const { state, text, shipped } = translationOfText(source, translation);
    return (state === 'current' ? text : shipped) ?? source.english;
  };
  function sourceOf(stop: Stop): Stop['source'] {
    const { source, titleIn } = stop;
    if (source.kind === 'video') return { ...source, title: shown({ english: source.title, own: titleIn }) };
    const texts = slideTextsOf(stop);
    return texts ? { kind: 'text', title: shown(texts.title), body: shown(texts.body) } : source;
  }
  const { name, subtitle } = titleTextsOf(tour);
  return {
    ...tour,
    name: shown(name),
    ...(tour.subtitle && { subtitle: shown(subtitle) }),
    stops: tour.stops.map((stop) => ({ ...stop, source: sourceOf(stop), notes: shown(notesTextOf(stop)) })),
  };
}

/** A lead's tour is left out: it is given once, and its notes quote what they said. */
export function countUntranslated(
  tours: Tour[],
  bundled: Tour[],
  translation: BundledTranslation,
): { missing: number; stale: number } {
  const states = tours
    .filter(({ leadId }) => leadId === undefined)
    .flatMap((tour) => [
      ...Object.values(titleTextsOf(tour, bundled)),
      ...tour.stops.flatMap((stop) => [
        notesTextOf(stop, bundled),
        ...Object.values(slideTextsOf(stop) ?? {}),
        ...(stop.source.kind === 'video' ? [{ english: stop.source.title, own: stop.titleIn }] : []),
      ]),
    ])
    .filter(({ english }) => english !== '')
    .map((text) => translationOfText(text, translation).state);
  const count = (wanted: TranslatedText['state']) => states.filter((state) => state === wanted).length;
  return { missing: count('missing'), stale: count('stale') };
}
