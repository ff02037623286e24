// The changes that add a page, a block or a copy. The editor builds them, and main checks them like any other.

import type { Language } from '../language';
import type { Adding, NewPart } from './add-parts';
import type { Change } from './changes';
import { takesDrafts } from './drafts';
import { isOpenSlot, isSingleKind } from './form';
import type { Outline } from './outline';
import { translationNamed } from './overlay';
import { ownPagePath, pageTypeOf, pageTypes, readMore, type PageType } from './page-types';
import { isBorrowed, type Part } from './part';
import type { FieldValues } from './set-values';
import { listingTemplates, pageArt, pageTemplates, type Template } from './templates';

const innerId = (id: string, slot: string, at: number) => `${id}.${slot}-${at + 1}`;

function fromTemplate(template: Template, id: string): NewPart {
  const entries = Object.entries(template);
  const slots = entries.flatMap(([slot, value]) =>
    typeof value === 'object'
      ? [[slot, [value].flat().map((each, at) => fromTemplate(each, innerId(id, slot, at)))] as const]
      : [],
  );
  const values = Object.fromEntries(entries.filter(([, value]) => typeof value !== 'object')) as FieldValues;
  return { id, values, children: Object.fromEntries(slots) };
}

/** With its translations, and with what is hidden in it still hidden. */
export function copyOf(part: Part, id: string): NewPart {
  const isOwnValue = (name: string) =>
    !part.lacking.includes(name) && (part.bundled ?? !isBorrowed(part, name));
  const names = [...Object.keys(part.fixed), ...part.fields.map(({ name }) => name)];
  const values = names.flatMap((name) =>
    part.values[name] !== undefined && isOwnValue(name) ? [[name, part.values[name]] as const] : [],
  );
  const slots = Object.entries(part.children).map(([slot, children]) => {
    const copies = children
      .filter(({ values: { kind } }) => kind === 'hero' || !isSingleKind(kind))
      .map((child, at) => ({ ...copyOf(child, innerId(id, slot, at)), isHidden: child.isHidden }));
    return [slot, copies] as const;
  });
  return {
    id,
    values: Object.fromEntries(values) as FieldValues,
    origin: part.bundled ? part.id : part.origin?.id,
    writtenIn: part.writtenIn,
    translations: part.translations,
    children: Object.fromEntries(slots),
  };
}

const adding = (parent: string, slot: string, part: NewPart, at?: number): Adding => ({
  type: 'add',
  parent,
  slot,
  parts: [part],
  at,
});

/** They have no words of their own, so they follow the page's. */
function listings({ parts }: Outline, type: PageType, id: string): Adding[] {
  const { links, cards } = pageTypes[type];
  const to = ownPagePath(type, id);
  const steps = links.map(([parent, slot]) =>
    adding(parent, slot, { id: `${id}.in-${slot.toLowerCase()}`, values: { to } }),
  );
  if (cards) {
    const card = fromTemplate({ icon: cards.icon, link: { label: readMore, to } }, `${id}.card`);
    const block = listingTemplates[type];
    steps.push(
      block && !parts.has(cards.block)
        ? adding(
            cards.page,
            'blocks',
            { ...fromTemplate(block, cards.block), children: { items: [card] } },
            1,
          )
        : adding(cards.block, 'items', card, cards.isNewestFirst ? 0 : undefined),
    );
  }
  return steps.filter(({ parent }) => parts.has(parent));
}

interface NewPage {
  id: string;
  type: PageType;
  name: string;
  /** Of the name. */
  language: Language;
  /** Without one, it starts from its type's template. */
  copied?: Part;
}

/** A type's template, with the picture that is next in turn. */
export function templateFor({ root }: Outline, type: PageType): Template[] {
  const earlier = (root.children.pages ?? []).filter(
    ({ bundled, values }) => !bundled && pageTypeOf(String(values.path)) === type,
  );
  const art = pageArt[type][earlier.length % pageArt[type].length] ?? 'workshop';
  return pageTemplates[type].map((block, at) => (at === 0 ? { ...block, art } : block));
}

/** With these values in place of its own, whose translations go too. A field with none is left out. */
function withValues(part: NewPart, given: Partial<FieldValues>, language: Language): NewPart {
  const values = Object.entries({ ...part.values, ...given }).filter(([, value]) => value !== undefined);
  const translations = Object.entries(part.translations ?? {}).filter(
    ([name]) => !((translationNamed(name)?.field ?? name) in given),
  );
  return {
    ...part,
    values: Object.fromEntries(values) as FieldValues,
    writtenIn: {
      ...part.writtenIn,
      ...Object.fromEntries(Object.keys(given).map((name) => [name, language])),
    },
    translations: Object.fromEntries(translations),
  };
}

/** Adds a page as a draft, with its card and its places in the menus. A copy's headline is its new name. */
export function addingPage(outline: Outline, { id, type, name, language, copied }: NewPage): Change {
  const start = copied ? copyOf(copied, id) : fromTemplate({ blocks: templateFor(outline, type) }, id);
  const blocks = (start.children?.blocks ?? []).map((block, at) =>
    at === 0 ? withValues(block, { title: undefined }, language) : block,
  );
  const own = {
    path: ownPagePath(type, id),
    title: name,
    publicAddress: undefined,
  };
  const page = withValues({ ...start, children: { blocks } }, own, language);
  const steps = [{ ...adding('site', 'pages', page), isDraft: true }, ...listings(outline, type, id)];
  return { type: 'together', label: `Add the page “${name}”`, steps };
}

/** Adds a block on a background that parts it from its neighbours. */
export function addingBlock(page: Part, template: Template, id: string, at: number): Adding {
  const blocks = page.children.blocks ?? [];
  const near = [blocks[at - 1], blocks[at]].flatMap((block) => (block ? [block.values.tone] : []));
  const tone = ['light', 'raised'].find((each) => !near.includes(each));
  const block = fromTemplate({ ...template, ...(tone && { tone }) }, id);
  return { ...adding(page.id, 'blocks', block, at), isDraft: takesDrafts(page) };
}

/** Puts a copy of a block or an entry straight after it. Nothing if it cannot be copied. */
export function addingCopy(part: Part, id: string): Adding | undefined {
  const { part: owner, slot } = part.parent ?? {};
  if (!owner || !slot || !canCopy(part)) return undefined;
  const at = (owner.children[slot.name] ?? []).indexOf(part) + 1;
  return { ...adding(owner.id, slot.name, copyOf(part, id), at), isDraft: takesDrafts(owner) };
}

/** A page is copied by `addingPage`. */
export function canCopy({ parent, canMove, values }: Part): boolean {
  const isOpen = parent !== undefined && parent.slot.name !== 'pages' && isOpenSlot(parent.part, parent.slot);
  return isOpen && canMove && !isSingleKind(values.kind);
}
