import { fillBrand } from '@shared/brand/fill-brand';
import { dayInWords } from '@shared/content/agenda';
import { blockKinds } from '@shared/content/blocks';
import { emptyFields, isUnfinished, shortSlots } from '@shared/content/drafts';
import type { Field, Slot, TextFault } from '@shared/content/form';
import { fieldLabel, kindOf, nounIn, plainTitle, slotLabel, spelledOut } from '@shared/texts/labels';
import { leadFormId, type LeadQuestion } from '@shared/content/lead-form';
import { isDraft, isLeftOut, lineage, type Part, type Values } from '@shared/content/part';
import { webAddressLimit } from '@shared/content/parts';
import { asAsked } from '@shared/content/resolve';
import type { Answer } from '@shared/ipc/table';
import { languageTable, listInWords, type Language } from '@shared/language';
import { explain } from '@shared/wording/describe';
import { useSite } from '@/domain/site';

export { fieldLabel, kindOf, nounIn, nounOf, placeOf, slotLabel, spelledOut } from '@shared/texts/labels';

const optionLabels: Record<string, string> = {
  raised: 'Lighter navy',
  start: 'Before the text',
  end: 'After the text',
  one: 'One choice',
  several: 'Several choices',
  text: 'Short text',
};

export const languageList = (languages: Language[]): string =>
  languages.map((each) => languageTable[each].label).join(' and ');

export const optionLabel = (name: string): string => optionLabels[name] ?? spelledOut(name);
export const addLabel = (name: string): string => `Add ${nounIn(name)}`;

/** A field's label in the middle of a sentence, without what explains it. */
export const fieldWord = (name: string): string =>
  fieldLabel(name)
    .replace(/(,| in search).*/, '')
    .replace(/^[A-Z](?![A-Z])/, (letter) => letter.toLowerCase());

/** What an empty box asks for, by its field or by its slot and field. */
const prompts: Record<string, string> = {
  title: 'A few words',
  'pages title': 'The page’s name',
  summary: 'One sentence, for its card and for search',
  text: 'A sentence or two',
  'blocks text': 'A paragraph or more',
  'points text': 'One short point',
  value: 'Such as 24/7 or 40%',
  label: 'A word or two',
  question: 'What you want to ask',
  quote: 'Their own words',
  testimonial: 'Their own words',
  description: 'A sentence or two',
};

export function promptFor({ parent }: Part, { name, isOptional }: Field): string {
  if (isOptional) return 'Optional';
  return prompts[`${parent?.slot.name} ${name}`] ?? prompts[name] ?? `Type the ${fieldWord(name)}`;
}

export const titleOf = (part: Part, values?: Values): string =>
  fillBrand(plainTitle(part, values), useSite.getState().settings);

const longestQuote = 40;

export const inQuotes = (words: string): string =>
  `“${fillBrand(words, useSite.getState().settings).replace(new RegExp(`(.{${longestQuote}}).{2,}`, 'su'), '$1…')}”`;

export const quoted = (part: Part): string => inQuotes(titleOf(part));

/** The first few, and how many more there are. */
export function inSentence(things: string[]): string {
  const named = things.length > 4 ? [...things.slice(0, 3), `${things.length - 3} more`] : things;
  return listInWords(named, 'en');
}

/** What keeps a part from being shown. */
export function lacksOf(part: Part): string {
  const isNeeded = (inner: Part) =>
    lineage(inner).every((each) => !each.canHide || lineage(part).includes(each));
  const fields = emptyFields(part)
    .filter((each) => isNeeded(each.part))
    .map(({ field }) => fieldWord(field.name));
  const entries = shortSlots(part).map(({ slot, least }) =>
    least === 1 ? nounIn(slot.name) : `${least} ${slotLabel(slot.name).toLowerCase()}`,
  );
  return (fields.length > 0 ? 'its ' : '') + inSentence([...new Set(fields), ...entries]);
}

/** What its row says under its title. */
export function noteOf(part: Part): string | undefined {
  const page = part.goesWith;
  if (page && isLeftOut(page))
    return `Goes with the page ${quoted(page)}, which is ${isDraft(page) ? 'a draft' : 'hidden'}`;
  if (part.isNew && isUnfinished(part)) return `Needs ${lacksOf(part)}`;
  const { day, start } = part.values as Record<string, string | undefined>;
  if (day && start) return `${dayInWords(day, 'en')}, ${start}`;
  if (part.values.video) return blockKinds.video.label;
  if (part.parent?.part.id !== leadFormId) return kindOf(part)?.label;
  const choices = part.children.choices?.filter(({ isHidden }) => !isHidden).map(({ values }) => values);
  const entry = { ...part.values, choices } as LeadQuestion;
  if (asAsked(entry)) return optionLabel(entry.type);
  return asAsked({ ...entry, type: 'text' })
    ? 'Not asked: it needs a choice'
    : 'Not asked: it needs its words';
}

/** The way to a part, from its page or list. */
export function whereIs(part?: Part): string {
  const holders = lineage(part).filter((each) => each.parent && each.id !== 'collections');
  return holders
    .reverse()
    .map((each) => titleOf(each))
    .join(' › ');
}

export function faultText(fault: TextFault): string {
  if (fault.code === 'empty') return 'Not saved: this cannot be empty.';
  if (fault.code === 'not-an-address')
    return `Not saved: type an https address such as www.example.com/page, of at most ${webAddressLimit} characters.`;
  return `Not saved: this has ${fault.length} characters, and ${fault.limit} is the most.`;
}

export type Refusal = Extract<Answer<'editor.change'>, { ok: false }>['error'];

export function refusalText(cause: Refusal, slot?: Slot): string {
  if (cause.code === 'too-few')
    return `This list needs at least ${slot?.min ?? 1} showing. Add or show another first.`;
  if (cause.code === 'too-many')
    return `This list has room for ${slot?.max ?? 'no more'}. Hide or remove one first.`;
  if (cause.code === 'unfilled') return 'Fill it in before you show it.';
  if (cause.code === 'invalid') return 'That does not fit here.';
  if (cause.code === 'no-such-field') return 'What you were editing is no longer there.';
  return explain('It could not be stored', cause);
}

/** As Undo names that step. */
export const startClean = 'Start clean';
