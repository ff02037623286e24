import type { IconName } from './pictures';

export const pageTypeNames = ['service', 'case-study', 'article', 'job', 'blank'] as const;
export type PageType = (typeof pageTypeNames)[number];

interface TypeOfPage {
  label: string;
  /** How the path of each starts. */
  prefix: string;
  /** The page and the block that hold a card for each. A block that Vitrine does not ship comes with the first card. */
  cards?: { page: string; block: string; icon: IconName; isNewestFirst?: boolean };
  /** The parts and slots of the menus that get a link to each. */
  links: [parent: string, slot: string][];
}

export const pageTypes: Record<PageType, TypeOfPage> = {
  service: {
    label: 'Service',
    prefix: '/services/',
    cards: { page: 'services', block: 'services.core', icon: 'shield-check' },
    links: [
      ['menu.services', 'items'],
      ['navigation', 'services'],
      ['navigation', 'attract'],
    ],
  },
  'case-study': {
    label: 'Case study',
    prefix: '/case-study/',
    cards: { page: 'cases', block: 'cases.studies', icon: 'trophy', isNewestFirst: true },
    links: [],
  },
  article: {
    label: 'Article',
    prefix: '/blog/',
    cards: { page: 'blog', block: 'blog.articles', icon: 'book-open', isNewestFirst: true },
    links: [],
  },
  job: {
    label: 'Job',
    prefix: '/careers/',
    cards: { page: 'careers', block: 'careers.jobs', icon: 'briefcase' },
    links: [],
  },
  blank: {
    label: 'Blank page',
    prefix: '/pages/',
    links: [
      ['navigation', 'quickLinks'],
      ['navigation', 'shortcuts'],
    ],
  },
};

/** Home, Contact and the other pages that exist only once have no type. */
export function pageTypeOf(path: string): PageType | undefined {
  if (path === '/zero-trust') return 'service';
  return pageTypeNames.find((name) => path.startsWith(pageTypes[name].prefix));
}

/** It comes from the id and not the name, so no renaming breaks a link and no later release takes it. */
export const ownPagePath = (type: PageType, id: string): string => pageTypes[type].prefix + id;

/** On a card that leads to a page. */
export const readMore = 'Read more';

/** Blog's summary once it has an article. */
export const blogSummary = 'Cybersecurity insights and updates from {brand}.';
