// Visits, and the leads that they can be set against.

import type { Report, Traffic } from '@shared/desk/report';
import type { HourCounts } from '@shared/desk/visit-counts';
import { groupBy, tally } from '@shared/group-by';
import type { Language } from '@shared/language';
import type { Lead } from '@shared/leads/lead';
import { dayOf } from '@shared/local-time';

/** Of pages and PDFs, by id. */
export type Titles = Record<string, string>;

export const isLeftByVisitor = ({ source }: Lead): boolean => ['contact', 'chat', 'quick'].includes(source);

const hourOf = (time: string) => Number(time.slice(11, 13));
export const visitsIn = (hours: HourCounts[]): number => hours.reduce((sum, { visits }) => sum + visits, 0);

export const bySource = (leads: Lead[]): Report['bySource'] =>
  tally({ contact: 0, chat: 0, staff: 0, import: 0, quick: 0 }, leads, ({ source }) => source);

/** Visits that were counted with no language are the first release's, which had only English. */
function byLanguage(hours: HourCounts[]): Report['visitsByLanguage'] {
  const inLanguage = (code: Language) =>
    hours.reduce((sum, { languages }) => sum + (languages?.[code] ?? 0), 0);
  const [fr, ar] = [inLanguage('fr'), inLanguage('ar')];
  return { en: visitsIn(hours) - fr - ar, fr, ar };
}

/** The id of what an admin has added is a UUID, which says nothing. */
const unknownTitle = (id: string, kind: 'pages' | 'pdfs'): string =>
  /^[\da-f-]{36}$/.test(id) ? `A ${kind === 'pages' ? 'page' : 'PDF'} that this unit no longer has` : id;

function mostViewed(kind: 'pages' | 'pdfs', hours: HourCounts[], titles: Titles): Report['pages'] {
  const totals = new Map<string, number>();
  for (const [id, views] of hours.flatMap((each) => Object.entries(each[kind])))
    totals.set(id, (totals.get(id) ?? 0) + views);
  return [...totals]
    .map(([id, views]) => ({ title: titles[id] ?? unknownTitle(id, kind), views }))
    .sort((a, b) => b.views - a.views)
    .slice(0, 10);
}

export function trafficOf(
  leads: Lead[],
  isKioskLead: (lead: Lead) => boolean,
  visits: HourCounts[],
  titles: Titles,
): Traffic {
  const conversion = (some: Lead[] = [], during: HourCounts[] = []) => ({
    visits: visitsIn(during),
    kioskLeads: some.filter(isKioskLead).length,
  });

  // A list's leads bear the time of the import, which says nothing about the stand.
  const leadsByHour = groupBy(
    leads.filter(({ source }) => source !== 'import'),
    ({ createdAt }) => hourOf(createdAt),
  );
  const visitsByHour = groupBy(visits, ({ hour }) => hourOf(hour));
  const active = [...leadsByHour.keys(), ...visitsByHour.keys()];
  const hours = [...Array(24).keys()].filter(
    (hour) => hour >= Math.min(...active) && hour <= Math.max(...active),
  );

  const leadsByDay = groupBy(leads, ({ createdAt }) => dayOf(createdAt));
  const visitsByDay = groupBy(visits, ({ hour }) => dayOf(hour));
  const days = [...new Set([...leadsByDay.keys(), ...visitsByDay.keys()])].sort();

  return {
    ...conversion(leads, visits),
    formsOpened: visits.reduce((sum, { forms = 0 }) => sum + forms, 0),
    visitsWithoutFormCount: visitsIn(visits.filter(({ forms }) => forms === undefined)),
    visitsByLanguage: byLanguage(visits),
    hours: hours.map((hour) => ({
      hour,
      bySource: bySource(leadsByHour.get(hour) ?? []),
      ...conversion(leadsByHour.get(hour), visitsByHour.get(hour)),
    })),
    days: days.map((day) => ({
      day,
      leads: leadsByDay.get(day)?.length ?? 0,
      ...conversion(leadsByDay.get(day), visitsByDay.get(day)),
    })),
    pages: mostViewed('pages', visits, titles),
    pdfs: mostViewed('pdfs', visits, titles),
  };
}
