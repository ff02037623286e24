// Whether a text still says what the sample said, whatever has been done to its case, spacing and punctuation.

import { folded } from '../clean-text';

/** 1,200 is 1 200 in French and 1.200 in Arabic, and 99.8 is 99,8 in both. */
const token = /\d+(?:[.,]\d+|\s\d{3}(?!\d))*|\p{L}+/gu;

const isFigure = (word: string) => /^\d/.test(word);

/** Its words and figures, in order. */
export const tokensOf = (text: string): string[] =>
  (folded(text).match(token) ?? []).map((word) => word.replace(/[.,\s]/g, ''));

/** A figure must match whole. A word need not, since Arabic writes "and" and "the" onto it. */
const spelled = (text: string) =>
  tokensOf(text)
    .map((word) => (isFigure(word) ? `#${word}#` : word))
    .join(' ');

export function holdsAny(text: string, phrases: readonly string[]): boolean {
  const whole = spelled(text);
  return phrases.some((phrase) => whole.includes(spelled(phrase)));
}

function shareKept(words: string[], text: string): number {
  const kept = new Set(tokensOf(text));
  return words.filter((word) => kept.has(word)).length / words.length;
}

/** Whether more than half of the words that carry its meaning are still there. */
export function hasSameWords(text: string, shipped: string): boolean {
  const all = [...new Set(tokensOf(shipped))];
  const telling = all.filter((word) => word.length > 3);
  return shareKept(telling.length > 0 ? telling : all, text) > 0.5;
}

/** A result lies in its figures: new ones make it another, and new words around the old ones do not. */
export function hasSameResult(text: string, shipped: string): boolean {
  const figures = tokensOf(shipped).filter(isFigure);
  if (figures.length === 0) return hasSameWords(text, shipped);
  const kept = shareKept(figures, text);
  return kept === 1 || (kept > 0 && hasSameWords(text, shipped));
}
