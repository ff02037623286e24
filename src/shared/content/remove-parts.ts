// Taking away what the admin added, and taking back what they changed.

import { groupBy } from '../group-by';
import { withOrder } from './add-parts';
import type { Outline } from './outline';
import { addedTo, editsOf, withoutParts, type Overlay } from './overlay';
import { pageTypes } from './page-types';
import { lineage, partsUnder, type Part } from './part';

const listingBlocks = Object.values(pageTypes).map(({ cards }) => cards?.block);

/** It was added with a page of the admin's own, to list it. Such a part has an id that begins with the page's. */
const isListing = ({ id, goesWith: page }: Part): boolean =>
  page !== undefined && !page.bundled && id.startsWith(`${page.id}.`);

/** These records and those of all that was added beneath them, whether or not it still has a place. */
function withDescendants(edits: Overlay, ids: string[]): Set<string> {
  const parentOf = (id: string) => addedTo.safeParse(editsOf(edits, id).addedTo?.value).data?.parent;
  const byParent = groupBy(Object.keys(edits), parentOf);
  const found = new Set(ids);
  for (const id of found) for (const child of byParent.get(id) ?? []) found.add(child);
  return found;
}

/** A column takes its cells. A page takes its cards and menu entries, and the block that held only those. */
function goingWith(part: Part, { parts }: Outline): Part[] {
  const { part: owner, slot } = part.parent ?? {};
  if (slot?.name === 'columns') {
    const at = owner?.children.columns?.indexOf(part) ?? -1;
    return (owner?.children.rows ?? []).flatMap((row) => row.children.cells?.[at] ?? []);
  }
  const tied = [...parts.values()].filter((each) => !each.bundled && each.goesWith === part);
  const emptied = listingBlocks.flatMap((id) => {
    const block = parts.get(id ?? '');
    const cards = block?.children.items ?? [];
    return block && !block.bundled && cards.length > 0 && cards.every((card) => tied.includes(card))
      ? block
      : [];
  });
  return [...tied, ...emptied];
}

/** Nothing of it is left, not even its place in an order. It need not fit this release. */
export function withoutOwnPart(edits: Overlay, outline: Outline, id: string): Overlay {
  const part = outline.parts.get(id);
  const leaving = part ? [part, ...goingWith(part, outline)] : [];
  const unplaced = Object.keys(edits).filter((each) => each.startsWith(`${id}.`) && !outline.parts.has(each));
  const ids = withDescendants(edits, [id, ...unplaced, ...leaving.map((each) => each.id)]);

  return leaving.reduce(
    (next, { parent }) => {
      const order = parent && editsOf(next, parent.part.id)[parent.slot.name]?.value;
      if (!parent || !Array.isArray(order)) return next;
      const kept = (order as string[]).filter((each) => !ids.has(each));
      return withOrder(next, parent.part, parent.slot.name, kept);
    },
    withoutParts(edits, ids),
  );
}

/** What lists the admin's own pages outlasts the reverting of its holder, or those pages would be out of reach. */
export function sparedUnder(part: Part): Set<Part> {
  const listings = part.parent ? [...partsUnder(part)].filter(isListing) : [];
  const needed = listings.flatMap((listing) => [...partsUnder(listing), ...lineage(listing)]);
  return new Set(needed.filter((each) => !each.bundled));
}

/** A bundled part as it was shipped. */
export function withPartReverted(edits: Overlay, part: Part): Overlay {
  const spared = sparedUnder(part);
  return withoutParts(
    edits,
    new Set([...partsUnder(part)].flatMap((each) => (spared.has(each) ? [] : each.id))),
  );
}
