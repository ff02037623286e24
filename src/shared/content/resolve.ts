import { blockKinds, type Block } from './blocks';
import type { Collections } from './collections';
import { standInWords } from './form';
import type { LeadQuestion } from './lead-form';
import type { Outline } from './outline';
import { editsOf } from './overlay';
import { blogSummary, pageTypeOf } from './page-types';
import { isLeftOut, isLeftOutOfPreview, type Part, type Values } from './part';
import { markedValues } from './sample-marks';
import { afterRedirect, type Content, type Page, type Site } from './site';
import { phraseIn, type BundledTranslation } from './translation';

function shown(part: Part, valuesOf: (part: Part) => Values, revealed?: Part, isInRevealed = false): Values {
  const isPreview = isInRevealed || part === revealed;
  const slots = part.slots.map(({ name, isList, isOptional }) => {
    const inside = (part.children[name] ?? [])
      .filter((child) => child === revealed || !(isPreview ? isLeftOutOfPreview : isLeftOut)(child))
      .map((child) => shown(child, valuesOf, revealed, isPreview));
    return [name, isList && (inside.length > 0 || !isOptional) ? inside : inside[0]] as const;
  });
  const isEmptyCell = !isPreview && part.parent?.slot.name === 'cells' && part.lacking.length > 0;
  const values = isEmptyCell ? { id: part.id, text: '–' } : valuesOf(part);
  return Object.fromEntries([...Object.entries(values), ...slots].filter(([, value]) => value !== undefined));
}

/** A hidden category takes its vendors with it, and one that the edits have emptied goes too. */
function withoutStrays(collections: Collections, bundled: Collections): Collections {
  const { vendors, vendorCategories } = collections;
  const isUsed = (id: string, list: Collections['vendors']) => list.some(({ category }) => category === id);
  return {
    ...collections,
    vendors: vendors.filter(({ category }) => vendorCategories.some(({ id }) => id === category)),
    vendorCategories: vendorCategories.filter(
      ({ id }) => isUsed(id, vendors) || !isUsed(id, bundled.vendors),
    ),
  };
}

/** A heading over nothing, or an invitation to nowhere. An emergency still has its hotline. */
function isEmpty(block: Block, collections: Collections): boolean {
  const collection = blockKinds[block.kind].shows;
  if (collection) return collections[collection].length === 0;
  // Buttons that the admin hid leave no list. An empty one means that they all led nowhere.
  if (block.kind === 'cta') return block.layout !== 'emergency' && block.actions?.length === 0;
  if (block.kind === 'agenda') return block.talks.length === 0;
  if (block.kind === 'table') return block.rows.length === 0 || block.columns.length === 0;
  return 'items' in block && block.kind !== 'emergency' && block.items.length === 0;
}

type LinkLike = Values & { to: string; section?: string; items?: LinkLike[] };

function withoutDeadLinks<Tree>(tree: Tree, pages: Page[], redirects: Site['navigation']['redirects']): Tree {
  function leadsSomewhere({ to, section }: LinkLike): boolean {
    const path = afterRedirect(to, redirects);
    const blocks = pages.find((page) => page.path === path)?.blocks;
    return blocks?.some(({ id }) => id === (section ?? id)) ?? false;
  }

  function pruned(value: unknown): unknown {
    if (Array.isArray(value)) return value.map(pruned).filter((each) => each !== undefined);
    if (typeof value !== 'object' || value === null) return value;
    const entries = Object.entries(value).map(([key, inner]) => [key, pruned(inner)] as const);
    const own = Object.fromEntries(entries.filter(([, inner]) => inner !== undefined));
    if (!('to' in own)) return own;

    const { items, section, ...link } = own as LinkLike;
    // A menu whose own page is hidden opens on the first that it still lists.
    const target = [own as LinkLike, ...(items ?? [])].find(leadsSomewhere);
    const place = target === own ? section : target?.section;
    return (
      target && { ...link, to: target.to, ...(place && { section: place }), ...(items?.length && { items }) }
    );
  }
  return pruned(tree) as Tree;
}

/** The pages that are there to show clients, quotes, cases or vendors, and the blocks that only frame those. */
const showcases: Record<string, string[]> = {
  cases: ['cases.hero', 'cases.contact'],
  'customer-success': ['customer-success.hero', 'customer-success.contact'],
  'hall-of-fame': ['hall-of-fame.hero', 'hall-of-fame.contact'],
  vendors: ['vendors.hero', 'vendors.selection', 'vendors.contact'],
};

/** Nothing leads to such a page until it has something to show again, unless the admin has given it a title of their own. */
function isBare({ id, blocks }: Page, { edits }: Outline): boolean {
  const frame = Object.hasOwn(showcases, id) ? showcases[id] : undefined;
  return !editsOf(edits, `${id}.hero`).title && blocks.every((block) => frame?.includes(block.id));
}

/** A block that goes takes the links to it, and that may empty another. */
function withoutDeadEnds(tree: Content, outline: Outline): Content {
  const filled = (page: Page) => ({
    ...page,
    blocks: page.blocks.filter((block) => !isEmpty(block, tree.collections)),
  });
  const pages = tree.pages
    .map(filled)
    .map((page) => (isBare(page, outline) ? { ...page, isUnlisted: true } : page));
  const whole = { ...tree, pages, documents: tree.documents.map(filled) };
  const linked = withoutDeadLinks(
    whole,
    pages.filter((page) => !page.isUnlisted),
    tree.navigation.redirects,
  );
  const hasEmptied = linked.pages.some(({ blocks }) =>
    blocks.some((each) => isEmpty(each, tree.collections)),
  );
  return hasEmptied ? withoutDeadEnds(linked, outline) : linked;
}

/** `{word}` and the words that take turns in its place are each left out without the other. */
function withFittingWords(page: Page): Page {
  const blocks = page.blocks.map((block) => {
    if (block.kind !== 'hero') return block;
    const { words, ...still } = block;
    if (words && block.title.includes('{word}')) return block;
    return { ...still, title: block.title.replace(/\s*\{word\}/g, '').trim() || page.title };
  });
  return { ...page, blocks };
}

/** Blog stops saying "coming soon" with its first article. Words that the admin has changed stay. */
function withoutComingSoon(pages: Page[], { parts }: Outline, translation?: BundledTranslation): Page[] {
  const listsArticle = (block: Block) =>
    block.kind === 'cards' && block.items.some(({ link }) => pageTypeOf(link?.to ?? '') === 'article');
  const isAsShipped = (id: string, field: string) =>
    parts.get(id)?.values[field] === parts.get(id)?.bundled?.[field];
  return pages.map((page) => {
    if (page.id !== 'blog' || !page.blocks.some(listsArticle)) return page;
    const blocks = page.blocks.flatMap((block) => {
      if (block.id === 'blog.resources' && isAsShipped(block.id, 'title')) return [];
      return block.id === 'blog.hero' && isAsShipped(block.id, 'intro')
        ? { ...block, intro: undefined }
        : block;
    });
    const summary = phraseIn(translation?.files.templates, blogSummary) ?? blogSummary;
    return { ...page, blocks, ...(isAsShipped(page.id, 'summary') && { summary }) };
  });
}

/** A question is asked once the admin has worded it, and has given it something to choose. */
export function asAsked(entry: LeadQuestion): LeadQuestion | undefined {
  if (entry.question === standInWords({ name: 'question' })) return undefined;
  if (entry.type === 'text') return { ...entry, choices: [] };
  const choices = entry.choices.filter(({ label }) => label !== standInWords({ name: 'label' }));
  return choices.length > 0 ? { ...entry, choices } : undefined;
}

export interface Resolved {
  site: Site;
  documents: Page[];
}

interface Showing {
  /** English without one. */
  translation?: BundledTranslation;
  /** Taken as shown even if it is hidden, and with the drafts in it, for the editor's preview. */
  revealed?: Part;
}

/** What visitors see: the edits applied, and nothing that is hidden, left empty, or leads to either. */
export function resolve(outline: Outline, { translation, revealed }: Showing = {}): Resolved {
  const { root, bundled } = outline;
  const edited = shown(root, markedValues(outline, translation), revealed) as Content;
  const collections = withoutStrays(edited.collections, bundled.collections);
  const pages = withoutComingSoon(edited.pages.map(withFittingWords), outline, translation);
  const questions = edited.leadForm.questions.flatMap((entry) => asAsked(entry) ?? []);
  const leadForm = { ...edited.leadForm, questions };
  const { documents, ...site } = withoutDeadEnds({ ...edited, collections, pages, leadForm }, outline);
  return { site, documents };
}
