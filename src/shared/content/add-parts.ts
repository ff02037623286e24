import { z } from 'zod';
import { language } from '../language-schema';
import { fail, ok } from '../result';
import { defaultOf, formOf, isOpenSlot, type Field, type Slot } from './form';
import type { Outline } from './outline';
import { withField, type Overlay } from './overlay';
import type { Part, Values } from './part';
import { id } from './parts';
import { fieldValues, inTurn, set, type Outcome } from './set-values';

const name = z.string().max(60);
const words = z.string().max(20_000);

const newPart = z.object({
  id,
  /** With a block's kind and layout, or a page's path. A required text that is not given leaves the part unfilled. */
  values: fieldValues,
  get children() {
    return z.record(name, z.array(newPart).max(500)).optional();
  },
  writtenIn: z.record(name, language).optional(),
  // The rest are a copy's.
  origin: id.optional(),
  translations: z.record(name, z.object({ text: words, was: z.unknown() })).optional(),
  isHidden: z.boolean().optional(),
});
export type NewPart = z.infer<typeof newPart>;

export const adding = z.object({
  type: z.literal('add'),
  parent: id,
  slot: name,
  parts: z.array(newPart).max(500),
  /** Their place among their siblings, hidden ones included. Without one they go last. */
  at: z.int().min(0).optional(),
  /** Unseen until they are shown, even once they are filled in. */
  isDraft: z.boolean().optional(),
});

export type Adding = z.infer<typeof adding>;

/** The most that a list can be added to: the admin's own pages, a page's blocks and a table's columns. */
export const addingLimits = { pages: 60, blocks: 40, columns: 6 } as const;

/** How many more it takes, hidden ones counted. */
export function roomIn(owner: Part, slot: string): number {
  const taken = (owner.children[slot] ?? []).filter(({ bundled }) => slot !== 'pages' || !bundled);
  return ((addingLimits as Record<string, number>)[slot] ?? Infinity) - taken.length;
}

function firstValueOf(field: Field, { parts }: Outline): unknown {
  if (field.control === 'category')
    return parts.get('collections')?.children.vendorCategories?.find(({ isHidden }) => !isHidden)?.id;
  return field.control === 'page' ? '/contact' : defaultOf(field);
}

interface Place {
  parent: string;
  slot: Slot;
  /** Of the parent, if it is a table. Each new row gets a cell for each. */
  columns: number;
}

function add(edits: Overlay, outline: Outline, { parent, slot, columns }: Place, own: NewPart): Outcome {
  if (outline.parts.has(own.id) || Object.hasOwn(edits, own.id)) return fail('invalid');
  const { fields, slots, fixed } = formOf(slot.schema, own.values.kind);
  const { children = {}, writtenIn = {}, translations = {}, origin } = own;
  if (fields.some(({ name, control }) => control === 'pdf' && !own.values[name])) return fail('invalid');
  if (!Object.keys(children).every((key) => slots.some((each) => each.name === key)))
    return fail('no-such-field');

  const given = Object.entries(own.values);
  const fixedValues = Object.fromEntries(given.filter(([key]) => Object.hasOwn(fixed, key)));
  const place = { parent, slot: slot.name, ...fixedValues, ...(origin && { origin }) };
  let placed = withField(edits, own.id, 'addedTo', { value: place });
  if (own.isHidden) placed = withField(placed, own.id, 'hidden', { value: true });

  const defaults = fields.flatMap((field) =>
    field.isOptional ? [] : [[field.name, firstValueOf(field, outline)] as const],
  );
  const values = [...defaults, ...given].filter(
    ([key, value]) => value !== undefined && !Object.hasOwn(fixed, key),
  );
  const blank = { id: own.id, fields, values: {}, writtenIn: {}, follows: {} };
  const filled = inTurn(placed, values, (next, [key, value]) =>
    set(next, blank, { [key]: value }, writtenIn[key]),
  );
  if (!filled.ok) return filled;
  const translated = Object.entries(translations).reduce(
    (next, [key, { text, was }]) => withField(next, own.id, key, { value: text, was }),
    filled.value,
  );

  return inTurn(translated, slots, (next, inner) => {
    const length = inner.name === 'cells' ? columns : inner.min;
    const fewest = Array.from({ length }, (_, at) => ({
      id: `${own.id}.${inner.name}-${at + 1}`,
      values: {},
    }));
    const inside = { parent: own.id, slot: inner, columns: children.columns?.length ?? 0 };
    return inTurn(next, children[inner.name] ?? fewest, (last, child) => add(last, outline, inside, child));
  });
}

export function withOrder(edits: Overlay, owner: Part, slot: string, ids: string[]): Overlay {
  const shipped = ((owner.bundled?.[slot] ?? []) as Values[]).map((part) => part.id);
  return withField(edits, owner.id, slot, ids.join() === shipped.join() ? undefined : { value: ids });
}

/** A new column has a cell in each row. */
function withCells(edits: Overlay, table: Part, column: string): Overlay {
  const cells = (table.children.rows ?? []).map(
    (row, at) =>
      [`${column}.cells-${at + 1}`, { addedTo: { value: { parent: row.id, slot: 'cells' } } }] as const,
  );
  return { ...edits, ...Object.fromEntries(cells) };
}

export function addParts(edits: Overlay, outline: Outline, change: Adding): Outcome {
  const { parent, parts, at, isDraft } = change;
  const owner = outline.parts.get(parent);
  const slot = owner?.slots.find((each) => each.name === change.slot);
  if (!owner || !slot || !isOpenSlot(owner, slot)) return fail('no-such-field');

  if (parts.length > roomIn(owner, slot.name)) return fail('too-many');

  // Built apart and joined once, since each field that is set copies the edits.
  const place = { parent, slot, columns: owner.children.columns?.length ?? 0 };
  const added = inTurn({}, parts, (next, own) => {
    const outcome = add(next, outline, place, own);
    if (!outcome.ok) return outcome;
    const draft = { value: true, isNew: true };
    const placed = isDraft ? withField(outcome.value, own.id, 'hidden', draft) : outcome.value;
    return ok(slot.name === 'columns' ? withCells(placed, owner, own.id) : placed);
  });
  if (!added.ok) return added;
  if (Object.keys(added.value).some((each) => Object.hasOwn(edits, each))) return fail('invalid');

  const joined = { ...edits, ...added.value };
  if (at === undefined) return ok(joined);
  const siblings = (owner.children[slot.name] ?? []).map((each) => each.id);
  return ok(withOrder(joined, owner, slot.name, siblings.toSpliced(at, 0, ...parts.map((each) => each.id))));
}
