// A service is one record: what lists it takes its name from its page, and goes when the page does.

import { folded } from '../clean-text';
import { groupBy } from '../group-by';
import { editsOf, type Overlay } from './overlay';
import { pageTypeOf, pageTypes, readMore } from './page-types';
import { isBorrowed, type Part } from './part';
import { afterRedirect, type Site } from './site';

/** The slots of the menus whose links bear their page's name. The side menu says "Overview" instead. */
const namingSlots = ['main', 'items', 'quickLinks', 'services', 'shortcuts', 'attract'];

const listingPages = Object.values(pageTypes).map(({ cards }) => cards?.page);

/** The answers to "What are you interested in?" that each stand for one service. */
const interests = {
  'question.interest.soc': 'socaas',
  'question.interest.incident': 'incident-response',
  'question.interest.telecom': 'secure-telecom',
};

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
  const block = card.parent?.part;
  const isOnListingPage = listingPages.includes(block?.parent?.part.id);
  if (card.bundled && !isOnListingPage) return;
  follow(edits, card, 'title', page, 'title');
  if (!card.bundled) follow(edits, card, 'text', page, 'summary');
  const hero = heroOf(page);
  const hasPictures = isOnListingPage && block?.values.layout !== 'rows';
  if (hero && hasPictures && !card.bundled && !page.bundled) follow(edits, card, 'art', hero, 'art');
  // "Explore cloud security" would go on saying the old name.
  const isRenamed = link.bundled && isBorrowed(card, 'title') && !('label' in editsOf(edits, link.id));
  if (isRenamed && pageTypeOf(String(page.values.path)) === 'service') link.values.label = readMore;
}

function tiePage(edits: Overlay, page: Part, byPath: Map<unknown, Part>): void {
  // The services stand without their index, and the menu then opens on the first.
  const above = String(page.values.path).replace(/\/[^/]*$/, '');
  if (above !== '/services') page.goesWith = byPath.get(above);
  const hero = heroOf(page);
  const isService = pageTypeOf(String(page.values.path)) === 'service';
  if (isService && page.bundled && page.values.title !== page.bundled.title) page.values.renamed = true;
  if (page.bundled || !hero) return;
  follow(edits, hero, 'title', page, 'title');
  if (!hero.origin) follow(edits, hero, 'intro', page, 'summary');
}

/** A headline that says a service's old name gives way to the new one, and takes the line above it. Any other is left alone. */
function tieHeadline(edits: Overlay, page: Part, oldNames: string[]): void {
  const hero = heroOf(page);
  if (!hero) return;
  const spellings = oldNames
    .flatMap((name) => name.split(/ \(|\)/))
    .filter(Boolean)
    .map(folded);
  const saysIt = (field: string) =>
    !(field in editsOf(edits, hero.id)) &&
    spellings.some((name) => folded(String(hero.values[field])).includes(name));
  const [inTitle, inEyebrow] = [saysIt('title'), saysIt('eyebrow')];
  if (inTitle && !('eyebrow' in editsOf(edits, hero.id))) hero.values.eyebrow = undefined;
  if (inTitle || inEyebrow) follow(edits, hero, inTitle ? 'title' : 'eyebrow', page, 'title');
}

/** Sets `follows` and `goesWith` throughout an outline that has just been built. */
export function tieToPages(parts: Map<string, Part>, pages: Part[], edits: Overlay): void {
  const navigation = parts.get('navigation');
  const { redirects = [] } = (navigation?.values ?? {}) as Partial<Site['navigation']>;
  const byPath = new Map(pages.map((page) => [page.values.path, page]));
  for (const page of pages) tiePage(edits, page, byPath);

  for (const [choiceId, pageId] of Object.entries(interests)) {
    const [choice, page] = [parts.get(choiceId), parts.get(pageId)];
    if (!choice || !page || 'label' in editsOf(edits, choiceId)) continue;
    choice.goesWith = page;
    if (page.values.renamed) follow(edits, choice, 'label', page, 'title');
  }

  const links = [...parts.values()].flatMap((link) => {
    const { to, section } = link.values;
    const page = typeof to === 'string' && !section && byPath.get(afterRedirect(to, redirects));
    if (!page || !link.parent || !pageTypeOf(String(page.values.path))) return [];
    const { part: holder, slot } = link.parent;
    const isInMenus = [holder, holder.parent?.part].includes(navigation) && namingSlots.includes(slot.name);
    return { link, holder, page, isInMenus };
  });

  const menuLinks = groupBy(
    links.filter(({ isInMenus, link }) => isInMenus && link.bundled?.to === link.values.to),
    ({ page }) => page,
  );
  // An attract slide's label is a slogan, and no name.
  const shippedNames = (page: Part) =>
    [
      page.bundled?.title,
      ...(menuLinks.get(page) ?? []).map(
        ({ link }) => link.parent?.slot.name !== 'attract' && link.bundled?.label,
      ),
    ].filter((name) => typeof name === 'string');

  for (const page of pages) if (page.values.renamed) tieHeadline(edits, page, shippedNames(page));
  for (const { link, holder, page, isInMenus } of links) {
    if (holder.parent?.part.values.kind === 'cards') tieCard(edits, holder, link, page);
    const bearsName = shippedNames(page).some((name) => name === link.bundled?.label);
    if (isInMenus || bearsName) follow(edits, link, 'label', page, 'title');
    if (isInMenus && !link.bundled && !link.children.items?.length) link.goesWith = page;
  }
}
