// Every text in every language, and the one change that rewords many of them.

import { groupBy } from '../group-by';
import { languages, type Language } from '../language';
import { afterChange, type Change } from '../content/changes';
import type { Outline } from '../content/outline';
import { isLeftOut, lineage, type Part } from '../content/part';
import { takesTranslation } from '../content/set-values';
import {
  originalLanguage,
  textsOf,
  translationOf,
  type BundledTranslation,
  type PlacedText,
  type TranslatedText,
} from '../content/translation';

/** English has none. */
export type Shipped = Partial<Record<Language, BundledTranslation>>;

/** A text in one language, as its box in the editor holds it. A missing translation is empty. */
export interface Version extends PlacedText {
  language: Language;
  text: string;
  state: 'original' | TranslatedText['state'];
}

/** The same in every language, and in every release. */
export const textId = ({ part, field }: PlacedText): string => `${part.id}:${field.name}`;

export const versionId = (version: PlacedText & { language: Language }): string =>
  `${textId(version)}@${version.language}`;

export function versionsOf(outline: Outline, shipped: Shipped): Version[] {
  return textsOf(outline).flatMap(({ part, field }) =>
    languages.map((language): Version => {
      const { text = '', state } = translationOf(part, field, shipped[language]);
      const isOriginal = language === originalLanguage(part, field.name);
      return { part, field, language, text, state: isOriginal ? 'original' : state };
    }),
  );
}

export const isUnseen = (part: Part): boolean => lineage(part).some(isLeftOut);

export type ManyChanges = Extract<Change, { type: 'together' | 'sequence' }>;

export interface Rewording {
  version: Version;
  text: string;
}

function setting(rewordings: Rewording[]): Extract<Change, { type: 'together' }> {
  const groups = groupBy(rewordings, ({ version }) => `${version.part.id} ${version.language}`);
  const steps = [...groups.values()].flatMap((group) => {
    const { part, language } = group[0]?.version ?? {};
    const values = Object.fromEntries(group.map(({ version, text }) => [version.field.name, text]));
    return part ? { type: 'set' as const, id: part.id, language, values } : [];
  });
  return { type: 'together', steps };
}

/** A menu entry that is renamed just as its page is goes on following the page. */
function withoutFollowers(wanted: Rewording[]): Rewording[] {
  const texts = new Map(wanted.map(({ version, text }) => [versionId(version), text]));
  return wanted.filter(({ version }) => {
    const source = version.part.follows[version.field.name];
    if (!source) return true;
    const inPage = (language: Language) => texts.get(`${source.from.id}:${source.field}@${language}`);
    const isAlike = (language: Language) =>
      inPage(language) === texts.get(versionId({ ...version, language }));
    return !texts.has(versionId({ ...version, language: 'en' })) || !languages.every(isAlike);
  });
}

/**
 * One step of undo. The originals go first, so that each translation is current for its new original. `overtaken`
 * are those whose original is then another, since it follows a page that is renamed.
 */
export function rewording(
  outline: Outline,
  shipped: Shipped,
  wanted: Rewording[],
): { change: ManyChanges; overtaken: Rewording[] } {
  const needed = withoutFollowers(wanted);
  const originals = needed.filter(({ version }) => version.state === 'original');
  const first = setting(originals);
  const between = afterChange(outline, first);
  if (!between.ok) return { change: first, overtaken: [] };

  const newOriginals = new Map(originals.map(({ version, text }) => [textId(version), text]));
  const translations = groupBy(needed, ({ version, text }) => {
    const { field, language, state } = version;
    if (state === 'original') return 'done';
    const part = between.value.parts.get(version.part.id);
    const original = newOriginals.get(textId(version)) ?? version.part.values[field.name];
    if (part?.values[field.name] !== original || !part || !takesTranslation(part, field, language))
      return 'overtaken';
    const standing = translationOf(part, field, shipped[language]);
    return standing.state === 'current' && standing.text === text ? 'done' : 'due';
  });
  return {
    change: { type: 'sequence', steps: [first, setting(translations.get('due') ?? [])] },
    overtaken: translations.get('overtaken') ?? [],
  };
}
