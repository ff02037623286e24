// What a step of undo was, so that the editor can name it and go there.

import { z } from 'zod';
import { language } from '../language-schema';
import type { Change } from './changes';
import { isText } from './form';
import type { Outline } from './outline';
import { confirmations, translationNamed } from './overlay';
import { lineage, type Part } from './part';
import { originalLanguage } from './translation';

/** Of a change to many parts, it describes the first. One that settles a claim has the confirmations for its trail. */
export const historyStep = z.object({
  action: z.enum(['edit', 'add', 'remove', 'hide', 'show', 'move', 'revert']),
  /** The change's own, if it came with one. */
  label: z.string().optional(),
  /** The part's id, then those of its holders, one of which is still there if it is not. */
  trail: z.array(z.string()),
  /** The list that holds the part, and its words, for when it is not there to ask. */
  slot: z.string().optional(),
  name: z.string().optional(),
  field: z.string().optional(),
  /** Of a text. */
  language: language.optional(),
  /** How many more parts it changed. */
  others: z.number(),
});
export type HistoryStep = z.infer<typeof historyStep>;

type Touch = Pick<HistoryStep, 'action' | 'field' | 'language'> & { id: string };

function touchesOf(change: Change, before: Outline): Touch[] {
  switch (change.type) {
    case 'together':
    case 'sequence':
      return change.steps.flatMap((step) => touchesOf(step, before));
    case 'set': {
      const [field] = Object.keys(change.values);
      return [{ action: 'edit', id: change.id, field, language: change.language ?? 'en' }];
    }
    case 'add':
      return change.parts.map(({ id }) => ({ action: 'add', id }));
    case 'hide':
      return change.ids.map((id) => ({ action: change.isHidden ? 'hide' : 'show', id }));
    case 'move':
      return [{ action: 'move', id: change.id }];
    case 'revert': {
      const { id, field } = change;
      const part = before.parts.get(id);
      if (field === undefined) return [{ action: part && !part.bundled ? 'remove' : 'revert', id }];
      const translated = translationNamed(field);
      const language = translated?.into ?? (part && originalLanguage(part, field));
      return [{ action: 'revert', id, field: translated?.field ?? field, language }];
    }
    case 'confirm':
      return [{ action: 'edit', id: confirmations }];
    case 'promote':
      return [{ action: 'edit', id: change.id, field: change.field, language: change.language }];
  }
}

function wordsOf({ values, lacking }: Part): string | undefined {
  const names = ['title', 'question', 'name', 'label', 'text'].filter((name) => !lacking.includes(name));
  return names.map((name) => values[name]).find((value) => typeof value === 'string');
}

export function stepOf(change: Change, before: Outline, after: Outline): HistoryStep {
  const touches = touchesOf(change, before);
  const {
    action = 'edit',
    id = '',
    field,
    language,
  } = touches.find((touch) => touch.id === confirmations) ?? touches[0] ?? {};
  const part = after.parts.get(id) ?? before.parts.get(id);
  const isOfText = part?.fields.some((each) => each.name === (field ?? each.name) && isText(each));
  return {
    action,
    label: 'label' in change ? change.label : undefined,
    trail: part ? lineage(part).map((each) => each.id) : [id],
    slot: part?.parent?.slot.name,
    name: part && wordsOf(part),
    field,
    language: isOfText ? language : undefined,
    others: new Set(touches.map((touch) => touch.id).filter((each) => each !== id)).size,
  };
}
