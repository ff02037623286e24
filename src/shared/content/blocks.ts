import { z } from 'zod';
import type { Collections } from './collections';
import { art, day, figure, icon, id, item, line, link, minutes, point, text, time } from './parts';
import { clip } from './video';

const section = z.strictObject({
  id,
  /** The band's background: navy when absent. */
  tone: z.enum(['raised', 'light']).optional(),
  eyebrow: line.optional(),
  title: line.optional(),
  intro: text.optional(),
  actions: z.array(link).max(2).optional(),
});
export type Section = z.infer<typeof section>;

/** Holds the page's one h1. */
const hero = section.extend({
  kind: z.literal('hero'),
  layout: z.enum(['stage', 'split', 'compact']),
  title: line,
  art,
  /** They take turns in place of `{word}` in the title. */
  words: z.array(point).optional(),
  /** Typed out letter by letter. */
  tagline: line.optional(),
  back: link.optional(),
  facts: z.array(figure).max(4).optional(),
});

const prose = section.extend({
  kind: z.literal('prose'),
  /**
   * split: heading beside the text. article: one reading column. statement: a few large words.
   * manifesto: each sentence on a line of its own, as large as a title.
   */
  layout: z.enum(['split', 'article', 'statement', 'manifesto']),
  text,
  points: z.array(point).optional(),
  badges: z.array(figure).optional(),
});

const cards = section.extend({
  kind: z.literal('cards'),
  /**
   * grid: equal boxes. bento: the first card leads at double size. open: unboxed columns.
   * rows: a ruled list beside the heading. index: a dense catalogue of one-line entries.
   * register: a card to a line, in ruled columns. mosaic: wide and narrow tiles, each filled with its colour.
   */
  layout: z.enum(['grid', 'bento', 'open', 'rows', 'index', 'register', 'mosaic']),
  items: z.array(
    item.extend({
      accent: z.enum(['blue', 'green', 'amber', 'violet', 'teal', 'pink']).optional(),
      /** Shown in place of the icon. */
      art: art.optional(),
    }),
  ),
});

const checklist = section.extend({
  kind: z.literal('checklist'),
  /** split: ticks beside the heading. columns: ticks under it. chips: short names as pills. receipt: a till's slip. */
  layout: z.enum(['split', 'columns', 'chips', 'receipt']),
  items: z.array(point.extend({ title: line.optional() })),
});

const steps = section.extend({
  kind: z.literal('steps'),
  /**
   * track: stops along a line. timeline: down a line. phases: arrowed panels. columns: two numbered columns.
   * funnel: each step narrower than the last.
   */
  layout: z.enum(['track', 'timeline', 'phases', 'columns', 'funnel']),
  items: z.array(item),
});

const stats = section.extend({ kind: z.literal('stats'), items: z.array(figure) });

/** Tabs. */
const panels = section.extend({
  kind: z.literal('panels'),
  items: z.array(
    z.strictObject({
      id,
      title: line,
      icon,
      text,
      lists: z.array(z.strictObject({ id, title: line, icon, points: z.array(point) })).max(2),
    }),
  ),
});

const table = section.extend({
  kind: z.literal('table'),
  columns: z.array(point),
  rows: z.array(z.strictObject({ id, cells: z.array(point) })),
});

const faq = section.extend({
  kind: z.literal('faq'),
  layout: z.enum(['cards', 'accordion']),
  items: z.array(z.strictObject({ id, title: line, text })),
});

const pricing = section.extend({
  kind: z.literal('pricing'),
  items: z.array(item.extend({ price: line, unit: line })),
  note: text.optional(),
});

/** A node shows its icon and short title; touching it explains it. */
const diagram = section.extend({
  kind: z.literal('diagram'),
  /**
   * hub: spokes round `centre`. cycle: a loop round `centre`. layers: rings round `centre`, outermost first.
   * flow: a signal passing from stage to stage. scene: the five screens of a command centre.
   * matrix: likelihood against impact, two cells to a row, the likeliest row first.
   */
  layout: z.enum(['hub', 'cycle', 'layers', 'flow', 'scene', 'matrix']),
  centre: line.optional(),
  /** The `lit` node is chosen at first and stays marked. */
  items: z
    .array(item.extend({ icon, lit: z.boolean().optional() }))
    .min(3)
    .max(6),
});

const media = section.extend({
  kind: z.literal('media'),
  art,
  artSide: z.enum(['start', 'end']),
  text,
  points: z.array(point).optional(),
});

const video = section.extend({ kind: z.literal('video'), ...clip.shape });

const cta = section.extend({
  kind: z.literal('cta'),
  /** banner: a closing invitation. band: a full-width statement. emergency: the same in red, with the hotline. */
  layout: z.enum(['banner', 'band', 'emergency']),
  title: line,
  points: z.array(point).optional(),
});

/** The hotline and what to do until someone answers. */
const emergency = section.extend({ kind: z.literal('emergency'), items: z.array(item), note: text });

const selfCheck = section.extend({
  kind: z.literal('self-check'),
  /** The answers to every question, from the worst to the best. */
  options: z.array(point).min(2).max(5),
  pillars: z
    .array(
      z.strictObject({
        id,
        title: line,
        icon,
        questions: z.array(point).min(1).max(10),
        /** Where to start, for a visitor who is weakest here. */
        advice: text,
        services: z.array(link),
      }),
    )
    .min(3)
    .max(12),
});

/** The stand's talks. They are shown by day and time, whatever their order here. */
const agenda = section.extend({
  kind: z.literal('agenda'),
  talks: z.array(
    z.strictObject({
      id,
      title: line,
      day,
      start: time,
      length: minutes,
      speaker: line.optional(),
      place: line.optional(),
      text: text.optional(),
    }),
  ),
});

// The remaining kinds show a collection, or the brand, and hold no items of their own.
const testimonials = section.extend({ kind: z.literal('testimonials'), limit: z.int().min(1).optional() });
const logos = section.extend({ kind: z.literal('logos'), layout: z.enum(['grid', 'carousel']) });
const stories = section.extend({ kind: z.literal('stories') });
const directory = section.extend({ kind: z.literal('directory') });
const downloads = section.extend({ kind: z.literal('downloads') });
const contact = section.extend({ kind: z.literal('contact') });
const takeAway = section.extend({ kind: z.literal('take-away') });

export const block = z.discriminatedUnion('kind', [
  hero,
  prose,
  cards,
  checklist,
  steps,
  stats,
  panels,
  table,
  faq,
  pricing,
  diagram,
  media,
  video,
  cta,
  emergency,
  agenda,
  testimonials,
  logos,
  stories,
  directory,
  downloads,
  contact,
  selfCheck,
  takeAway,
]);
export type Block = z.infer<typeof block>;
export type BlockOf<Kind extends Block['kind']> = Extract<Block, { kind: Kind }>;

/** Each kind's name in the editor, and the collection that it shows. A block goes when that collection is empty. */
export const blockKinds: Record<Block['kind'], { label: string; shows?: keyof Collections }> = {
  hero: { label: 'Top of the page' },
  prose: { label: 'Text' },
  cards: { label: 'Cards' },
  checklist: { label: 'Checklist' },
  steps: { label: 'Steps' },
  stats: { label: 'Figures' },
  panels: { label: 'Tabs' },
  table: { label: 'Table' },
  faq: { label: 'Questions and answers' },
  pricing: { label: 'Prices' },
  diagram: { label: 'Diagram' },
  media: { label: 'Text and picture' },
  video: { label: 'Video' },
  cta: { label: 'Call to action' },
  emergency: { label: 'Emergency' },
  agenda: { label: 'Agenda' },
  testimonials: { label: 'Testimonials', shows: 'testimonials' },
  logos: { label: 'Client logos', shows: 'clients' },
  stories: { label: 'Stories', shows: 'stories' },
  directory: { label: 'Vendors', shows: 'vendors' },
  downloads: { label: 'PDFs', shows: 'resources' },
  contact: { label: 'Contact' },
  'self-check': { label: 'Self-check' },
  'take-away': { label: 'Take away' },
};
