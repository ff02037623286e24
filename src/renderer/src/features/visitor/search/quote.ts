import { addressIn } from '@shared/brand/fill-brand';
import type { Answer } from '@shared/chat/answer';
import type { Block, BlockOf } from '@shared/content/blocks';
import type { Page } from '@shared/content/site';
import { languageTable } from '@shared/language';
import { isolateValue } from '@shared/text-direction';
import type { Edition, Entry } from './entries';
import { isCaseStudy } from './ranking';
import type { SiteSearch } from './site-search';

/** How much of the question a text speaks of. */
export type Relevance = (text: string) => number;

/** A quote takes in further sentences, or further names of a list, only while it stays this short. */
const quoteLength = 240;
const mostSentences = 3;

const sentencesOf = (text: string): string[] => text.split(/(?<=[.!?؟]\s)(?!\p{Ll})/u);

/** The first of those that are as relevant. */
const mostRelevant = (texts: string[], relevance: Relevance): string | undefined =>
  texts.toSorted((a, b) => relevance(b) - relevance(a))[0];

function opening(pieces: string[], most: number): string[] {
  const fits = (_: string, at: number): boolean =>
    at === 0 || pieces.slice(0, at + 1).join('').length <= quoteLength;
  return pieces.slice(0, most).filter(fits);
}

/** From its start if that reaches the best sentence, since a later one may lean on those before it. */
function excerpt(passage: string, relevance: Relevance): string {
  const sentences = sentencesOf(passage);
  const best = sentences.indexOf(mostRelevant(sentences, relevance) ?? '');
  const start = best < opening(sentences, mostSentences).length ? 0 : best;
  return opening(sentences.slice(start), mostSentences).join('').trim();
}

/** A cell means little without its column's heading. */
function rowOf({ columns, rows }: BlockOf<'table'>, id: string): string[] {
  const cells = rows.find((row) => row.id === id)?.cells ?? [];
  return cells.map(({ text }, at) =>
    at > 0 && cells.length > 2 ? `${columns[at]?.text ?? ''}: ${text}` : text,
  );
}

export const hasHotline = (block: Block): boolean =>
  block.kind === 'emergency' || (block.kind === 'cta' && block.layout === 'emergency');

/** What a block shows from the settings. */
function detailsOf({ block }: Entry, { language, settings }: Edition): string[] {
  const details = hasHotline(block) ? [settings['brand.hotline']] : [];
  if (block.kind === 'contact')
    details.push(addressIn(language, settings), settings['brand.phone'], settings['brand.email']);
  return details.filter(Boolean).map((value) => isolateValue(value, languageTable[language].direction));
}

function itemLines({ block, item = '', title, passages }: Entry, relevance: Relevance): string[] {
  if (block.kind === 'table') return rowOf(block, item);
  // When and where must not be cut short.
  if (block.kind === 'agenda') return [title, passages[0] ?? '', excerpt(passages[1] ?? '', relevance)];
  const row = block.kind === 'pricing' && block.items.find(({ id }) => id === item);
  if (row) return [title, `${row.price} ${row.unit}`, row.text];
  const [text, ...lists] = passages;
  // A bare name, such as "GDPR", says nothing without the sentence that it stands under.
  if (!text) return [block.kind === 'checklist' ? excerpt(block.intro ?? '', relevance) : '', title];
  const list = mostRelevant(lists, relevance);
  return [title, excerpt(text, relevance), list && relevance(list) > 0 ? list : ''];
}

function heroLine({ intro, facts = [] }: BlockOf<'hero'>, { summary }: Page, relevance: Relevance): string {
  const figures = facts.map(({ value, label }) => `${value} · ${label}`);
  return excerpt(mostRelevant([intro ?? summary, summary, ...figures], relevance) ?? '', relevance);
}

function namesOf(items: Entry[]): string {
  const names = items.map(({ title }) => title);
  const listed = opening(names, names.length);
  return [...listed, ...(listed.length < names.length ? ['…'] : [])].join(' · ');
}

function blockLines(entry: Entry, entries: Entry[], relevance: Relevance): string[] {
  const { page, block, title, passages } = entry;
  const intro = excerpt(block.intro ?? '', relevance);
  if (block.kind === 'hero') return [heroLine(block, page, relevance)];
  if (block.kind === 'emergency') return [excerpt(block.note, relevance)];
  if (block.kind === 'contact' || block.kind === 'pricing') return [intro];
  // An emergency's introduction leads up to its steps.
  if (block.kind === 'cta') return hasHotline(block) ? passages : [intro || title];

  const items = entries.filter((each) => each.block === block && each.item && !each.sample);
  const relevanceOf = (item: Entry): number => relevance([item.title, ...item.passages].join(' '));
  const [best, next] = items.toSorted((a, b) => relevanceOf(b) - relevanceOf(a));
  if (!best) return [excerpt(mostRelevant(passages, relevance) ?? '', relevance)];
  const standsOut =
    relevanceOf(best) > Math.max(relevance(`${title} ${intro}`), next ? relevanceOf(next) : 0);
  // The names of two items, or a list of questions, are no answer.
  const isPoorList = items.length < 3 || /[?؟]/.test(best.title);
  return standsOut || isPoorList ? itemLines(best, relevance) : [intro, namesOf(items)];
}

function linesOf(entry: Entry, search: SiteSearch, relevance: Relevance): string[] {
  const { page, item, sample } = entry;
  // An invented client, vendor or testimonial is never quoted. Its page says what is there to see.
  const own = sample ? [] : item ? itemLines(entry, relevance) : blockLines(entry, search.entries, relevance);
  const found = [...own, ...detailsOf(entry, search.edition)].filter(Boolean);
  const lines = found.length > 0 ? found : [page.summary];
  // A case study's label says whose story it is, and that it is a sample.
  const label = isCaseStudy(page) && lines[0] !== page.summary ? page.blocks[0]?.eyebrow : undefined;
  return label ? [label, ...lines] : lines;
}

export function answerFrom(entry: Entry, search: SiteSearch, relevance: Relevance): Answer {
  const { page, block, item } = entry;
  const quote = linesOf(entry, search, relevance).join('\n');
  const place = { page: page.path, pageTitle: page.title, ...(hasHotline(block) && { isEmergency: true }) };
  if (block.kind === 'hero') return { quote, title: page.title, ...place };
  return { quote, title: block.title ?? block.eyebrow ?? page.title, ...place, section: block.id, item };
}
