import { createContext, use, useMemo } from 'react';
import { gapsIn, type Gap } from '@shared/content/gaps';
import type { HistoryStep } from '@shared/content/history';
import { outlineOf, type Outline } from '@shared/content/outline';
import { partsUnder, type Part } from '@shared/content/part';
import type { Overlay } from '@shared/content/overlay';
import { afterRedirect, type Content } from '@shared/content/site';
import { translatedValues, type BundledTranslation } from '@shared/content/translation';
import { languages as allLanguages, type Language } from '@shared/language';
import { enabledLanguages, visitorLanguage } from '@shared/settings/languages';
import { useSite } from '@/domain/site';
import { useMain } from '@/platform/ipc/queries';
import { usePlace } from './place';
import { titleOf } from './wording';

interface Edited {
  outline: Outline;
  /** The step that each would take. */
  undo?: HistoryStep;
  redo?: HistoryStep;
  /** What the switch offers: the languages that visitors get, and English, which the bundled originals are in. */
  languages: Language[];
  /** The one that is being edited. */
  language: Language;
  /** English has none. */
  translations: Partial<Record<Language, BundledTranslation>>;
  /** Of the languages that visitors get. */
  gaps: Gap[];
}

/** The screen alone calls this and passes the answer down, so a change builds one outline. */
export function useEditedFromMain(): Edited | undefined {
  const bundled = useMain('editor.bundled').data;
  const shipped = useMain('editor.translations').data;
  const { edits, undo, redo } = useMain('editor.edits').data ?? {};
  const settings = useSite((view) => view.settings);
  const chosen = usePlace((place) => place.language);

  // An answer that says the same again keeps the same `edits`.
  const content = useMemo(() => {
    if (!bundled || !edits || !shipped) return undefined;
    const outline = outlineOf(bundled, edits);
    const translations = Object.fromEntries(shipped.map((each) => [each.language, each]));
    const enabled = enabledLanguages(settings);
    return {
      outline,
      translations,
      languages: allLanguages.filter((each) => each === 'en' || enabled.includes(each)),
      gaps: gapsIn(outline, enabled, shipped),
    };
  }, [bundled, edits, shipped, settings]);

  const language = chosen === 'en' ? chosen : visitorLanguage(settings, chosen);
  return useMemo(() => content && { ...content, language, undo, redo }, [content, language, undo, redo]);
}

export const EditedContext = createContext<Edited | undefined>(undefined);

/** For whatever is inside the screen, which shows nothing until the content has come. */
export function useEdited(): Edited {
  const edited = use(EditedContext);
  if (!edited) throw new Error('The content has not been loaded');
  return edited;
}

/** A part's title in the language that is being edited. */
export function useNameOf(): (part: Part) => string {
  const { translations, language } = useEdited();
  return (part) => titleOf(part, translatedValues(part, translations[language]));
}

export function isEdited(part: Part, edits: Overlay): boolean {
  return [...partsUnder(part)].some(({ id }) =>
    Object.keys(edits[id] ?? {}).some((field) => field !== 'hidden' || id !== part.id),
  );
}

/** The page that a link leads to. */
export function pageOf(link: Part, { root, parts }: Outline): Part | undefined {
  const { redirects } = parts.get('navigation')?.values as Content['navigation'];
  const path = afterRedirect(String(link.values.to), redirects);
  return root.children.pages?.find(({ values }) => values.path === path);
}
