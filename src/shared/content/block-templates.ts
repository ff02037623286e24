import type { Block } from './blocks';
import { contactUs, three, type Template } from './templates';

/** A page has one top, and the site one contact form and one self-check. */
type AddableKind = Exclude<Block['kind'], 'hero' | 'contact' | 'self-check'>;

export const blockGroups = [
  'Words and pictures',
  'Lists',
  'Steps and diagrams',
  'Proof',
  'Next steps',
] as const;

/** A block that the gallery offers. */
export interface BlockTemplate {
  name: string;
  group: (typeof blockGroups)[number];
  template: Template;
}

const withIcons = (...icons: string[]): Template => ({ items: icons.map((icon) => ({ icon })) });
const cards = withIcons('shield-check', 'target', 'trending-up');
const nodes = withIcons('target', 'shield-check', 'radar', 'refresh-cw');
const entries = { items: three() };

/** Each kind's group, and its main layouts by their plain names. */
const offered: Record<AddableKind, [BlockTemplate['group'], Record<string, Template>]> = {
  prose: [
    'Words and pictures',
    {
      'Text beside a heading': { layout: 'split' },
      'Article text': { layout: 'article' },
      'Large statement': { layout: 'statement' },
    },
  ],
  media: ['Words and pictures', { 'Text and picture': { art: 'workshop', artSide: 'end' } }],
  video: ['Words and pictures', { Video: {} }],
  faq: [
    'Words and pictures',
    {
      'Questions that unfold': { layout: 'accordion', ...entries },
      'Questions as cards': { layout: 'cards', ...entries },
    },
  ],
  panels: ['Words and pictures', { Tabs: cards }],
  cards: [
    'Lists',
    {
      Cards: { layout: 'grid', ...cards },
      'Cards with a large first': { layout: 'bento', ...cards },
      'Open columns': { layout: 'open', ...cards },
      'Rows with icons': { layout: 'rows', ...cards },
      'Coloured tiles': {
        layout: 'mosaic',
        items: [
          { icon: 'shield-check', accent: 'blue' },
          { icon: 'target', accent: 'amber' },
          { icon: 'trending-up', accent: 'green' },
        ],
      },
    },
  ],
  checklist: [
    'Lists',
    {
      Checklist: { layout: 'split', ...entries },
      'Short names as pills': { layout: 'chips', ...entries },
    },
  ],
  table: ['Lists', { Table: { columns: three(), rows: three() } }],
  steps: [
    'Steps and diagrams',
    {
      'Steps along a line': { layout: 'track', ...entries },
      Timeline: { layout: 'timeline', ...entries },
      Phases: { layout: 'phases', ...entries },
      Funnel: { layout: 'funnel', ...entries },
    },
  ],
  diagram: [
    'Steps and diagrams',
    {
      'Hub diagram': { layout: 'hub', ...nodes },
      'Cycle diagram': { layout: 'cycle', ...nodes },
      'Layers diagram': { layout: 'layers', ...nodes },
      'Flow diagram': { layout: 'flow', ...nodes },
    },
  ],
  stats: ['Proof', { Figures: entries }],
  testimonials: ['Proof', { Testimonials: { limit: 3 } }],
  logos: ['Proof', { 'Client logos': { layout: 'grid' }, 'Client logos that turn': { layout: 'carousel' } }],
  stories: ['Proof', { Stories: {} }],
  directory: ['Proof', { Vendors: {} }],
  cta: [
    'Next steps',
    {
      'Call to action': { layout: 'banner', actions: [contactUs] },
      'Full-width call to action': { layout: 'band', actions: [contactUs] },
      'Hotline band': { layout: 'emergency' },
    },
  ],
  pricing: ['Next steps', { Prices: cards }],
  agenda: ['Next steps', { Agenda: { talks: three() } }],
  downloads: ['Next steps', { PDFs: {} }],
  'take-away': ['Next steps', { 'Your card as a QR code': {} }],
  emergency: ['Next steps', { 'Hotline with first steps': entries }],
};

export const blockTemplates: BlockTemplate[] = Object.entries(offered).flatMap(([kind, [group, layouts]]) =>
  Object.entries(layouts).map(([name, rest]) => ({ name, group, template: { kind, ...rest } })),
);
