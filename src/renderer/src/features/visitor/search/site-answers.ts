import { fillBrand } from '@shared/brand/fill-brand';
import type { Answer } from '@shared/chat/answer';
import { wallTimeOf } from '@shared/content/agenda';
import { idsIn } from '@shared/content/outline';
import type { Entry } from './entries';
import { strongest, Witness, type Evidence } from './evidence';
import { exampleQuestions, Examples } from './likeness';
import { ideasIn, questionLimits } from './question';
import { answerFrom, hasHotline, type Relevance } from './quote';
import { clueOf, confidenceIn, isRuledOut, ranked, sharpened, type Clue } from './ranking';
import type { SiteSearch } from './site-search';
import { talkAnswer } from './talk-answers';
import { wordsOf } from './words';

/** What an answer needs: by its words alone, and once the example questions for and against it are counted. */
const leastConfidence = { byWords: 0.57, withExamples: 0.45 };

/** In the choice of a section, against the best score by words, which is 1. */
const likenessWeight = 2;

/** The share of their words that two questions have in common when they are the same one. */
const sameQuestion = 0.75;

function overlap(one: Set<string>, other: Set<string>): number {
  return (2 * [...one].filter((word) => other.has(word)).length) / (one.size + other.size);
}

/** Answers a visitor's questions from the search's index. */
export class SiteAnswers {
  readonly #search: SiteSearch;
  readonly #witnesses: [Witness, ...Witness[]];
  /** The questions that the site itself puts and answers. */
  readonly #asked: { entry: Entry; words: Set<string> }[];
  /** The ids of the sections that the admin has changed or added to. The examples were written for other words. */
  readonly #changed: Set<string>;
  readonly #examples: Examples[] = [];

  constructor(search: SiteSearch) {
    const [shown, ...others] = search.indexes;
    this.#search = search;
    this.#witnesses = [new Witness(shown), ...others.map((index) => new Witness(index))];
    this.#asked = search.entries
      .filter(({ item, title }) => item && /[?؟]/.test(title))
      .map((entry) => ({ entry, words: new Set(wordsOf(entry.title)) }));

    const own = new Set<unknown>([...search.edition.editedIds, ...search.edition.addedIds]);
    const changed = search.entries.filter(({ page, block, item }) =>
      item ? own.has(item) : page.renamed === true || [...idsIn(block)].some((id) => own.has(id)),
    );
    this.#changed = new Set(changed.map(({ block }) => block.id));
  }

  /** Reads one more language's examples, and says whether any are left. A question first reads all that are left. */
  fill(): boolean {
    const next = this.#witnesses[this.#examples.length];
    const { settings } = this.#search.edition;
    if (next)
      this.#examples.push(new Examples(next, fillBrand(exampleQuestions[next.index.language], settings)));
    return this.#examples.length < this.#witnesses.length;
  }

  #likenessTo(question: string): Evidence {
    while (this.fill());
    const likeness = strongest(
      ...this.#examples.map((each): [Evidence, number] => [each.likenessTo(question), 1]),
    );
    for (const section of this.#changed) likeness.delete(section);
    return likeness;
  }

  /** The best by words and examples together, unless the question is more like those that the site does not answer. */
  #likeliest(question: string, clues: Clue[], shares: Map<Entry, number>): Entry | undefined {
    const { entries } = this.#search;
    const likeness = this.#likenessTo(question);
    const likenessOf = ({ block }: Entry): number => likeness.get(block.id) ?? 0;
    const scoreOf = (entry: Entry): number => (shares.get(entry) ?? 0) + likenessWeight * likenessOf(entry);
    const best = entries.reduce((leader, entry) => (scoreOf(entry) > scoreOf(leader) ? entry : leader));

    // The examples of a hidden section have no answer either.
    const shown = new Set(entries.map(({ block }) => block.id));
    const doubt = Math.max(0, ...[...likeness].map(([section, amount]) => (shown.has(section) ? 0 : amount)));
    const confidence = confidenceIn(best, clues) + likenessOf(best) - doubt;
    return confidence >= leastConfidence.withExamples && !isRuledOut(best, clues) ? best : undefined;
  }

  #entryFor(question: string, clues: Clue[]): Entry | undefined {
    const isSure = (entry: Entry): boolean =>
      !isRuledOut(entry, clues) && confidenceIn(entry, clues) >= leastConfidence.byWords;
    const asked = this.#askedAlready(question);
    if (asked && (clues.length === 0 || isSure(asked))) return asked;

    const shares = ranked(clues);
    const [first] = shares.keys();
    // No example may outvote what the admin wrote, nor the hotline for someone who is under attack.
    const isUrgent = clues.some(({ idea }) => idea.topics.includes('attacked'));
    if (
      first &&
      (this.#changed.has(first.block.id) || (isUrgent && hasHotline(first.block))) &&
      isSure(first)
    )
      return first;
    return this.#likeliest(question, clues, shares);
  }

  /** Such a question may have no subject at all: "What can you not see?" */
  #askedAlready(question: string): Entry | undefined {
    const words = new Set(wordsOf(question));
    const near = this.#asked.map((each) => ({ ...each, share: overlap(words, each.words) }));
    const [best] = near.sort((a, b) => b.share - a.share);
    return best && best.share >= sameQuestion ? best.entry : undefined;
  }

  #relevanceTo(clues: Clue[]): Relevance {
    const [shown] = this.#witnesses;
    const sought = clues.map(({ idea, weight }) => ({
      weight,
      terms: shown.termsFor(idea.words, idea.topics),
    }));
    return (text) => {
      const written = shown.index.vocabulary.termsIn(text);
      const found = sought.filter(({ terms }) => written.some((term) => terms.has(term)));
      return found.reduce((sum, { weight }) => sum + weight, 0);
    };
  }

  answer(text: string, now = wallTimeOf(new Date())): Answer | undefined {
    const { entries, edition } = this.#search;
    const question = text.slice(0, questionLimits.length);
    const onTalks = talkAnswer(question, this.#search, this.#witnesses, now);
    if (onTalks) return onTalks;
    const ideas = ideasIn(question, wordsOf(edition.settings['brand.name']), this.#witnesses);
    const clues = ideas.map((idea) => clueOf(idea, entries));
    const entry = this.#entryFor(question, clues);
    return entry && answerFrom(sharpened(entry, clues), this.#search, this.#relevanceTo(clues));
  }
}
