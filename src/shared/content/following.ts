// A service is one record: what lists it takes its name from its page, and goes when the page does.

import { editsOf, type Overlay } from './overlay';
import { pageTypeOf, pageTypes, readMore } from './page-types';
import { isBorrowed, type Part } from './part';
import { afterRedirect, type Site } from './site';

/** The slots of the menus whose links bear their page's name. The side menu says "Overview" instead. */
const namingSlots = ['main', 'items', 'quickLinks', 'services', 'shortcuts', 'attract'];

const listingPages = Object.values(pageTypes).map(({ cards }) => cards?.page);

const heroOf = (page: Part) => page.children.blocks?.[0];

function follow(edits: Overlay, part: Part, name: string, from: Part, field: string): void {
  if (name in editsOf(edits, part.id)) {
    (part.overrides ??= []).push(name);
    return;
  }
  part.follows[name] = { from, field };
  if (!isBorrowed(part, name)) return;
  part.values[name] = from.values[field];
  part.lacking = part.lacking.filter((each) => each !== name);
}

function tieCard(edits: Overlay, card: Part, link: Part, page: Part): void {
  card.goesWith = page;
  if (!listingPages.includes(card.parent?.part.parent?.part.id)) return;
  follow(edits, card, 'title', page, 'title');
  const hero = heroOf(page);
  if (!card.bundled && hero) {
    follow(edits, card, 'text', page, 'summary');
    follow(edits, card, 'art', hero, 'art');
  }
  // "Explore cloud security" would go on saying the old name.
  const isRenamed = link.bundled && isBorrowed(card, 'title') && !('label' in editsOf(edits, link.id));
  if (isRenamed && pageTypeOf(String(page.values.path)) === 'service') link.values.label = readMore;
}

function tiePage(edits: Overlay, page: Part, byPath: Map<unknown, Part>): void {
  // The services stand without their index, and the menu then opens on the first.
  const above = String(page.values.path).replace(/\/[^/]*$/, '');
  if (above !== '/services') page.goesWith = byPath.get(above);
  const hero = heroOf(page);
  if (page.bundled || !hero) return;
  follow(edits, hero, 'title', page, 'title');
  if (!hero.origin) follow(edits, hero, 'intro', page, 'summary');
}

/** Sets `follows` and `goesWith` throughout an outline that has just been built. */
export function tieToPages(parts: Map<string, Part>, pages: Part[], edits: Overlay): void {
  const navigation = parts.get('navigation');
  const { redirects = [] } = (navigation?.values ?? {}) as Partial<Site['navigation']>;
  const byPath = new Map(pages.map((page) => [page.values.path, page]));
  for (const page of pages) tiePage(edits, page, byPath);

  const links = [...parts.values()].flatMap((link) => {
    const { to, section } = link.values;
    const page = typeof to === 'string' && !section && byPath.get(afterRedirect(to, redirects));
    if (!page || !link.parent || !pageTypeOf(String(page.values.path))) return [];
    const { part: holder, slot } = link.parent;
    const isInMenus = [holder, holder.parent?.part].includes(navigation) && namingSlots.includes(slot.name);
    return { link, holder, page, isInMenus };
  });

  const nameOf = (page: Part, label: unknown) => `${page.id} ${String(label)}`;
  const shippedNames = new Set([
    ...pages.map((page) => nameOf(page, page.bundled?.title)),
    ...links.flatMap(({ link, page, isInMenus }) => (isInMenus ? nameOf(page, link.bundled?.label) : [])),
  ]);
  for (const { link, holder, page, isInMenus } of links) {
    if (holder.parent?.part.values.kind === 'cards') tieCard(edits, holder, link, page);
    const bearsName = link.bundled && shippedNames.has(nameOf(page, link.bundled.label));
    if (isInMenus || bearsName) follow(edits, link, 'label', page, 'title');
    if (isInMenus && !link.bundled) link.goesWith = page;
  }
}
