import type { Block, BlockOf } from '../content/blocks';
import type { Page, Site } from '../content/site';
import { clipOf } from '../content/video';
import { hasRtl } from '../text-direction';
import type { PdfAddress } from './decks';
import { hiddenSubjectOf } from './lost-slides';
import type { Content, Heading, Slide } from './slide';
import { isStatement, splitBlock } from './split-block';
import { tourLimits, type PublicTour, type Source, type SourceOf } from './tour';

export type { Slide };

type Face = Omit<Slide, 'stopId' | 'part' | 'parts'>;

function findBlock(blockId: string, site: Site): { block: Block; page: Page } | undefined {
  for (const page of site.pages) {
    const block = page.blocks.find(({ id }) => id === blockId);
    if (block) return { block, page };
  }
  return undefined;
}

function heroOf(page: Page | undefined): BlockOf<'hero'> | undefined {
  return page?.blocks.find((block) => block.kind === 'hero');
}

/** A slide holds still, so the words that take turns in a hero's title all show at once. */
function writtenTitle(block: Block): string | undefined {
  if (block.kind !== 'hero' || !block.words) return block.title;
  const each = block.words.map(({ text }) => text);
  // Arabic has no ampersand, and writes its "and" onto the next word.
  const words = each.join(each.every(hasRtl) ? ' و' : ' & ');
  return block.title.replace('{word}', () => words);
}

/** A short name for any block, even one with no heading. */
export function blockTitle(block: Block, page: Page): string {
  return writtenTitle(block) ?? block.eyebrow ?? page.title;
}

function headingOf(block: Block, page: Page): Heading {
  const title = isStatement(block) ? block.title : blockTitle(block, page);
  // Away from its page a block needs the hero's context, which is also what marks a case as a sample.
  const eyebrow = block.eyebrow ?? heroOf(page)?.eyebrow;
  const aside = block.kind === 'hero' ? block.tagline : block.kind === 'emergency' ? block.note : undefined;
  const intro = [aside, block.intro].filter(Boolean).join('\n');
  return { eyebrow: eyebrow === title ? undefined : eyebrow, title, intro: intro || undefined };
}

function toneOf(block: Block): Slide['tone'] {
  if (block.kind === 'emergency') return 'alarm';
  if (block.kind === 'cta') return block.layout === 'emergency' ? 'alarm' : 'bright';
  return block.tone ?? 'dark';
}

function blockFaces(blockId: string, site: Site): Face[] {
  const found = findBlock(blockId, site);
  if (!found) return [];
  const { block, page } = found;
  const contents = splitBlock(block, site.collections, heroOf(page)?.art ?? 'home');
  const headingAlone: Content = { layout: 'statement', paragraphs: [], points: [] };
  return (contents.length > 0 ? contents : [headingAlone]).map((content) => ({
    title: blockTitle(block, page),
    topic: page.path === '/' ? undefined : page.title,
    tone: toneOf(block),
    heading: headingOf(block, page),
    content,
  }));
}

function pageFace(pdf: PdfAddress, page: number, title: string, intro?: string): Face {
  return {
    title: `${title} (${page})`,
    tone: 'raised',
    heading: { title, intro },
    content: { layout: 'pdf', pdf, page },
  };
}

function resourceFaces({ resourceId: id, page }: SourceOf<'pdf'>, site: Site): Face[] {
  const resource = site.collections.resources.find((each) => each.id === id);
  return resource ? [pageFace({ shelf: 'resources', id }, page, resource.title, resource.description)] : [];
}

/** The dash or bullet that people type before a line, which the slide draws for them. An isolate may come first. */
const bullet = /^([\u2066\u2067]?)[-–•*]\s+/;

function textFaces({ title, body }: SourceOf<'text'>): Face[] {
  const points = body
    .split('\n')
    .map((line) => line.trim().replace(bullet, '$1'))
    .filter(Boolean)
    .map((text, place) => ({ id: `line-${place + 1}`, text }));
  if (points.length === 0 && !title.trim()) return [];
  const parts = Math.ceil(points.length / tourLimits.linesPerSlide) || 1;
  const each = Math.ceil(points.length / parts);
  return Array.from({ length: parts }, (_, part) => ({
    title: title.trim() || (points[0]?.text ?? ''),
    tone: 'dark',
    heading: { title: title.trim() || undefined },
    content: { layout: 'lines', points: points.slice(part * each, (part + 1) * each) },
  }));
}

function videoFace(source: SourceOf<'video'>): Face {
  const title = source.title.trim();
  return { title, tone: 'dark', heading: { title }, content: { layout: 'video', clip: clipOf(source) } };
}

function facesOf(source: Exclude<Source, { kind: 'title' }>, site: Site): Face[] {
  switch (source.kind) {
    case 'block':
      return blockFaces(source.blockId, site);
    case 'pdf':
      return resourceFaces(source, site);
    case 'deck':
      return [pageFace({ shelf: 'decks', id: source.fileName }, source.page, source.title)];
    case 'text':
      return textFaces(source);
    case 'video':
      return [videoFace(source)];
  }
}

/** It borrows the picture of the page that the tour opens on. */
function titleFace({ name, subtitle, prospect, stops }: PublicTour, site: Site): Face {
  const opening = stops.map(({ source }) => source).find((source) => source.kind === 'block');
  const art = heroOf(opening && findBlock(opening.blockId, site)?.page)?.art ?? 'home';
  return {
    title: name,
    tone: 'dark',
    heading: { title: name, intro: subtitle },
    content: { layout: 'title', prospect, art },
  };
}

function numbered(faces: Face[], stopId: string): Slide[] {
  return faces.map((face, index) => ({ stopId, part: index + 1, parts: faces.length, ...face }));
}

/** The slides of a block, a PDF page or a text, in a tour or outside one. None if it is gone or empty. */
export function slidesOfSource(source: Exclude<Source, { kind: 'title' }>, site: Site, stopId = ''): Slide[] {
  return numbered(facesOf(source, site), stopId);
}

/** Nothing is measured, so main and every window count the same slides. The brand must be filled in already. */
export function slidesOf(tour: PublicTour, site: Site): Slide[] {
  const stops = tour.stops.filter(({ id }) => !hiddenSubjectOf(id, site));
  return stops.flatMap(({ id, source }) =>
    source.kind === 'title' ? numbered([titleFace(tour, site)], id) : slidesOfSource(source, site, id),
  );
}
