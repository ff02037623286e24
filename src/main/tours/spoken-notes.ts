import type { Site } from '@shared/content/site';
import { slidesOf } from '@shared/tours/slides';
import type { Tour } from '@shared/tours/tour';

/** The last line of a bundled note, in each language. */
const leadOn = /\n(?:Next|Ensuite|التالي)\s?:.*$/;

/** Without the line that announces the next slide, for where another one follows. */
export const withoutLeadOn = (notes: string): string => notes.replace(leadOn, '');

/** Each stop's notes, by its id. None announces a slide that is skipped. */
export function spokenNotes(tour: Tour, site: Site): Record<string, string> {
  const shown = new Set(slidesOf(tour, site).map(({ stopId }) => stopId));
  return Object.fromEntries(
    tour.stops.map(({ id, notes }, place) => {
      const next = tour.stops[place + 1];
      return [id, next && !shown.has(next.id) ? withoutLeadOn(notes) : notes];
    }),
  );
}
