import type { AgendaDay, Talk } from '../content/agenda';
import type { BlockOf } from '../content/blocks';
import type { Collections } from '../content/collections';
import type { Point } from '../content/parts';
import type { IconName } from '../content/pictures';
import type { Clip } from '../content/video';
import type { PdfAddress } from './decks';
import type { PublicTour } from './tour';

export interface Heading {
  eyebrow?: string;
  title?: string;
  intro?: string;
}

/** One of a list, whatever kind of block the list came from. */
export interface Entry {
  id: string;
  label?: string;
  title?: string;
  text?: string;
  points?: Point[];
  icon?: IconName;
  art?: string;
  accent?: BlockOf<'cards'>['items'][number]['accent'];
  price?: string;
  unit?: string;
  company?: {
    id: string;
    logo?: string;
    sample: boolean;
    partnership?: Collections['vendors'][number]['partnership'];
  };
}

export type ListLook = 'boxes' | 'lead' | 'open' | 'rows' | 'ticks' | 'index' | 'chips' | 'logos' | 'seals';

type Figures = BlockOf<'stats'>['items'];

/** The site's many kinds of block come down to these few layouts. */
export type Content =
  | { layout: 'title'; prospect: PublicTour['prospect']; art: string }
  | { layout: 'pdf'; pdf: PdfAddress; page: number }
  | { layout: 'video'; clip: Clip }
  | { layout: 'lines'; points: Point[] }
  | { layout: 'hero'; art: string; facts: Figures }
  | { layout: 'statement'; paragraphs: string[]; points: Point[] }
  | { layout: 'prose'; paragraphs: string[]; points: Point[]; art: string }
  | { layout: 'media'; paragraphs: string[]; points: Point[]; art: string; artSide: 'start' | 'end' }
  | { layout: 'list'; look: ListLook; entries: Entry[]; art: string; note?: string }
  | {
      layout: 'steps';
      look: Exclude<BlockOf<'steps'>['layout'], 'funnel'>;
      entries: Entry[];
      firstNumber: number;
      art: string;
    }
  | { layout: 'figures'; figures: Figures }
  | { layout: 'panel'; tabs: Entry[]; panel: BlockOf<'panels'>['items'][number] }
  | { layout: 'table'; columns: Point[]; rows: BlockOf<'table'>['rows'] }
  | ({ layout: 'agenda'; among: Talk[] } & AgendaDay)
  | { layout: 'diagram'; diagram: BlockOf<'diagram'> }
  | { layout: 'quote'; testimonial: Collections['testimonials'][number] }
  | { layout: 'story'; story: Collections['stories'][number] }
  | { layout: 'call'; reach: 'card' | 'hotline'; points: Point[] };
export type ContentOf<Layout extends Content['layout']> = Extract<Content, { layout: Layout }>;

export interface Slide {
  stopId: string;
  /** Which of its stop's slides this is, from 1 to `parts`. */
  part: number;
  parts: number;
  /** A short name, for the overview and the lead. The parts of a stop share it. */
  title: string;
  /** The page that it comes from, for the footer. */
  topic?: string;
  tone: 'dark' | 'raised' | 'light' | 'bright' | 'alarm';
  heading: Heading;
  content: Content;
}
