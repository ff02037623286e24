// What the bundled copy states about the provider, and where visitors can still read it. Load it on first use.

import listed from './bundled-claims.json' with { type: 'json' };
import { groupBy } from '../group-by';
import type { Language } from '../language';
import { isText } from '../content/form';
import { sourceOf } from '../content/invented';
import type { Outline } from '../content/outline';
import { confirmations, editsOf } from '../content/overlay';
import { isBorrowed, lineage, partsUnder, type Part } from '../content/part';
import { hasSameWords, holdsAny, tokensOf } from '../content/same-words';
import { inventedTextsIn } from '../content/sample-marks';
import { shownIds } from '../content/shown-parts';
import { shippedPhrase, translatedValues, type BundledTranslation } from '../content/translation';

export interface Place {
  part: string;
  /** Without one, the place is every sentence under the part. */
  field?: string;
  /** The words that state it there, and what takes their place when it is hidden. */
  neutral?: Partial<Record<Language, string[]>>;
  /** What is hidden if there is no neutral wording: by default, the nearest part that can be. */
  hides?: string;
}

/** As each language writes it. */
export type Figure = Record<Language | 'label', string>;

export interface Claim {
  /** Permanent, since confirmations point at it. */
  id: string;
  kind:
    | 'certification'
    | 'price'
    | 'result'
    | 'clients'
    | 'experience'
    | 'place'
    | 'cover'
    | 'partnership'
    | 'case';
  statement: string;
  /** In every language. A place makes the claim while it holds any. Without them, it does while it reads as shipped. */
  words?: string[];
  figures?: Figure[];
  places: Place[];
}

export const claims = listed as Claim[];

/** One field that makes a claim. Its part is the place's own, or a copy of it. */
export interface Mention {
  place: Place;
  part: Part;
  field: string;
  /** What it says in each of the languages in which it does. */
  says: Partial<Record<Language, string>>;
}

export interface Standing {
  claim: Claim;
  /** A claim is `gone` when no visitor can read it. */
  state: 'open' | 'kept' | 'gone';
  /** Those that visitors can read. */
  mentions: Mention[];
}

/** Shorter texts, such as "The challenge", state nothing. */
const fewestWords = 5;

/** The bundled fields that a place stands for. */
export function fieldsAt({ parts }: Outline, { part: id, field }: Place): { part: Part; field: string }[] {
  const holder = parts.get(id);
  if (!holder || field) return holder && field ? [{ part: holder, field }] : [];
  const isSentence = ({ bundled }: Part, name: string) =>
    !['label', 'eyebrow'].includes(name) &&
    typeof bundled?.[name] === 'string' &&
    tokensOf(bundled[name]).length >= fewestWords;
  return [...partsUnder(holder)].flatMap((part) =>
    part.fields.flatMap((each) =>
      isText(each) && isSentence(part, each.name) ? { part, field: each.name } : [],
    ),
  );
}

/** Whether a text makes the claim in that field. */
export function states(
  { words }: Claim,
  { part, field }: Pick<Mention, 'part' | 'field'>,
  text: string,
  shipped: BundledTranslation[],
): boolean {
  if (words) return holdsAny(text, words);
  const english = sourceOf(part).bundled?.[field] as string;
  const wordings = [english, ...shipped.flatMap((each) => shippedPhrase(part, english, each) ?? [])];
  return wordings.some((wording) => hasSameWords(text, wording));
}

/** Finds every field that makes a claim in some languages, whether visitors see it or not. */
export function mentionFinder(
  outline: Outline,
  languages: readonly Language[],
  shipped: BundledTranslation[],
): (claim: Claim) => Mention[] {
  const copies = groupBy([...outline.parts.values()], ({ origin }) => origin);
  function mentionIn(claim: Claim, place: Place, part: Part, field: string): Mention[] {
    if (isBorrowed(part, field)) return [];
    const says = languages.flatMap((language) => {
      const translation = shipped.find((each) => each.language === language);
      const text = translatedValues(part, translation)[field];
      return typeof text === 'string' && states(claim, { part, field }, text, shipped)
        ? [[language, text] as const]
        : [];
    });
    return says.length > 0 ? [{ place, part, field, says: Object.fromEntries(says) }] : [];
  }
  return (claim) =>
    claim.places.flatMap((place) =>
      fieldsAt(outline, place).flatMap(({ part, field }) =>
        [part, ...(copies.get(part) ?? [])].flatMap((each) => mentionIn(claim, place, each, field)),
      ),
    );
}

/** A confirmation holds for the statement that was read, in the places that it was read in. */
export function confirmedPlaces({ edits }: Outline, { id, statement }: Claim): unknown[] {
  const { value, was } = editsOf(edits, confirmations)[id] ?? {};
  return was === statement && Array.isArray(value) ? value : [];
}

/** How each claim stands for visitors who read some languages, given the translations that came with Vitrine. */
export function claimsIn(
  outline: Outline,
  languages: readonly Language[],
  shipped: BundledTranslation[],
): Standing[] {
  const shown = shownIds(outline);
  const mentionsOf = mentionFinder(outline, languages, shipped);
  const invented = new Map<Part, boolean>();
  function isInvented(part: Part): boolean {
    if (!invented.has(part)) invented.set(part, inventedTextsIn(part, undefined, []).length > 0);
    return invented.get(part) === true;
  }
  // What a sample says is not shown as the firm's, and nobody may confirm it while it is one.
  function isMarked(part: Part): boolean {
    const holders = lineage(part).filter(({ values }) => 'sample' in values || 'path' in values);
    const cases = lineage(part).flatMap(({ goesWith }) => goesWith ?? []);
    return [...holders, ...cases].some(isInvented);
  }

  return claims.map((claim) => {
    const mentions = mentionsOf(claim).filter(({ part }) => shown.has(part.id) && !isMarked(part));
    const confirmed = confirmedPlaces(outline, claim);
    const isKept = mentions.every(({ place }) => confirmed.includes(place.part));
    return { claim, mentions, state: mentions.length === 0 ? 'gone' : isKept ? 'kept' : 'open' };
  });
}

/** The claims that visitors can read, and that nobody has confirmed. */
export const openClaims = (...given: Parameters<typeof claimsIn>): Standing[] =>
  claimsIn(...given).filter(({ state }) => state === 'open');
