import { z } from 'zod';
import type { Language } from '../language';
import { fail, ok, type Result } from '../result';
import { accepted, isText, type Field } from './form';
import { translatedField, withField, type Overlay } from './overlay';
import type { Part, Values } from './part';
import { hasOriginal, originalLanguage, textFieldsOf } from './translation';

export const fieldValues = z.record(
  z.string().max(60),
  z.union([z.string().max(20_000), z.number(), z.boolean(), z.null()]),
);
export type FieldValues = z.infer<typeof fieldValues>;

export const changeRefusal = z.enum(['no-such-field', 'invalid', 'too-few', 'too-many', 'unfilled']);
export type ChangeRefusal = z.infer<typeof changeRefusal>;
export type Outcome = Result<Overlay, ChangeRefusal>;

/** Stops at the first refusal. */
export function inTurn<Step>(
  edits: Overlay,
  steps: readonly Step[],
  take: (edits: Overlay, step: Step) => Outcome,
): Outcome {
  return steps.reduce<Outcome>(
    (outcome, step) => (outcome.ok ? take(outcome.value, step) : outcome),
    ok(edits),
  );
}

type Target = Pick<Part, 'id' | 'fields' | 'bundled' | 'values' | 'writtenIn' | 'follows'>;

/** Whether what is typed there is a translation. The first words of a field are its original, in any language. */
export const takesTranslation = (part: Target, field: Field, typedIn: Language): boolean =>
  isText(field) && hasOriginal(part, field) && typedIn !== originalLanguage(part, field.name);

/** A value that equals the bundled one is no edit, so upgrades keep refreshing it. */
function withOriginal(
  edits: Overlay,
  part: Target,
  field: Field,
  value: unknown,
  typedIn: Language,
): Overlay {
  const was = part.bundled?.[field.name];
  // Left out, a card's picture would be its page's again.
  const isDeclined = value === null && field.control === 'art' && field.name in part.follows;
  if ((value ?? undefined) === was && !isDeclined) return withField(edits, part.id, field.name);
  const isForeign = isText(field) && value !== null && typedIn !== 'en';
  const edit = { value, was, ...(isForeign && { writtenIn: typedIn }) };
  const next = withField(edits, part.id, field.name, edit);
  return withField(next, part.id, translatedField(field.name, typedIn));
}

export function set(edits: Overlay, part: Target, given: Values, typedIn: Language = 'en'): Outcome {
  let next = edits;
  for (const [name, typed] of Object.entries(given)) {
    const field = part.fields.find((each) => each.name === name);
    if (!field) return fail('no-such-field');
    const isTranslation = takesTranslation(part, field, typedIn);
    const valid = accepted(isTranslation ? { ...field, isOptional: true } : field, typed);
    if (!valid) return fail('invalid');
    const translation = valid.value === null ? undefined : { value: valid.value, was: part.values[name] };
    next = isTranslation
      ? withField(next, part.id, translatedField(name, typedIn), translation)
      : withOriginal(next, part, field, valid.value, typedIn);
  }
  return ok(next);
}

/** An earlier original that the admin wrote is kept, as a stale translation of the new one. */
export function promote(edits: Overlay, part: Part, leader: Language, only?: string): Outcome {
  let next = edits;
  for (const field of textFieldsOf(part).filter(({ name }) => name === (only ?? name))) {
    const [earlier, own] = [part.values[field.name], part.translations[translatedField(field.name, leader)]];
    if (!own || own.was !== earlier || own.text === earlier) continue;
    next = withOriginal(next, part, field, own.text, leader);
    if (earlier === part.bundled?.[field.name]) continue;
    const keptAs = translatedField(field.name, originalLanguage(part, field.name));
    next = withField(next, part.id, keptAs, { value: earlier, was: earlier });
  }
  return next === edits ? fail('no-such-field') : ok(next);
}
