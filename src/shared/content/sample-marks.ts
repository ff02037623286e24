// A sample says that it is one, wherever it shows and whatever is typed over its mark, and stops once it is replaced.

import type { Language } from '../language';
import { isInvented, isSampleCase, sourceOf, tellingFields } from './invented';
import type { Outline } from './outline';
import { isLeftOut, type Part, type Values } from './part';
import { holdsAny } from './same-words';
import { shippedPhrase, translatedValues, type BundledTranslation } from './translation';

interface Mark {
  word: string;
  heading: string;
  /** How the bundled copy says it, and what that becomes for a real case. */
  phrases: Record<string, string>;
}

const marks: Record<Language, Mark> = {
  en: {
    word: 'sample',
    heading: 'Sample case study',
    phrases: {
      'Sample case study': 'Case study',
      'This sample case': 'This case',
      'a Sample Case': 'the Case Study',
    },
  },
  fr: {
    word: 'exemple',
    heading: 'Exemple d’étude de cas',
    phrases: {
      'Exemple d’étude de cas': 'Étude de cas',
      'Cet exemple': 'Cette étude de cas',
      'un exemple de cas': 'l’étude de cas',
    },
  },
  ar: {
    word: 'مثال',
    heading: 'مثال لدراسة حالة',
    phrases: {
      'مثال لدراسة حالة': 'دراسة حالة',
      'يتتبع هذا المثال': 'تتتبع هذه الدراسة',
      'مثالًا لدراسة حالة': 'دراسة الحالة',
    },
  },
};

const markWords = Object.values(marks).map(({ word }) => word);
const markPhrases = Object.values(marks).flatMap(({ phrases }) => Object.entries(phrases));

/** The word of a case's summary that calls it a sample, which an admin may leave in front of their own. */
const summaryMark = /^(Sample case|Exemple|مثال)\s?:\s*(.)/u;

export interface InventedText {
  part: Part;
  field: string;
}

/**
 * What is left of the sample in an entry or a page, as it reads in one language. "Still right" can keep an invented
 * translation under a real original, so each reading is compared with the `shipped` translations too.
 */
export function inventedTextsIn(
  part: Part,
  readIn: BundledTranslation | undefined,
  shipped: BundledTranslation[],
): InventedText[] {
  const own = tellingFields(part).filter((field) => {
    const english = sourceOf(part).bundled?.[field];
    if (isInvented(part, field, part.values[field], english)) return true;
    const read = translatedValues(part, readIn)[field];
    const wordings = [english, ...shipped.map((each) => shippedPhrase(part, english, each))];
    return wordings.some((wording) => isInvented(part, field, read, wording));
  });
  const inside = Object.values(part.children)
    .flat()
    .flatMap((child) => (isLeftOut(child) ? [] : inventedTextsIn(child, readIn, shipped)));
  return [...own.map((field) => ({ part, field })), ...inside];
}

function withoutMark(values: Values): Values {
  const plain = (text: string) =>
    markPhrases
      .reduce((words, [marked, real]) => words.replace(marked, real), text)
      .replace(summaryMark, (_all, _mark, first: string) => first.toUpperCase());
  return Object.fromEntries(
    Object.entries(values).map(([name, value]) => [name, typeof value === 'string' ? plain(value) : value]),
  );
}

/** Slides and paper repeat the line above a case's title. Its card and its attract slide have a label. */
function markField({ values, parent, goesWith }: Part): string | undefined {
  if (values.kind) return 'eyebrow';
  const isCard = goesWith && parent?.part.values.kind === 'cards';
  return isCard || parent?.slot.name === 'attract' ? 'label' : undefined;
}

function withMark(part: Part, values: Values, language: Language): Values {
  const field = markField(part);
  const said = [values[field ?? ''], values.kind && values.text].filter((text) => typeof text === 'string');
  if (!field || holdsAny(said.join(' '), markWords)) return values;
  return { ...values, [field]: [marks[language].heading, values[field]].filter(Boolean).join(' · ') };
}

/** Gives each part's values in one language, with the mark on what is invented there and on nothing else. */
export function markedValues({ root }: Outline, translation?: BundledTranslation): (part: Part) => Values {
  const isSample = (part: Part) =>
    inventedTextsIn(part, translation, translation ? [translation] : []).length > 0;
  const cases = new Map(
    (root.children.pages ?? []).filter(isSampleCase).map((page) => [page.values.path, isSample(page)]),
  );

  return (part) => {
    const values = translatedValues(part, translation);
    if (values.sample === false) return { ...values, sample: isSample(part) };
    const page = values.kind === 'hero' ? part.parent?.part : (part.goesWith ?? part);
    const isMarked = cases.get(page?.values.path ?? values.to);
    if (isMarked === undefined) return values;
    return isMarked ? withMark(part, values, translation?.language ?? 'en') : withoutMark(values);
  };
}
