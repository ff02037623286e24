import { toast } from 'sonner';
import type { Change } from '@shared/content/changes';
import { takesTranslation, type FieldValues } from '@shared/content/set-values';
import { checkText, type Field, type Slot } from '@shared/content/form';
import { isUnfinished, showing, takesDrafts } from '@shared/content/drafts';
import { outlineOf } from '@shared/content/outline';
import { isUnfilled, partsUnder, type Part } from '@shared/content/part';
import { translatedField } from '@shared/content/overlay';
import type { Answer } from '@shared/ipc/table';
import type { Language } from '@shared/language';
import { createAutosave, type Draft } from '@/platform/autosave';
import { call, read } from '@/platform/ipc/call';
import { lastAnswer, renew } from '@/platform/ipc/queries';
import { keepDrafts } from '@/platform/kept-drafts';
import { goToWanted } from './place';
import { faultText, fieldLabel, inSentence, lacksOf, quoted, refusalText, type Refusal } from './wording';

/** One field of one part in one language. */
export interface Box {
  part: Part;
  field: Field;
  language: Language;
}

/** What was typed into a box, as it was typed. It keeps its language, whatever the switch says by the time it is saved. */
export interface Typed {
  id: string;
  field: Field;
  language: Language;
  text: string;
  /** Of the box, for when it is out of sight. */
  label: string;
  /** Whether emptying the box takes its text back, where it would otherwise be refused. */
  revertsIfEmpty: boolean;
}

/** Resolves once the editor has the new edits, so that a field never flashes its old text. */
async function shown(answering: Promise<Answer<'editor.change'>>): Promise<Answer<'editor.change'>> {
  const answer = await answering;
  if (answer.ok) await renew('editor.edits');
  return answer;
}

const typing = createAutosave<Record<string, Typed>, Refusal>({
  write(_key, { id, field, language, text, revertsIfEmpty }) {
    if (revertsIfEmpty && text.trim() === '')
      return shown(call('editor.change', { type: 'revert', id, field: field.name }));
    const checked = checkText(field, text);
    if (!checked.ok) return { fault: faultText(checked.error) };
    return shown(
      call('editor.change', { type: 'set', id, language, values: { [field.name]: checked.value } }),
    );
  },
});

export const { useDrafts, finish: finishTyping } = typing;

const keyOf = ({ part, field, language }: Box) => `${part.id} ${field.name} ${language}`;

function boxNamed(key: string): { id: string; name: string; language: Language } {
  const [id = '', name = '', language = 'en'] = key.split(' ');
  return { id, name, language: language as Language };
}

function typedInto({ part, field, language }: Box, text: string): Typed {
  // An empty box takes a translation back.
  const isOptional = field.isOptional || takesTranslation(part, field, language);
  const name = language === 'en' ? field.name : translatedField(field.name, language);
  const isUnseen = !part.bundled && (!takesDrafts(part) || isUnfilled(part));
  const canFollow = field.name in part.follows || part.overrides?.includes(field.name) === true;
  return {
    id: part.id,
    field: { ...field, isOptional },
    language,
    text,
    label: `${fieldLabel(name)} of ${quoted(part)}`,
    revertsIfEmpty: !isOptional && (isUnseen || canFollow),
  };
}

export function type(box: Box, text: string): void {
  typing.type({ [keyOf(box)]: typedInto(box, text) });
}

keepDrafts(typing, {
  section: 'Content',
  describe(_key, draft) {
    const problem = problemOf(draft);
    return problem ? { label: draft.value.label, text: draft.value.text, problem } : undefined;
  },
  async restore(key, text) {
    const { id, name, language } = boxNamed(key);
    const [bundled, { edits }] = await Promise.all([read('editor.bundled'), read('editor.edits')]);
    const part = outlineOf(bundled, edits).parts.get(id);
    const field = part?.fields.find((each) => each.name === name);
    return part && field && typedInto({ part, field, language }, text);
  },
  show(key) {
    const { id, name, language } = boxNamed(key);
    goToWanted({ trail: [id], field: name, language, takesFocus: true });
  },
});

export function problemOf({ fault, failure }: Draft<Typed, Refusal>): string | undefined {
  return fault ?? (failure && `Not saved. ${refusalText(failure)}`);
}

/** What is being typed into a field, and why it is not saved. */
export function useTyped(box: Box): { text?: string; problem?: string } {
  const draft = useDrafts((drafts) => drafts[keyOf(box)]);
  return draft ? { text: draft.value.text, problem: problemOf(draft) } : {};
}

/** Typing is saved first, so that the steps of undo are in the order they were made. */
export async function attempt(send: () => Promise<Answer<'editor.change'>>, slot?: Slot): Promise<boolean> {
  await finishTyping();
  const outcome = await shown(send());
  if (!outcome.ok)
    toast.error('Nothing was changed', { id: 'editor', description: refusalText(outcome.error, slot) });
  return outcome.ok;
}

/** Whether it was made. A refusal is explained, with the bounds of `slot` where they are the cause. */
export const apply = (change: Change, slot?: Slot): Promise<boolean> =>
  attempt(() => call('editor.change', change), slot);

export function setValues({ id }: Pick<Part, 'id'>, values: FieldValues, language?: Language): void {
  void apply({ type: 'set', id, values, language });
}

/** What was typed a moment ago may have finished them, so they are read again once that is saved. */
async function showDrafts(ids: string[]): Promise<void> {
  await finishTyping();
  const [bundled, answer] = [lastAnswer('editor.bundled'), lastAnswer('editor.edits')];
  if (!bundled || !answer) return;
  const { parts } = outlineOf(bundled, answer.edits);
  const drafts = ids.flatMap((id) => parts.get(id) ?? []);
  const unfinished = drafts.find(isUnfinished);
  const what = inSentence(drafts.map(quoted));
  if (unfinished) toast.error(`It still needs ${lacksOf(unfinished)}`, { id: 'editor' });
  else if (await apply(showing(drafts, `Show ${what}`), drafts[0]?.parent?.slot))
    toast.success(`No longer a draft: ${what}`, { id: 'editor-step' });
}

/** For drafts, and for what the admin hid. */
export function show(parts: Part[]): void {
  const ids = parts.map(({ id }) => id);
  if (parts.some(({ isNew }) => isNew)) void showDrafts(ids);
  else void apply({ type: 'hide', ids, isHidden: false }, parts[0]?.parent?.slot);
}

export function toggleHidden(part: Part): void {
  if (part.isHidden) show([part]);
  else void apply({ type: 'hide', ids: [part.id], isHidden: true }, part.parent?.slot);
}

export function move({ id }: Part, to: number): void {
  void apply({ type: 'move', id, to });
}

export function revertField(id: string, field: string): void {
  void apply({ type: 'revert', id, field });
}

/** Only what the box shows is reverted, so the other languages keep their texts and their drafts. */
export function revertBox({ part, field, language }: Box): void {
  const { name } = field;
  typing.discard(
    ({ value }) => value.id === part.id && value.field.name === name && value.language === language,
  );
  revertField(part.id, takesTranslation(part, field, language) ? translatedField(name, language) : name);
}

/** This removes a part of the admin's own. */
export function revertPart(part: Part): void {
  const ids = new Set([...partsUnder(part)].map(({ id }) => id));
  typing.discard(({ value }) => ids.has(value.id));
  void apply({ type: 'revert', id: part.id }, part.parent?.slot);
}
