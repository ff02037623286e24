import { daysOf, type Talk } from '../content/agenda';
import type { Block, BlockOf } from '../content/blocks';
import type { Collections } from '../content/collections';
import type { Point } from '../content/parts';
import { clipOf } from '../content/video';
import type { Content, ContentOf, Entry, ListLook } from './slide';

/** What one slide holds at full size. */
interface Room {
  items: number;
  letters: number;
}

function deal<Item>(items: Item[], parts: number): Item[][] {
  const edge = (part: number) => Math.ceil((part * items.length) / parts);
  return Array.from({ length: parts }, (_, part) => items.slice(edge(part), edge(part + 1)));
}

/** The fewest runs that each fit the room, their counts at most one apart. An item too long for it stands alone. */
export function splitEvenly<Item>(items: Item[], room: Room, lettersOf: (item: Item) => number): Item[][] {
  const fits = (run: Item[]) =>
    run.length === 1 || run.reduce((sum, item) => sum + lettersOf(item), 0) <= room.letters;
  for (let parts = Math.ceil(items.length / room.items); parts < items.length; parts++) {
    const runs = deal(items, parts);
    if (runs.every(fits)) return runs;
  }
  return items.map((item) => [item]);
}

/** A typed line break leaves the rest of its line empty. */
const lettersIn = (text: string) => text.length + 40 * (text.match(/(?<!\n)\n(?!\n)/g)?.length ?? 0);

const sentenceEnd = /(?<=[.!?؟]\s|\n)/;
const wordEnd = /(?<=\s)/;

/** A text's paragraphs. One longer than `letters` is cut between lines or sentences, or failing that between words. */
function paragraphsOf(text: string, letters: number): string[] {
  return text
    .split(/\n\s*\n/)
    .flatMap((paragraph) => {
      const pieces = paragraph
        .split(sentenceEnd)
        .flatMap((sentence) => (sentence.length > letters ? sentence.split(wordEnd) : sentence));
      return splitEvenly(pieces, { items: pieces.length, letters }, lettersIn);
    })
    .map((pieces) => pieces.join('').trim())
    .filter(Boolean);
}

type StepsLook = ContentOf<'steps'>['look'];

/** Found by looking at slides: with this much, body text keeps its full size. */
const rooms = {
  boxes: { items: 6, letters: 930 },
  pictures: { items: 3, letters: 600 },
  lead: { items: 5, letters: 860 },
  open: { items: 4, letters: 720 },
  rows: { items: 5, letters: 760 },
  ticks: { items: 8, letters: 700 },
  index: { items: 12, letters: 700 },
  chips: { items: 16, letters: 300 },
  logos: { items: 12, letters: 400 },
  seals: { items: 6, letters: 480 },
  track: { items: 5, letters: 560 },
  timeline: { items: 5, letters: 700 },
  phases: { items: 4, letters: 800 },
  columns: { items: 6, letters: 820 },
  figures: { items: 4, letters: 320 },
  table: { items: 6, letters: 760 },
  agenda: { items: 5, letters: 560 },
  statement: { items: 3, letters: 320 },
  prose: { items: 7, letters: 640 },
  media: { items: 6, letters: 520 },
  call: { items: 4, letters: 300 },
} satisfies Record<string, Room>;

/** A point starts a line of its own, and so leaves part of one empty. */
const lettersOfPoint = ({ text }: Point) => lettersIn(text) + 15;

function lettersOf({ label, title, text, points = [] }: Entry): number {
  return points.reduce((sum, point) => sum + lettersOfPoint(point), lettersIn([label, title, text].join('')));
}

/** Only the first card of all leads, and a card on its own needs a picture for company. */
function lookOfRun(look: ListLook, run: Entry[], index: number): ListLook {
  if (run.length === 1) return 'rows';
  return look === 'lead' && index > 0 ? 'boxes' : look;
}

function lists(look: ListLook, entries: Entry[], art: string, note?: string): Content[] {
  const room = rooms[look === 'boxes' && entries.some((entry) => entry.art) ? 'pictures' : look];
  const runs = splitEvenly(entries, room, lettersOf);
  // The same picture beside each part would look as if the slide had not changed.
  if (look === 'rows' && runs.length > 1) return lists('ticks', entries, art, note);
  return runs.map((run, index) => ({
    layout: 'list',
    look: lookOfRun(look, run, index),
    entries: run,
    art,
    note,
  }));
}

function steps(look: StepsLook, entries: Entry[], art: string): Content[] {
  const runs = splitEvenly(entries, rooms[look], lettersOf);
  // A track visibly runs on into the next slide.
  if (look === 'timeline' && runs.length > 1) return steps('track', entries, art);
  return runs.map((run, index) => ({
    layout: 'steps',
    look,
    entries: run,
    firstNumber: runs.slice(0, index).flat().length + 1,
    art,
  }));
}

type Words = Pick<ContentOf<'prose'>, 'paragraphs' | 'points'>;

function words({ text, points = [] }: { text: string; points?: Point[] }, room: Room): Words[] {
  const passages = [...paragraphsOf(text, room.letters), ...points];
  return splitEvenly(passages, room, (one) =>
    typeof one === 'string' ? lettersIn(one) : lettersOfPoint(one),
  ).map((run) => ({
    paragraphs: run.filter((one) => typeof one === 'string'),
    points: run.filter((one) => typeof one !== 'string'),
  }));
}

export const isStatement = (block: Block): boolean =>
  block.kind === 'prose' && (block.layout === 'statement' || block.layout === 'manifesto');

function prose(block: BlockOf<'prose'>, art: string): Content[] {
  const text: Content[] = isStatement(block)
    ? words(block, rooms.statement).map((run) => ({ layout: 'statement', ...run }))
    : words(block, rooms.prose).map((run) => ({ layout: 'prose', ...run, art }));
  const badges = (block.badges ?? []).map(({ id, value, label }) => ({ id, title: value, text: label }));
  return [...text, ...lists('seals', badges, art)];
}

function calls({ layout, points = [] }: BlockOf<'cta'>): Content[] {
  const runs = points.length > 0 ? splitEvenly(points, rooms.call, lettersOfPoint) : [[]];
  return runs.map((run) =>
    layout === 'band'
      ? { layout: 'statement', paragraphs: [], points: run }
      : { layout: 'call', reach: layout === 'emergency' ? 'hotline' : 'card', points: run },
  );
}

/** A talk's few words take a line of their own. */
const lettersOfTalk = ({ title, speaker, place, text }: Talk) =>
  Math.max(100, [title, speaker, place].join('').length) + (text ? Math.max(40, lettersIn(text) / 2) : 0);

/** No slide mixes two days. */
function agenda({ talks: among }: BlockOf<'agenda'>): Content[] {
  return daysOf(among).flatMap(({ day, talks }) =>
    splitEvenly(talks, rooms.agenda, lettersOfTalk).map((run): Content => ({
      layout: 'agenda',
      day,
      talks: run,
      among,
    })),
  );
}

const cardLooks = {
  grid: 'boxes',
  bento: 'lead',
  open: 'open',
  rows: 'rows',
  index: 'index',
  register: 'boxes',
  mosaic: 'boxes',
} as const;
const checklistLooks = { split: 'rows', columns: 'ticks', chips: 'chips', receipt: 'rows' } as const;

/** What each of a block's slides holds: nothing, if its list is empty. `art` is its page's picture. */
export function splitBlock(block: Block, collections: Collections, art: string): Content[] {
  switch (block.kind) {
    case 'hero':
      return [{ layout: 'hero', art: block.art, facts: block.facts ?? [] }];
    case 'prose':
      return prose(block, art);
    case 'media':
      return words(block, rooms.media).map((run) => ({
        layout: 'media',
        ...run,
        art: block.art,
        artSide: block.artSide,
      }));
    case 'video':
      return [{ layout: 'video', clip: clipOf(block) }];
    case 'cards':
      return lists(cardLooks[block.layout], block.items, art);
    case 'checklist':
      return lists(block.items.length > 3 ? checklistLooks[block.layout] : 'rows', block.items, art);
    case 'faq':
      return lists(
        block.layout === 'cards' ? 'boxes' : 'rows',
        block.items.map((item) => ({ ...item, icon: 'circle-help' })),
        art,
      );
    case 'pricing':
      return lists('boxes', block.items, art, block.note);
    case 'steps':
      return steps(block.layout === 'funnel' ? 'columns' : block.layout, block.items, art);
    case 'stats':
      return splitEvenly(block.items, rooms.figures, ({ value, label }) => value.length + label.length).map(
        (figures) => ({ layout: 'figures', figures }),
      );
    case 'panels': {
      const tabs = block.items.map(({ id, title, icon }) => ({ id, title, icon }));
      return block.items.map((panel) => ({ layout: 'panel', tabs, panel }));
    }
    case 'table':
      return splitEvenly(block.rows, rooms.table, ({ cells }) =>
        cells.reduce((sum, { text }) => sum + lettersIn(text), 0),
      ).map((rows) => ({ layout: 'table', columns: block.columns, rows }));
    case 'agenda':
      return agenda(block);
    case 'diagram':
      return [{ layout: 'diagram', diagram: block }];
    case 'cta':
      return calls(block);
    case 'emergency':
      return [{ layout: 'call', reach: 'hotline', points: [] }, ...steps('columns', block.items, art)];
    case 'contact':
    case 'take-away':
      return [{ layout: 'call', reach: 'card', points: [] }];
    case 'self-check':
      return lists(
        'open',
        block.pillars.map(({ id, title, icon, questions }) => ({ id, title, icon, points: questions })),
        art,
      );
    case 'testimonials':
      return collections.testimonials
        .slice(0, block.limit)
        .map((testimonial) => ({ layout: 'quote', testimonial }));
    case 'stories':
      return collections.stories.map((story) => ({ layout: 'story', story }));
    case 'logos':
      return lists(
        'logos',
        collections.clients.map((company) => ({ id: company.id, title: company.name, company })),
        art,
      );
    case 'directory':
      return lists(
        'boxes',
        collections.vendors.map((company) => ({
          id: company.id,
          label: company.partnership,
          title: company.name,
          text: company.description,
          company,
        })),
        art,
      );
    case 'downloads':
      return lists(
        'ticks',
        collections.resources.map(({ id, title, icon }) => ({ id, title, icon })),
        art,
      );
  }
}
