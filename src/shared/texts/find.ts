// Finding words in every text of the site, for the editor. What the admin types is never a pattern.

import { addressIn, fillBrand } from '../brand/fill-brand';
import { cleanText, looselyFolded } from '../clean-text';
import type { Settings } from '../settings/settings';
import type { Version } from './versions';

export interface Query {
  words: string;
  /** Capitals, accents and vowel marks must be as they were typed. */
  isExact?: boolean;
  isWholeWords?: boolean;
}

/** The end is the first place after it. */
export type Span = [start: number, end: number];

const foldedLetters = new Map<string, string>();

function foldedLetter(letter: string): string {
  const known = foldedLetters.get(letter) ?? looselyFolded(letter).replace(/\s/g, ' ');
  foldedLetters.set(letter, known);
  return known;
}

/** As the site's search folds, but letter by letter, so that a match can be traced back to its place. */
const fold = (text: string): string => text.replace(/[^ -~]/gu, foldedLetter).toLowerCase();

/** Nobody can see which kind of space or apostrophe a text has. */
const asTyped = (text: string): string => text.replace(/\s/g, ' ').replaceAll('’', "'");

/** A space at either end counts, but spaces alone are no query. */
function needleOf({ words, isExact }: Query): string {
  const clean = cleanText(`.${words}.`).slice(1, -1);
  const needle = isExact ? asTyped(clean) : fold(clean);
  return needle.trim() === '' ? '' : needle;
}

/** The place in the text of each letter that starts in its folded form. Vowel marks go with their letter. */
function placesIn(text: string): (number | undefined)[] {
  const places: number[] = [];
  let [place, folded] = [0, 0];
  for (const letter of text) {
    const length = letter <= '~' ? 1 : foldedLetter(letter).length;
    if (length > 0) places[folded] = place;
    folded += length;
    place += letter.length;
  }
  places[folded] = place;
  return places;
}

const endsInWord = (text: string) => /[\p{L}\p{N}]\p{M}*$/u.test(text.slice(-4));
const startsInWord = (text: string) => /^[\p{L}\p{N}]/u.test(text);

const isInWord = (text: string, place: number) =>
  endsInWord(text.slice(0, place)) && startsInWord(text.slice(place));

/** Whether a match is only part of a longer word, as “usines” is of “business”. */
export const cutsWord = (text: string, spans: Span[]): boolean =>
  spans.flat().some((place) => isInWord(text, place));

/** No match starts or ends inside a placeholder. */
function matches(text: string, needle: string, query: Query, folded?: string): Span[] {
  if (needle === '') return [];
  const haystack = query.isExact ? asTyped(text) : (folded ?? fold(text));
  const places = query.isExact ? undefined : placesIn(text);
  const placeholders = [...text.matchAll(/\{\w+\}/g)];
  const isEdge = (place?: number): place is number =>
    place !== undefined &&
    !placeholders.some(({ 0: { length }, index }) => index < place && place < index + length) &&
    !(query.isWholeWords && isInWord(text, place));

  const spans: Span[] = [];
  for (let at = haystack.indexOf(needle); at >= 0;) {
    const [start, end] = [at, at + needle.length].map((each) => (places ? places[each] : each));
    const isMatch = isEdge(start) && isEdge(end);
    if (isMatch) spans.push([start, end]);
    at = haystack.indexOf(needle, at + (isMatch ? needle.length : 1));
  }
  return spans;
}

/** Where the words stand in a text. */
export const spansIn = (text: string, query: Query): Span[] => matches(text, needleOf(query), query);

export interface Hit extends Version {
  /** As visitors read it, with the brand filled in. As it is stored, if only that holds the words. */
  shown: string;
  spans: Span[];
}

/** Folds every text once. A search then reads only the texts that hold its letters. */
export function finderOf(versions: Version[], settings: Settings): (query: Query) => Hit[] {
  const entries = versions.map((version) => {
    const { text, language } = version;
    const filled = () => fillBrand(text, { ...settings, 'brand.address': addressIn(language, settings) });
    const readings = text.includes('{') ? [filled(), text] : [text];
    return { version, readings: readings.map((shown) => ({ shown, folded: fold(shown) })) };
  });

  return (query) => {
    const [needle, letters] = [needleOf(query), needleOf({ words: query.words })];
    return entries.flatMap(({ version, readings }) => {
      for (const { shown, folded } of readings) {
        const spans = folded.includes(letters) ? matches(shown, needle, query, folded) : [];
        if (spans.length > 0) return { ...version, shown, spans };
      }
      return [];
    });
  };
}

export const readsAlike = (one: string, other: string): boolean => fold(one) === fold(other);
