import { z } from 'zod';
import { translatedLanguages, type Language } from '../language';
import { isText, standInWords, type Field } from './form';
import type { Outline } from './outline';
import { translatedField } from './overlay';
import { isBorrowed, partsUnder, type Part, type Values } from './part';

/** Translations by their English text, so that a change to the English can never keep an old one. */
const phrases = z.record(z.string(), z.string().regex(/\S/));
export type Phrases = z.infer<typeof phrases>;

/**
 * A language as it is shipped: the phrases of each page and document by its id, and those of `navigation`,
 * `collections`, `lead-form`, `tours` and `templates`. One English word may thus read differently on two pages.
 */
export const bundledTranslation = z.object({
  language: z.enum(translatedLanguages),
  files: z.record(z.string(), phrases),
});
export type BundledTranslation = z.infer<typeof bundledTranslation>;

export const phraseIn = (known: Phrases | undefined, english: unknown): string | undefined =>
  known && typeof english === 'string' && Object.hasOwn(known, english) ? known[english] : undefined;

/** The page, document, menus or lists that a part belongs to. */
export const fileOf = (part: Part): string => (part.parent?.part.parent ? fileOf(part.parent.part) : part.id);

/** What Vitrine has for these words in this place. A copy has the phrases of what it was copied from. */
export const shippedPhrase = (
  part: Part,
  english: unknown,
  translation?: BundledTranslation,
): string | undefined =>
  phraseIn(translation?.files[fileOf(part.origin ?? part)], english) ??
  phraseIn(translation?.files.templates, english);

export interface TranslatedText {
  /** `stale` was translated from an original that has changed since. */
  state: 'current' | 'stale' | 'missing';
  /** Visitors see it only while it is current. Until then the original stands in. */
  text?: string;
  /** Whether the admin wrote it. */
  isOwn: boolean;
  /** Vitrine's translation of the changed original, which stands in for the admin's stale one. */
  shipped?: string;
}

/** The language of a text's original, from which the others are translated. */
export const originalLanguage = (part: Pick<Part, 'writtenIn'>, name: string): Language =>
  part.writtenIn[name] ?? 'en';

/** Stand-in words are none, and neither are those that it takes from its page. */
export function hasOriginal(part: Pick<Part, 'values' | 'bundled' | 'follows'>, field: Field): boolean {
  const value = part.values[field.name];
  if (value === undefined || isBorrowed(part, field.name)) return false;
  return part.bundled !== undefined || value !== standInWords(field);
}

/** A company or a person is called the same everywhere, unless the admin says otherwise. */
const isProperName = ({ values }: Part, { name }: Field) =>
  name === 'speaker' || ('sample' in values && (name === 'name' || name === 'company'));

/** What came with Vitrine for the bundled original. */
function bundledText(part: Part, { name }: Field, translation?: BundledTranslation): string | undefined {
  const english = part.bundled?.[name] as string | undefined;
  return translation ? phraseIn(translation.files[fileOf(part)], english) : english;
}

/** How a text stands in the language of a bundled translation, or in English without one. */
export function translationOf(part: Part, field: Field, translation?: BundledTranslation): TranslatedText {
  const language = translation?.language ?? 'en';
  const original = part.values[field.name] as string;
  const untranslated = { state: 'current', text: original, isOwn: false } as const;
  if (language === originalLanguage(part, field.name)) return untranslated;

  const own = part.translations[translatedField(field.name, language)];
  if (own?.was === original) return { state: 'current', text: own.text, isOwn: true };
  const shipped = shippedPhrase(part, original, translation);
  if (own) return { state: 'stale', text: own.text, isOwn: true, shipped };
  if (shipped) return { state: 'current', text: shipped, isOwn: false };

  const outdated = bundledText(part, field, translation);
  if (!outdated) return isProperName(part, field) ? untranslated : { state: 'missing', isOwn: false };
  // Invented words are not offered again, since one tap would show them without their mark.
  const isInvented = part.bundled?.sample === true && part.values.sample !== true;
  return { state: 'stale', text: isInvented ? undefined : outdated, isOwn: false };
}

/** The fields of a part that hold words to translate. One that is empty is so in every language. */
export const textFieldsOf = (part: Part): Field[] =>
  part.fields.filter((field) => isText(field) && hasOriginal(part, field));

export interface PlacedText {
  part: Part;
  field: Field;
}

/** Every text of the site and its documents, hidden or not. */
export function textsOf({ root }: Outline): PlacedText[] {
  return [...partsUnder(root)].flatMap((part) => textFieldsOf(part).map((field) => ({ part, field })));
}

/** A part's values as visitors read them in one language. */
export function translatedValues(part: Part, translation?: BundledTranslation): Values {
  const followed = Object.entries(part.follows);
  if (!translation && Object.keys(part.writtenIn).length + followed.length === 0) return part.values;
  const values = { ...part.values };
  for (const field of textFieldsOf(part)) {
    const { state, text, shipped } = translationOf(part, field, translation);
    values[field.name] = (state === 'current' ? text : shipped) ?? values[field.name];
  }
  const isReworded = ({ translations }: Part, name: string) =>
    translatedField(name, translation?.language ?? 'en') in translations;
  for (const [name, { from, field }] of followed) {
    // A page may be renamed in one language only.
    if (isBorrowed(part, name) || (isReworded(from, field) && !isReworded(part, name)))
      values[name] = translatedValues(from, translation)[field];
  }
  return values;
}

/** Such as `{brand}` and `{word}`, each once. */
export const placeholdersIn = (text: string): string[] => [...new Set(text.match(/\{[^{}]*\}/g))].sort();
