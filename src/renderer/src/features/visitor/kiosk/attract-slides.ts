import { nowAndNext, type Billed, type WallTime } from '@shared/content/agenda';
import type { BlockOf } from '@shared/content/blocks';
import type { Link, Point } from '@shared/content/parts';
import type { Site } from '@shared/content/site';
import { clipOf, type Clip } from '@shared/content/video';

interface Looks {
  /** `word` is the end of the title, which is set off in colour. */
  picture: { title: string; word?: string; art: string };
  figure: { figures: BlockOf<'stats'>['items'] };
  video: { clip: Clip };
  challenge: { title: string; check: BlockOf<'self-check'> };
  question: { question: Point; check: BlockOf<'self-check'> };
  talks: { billed: Billed[]; now: WallTime };
}

export type SlideOf<Look extends keyof Looks> = { look: Look; link: Link } & Looks[Look];
export type Slide = { [Look in keyof Looks]: SlideOf<Look> }[keyof Looks];

/** In letters. More cannot be read in passing. */
const longestHeadline = 70;

function slideFor(
  { id, label, to, section: sectionId, asks, video, ...files }: Site['navigation']['attract'][number],
  { pages }: Site,
  now: WallTime,
): Slide | undefined {
  const link = { id, label, to, ...(sectionId && { section: sectionId }) };
  if (video) return { look: 'video', link, clip: { video, ...files } };
  const blocks = pages.find(({ path }) => path === link.to)?.blocks ?? [];
  const hero = blocks.find((block) => block.kind === 'hero');
  if (!hero) return undefined;
  const section = blocks.find(({ id }) => id === link.section);
  const title = section?.title ?? hero.title;

  if (section?.kind === 'video') return { look: 'video', link, clip: clipOf(section) };
  if (section?.kind === 'stats') return { look: 'figure', link, figures: section.items.slice(0, 3) };
  if (section?.kind === 'agenda') {
    const billed = nowAndNext(now, section.talks);
    return billed.length > 0 ? { look: 'talks', link, billed, now } : undefined;
  }
  if (section?.kind === 'self-check') {
    const question = section.pillars[0]?.questions[0];
    return asks && question
      ? { look: 'question', link, question, check: section }
      : { look: 'challenge', link, title, check: section };
  }
  // The label of the admin's own page is its headline already, so a short introduction takes the headline's place.
  if (title === link.label) {
    const line = hero.intro && hero.intro.length <= longestHeadline ? hero.intro : undefined;
    const label = line ? title : (hero.eyebrow ?? '');
    return { look: 'picture', link: { ...link, label }, art: hero.art, title: line ?? title };
  }
  const word = hero.words?.at(-1)?.text ?? '';
  return title.endsWith('{word}')
    ? { look: 'picture', link, art: hero.art, title: title.replace('{word}', ''), word }
    : { look: 'picture', link, art: hero.art, title: title.replace('{word}', () => word) };
}

/** Drawn from the pages themselves, so that the loop can never say what the site does not. */
export function attractSlides(site: Site, now: WallTime): Slide[] {
  const home: Link = { id: 'home', label: '', to: '/' };
  const slidesFor = (links: Link[]) => links.flatMap((link) => slideFor(link, site, now) ?? []);
  const slides = slidesFor(site.navigation.attract);
  return slides.length > 0 ? slides : slidesFor([home]);
}

/** A question stays for two beats, since it must be read and then walked up to. */
export function slideAt(slides: Slide[], beat: number): Slide | undefined {
  const turns = slides.flatMap((slide): Slide[] => (slide.look === 'question' ? [slide, slide] : [slide]));
  return turns[beat % turns.length];
}
