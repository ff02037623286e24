import type { Page } from '@shared/content/site';
import type { Entry } from './entries';
import { topics } from './phrasebooks/topics';
import type { Idea } from './question';

// The figures in this file were chosen on the questions in tests/fixtures/questions.

/** What each kind of idea counts for, when it is as rare as can be. */
const kindWeights: Record<Idea['kind'], number> = {
  light: 0.28,
  verb: 0.5,
  pair: 0.35,
  plain: 0.8,
  everyday: 0.9,
  trade: 1,
  decisive: 1,
  strong: 1.9,
};

/** The site speaks of its own trade everywhere, and that is no reason to overlook it in a question. */
const leastTopicRarity = 0.6;

/** An idea, measured against the whole site. */
export interface Clue {
  idea: Idea;
  weight: number;
  /** How surely its topics point to each entry, from 0 to 1. */
  pointers: Map<Entry, number>;
  /** How strongly each entry speaks of it, or is pointed to. */
  strengths: Map<Entry, number>;
  /** How much each page has to say of it, from 0 to 1. */
  pages: Map<Page, number>;
}

/** In the entry itself, and not only around it. */
const isNamedBy = ({ id }: Entry, { evidence }: Idea): boolean => (evidence.get(id) ?? 0) > 0.75;

/** A topic points to the top of a page or to a whole block, and less surely to the parts that do not name it. */
function pointersOf(idea: Idea, entries: Entry[]): Map<Entry, number> {
  const pointers = new Map<Entry, number>();
  // A renamed service may now be another, so it must still speak of the topic.
  const isStillAbout = (page: Page) =>
    !page.renamed || entries.some((entry) => entry.page === page && isNamedBy(entry, idea));
  for (const [rank, place] of idea.topics.flatMap((name) => [...(topics[name].at ?? []).entries()])) {
    const pointed = entries.filter(({ page, block }) => page.path === place || block.id === place);
    for (const entry of pointed[0] && isStillAbout(pointed[0].page) ? pointed : []) {
      const isWhole = entry.block.kind === 'hero' || entry.id === place;
      const sureness = (isWhole ? 1 : isNamedBy(entry, idea) ? 0.95 : 0.6) * 0.8 ** rank;
      pointers.set(entry, Math.max(sureness, pointers.get(entry) ?? 0));
    }
  }
  return pointers;
}

export function clueOf(idea: Idea, entries: Entry[]): Clue {
  const pointers = pointersOf(idea, entries);
  const strengths = new Map<Entry, number>();
  const said = new Map<Page, number>();
  let mentions = 0;
  for (const entry of entries) {
    const written = idea.evidence.get(entry.id) ?? 0;
    const strength = Math.max(written, pointers.get(entry) ?? 0);
    if (strength === 0) continue;
    // Cubed, what only stands around an entry hardly counts as one more mention.
    mentions += written ** 3;
    said.set(entry.page, (said.get(entry.page) ?? 0) + strength ** 3);
    strengths.set(entry, strength);
  }
  const pages = new Map([...said].map(([page, amount]) => [page, amount / (amount + 1.5)]));
  const rarity = Math.log((entries.length + 3) / (mentions + 2)) / Math.log((entries.length + 3) / 2);
  const isTopic = idea.topics.length > 0 && idea.kind !== 'light';
  const weight = kindWeights[idea.kind] * Math.max(rarity, isTopic ? leastTopicRarity : 0);
  return { idea, weight, pointers, strengths, pages };
}

export const isCaseStudy = ({ path }: Page): boolean => path.startsWith('/case-study/');

/** A story, a signpost, a talk or a questionnaire mentions much that it does not answer. */
function standingOf({ page, block, sample, isSignpost }: Entry): number {
  if (isCaseStudy(page) || sample || isSignpost || ['agenda', 'self-check'].includes(block.kind)) return 0.85;
  return block.kind === 'cta' ? 0.92 : 1;
}

function scoreOf(entry: Entry, clues: Clue[]): number {
  const length = entry.passages.reduce((sum, text) => sum + text.length, 0);
  const focus = 1 - 0.1 * Math.min(1, length / 500);
  let score = 0;
  for (const { weight, strengths, pages, pointers } of clues) {
    const around = 0.8 * (pages.get(entry.page) ?? 0) + 0.5 * (pointers.get(entry) ?? 0);
    score += weight * ((strengths.get(entry) ?? 0) * focus + around);
  }
  return score * standingOf(entry);
}

/** The entries that have any of the question's words, the best first, each with its share of the best score. */
export function ranked(clues: Clue[]): Map<Entry, number> {
  const candidates = new Set(clues.flatMap(({ strengths }) => [...strengths.keys()]));
  const scored = [...candidates].map((entry) => ({ entry, score: scoreOf(entry, clues) }));
  const best = scored.sort((a, b) => b.score - a.score)[0]?.score || 1;
  return new Map(scored.map(({ entry, score }) => [entry, score / best]));
}

/** The top of a page is a poor answer when a part of it speaks of the rest of the question: "erase my details". */
export function sharpened(best: Entry, clues: Clue[]): Entry {
  if (best.block.kind !== 'hero' || isCaseStudy(best.page)) return best;
  const rest = clues.filter(({ idea, pointers }) => idea.kind !== 'light' && !pointers.has(best));
  const shareOf = (entry: Entry): number =>
    rest.reduce((sum, { idea, weight }) => sum + (isNamedBy(entry, idea) ? weight : 0), 0);
  const parts = rest
    .flatMap(({ strengths }) => [...strengths.keys()])
    .filter((entry) => entry.page === best.page && entry !== best && !entry.sample && !entry.isSignpost)
    .filter((entry) => shareOf(entry) > 0 && shareOf(entry) >= shareOf(best));
  return parts.sort((a, b) => shareOf(b) - shareOf(a) || scoreOf(b, clues) - scoreOf(a, clues))[0] ?? best;
}

const isOfTheTrade = ({ kind }: Idea): boolean =>
  kind === 'trade' || kind === 'strong' || kind === 'decisive';

/** With Careers hidden, "Are you hiring?" is not for the page that says "skills you cannot hire". */
const isWithdrawn = ({ idea, pointers }: Clue): boolean => idea.kind === 'strong' && pointers.size === 0;

/** No likeness makes up for these. */
export function isRuledOut(entry: Entry, clues: Clue[]): boolean {
  const isUnnamed = ({ idea }: Clue): boolean =>
    idea.kind === 'decisive' && (!isNamedBy(entry, idea) || entry.sample === true);
  return clues.some((clue) => isUnnamed(clue) || isWithdrawn(clue));
}

/** A noun that the site never uses is the surest sign of a question that it does not answer. */
function lackOf({ idea, pages }: Clue, isOnSubject: boolean): number {
  if (idea.kind === 'pair') return 0;
  if (pages.size > 0) return 0.6;
  if (idea.kind === 'light' || idea.kind === 'verb') return 0.8;
  return isOnSubject ? 0.9 : 1.3;
}

/** From 0 to 1: what an entry has of the question, against what it lacks. */
export function confidenceIn(entry: Entry, clues: Clue[]): number {
  const isOnSubject = clues.some(({ idea, strengths }) => isOfTheTrade(idea) && strengths.has(entry));
  const isPointedTo = clues.some(({ pointers }) => pointers.has(entry));
  // An everyday word or two may be in a text by chance, so they start with a doubt to overcome.
  let lacking = isOnSubject ? 0 : isPointedTo ? 0.27 : 0.52;
  let met = 0;
  for (const clue of clues) {
    const { idea, weight, strengths, pages, pointers } = clue;
    const counted = weight * (idea.kind === 'light' ? 0.4 : 1);
    const share = Math.min(1, Math.max(strengths.get(entry) ?? 0, pages.has(entry.page) ? 0.4 : 0));
    met += counted * share * (pointers.has(entry) ? 1.4 : 1);
    lacking += counted * (1 - share) * lackOf(clue, isOnSubject);
  }
  return met / (met + lacking);
}
