import { Agenda } from './agenda';
import type { BlockViews } from './block-view';
import { Cards } from './cards';
import { Checklist } from './checklist';
import { Cta } from './cta';
import { Diagram } from './diagram/diagram';
import { Directory } from './directory';
import { Emergency } from './emergency';
import { Faq } from './faq';
import { Hero } from './hero/hero';
import { Logos } from './logos';
import { Media } from './media';
import { Panels } from './panels';
import { Pricing } from './pricing';
import { Prose } from './prose';
import { Stats } from './stats';
import { Steps } from './steps';
import { Stories } from './stories';
import { Table } from './table';
import { Testimonials } from './testimonials';
import { Video } from './video/video';

/** The kinds that only show things. Features supply the others, and may replace these. */
export const plainViews = {
  hero: Hero,
  prose: Prose,
  cards: Cards,
  checklist: Checklist,
  steps: Steps,
  stats: Stats,
  panels: Panels,
  table: Table,
  faq: Faq,
  pricing: Pricing,
  diagram: Diagram,
  media: Media,
  video: Video,
  cta: Cta,
  emergency: Emergency,
  agenda: Agenda,
  testimonials: Testimonials,
  logos: Logos,
  stories: Stories,
  directory: Directory,
} satisfies Omit<BlockViews, 'contact' | 'downloads' | 'self-check' | 'take-away'>;
