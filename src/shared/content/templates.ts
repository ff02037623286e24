import type { PageType } from './page-types';

/** A new part without its ids. A list or an object is a slot. Words that it leaves out are the admin's to write. */
export interface Template {
  [name: string]: string | number | boolean | Template | Template[];
}

const three = (entry: Template = {}): Template[] => [entry, entry, entry];

const hero = (layout: string, art: string, more: Template = {}): Template => ({
  kind: 'hero',
  layout,
  art,
  ...more,
});
const article: Template = { kind: 'prose', layout: 'article', tone: 'light' };
const contactUs: Template = { label: 'Contact Us', to: '/contact' };
const invitation = (title: string): Template => ({
  kind: 'cta',
  layout: 'banner',
  title,
  actions: [contactUs],
});

/** The blocks of a new page. Their words are translated in `templates.json`. */
export const pageTemplates: Record<PageType, Template[]> = {
  service: [
    hero('split', 'services', { actions: [contactUs] }),
    { kind: 'prose', layout: 'split', tone: 'light', title: 'What it is' },
    {
      kind: 'cards',
      layout: 'grid',
      tone: 'raised',
      title: 'What you get',
      items: three({ icon: 'shield-check' }),
    },
    invitation('Talk to us about it'),
  ],
  'case-study': [
    hero('compact', 'case-files', {
      eyebrow: 'Case study',
      back: { label: 'Back to Case Studies', to: '/cases' },
    }),
    { ...article, title: 'The challenge' },
    { kind: 'prose', layout: 'article', title: 'What we did' },
    { kind: 'stats', tone: 'raised', title: 'The results', items: three() },
    invitation('Facing something similar?'),
  ],
  article: [hero('compact', 'newsroom', { back: { label: 'Back to Blog & News', to: '/blog' } }), article],
  job: [
    hero('compact', 'careers', { back: { label: 'Back to Careers', to: '/careers' } }),
    { ...article, title: 'The role' },
    { kind: 'checklist', layout: 'split', tone: 'raised', title: 'What you bring', items: three() },
    invitation('Interested? Talk to us'),
  ],
  blank: [hero('compact', 'conversation')],
};

/** The blocks that come to Blog and Careers with their first card. */
export const listingTemplates: Partial<Record<PageType, Template>> = {
  article: { kind: 'cards', layout: 'grid', tone: 'light', title: 'Latest articles' },
  job: { kind: 'cards', layout: 'rows', tone: 'raised', title: 'Open positions' },
};
