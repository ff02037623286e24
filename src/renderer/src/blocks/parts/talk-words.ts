import { dayInWords, endOf, nearDay, type Billed, type Talk, type WallTime } from '@shared/content/agenda';
import { timeOf } from '@shared/local-time';
import type { Wording } from '@/platform/language/translate';

export const endTimeOf = (talk: Talk): string => timeOf(endOf(talk));

export const hoursOf = (talk: Talk, { t }: Wording): string =>
  t('agenda.hours', { start: talk.start, end: endTimeOf(talk) });

export const whoAndWhere = ({ speaker, place }: Talk): string => [speaker, place].filter(Boolean).join(' · ');

/** Away from its list, a talk that is not today always comes with its day. */
export function whenBilled({ talk, standing }: Billed, now: WallTime, { t, language }: Wording): string {
  if (standing === 'now') return t('agenda.until', { time: endTimeOf(talk) });
  const near = nearDay(talk.day, now);
  const day = near ? t(`agenda.${near}`) : dayInWords(talk.day, language);
  return t('agenda.dayAt', { day, time: talk.start });
}
