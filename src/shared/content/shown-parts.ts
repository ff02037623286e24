import { blockKinds } from './blocks';
import { idsIn, type Outline } from './outline';
import { resolve } from './resolve';

/** A bundled document is read only through the entry that offers its PDF. */
function findShown(outline: Outline): Set<unknown> {
  const { site, documents } = resolve(outline);
  const { resources, vendorCategories } = site.collections;
  const files = resources.map(({ fileName }) => fileName);
  const offered = documents.filter(({ id }) => files.includes(`${id.replace('document.', '')}.pdf`));
  // A list is seen through the blocks that show it. A tour can open a PDF without one.
  const lists = site.pages.flatMap(({ blocks }) =>
    blocks.flatMap(({ kind }) => blockKinds[kind].shows ?? []).map((name) => site.collections[name]),
  );
  const collections = [lists, resources, vendorCategories];
  return idsIn([{ ...site, collections }, offered], new Set(['navigation']));
}

const found = new WeakMap<Outline, Set<unknown>>();

/** The ids of the parts that visitors can meet. Gaps, claims and samples all ask, so the site is resolved once. */
export function shownIds(outline: Outline): ReadonlySet<unknown> {
  const ids = found.get(outline) ?? findShown(outline);
  found.set(outline, ids);
  return ids;
}
