// The changes that add a page or a copy. The editor builds them, and main checks them like any other.

import type { Language } from '../language';
import type { Adding, NewPart } from './add-parts';
import type { Change } from './changes';
import { isSingleKind } from './form';
import type { Outline } from './outline';
import { ownPagePath, pageTypes, readMore, type PageType } from './page-types';
import { isBorrowed, type Part } from './part';
import type { FieldValues } from './set-values';
import { listingTemplates, pageTemplates, type Template } from './templates';

const innerId = (id: string, slot: string, at: number) => `${id}.${slot}-${at + 1}`;

export function fromTemplate(template: Template, id: string): NewPart {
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
  const inMenus = links.map(([parent, slot]) =>
    adding(parent, slot, { id: `${id}.in-${slot.toLowerCase()}`, values: { to } }),
  );
  if (!cards) return inMenus;

  const card = fromTemplate({ link: { label: readMore, to } }, `${id}.card`);
  const block = listingTemplates[type];
  const onPage =
    block && !parts.has(cards.block)
      ? adding(cards.page, 'blocks', { ...fromTemplate(block, cards.block), children: { items: [card] } }, 1)
      : adding(cards.block, 'items', card, type === 'article' ? 0 : undefined);
  return [...inMenus, onPage];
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

/** Adds a page as a draft, with its card and its places in the menus. */
export function addingPage(outline: Outline, { id, type, name, language, copied }: NewPage): Change {
  const start = copied ? copyOf(copied, id) : fromTemplate({ blocks: pageTemplates[type] }, id);
  const page: NewPart = {
    ...start,
    values: { ...start.values, path: ownPagePath(type, id), title: name, publicAddress: null },
    writtenIn: { ...start.writtenIn, title: language },
    translations: Object.fromEntries(
      Object.entries(start.translations ?? {}).filter(([field]) => !field.startsWith('title@')),
    ),
  };
  const steps = [{ ...adding('site', 'pages', page), isDraft: true }, ...listings(outline, type, id)];
  return { type: 'together', steps };
}
