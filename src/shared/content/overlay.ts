import { z } from 'zod';
import { languages, type Language } from '../language';
import { id } from './parts';

const edit = z.looseObject({
  value: z.unknown(),
  /** The bundled value that it replaced, or the original that it translates, to tell when that has changed. */
  was: z.unknown().optional(),
  /** The language of a text whose original the admin did not write in English. */
  writtenIn: z.unknown().optional(),
  /** On `hidden`: the part has not been shown yet. */
  isNew: z.unknown().optional(),
});
export type Edit = z.infer<typeof edit>;

/**
 * Edits by a part's id, then by field. A list's edit is its ids in their new order. Two more fields exist only
 * here: `hidden`, and `addedTo`, which makes the record a part of the admin's own.
 */
export const overlay = z.record(id, z.record(z.string(), edit));
export type Overlay = z.infer<typeof overlay>;

/** The record, under no part's id, that holds the claims which the admin has confirmed. Its fields are their ids. */
export const confirmations = 'confirmed-claims';

/** It also holds what is fixed in the part, such as a block's kind. `origin` is the bundled part that it is a copy of. */
export const addedTo = z.looseObject({ parent: id, slot: z.string(), origin: id.optional() });

/** The lowest format that holds the edits. An older release leaves a newer file alone, where it would show half of it. */
export function overlayVersion(edits: Overlay): 1 | 2 {
  const isPageOrBlock = ({ addedTo: place }: Overlay[string]) =>
    ['pages', 'blocks'].includes(addedTo.safeParse(place?.value).data?.slot ?? '');
  return Object.values(edits).some((fields) => isPageOrBlock(fields) || 'video' in fields) ? 2 : 1;
}

/** The admin's translation of `title` lies beside the other edits of its part, as `title@fr`. */
export const translatedField = (field: string, into: Language): string => `${field}@${into}`;

/** What a stored name translates, if it is a translation. */
export function translationNamed(name: string): { field: string; into: Language } | undefined {
  const [field = '', suffix] = name.split('@');
  const into = languages.find((each) => each === suffix);
  return into && { field, into };
}

export interface Conflict {
  id: string;
  field: string;
  /** A `changed` edit is still applied. */
  reason: 'gone' | 'changed' | 'invalid';
}

export const editsOf = (edits: Overlay, partId: string): Record<string, Edit> =>
  (Object.hasOwn(edits, partId) ? edits[partId] : undefined) ?? {};

/** With no edit, the field's is dropped, and with it a record that is then empty. */
export function withField(edits: Overlay, partId: string, field: string, change?: Edit): Overlay {
  const others = Object.entries(editsOf(edits, partId)).filter(([name]) => name !== field);
  const fields = change ? [...others, [field, change] as const] : others;
  return fields.length > 0
    ? { ...edits, [partId]: Object.fromEntries(fields) }
    : withoutParts(edits, new Set([partId]));
}

export function withoutParts(edits: Overlay, ids: ReadonlySet<string>): Overlay {
  return Object.fromEntries(Object.entries(edits).filter(([partId]) => !ids.has(partId)));
}
