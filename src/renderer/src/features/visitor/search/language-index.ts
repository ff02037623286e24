import MiniSearch, { type SearchResult } from 'minisearch';
import type { Language } from '@shared/language';
import type { Entry } from './entries';
import { lexicons } from './lexicons/all';
import type { Lexicon } from './lexicons/lexicon';
import { Vocabulary, type Meanings } from './vocabulary';

/** The names of the items that stand on a page. */
const offersOn = ({ blocks }: Entry['page']): string =>
  blocks.flatMap((block) => (block.kind === 'cards' ? block.items.map(({ title }) => title) : [])).join(' ');

/** A path outlasts a renaming, and that of the admin's own page ends in a UUID. */
const nameInPath = ({ path, renamed }: Entry['page']): string =>
  renamed ? '' : path.replace(/.*\/([\da-f-]{36}$)?/, '');

/** `subject` and `summary` are the page's, so that the page about a word beats one that mentions it. */
const fields = {
  pageTitle: ({ block, page }) => (block.kind === 'hero' ? page.title : ''),
  kind: ({ block, item }, { kinds }) => (item ? '' : (kinds[block.kind] ?? '')),
  askedAs: ({ block, page }, { pages }) => (block.kind === 'hero' ? (pages[page.path] ?? '') : ''),
  title: ({ block, title }) => (block.kind === 'hero' ? '' : title),
  keywords: ({ keywords }) => keywords,
  text: ({ passages }) => passages.join(' '),
  subject: ({ page }) => page.title,
  summary: ({ page }) => page.summary,
  section: ({ block, item }) => (item ? (block.title ?? '') : ''),
  // Prices are for what their page offers, so "SOC price" finds them.
  offers: ({ block, item, page }) => (block.kind === 'pricing' && !item ? offersOn(page) : ''),
  address: ({ block, page }) => (block.kind === 'hero' ? nameInPath(page) : ''),
} satisfies Record<string, (entry: Entry, lexicon: Lexicon) => string>;
export type Field = keyof typeof fields;

const boost: Record<Field, number> = {
  pageTitle: 4,
  kind: 10,
  askedAs: 10,
  title: 2,
  keywords: 2,
  text: 1,
  subject: 1,
  summary: 2,
  section: 0.5,
  offers: 0.5,
  address: 3,
};
const contextFields: string[] = ['subject', 'summary', 'section', 'offers'] satisfies Field[];
const titleFields: string[] = ['pageTitle', 'title'] satisfies Field[];

/** Where one word was found. */
export interface Occurrence {
  score: number;
  /** Whether it is in the entry itself, and not only around it. */
  isOwn: boolean;
  isTitle: boolean;
}

/** So many entries are indexed well within a frame. */
const fillCount = 60;

/** The site in one language. */
export class LanguageIndex {
  readonly vocabulary: Vocabulary;
  readonly #index: MiniSearch<Record<string, string>>;
  readonly #waiting: Record<string, string>[];
  readonly #entries: Map<string, Entry>;

  constructor(
    readonly language: Language,
    entries: Entry[],
  ) {
    const lexicon = lexicons[language];
    this.#entries = new Map(entries.map((entry) => [entry.id, entry]));
    const documents = entries.map((entry) => ({
      id: entry.id,
      texts: Object.entries(fields).map(([name, read]) => [name, read(entry, lexicon)] as const),
    }));
    const texts = new Set(documents.flatMap((each) => each.texts.map(([, text]) => text)));
    this.vocabulary = new Vocabulary(lexicon, texts);

    // Each entry repeats its page's title and summary, which are read once.
    const terms = new Map<string, string[]>();
    const termsIn = (text: string): string[] => {
      const read = terms.get(text) ?? this.vocabulary.termsIn(text);
      terms.set(text, read);
      return read;
    };
    this.#index = new MiniSearch({
      fields: Object.keys(fields),
      tokenize: termsIn,
      processTerm: (term) => term,
      // What is looked up is a term already.
      searchOptions: { boost, tokenize: (term) => [term] },
    });
    this.#waiting = documents.map(({ id, texts }) => ({ id, ...Object.fromEntries(texts) }));
  }

  /** Indexes a few more entries, and says whether any are left. A look-up first does all that is left. */
  fill(count = fillCount): boolean {
    this.#index.addAll(this.#waiting.splice(0, count));
    return this.#waiting.length > 0;
  }

  #search(term: string): SearchResult[] {
    this.fill(Infinity);
    return this.#index.search(term);
  }

  /** The fields that hold a term, by the entry's id. */
  fieldsWith(term: string): [id: string, fields: Field[]][] {
    return this.#search(term).map(({ id, match }) => [id as string, (match[term] ?? []) as Field[]]);
  }

  /** The terms of each of an entry's texts, in their order. */
  runsOf(id: string): string[][] {
    const entry = this.#entries.get(id);
    return entry ? [entry.title, ...entry.passages].map((text) => this.vocabulary.termsIn(text)) : [];
  }

  /** By the entry's id. It scores by its best meaning alone, so that a word with many does not outweigh the others. */
  occurrences(meanings: Meanings): Map<string, Occurrence> {
    const best = new Map<string, Occurrence>();
    for (const [term, weight] of meanings) {
      for (const { id, score, match } of this.#search(term)) {
        if (score * weight <= (best.get(id as string)?.score ?? 0)) continue;
        const foundIn = match[term] ?? [];
        best.set(id as string, {
          score: score * weight,
          isOwn: foundIn.some((field) => !contextFields.includes(field)),
          isTitle: foundIn.some((field) => titleFields.includes(field)),
        });
      }
    }
    return best;
  }
}
