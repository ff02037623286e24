// What the preview shows. It takes typed text straight from the boxes, and so waits for neither the autosave nor main.

import { useMemo } from 'react';
import { fillBrand } from '@shared/brand/fill-brand';
import { blockKinds, type Block } from '@shared/content/blocks';
import { isLacking } from '@shared/content/drafts';
import { accepted, isText } from '@shared/content/form';
import type { Outline } from '@shared/content/outline';
import { isBorrowed, isDraft, type Part, type Values } from '@shared/content/part';
import { resolve, type Resolved } from '@shared/content/resolve';
import { takesTranslation } from '@shared/content/set-values';
import type { Site } from '@shared/content/site';
import type { Language } from '@shared/language';
import { useSite } from '@/domain/site';
import { useDrafts, type Typed } from '../editing/changes';
import { useEdited } from '../editing/content';
import { isSmall } from '../editing/place';
import { fieldLabel } from '../editing/wording';

/** What a box holds now, by its part's id and its field. An emptied optional one holds `undefined`. */
type Typing = Map<string, string | undefined>;

/** A text that would be refused is left out, and so is a translation that is being taken back. */
function typingIn(language: Language, typed: Typed[], { parts }: Outline): Typing {
  return new Map(
    typed.flatMap(({ id, field, language: typedIn, text }) => {
      const [part, valid] = [parts.get(id), accepted(field, text)];
      if (!part || !valid || typedIn !== language) return [];
      if (valid.value === null && takesTranslation(part, field, language)) return [];
      return [[`${id} ${field.name}`, (valid.value as string | null) ?? undefined]];
    }),
  );
}

/** An empty box shows as its name in brackets, and a draft that is too small to frame says that it is one. */
function wordsOf(part: Part, stored: Values, typing: Typing): Values {
  const words = { ...stored };
  const names = part.fields.filter(isText).map(({ name }) => name);
  for (const name of names) {
    const source = isBorrowed(part, name) ? part.follows[name] : undefined;
    const keys = [`${part.id} ${name}`, ...(source ? [`${source.from.id} ${source.field}`] : [])];
    const key = keys.find((each) => typing.has(each));
    if (key) words[name] = typing.get(key);
    else if (isLacking(part, name)) words[name] = `[${fieldLabel(name)}]`;
  }
  // A PDF has no address until visitors can see it, so a draft keeps a drawn cover.
  if ('fileName' in words && isDraft(part)) words.fileName = '';
  const last = names.at(-1);
  if (last && part.isNew && (isSmall(part) || 'question' in words))
    words[last] = `${String(words[last])} (draft)`;
  return words;
}

function withTyping<Tree>(tree: Tree, { parts }: Outline, typing: Typing): Tree {
  const json = JSON.stringify(tree, (_key, value: Values | undefined) => {
    const part = parts.get(value?.id as string);
    return part && value ? wordsOf(part, value, typing) : value;
  });
  return JSON.parse(json) as Tree;
}

/** A list is shown by the block that shows most of it. */
function blocksOf({ site, documents }: Resolved, top: Part, list?: string): Block[] {
  if (!list) return [...site.pages, ...documents].find((page) => page.id === top.id)?.blocks ?? [];
  const showing = site.pages
    .flatMap(({ blocks }) => blocks)
    .filter(({ kind }) => blockKinds[kind].shows === list);
  const isPartial = (block: Block) => 'limit' in block || ('layout' in block && block.layout === 'carousel');
  return showing.toSorted((a, b) => Number(isPartial(a)) - Number(isPartial(b))).slice(0, 1);
}

interface Previewed {
  blocks: Block[];
  /** The menus, the collections or the lead form, if that is what is edited. Views read these from the site. */
  ofSite?: Partial<Site>;
}

/** What is hidden or a draft at the top is shown as it would be. */
export function usePreviewed(top: Part, list?: string): Previewed {
  const { outline, translations } = useEdited();
  const settings = useSite((view) => view.settings);
  const language = useSite((view) => view.wording.language);
  const translation = translations[language];
  const drafts = useDrafts();

  // Resolving walks the whole site, so it is done for each save, and a key only changes words.
  const stored = useMemo(() => {
    const resolved = resolve(outline, { revealed: top, translation });
    const { name = '', isList } = top.parent?.slot ?? {};
    const ofSite = isList ? undefined : { [name]: resolved.site[name as keyof Site] };
    return { blocks: blocksOf(resolved, top, list), ofSite };
  }, [outline, top, list, translation]);

  return useMemo(() => {
    const typed = Object.values(drafts).flatMap((draft) => draft?.value ?? []);
    return fillBrand(withTyping(stored, outline, typingIn(language, typed, outline)), settings, language);
  }, [stored, outline, drafts, settings, language]);
}
