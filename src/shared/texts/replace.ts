// What a find and replace would do to each text, and to the translations of those texts.

import { fail, ok, type Result } from '../result';
import { readsAlike, spansIn, type Hit, type Query, type Span } from './find';
import { checkText, type TextFault } from '../content/form';
import { placeholdersIn } from '../content/translation';
import { textId, versionId, type Rewording, type Version } from './versions';

/** `in-placeholder` is found only in what fills `{brand}` or the like. */
export type Obstacle =
  | TextFault
  | { code: 'in-placeholder' }
  | { code: 'stale' }
  | { code: 'loses-placeholder'; placeholders: string[] };

export interface Replacement {
  version: Version;
  before: { text: string; spans: Span[] };
  /** As it would be stored, or why the text is left alone. */
  after: Result<{ text: string; spans: Span[] }, Obstacle>;
}

/** "Customer" becomes "Client" when "customer" is replaced with "client". */
function inCaseOf(found: string, query: Query, words: string): string {
  const isPlain = (text: string) => /^\p{Ll}\P{Lu}*(\s|$)/u.test(text);
  const takesCapital =
    !query.isExact && /^\p{Lu}\p{Ll}/u.test(found) && isPlain(query.words) && isPlain(words);
  return takesCapital ? words.charAt(0).toUpperCase() + words.slice(1) : words;
}

function replaced(version: Version, spans: Span[], query: Query, words: string): Replacement['after'] {
  let [text, done] = ['', 0];
  const put: Span[] = [];
  for (const [start, end] of spans) {
    text += version.text.slice(done, start);
    const from = text.length;
    text += inCaseOf(version.text.slice(start, end), query, words);
    put.push([from, text.length]);
    done = end;
  }
  text += version.text.slice(done);

  const checked = checkText({ ...version.field, isOptional: false }, text);
  if (!checked.ok) return checked;
  const placeholders = placeholdersIn(version.text).filter((each) => !text.includes(each));
  if (placeholders.length > 0) return fail({ code: 'loses-placeholder', placeholders });
  // Cleaning may have closed a gap, and moved the words.
  const stored = checked.value ?? '';
  return ok({ text: stored, spans: stored === text ? put : spansIn(stored, { words: words.trim() }) });
}

/** A stale translation is left alone, since storing it anew would pass it as current. */
export function replacementsOf(hits: Hit[], query: Query, words: string): Replacement[] {
  return hits.flatMap((hit): Replacement | [] => {
    const spans = hit.shown === hit.text ? hit.spans : spansIn(hit.text, query);
    if (spans.length === 0)
      return { version: hit, before: { text: hit.shown, spans: hit.spans }, after: fail('in-placeholder') };
    const after = hit.state === 'stale' ? fail('stale') : replaced(hit, spans, query, words);
    return after.ok && after.value.text === hit.text
      ? []
      : { version: hit, before: { text: hit.text, spans }, after };
  });
}

export interface ReplacePlan {
  replacing: Rewording[];
  /** Translations that stay as they are, and current, though their original changes. */
  kept: Rewording[];
  /** Those that may now say something else than their original. They go stale unless they are kept too. */
  doubtful: Rewording[];
}

/**
 * A translation needs no translator if it changes with its original, if the admin has seen it and left it out, if
 * it has the new words already, or if only capitals and accents change.
 */
export function planReplacing(
  versions: Version[],
  replacements: Replacement[],
  leftOut: ReadonlySet<string>,
  words: string,
): ReplacePlan {
  const replacing = replacements.flatMap(({ version, after }) =>
    after.ok && !leftOut.has(versionId(version)) ? { version, text: after.value.text } : [],
  );
  const taken = new Set(replacing.map(({ version }) => versionId(version)));
  const listed = new Set(replacements.map(({ version }) => versionId(version)));
  const originals = new Map(
    replacing
      .filter(({ version }) => version.state === 'original')
      .map((each) => [textId(each.version), each]),
  );

  const plan: ReplacePlan = { replacing, kept: [], doubtful: [] };
  for (const version of versions) {
    const [id, original] = [versionId(version), originals.get(textId(version))];
    if (!original || version.state !== 'current' || taken.has(id)) continue;
    const isRight =
      (listed.has(id) ? leftOut.has(id) : spansIn(version.text, { words, isWholeWords: true }).length > 0) ||
      readsAlike(original.version.text, original.text);
    plan[isRight ? 'kept' : 'doubtful'].push({ version, text: version.text });
  }
  return plan;
}
