// What the review's answers do. Only keeping is stored as such: the others are ordinary edits, in one step of undo.

import { groupBy } from '../group-by';
import { languages, type Language } from '../language';
import type { Change } from '../content/changes';
import {
  confirmedPlaces,
  fieldsAt,
  mentionFinder,
  states,
  type Claim,
  type Figure,
  type Mention,
  type Standing,
} from './claims';
import { isText } from '../content/form';
import { sourceOf } from '../content/invented';
import type { Outline } from '../content/outline';
import { confirmations, translatedField } from '../content/overlay';
import { lineage, type Part } from '../content/part';
import { holdsAny } from '../content/same-words';
import {
  originalLanguage,
  shippedPhrase,
  translationOf,
  type BundledTranslation,
} from '../content/translation';

type Step = Extract<Change, { type: 'together' }>['steps'][number];
type Sequence = Extract<Change, { type: 'sequence' }>;
type Spot = Pick<Mention, 'part' | 'field'>;
export type Wordings = Partial<Record<Language, string>>;

/** A field's own words in each language. One that only shows the original for now has none. */
export function wordingsOf({ part, field: name }: Spot, shipped: BundledTranslation[]): Wordings {
  const field = part.fields.find((each) => each.name === name);
  if (!field || !isText(field)) return { en: String(part.values[name]) };
  return Object.fromEntries(
    languages.flatMap((language) => {
      const translation = shipped.find((each) => each.language === language);
      const { state, text, shipped: standIn } = translationOf(part, field, translation);
      const own = state === 'current' ? text : standIn;
      return own ? [[language, own]] : [];
    }),
  );
}

type Rewording = Spot & { wordings: Wordings };

/** The originals go first, so that each translation is of the new one and none turns stale. */
export function rewording(texts: Rewording[], along: Step[] = []): Sequence {
  const sets = (areOriginals: boolean) =>
    texts.flatMap(({ part, field, wordings }) =>
      languages.flatMap((language): Step[] => {
        const words = wordings[language];
        const isDue = words !== undefined && (language === originalLanguage(part, field)) === areOriginals;
        return isDue ? [{ type: 'set', id: part.id, language, values: { [field]: words } }] : [];
      }),
    );
  const turns = [[...sets(true), ...along], sets(false)].filter((steps) => steps.length > 0);
  return { type: 'sequence', steps: turns.map((steps) => ({ type: 'together', steps })) };
}

const mapped = (wordings: Wordings, change: (text: string, language: Language) => string): Wordings =>
  Object.fromEntries(
    languages.flatMap((language) =>
      wordings[language] ? [[language, change(wordings[language], language)]] : [],
    ),
  );

export function keeping(outline: Outline, { claim, mentions }: Pick<Standing, 'claim' | 'mentions'>): Step {
  const earlier = confirmedPlaces(outline, claim).map(String);
  const places = [...new Set([...earlier, ...mentions.map(({ place }) => place.part)])];
  return { type: 'confirm', id: claim.id, statement: claim.statement, places };
}

export const takingBack = ({ id }: Claim): Step => ({ type: 'revert', id: confirmations, field: id });

/** The part that goes when a mention is hidden. None does where the words can be made neutral. */
export function hiddenWith({ place, part }: Pick<Mention, 'place' | 'part'>): Part | undefined {
  if (place.neutral) return undefined;
  const named = place.hides ?? (place.field ? undefined : place.part);
  const holders = lineage(part).filter(({ canHide }) => canHide);
  return holders.find((each) => sourceOf(each).id === named) ?? holders[0];
}

/** The text without the claim. Where the admin has reworded it, only the sentences that make the claim go. */
export function neutralWords(
  claim: Claim,
  mention: Mention,
  text: string,
  language: Language,
  shipped: BundledTranslation[],
): string {
  const { place, part, field } = mention;
  const swapped = (words: string) =>
    Object.values({ own: place.neutral?.[language] ?? [], ...place.neutral }).reduce(
      (next, [stated, neutral = '']) => (stated && holds(next) ? next.replace(stated, () => neutral) : next),
      words,
    );
  const holds = (words: string) => states(claim, mention, words, shipped);
  const sentences = swapped(text).split(/(?<=[.!?؟]\s+)(?=\S)/);
  const rest = sentences.filter((sentence) => !holds(sentence)).join('');
  if (rest.trim() && !holds(rest)) return rest.trim();
  const english = sourceOf(part).bundled?.[field] as string;
  const translation = shipped.find((each) => each.language === language);
  return swapped(shippedPhrase(part, english, translation) ?? english);
}

/** Takes claims off every place that is listed, in every language, and hides some other parts with them. */
export function hiding(
  standings: Pick<Standing, 'claim' | 'mentions'>[],
  shipped: BundledTranslation[],
  others: string[] = [],
): Sequence {
  const all = standings.flatMap(({ claim, mentions }) => mentions.map((mention) => ({ claim, mention })));
  const ids = new Set([...others, ...all.flatMap(({ mention }) => hiddenWith(mention)?.id ?? [])]);
  // One paragraph may make two claims.
  const byField = groupBy(
    all.filter(({ mention }) => mention.place.neutral),
    ({ mention }) => `${mention.part.id} ${mention.field}`,
  );
  const texts = [...byField.values()].flatMap((made) =>
    made.slice(0, 1).map(({ mention: spot }) => ({
      ...spot,
      wordings: mapped(wordingsOf(spot, shipped), (text, language) =>
        made.reduce(
          (next, { claim, mention }) => neutralWords(claim, mention, next, language, shipped),
          text,
        ),
      ),
    })),
  );
  return rewording(texts, [{ type: 'hide', ids: [...ids], isHidden: true }]);
}

const number = /\d+(?:[.,\s]\d+)*/;

/** How a language would write what was typed in English: "20 min" takes the Arabic of "15 min", and 99.5 a comma. */
export function figureIn(language: Language, typed: string, figure: Figure): string {
  if (language === 'en') return typed;
  const thousands = language === 'fr' ? '\u00a0' : '.';
  const local = typed.replace(/(?<=\d)(,(?=\d{3}\b)|\.(?=\d))/g, (mark) => (mark === ',' ? thousands : ','));
  const shapeOf = (text: string) => text.replace(number, '0').replace(/\s/g, '');
  if (shapeOf(typed) !== shapeOf(figure.en)) return local;
  return figure[language].replace(number, number.exec(local)?.[0] ?? '');
}

/** Puts the admin's figures in the place of the claim's, also where it is hidden. They are in the order of its own. */
export function changingFigures(
  outline: Outline,
  { claim, mentions }: Standing,
  typed: Wordings[],
  shipped: BundledTranslation[],
): Change {
  const { figures = [], words = [] } = claim;
  function changed(text: string, language: Language): string {
    const swaps = new Map(
      figures.flatMap((figure, at) =>
        languages.map((each) => [figure[each], typed[at]?.[language]] as const),
      ),
    );
    const anyFigure = [...swaps.keys()].map((figure) => figure.replace(/[$+.]/g, '\\$&')).join('|');
    return text.replace(new RegExp(`(?<!\\d)(${anyFigure})(?!\\d)`, 'g'), (old) => swaps.get(old) ?? old);
  }
  const texts = mentionFinder(
    outline,
    languages,
    shipped,
  )(claim).map((mention) => ({
    ...mention,
    wordings: mapped(wordingsOf(mention, shipped), (text, language) =>
      // A field that holds only the figure is replaced whole, however it has been touched up.
      mention.field === 'value' ? (typed[0]?.[language] ?? text) : changed(text, language),
    ),
  }));
  // Whoever types the sample's number again has confirmed it.
  const isRetyped = typed.some((each) => holdsAny(Object.values(each).join('\n'), words));
  return rewording(texts, isRetyped ? [keeping(outline, { claim, mentions })] : []);
}

/** Brings a claim back as it came, for someone who has hidden or changed it by mistake. */
export function restoring(outline: Outline, claim: Claim): Change {
  const steps = claim.places.flatMap((place) =>
    fieldsAt(outline, place).flatMap(({ part, field }): Step[] => {
      const hidden = [hiddenWith({ place, part }), part].filter((each) => each?.isHidden);
      const names = [field, ...languages.map((language) => translatedField(field, language))];
      return [
        { type: 'hide', ids: hidden.flatMap((each) => each?.id ?? []), isHidden: false },
        ...(claim.words ? names : []).map((name): Step => ({ type: 'revert', id: part.id, field: name })),
      ];
    }),
  );
  return { type: 'together', steps: [...steps, takingBack(claim)] };
}
