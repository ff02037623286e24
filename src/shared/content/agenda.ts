// A talk's day and time are what the stand's own clock will show, so a pack means the same in any time zone.

import { groupBy } from '../group-by';
import { languageTable, type Language } from '../language';
import { localTimestamp } from '../local-time';
import type { BlockOf } from './blocks';

export type Talk = BlockOf<'agenda'>['talks'][number];

/** Over the attract loop's slide. `templates.json` translates it. */
export const talksLabel = 'Talks on this stand';

/** A day and a time on that clock, as 2027-03-09T14:05. They sort as text. */
export type WallTime = string;

export const wallTimeOf = (date: Date): WallTime => localTimestamp(date).slice(0, 16);

/** UTC stands in for the wall clock, because none of its days has 23 or 25 hours. */
const after = (time: WallTime, minutes: number): WallTime =>
  new Date(Date.parse(`${time}Z`) + minutes * 60_000).toISOString().slice(0, 16);

const startOf = ({ day, start }: Pick<Talk, 'day' | 'start'>): WallTime => `${day}T${start}`;

export const endOf = (talk: Pick<Talk, 'day' | 'start' | 'length'>): WallTime =>
  after(startOf(talk), talk.length);

/** Talks that start together keep the admin's order. */
export const inTimeOrder = (talks: Talk[]): Talk[] =>
  talks.toSorted((a, b) => startOf(a).localeCompare(startOf(b)));

export interface AgendaDay {
  day: string;
  talks: Talk[];
}

export function daysOf(talks: Talk[]): AgendaDay[] {
  return [...groupBy(inTimeOrder(talks), ({ day }) => day)].map(([day, own]) => ({ day, talks: own }));
}

export type Standing = 'past' | 'now' | 'next' | 'later';

/** Several talks may be on at once, and all that share the next start are next. */
export function standingsAt(now: WallTime, talks: Talk[]): (talk: Talk) => Standing {
  const [nextStart] = talks
    .map(startOf)
    .filter((start) => start > now)
    .sort();
  return (talk) => {
    if (startOf(talk) > now) return startOf(talk) === nextStart ? 'next' : 'later';
    return endOf(talk) > now ? 'now' : 'past';
  };
}

export interface Billed {
  talk: Talk;
  standing: 'now' | 'next';
}

const mostBilled = 3;

/** What is on, the latest to start first, and then what is next, which always keeps a place. */
export function nowAndNext(now: WallTime, talks: Talk[]): Billed[] {
  const standingOf = standingsAt(now, talks);
  const billed = (standing: Billed['standing']): Billed[] =>
    talks.filter((talk) => standingOf(talk) === standing).map((talk) => ({ talk, standing }));
  const on = billed('now').sort((a, b) => startOf(b.talk).localeCompare(startOf(a.talk)));
  const next = billed('next');
  return [...on.slice(0, mostBilled - Math.min(next.length, 1)), ...next].slice(0, mostBilled);
}

export function nearDay(day: string, now: WallTime): 'today' | 'tomorrow' | undefined {
  if (now.startsWith(day)) return 'today';
  return after(now, 24 * 60).startsWith(day) ? 'tomorrow' : undefined;
}

const wholeDay: Intl.DateTimeFormatOptions = { weekday: 'long', day: 'numeric', month: 'long' };

/** "Tuesday 9 March", with a capital in French too, since it always opens a line. */
export function dayInWords(day: string, language: Language, style = wholeDay): string {
  const locale = language === 'en' ? 'en-GB' : languageTable[language].locale;
  return new Date(`${day}T12:00Z`)
    .toLocaleDateString(locale, { ...style, numberingSystem: 'latn', timeZone: 'UTC' })
    .replace(/(?<= )1(?= )/, language === 'fr' ? '1er' : '$&')
    .replace(/^./, (first) => first.toUpperCase());
}

export const datedInWords = (day: string, language: Language): string =>
  dayInWords(day, language, { ...wholeDay, year: 'numeric' });
