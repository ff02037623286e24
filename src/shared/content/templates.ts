import type { PageType } from './page-types';
import type { ArtName } from './pictures';

/** A new part without its ids. A list or an object is a slot. Words that it leaves out are the admin's to write. */
export interface Template {
  [name: string]: string | number | boolean | Template | Template[];
}

export const three = (entry: Template = {}): Template[] => [entry, entry, entry];

const hero = (layout: string, more: Template = {}): Template => ({ kind: 'hero', layout, ...more });
const passage = (title: string): Template => ({ kind: 'prose', layout: 'split', tone: 'light', title });
export const contactUs: Template = { label: 'Contact Us', to: '/contact' };
const invitation = (title: string): Template => ({
  kind: 'cta',
  layout: 'banner',
  title,
  actions: [contactUs],
});

/** The blocks of a new page. Their words are translated in `templates.json`. */
export const pageTemplates: Record<PageType, Template[]> = {
  service: [
    hero('split', { eyebrow: 'Our services', actions: [contactUs] }),
    passage('What it is'),
    {
      kind: 'cards',
      layout: 'grid',
      tone: 'raised',
      title: 'What you get',
      items: ['shield-check', 'target', 'trending-up'].map((icon) => ({ icon })),
    },
    invitation('Talk to us about it'),
  ],
  'case-study': [
    hero('compact', {
      eyebrow: 'Case study',
      back: { label: 'Back to Case Studies', to: '/cases' },
    }),
    passage('The challenge'),
    passage('What we did'),
    { kind: 'stats', tone: 'raised', title: 'The results', items: three() },
    invitation('Facing something similar?'),
  ],
  article: [
    hero('compact', { back: { label: 'Back to Blog & News', to: '/blog' } }),
    { kind: 'prose', layout: 'article', tone: 'light' },
  ],
  job: [
    hero('compact', { back: { label: 'Back to Careers', to: '/careers' } }),
    passage('The role'),
    { kind: 'checklist', layout: 'split', tone: 'raised', title: 'What you bring', items: three() },
    invitation('Interested? Talk to us'),
  ],
  blank: [hero('compact')],
};

/** New pages take these pictures in turn, so that their cards do not look alike. */
export const pageArt: Record<PageType, ArtName[]> = {
  service: ['analysts', 'workshop', 'training', 'compass', 'partners'],
  'case-study': ['case-files', 'trophy', 'partners', 'team', 'compass'],
  article: ['newsroom', 'library', 'analysts', 'conversation', 'training', 'compass'],
  job: ['careers', 'team', 'analysts'],
  blank: ['conversation', 'compass', 'team'],
};

/** The blocks that come to Blog and Careers with their first card. */
export const listingTemplates: Partial<Record<PageType, Template>> = {
  article: { kind: 'cards', layout: 'grid', tone: 'light', title: 'Latest articles' },
  job: { kind: 'cards', layout: 'rows', tone: 'raised', title: 'Open positions' },
};
