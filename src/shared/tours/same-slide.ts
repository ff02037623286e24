import type { Content, Slide } from './slide';

function itemsOf(content: Content): { id: string }[] {
  if ('entries' in content) return content.entries;
  if ('figures' in content) return content.figures;
  if ('talks' in content) return content.talks;
  if ('rows' in content) return content.rows;
  if ('points' in content) return content.points;
  return [];
}

/** What a slide shows, whatever its language. Paragraphs have no ids, so they all count as one thing. */
function contentsOf({ content }: Slide): string[] {
  const hasText = 'paragraphs' in content && content.paragraphs.length > 0;
  return [content.layout, ...(hasText ? ['paragraphs'] : []), ...itemsOf(content).map(({ id }) => id)];
}

/** How far into its stop a slide is, from 0 to 1. */
const shareOf = ({ part, parts }: Slide) => (part - 0.5) / parts;

/**
 * Where `slide` is among the same tour's `slides` in another language, whose longer or shorter texts split
 * differently: at the part of its stop that has the most of its items, or else is as far in.
 */
export function indexOfSame(slide: Slide, slides: Slide[]): number {
  const wanted = contentsOf(slide);
  const shared = (other: Slide) => contentsOf(other).filter((id) => wanted.includes(id)).length;
  const distance = (other: Slide) => Math.abs(shareOf(other) - shareOf(slide));
  const [best] = slides
    .filter(({ stopId }) => stopId === slide.stopId)
    .sort((a, b) => shared(b) - shared(a) || distance(a) - distance(b));
  return best ? slides.indexOf(best) : 0;
}
