import type { BundledTranslation } from '@shared/content/translation';
import type { Language } from '@shared/language';
import { publicTour, type PublicTour, type Stop, type Tour } from '@shared/tours/tour';
import { translatedTour } from '@shared/tours/tour-translation';

const plainNames: Record<Language, string> = {
  en: 'Our presentation',
  fr: 'Notre présentation',
  ar: 'عرضنا التقديمي',
};

/**
 * A tour as anyone who watched it may be sent it: without notes or decks. One that was made for a prospect also loses
 * all that staff typed or added, since the reader may be someone else. Nothing, if only its title would be left.
 */
export function handoutToSend(
  tour: Tour,
  language: Language,
  translation: BundledTranslation | undefined,
): PublicTour | undefined {
  const isPersonal = tour.prospect !== undefined || tour.leadId !== undefined;
  const isPrivate = ({ source }: Stop) =>
    source.kind === 'deck' || (isPersonal && (source.kind === 'text' || source.kind === 'video'));
  const { id, name, subtitle, stops } = translatedTour(tour, translation);
  const shown = stops.filter((stop) => !isPrivate(stop));
  if (shown.every(({ source }) => source.kind === 'title')) return undefined;
  return publicTour.parse({
    id,
    ...(isPersonal ? { name: plainNames[language] } : { name, subtitle }),
    stops: shown,
  });
}
