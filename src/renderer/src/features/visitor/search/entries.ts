import { addressIn } from '@shared/brand/fill-brand';
import { dayInWords, inTimeOrder } from '@shared/content/agenda';
import type { Block } from '@shared/content/blocks';
import type { Collections } from '@shared/content/collections';
import type { Item, Link, Point } from '@shared/content/parts';
import type { Page, Site } from '@shared/content/site';
import type { SiteView } from '@shared/ipc/site';
import { hoursOf, whoAndWhere } from '@/blocks/parts/talk-words';
import type { Wording } from '@/platform/language/translate';

/** Something within a block that a result can land on. */
interface Part {
  id: string;
  title: string;
  passages: (string | undefined)[];
  sample?: boolean;
  isSignpost?: boolean;
}

function listed(points: Point[] = []): string {
  return points.map(({ text }) => text).join(' · ');
}

function fromItem({ id, title, label, text, points, link }: Item, ...more: string[]): Part {
  return {
    id,
    title: label ? `${title} (${label})` : title,
    passages: [text, listed(points), ...more],
    isSignpost: link !== undefined,
  };
}

/** The block's own words, apart from its heading and its parts. */
function passagesOf(block: Block): (string | undefined)[] {
  return [
    block.intro,
    'text' in block ? block.text : undefined,
    'points' in block ? listed(block.points) : undefined,
    'note' in block ? block.note : undefined,
    'tagline' in block ? block.tagline : undefined,
    'centre' in block ? block.centre : undefined,
    'options' in block ? listed(block.options) : undefined,
    'columns' in block ? listed(block.columns) : undefined,
    ...('facts' in block ? (block.facts ?? []) : []).map(({ value, label }) => `${value} ${label}`),
    ...('badges' in block ? (block.badges ?? []) : []).map(({ value, label }) => `${value}: ${label}`),
  ];
}

function partsOf(block: Block, collections: Collections, wording: Wording): Part[] {
  switch (block.kind) {
    case 'cards':
    case 'steps':
    case 'faq':
    case 'diagram':
    case 'emergency':
      return block.items.map((item) => fromItem(item));
    case 'pricing':
      return block.items.map((item) => fromItem(item, `${item.price} ${item.unit}`));
    case 'checklist':
      return block.items.map(({ id, title, text }) =>
        title ? { id, title, passages: [text] } : { id, title: text, passages: [] },
      );
    case 'stats':
      return block.items.map(({ id, value, label }) => ({ id, title: `${value} · ${label}`, passages: [] }));
    case 'panels':
      return block.items.map(({ id, title, text, lists }) => ({
        id,
        title,
        passages: [text, ...lists.map((list) => `${list.title}: ${listed(list.points)}`)],
      }));
    case 'table':
      return block.rows.map(({ id, cells: [first, ...rest] }) => ({
        id,
        title: first?.text ?? '',
        passages: [listed(rest)],
      }));
    case 'agenda':
      return inTimeOrder(block.talks).map((talk) => {
        const facts = [dayInWords(talk.day, wording.language), hoursOf(talk, wording), whoAndWhere(talk)];
        return { id: talk.id, title: talk.title, passages: [facts.filter(Boolean).join(' · '), talk.text] };
      });
    case 'downloads':
      return collections.resources.map(({ id, title, description }) => ({
        id,
        title,
        passages: [description],
      }));
    case 'directory':
      return collections.vendors.map(({ id, name, description, category, partnership, sample }) => ({
        id,
        title: name,
        passages: [
          description,
          collections.vendorCategories.find((known) => known.id === category)?.name,
          wording.t(`blocks.directory.level.${partnership}`),
        ],
        sample,
      }));
    case 'stories':
      return collections.stories.map((story) => ({
        id: story.id,
        title: story.name,
        passages: [story.project, story.results, story.testimonial, story.industry, story.representative],
        sample: story.sample,
      }));
    // An excerpt or a carousel repeats what another page shows in full, and that page is the one to find.
    case 'testimonials':
      return (block.limit ? [] : collections.testimonials).map((entry) => ({
        id: entry.id,
        title: entry.name,
        passages: [entry.quote, `${entry.position}, ${entry.company}`],
        sample: entry.sample,
      }));
    case 'logos':
      return (block.layout === 'carousel' ? [] : collections.clients).map(({ id, name, sample }) => ({
        id,
        title: name,
        passages: [],
        sample,
      }));
    case 'self-check':
      return block.pillars.map(({ id, title, questions, advice }) => ({
        id,
        title,
        passages: [listed(questions), advice],
      }));
    case 'hero':
    case 'prose':
    case 'media':
    case 'video':
    case 'cta':
    case 'contact':
    case 'take-away':
      return [];
  }
}

/** One place that a search can lead to: a page's top, a section or an item. */
export interface Entry {
  id: string;
  page: Page;
  block: Block;
  item?: string;
  title: string;
  passages: string[];
  /** Other words that it answers to. They are never shown. */
  keywords: string;
  sample?: boolean;
  /** It links to a page that says more. */
  isSignpost?: boolean;
}

function linksIn({ navigation, pages }: Site): Link[] {
  return [
    ...navigation.main.flatMap((entry) => [entry, ...(entry.items ?? [])]),
    ...navigation.quickLinks,
    ...navigation.services,
    ...[navigation.emergency, navigation.selfCheck].filter((link) => link !== undefined),
    ...pages.flatMap(({ blocks }) => blocks.flatMap(({ actions }) => actions ?? [])),
  ];
}

function present(passages: (string | undefined)[]): string[] {
  return passages.flatMap((passage) => (passage ? passage.split(/\n\s*\n/) : []));
}

/** The site in one language, with its placeholders filled in. */
export interface Edition extends Pick<SiteView, 'language' | 'site' | 'settings' | 'editedIds' | 'addedIds'> {
  wording: Wording;
}

export function entriesOf({ language, site, settings, wording }: Edition): Entry[] {
  const links = linksIn(site);

  function wholeBlock(page: Page, block: Block): Entry {
    // A button's label describes where it leads, not where it stands: "Schedule a Demo" finds Contact.
    const labels = links
      .filter(({ to, section }) => to === page.path && (section ?? page.blocks[0]?.id) === block.id)
      .map(({ label }) => label);
    const entry = { id: block.id, page, block, title: block.title ?? block.eyebrow ?? page.title };
    const keywords = [...new Set(labels), block.eyebrow].join(' ');

    if (block.kind === 'hero') {
      const headline = block.title.replace('{word}', block.words?.map(({ text }) => text).join(' / ') ?? '');
      const passages = present([page.summary, ...passagesOf(block), headline]);
      return { ...entry, title: page.title, passages, keywords };
    }
    const details = [addressIn(language, settings), settings['brand.phone'], settings['brand.email']].join(
      ' · ',
    );
    const passages = present([...passagesOf(block), block.kind === 'contact' ? details : undefined]);
    return { ...entry, passages, keywords };
  }

  return site.pages
    .filter((page) => !page.isUnlisted)
    .flatMap((page) =>
      page.blocks.flatMap((block) => [
        wholeBlock(page, block),
        ...partsOf(block, site.collections, wording).map((part) => ({
          ...part,
          // A collection may be shown by more than one block.
          id: `${block.id}/${part.id}`,
          page,
          block,
          item: part.id,
          passages: present(part.passages),
          keywords: '',
        })),
      ]),
    );
}
