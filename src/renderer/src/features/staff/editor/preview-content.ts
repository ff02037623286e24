// What the preview shows. It takes typed text straight from the boxes, and so waits for neither the autosave nor main.

import { useDeferredValue, useMemo } from 'react';
import { fillBrand } from '@shared/brand/fill-brand';
import { blockKinds, type Block } from '@shared/content/blocks';
import { isLacking } from '@shared/content/drafts';
import { isText } from '@shared/content/form';
import { outlineOf, type Outline } from '@shared/content/outline';
import { editsOf } from '@shared/content/overlay';
import type { Part, Values } from '@shared/content/part';
import { resolve, type Resolved } from '@shared/content/resolve';
import { set } from '@shared/content/set-values';
import type { Site } from '@shared/content/site';
import { useSite } from '@/domain/site';
import { useDrafts, type Typed } from './changes';
import { useEdited } from './content';
import { isSmall } from './place';
import { fieldLabel } from './wording';

/** A text that would be refused changes nothing. */
function withTyping(outline: Outline, typed: Typed[]): Outline {
  const edits = typed.reduce((sofar, { id, field, language, text }) => {
    const part = outline.parts.get(id);
    const next = part && set(sofar, part, { [field.name]: text }, language);
    const isNews = next?.ok && JSON.stringify(editsOf(next.value, id)) !== JSON.stringify(editsOf(sofar, id));
    return isNews ? next.value : sofar;
  }, outline.edits);
  return edits === outline.edits ? outline : outlineOf(outline.bundled, edits);
}

/** An empty box shows as its name in brackets, and a draft that is too small to frame says that it is one. */
function withDraftsNamed<Tree>(tree: Tree, { parts }: Outline): Tree {
  const json = JSON.stringify(tree, (_key, value: Values | undefined) => {
    const part = parts.get(value?.id as string);
    if (!part || part.bundled) return value;
    const texts = part.fields.filter(isText).map(({ name }) => name);
    const named = { ...value };
    for (const name of texts.filter((each) => isLacking(part, each))) named[name] = `[${fieldLabel(name)}]`;
    const last = texts.at(-1);
    const isUnframed = isSmall(part) || 'question' in named;
    if (last && part.isNew && isUnframed) named[last] = `${String(named[last])} (draft)`;
    return named;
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
  // The box answers first, and a burst of keys costs one outline.
  const drafts = useDeferredValue(useDrafts());
  const typedOutline = useMemo(
    () =>
      withTyping(
        outline,
        Object.values(drafts).flatMap((draft) => draft?.value ?? []),
      ),
    [outline, drafts],
  );

  return useMemo(() => {
    const resolved = resolve(typedOutline, { revealed: typedOutline.parts.get(top.id), translation });
    const { name = '', isList } = top.parent?.slot ?? {};
    const ofSite = isList ? undefined : { [name]: resolved.site[name as keyof Site] };
    const previewed = { blocks: blocksOf(resolved, top, list), ofSite };
    return fillBrand(withDraftsNamed(previewed, typedOutline), settings, language);
  }, [typedOutline, top, list, translation, settings, language]);
}
