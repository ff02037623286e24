import { z } from 'zod';
import { cleanText } from '../clean-text';
import { language } from '../language-schema';
import { fail, ok, type Result } from '../result';
import { addParts, adding, withOrder } from './add-parts';
import { cleanContentLine } from './form';
import { outlineOf, rootId, type Outline } from './outline';
import { confirmations, editsOf, translatedField, withField, withoutParts, type Overlay } from './overlay';
import { isUnfilled, type Part } from './part';
import { id, line, pictureUrl, text } from './parts';
import { withoutOwnPart, withPartReverted } from './remove-parts';
import { fieldValues, inTurn, promote, set, type ChangeRefusal, type Outcome } from './set-values';
import { afterRedirect, type Content } from './site';

/** A text in another language than its original is a translation, and an empty one is removed. The rest is shared. */
const setting = z.object({ type: z.literal('set'), id, values: fieldValues, language: language.optional() });

/** Makes the admin's translation of one field, or of all, the original, which the other languages then follow. */
const promoting = z.object({
  type: z.literal('promote'),
  id,
  language,
  field: z.string().max(60).optional(),
});

const hiding = z.object({
  type: z.literal('hide'),
  ids: z.array(id).max(2000),
  isHidden: z.boolean(),
  /** Hidden as new parts are, which wait to be shown. */
  isDraft: z.boolean().optional(),
});

/** `to` is its new place among its siblings, hidden ones included. */
const moving = z.object({ type: z.literal('move'), id, to: z.int().min(0) });

/** One field, or the part with all beneath it. That removes a part of the admin's own, and for `site` it is everything. */
const reverting = z.object({ type: z.literal('revert'), id, field: z.string().max(200).optional() });

/** What Undo calls a change of many steps, such as "Start clean". A longer one is cut. */
const label = z
  .string()
  .overwrite((words) => words.slice(0, 200))
  .optional();

/** Says that a claim of the bundled copy is true of the firm, as it is made in those places. */
const confirming = z.object({
  type: z.literal('confirm'),
  id,
  statement: text,
  places: z.array(id).max(500),
});

/** All or none. No step sees what another does. */
const together = z.object({
  type: z.literal('together'),
  label,
  steps: z.array(z.discriminatedUnion('type', [setting, adding, hiding, reverting, confirming])).max(10_000),
});

const steps = [setting, promoting, adding, hiding, moving, reverting, confirming, together] as const;

/** One step of editing, and so one step of undo. */
export const change = z.discriminatedUnion('type', [
  ...steps,
  /** All or none. Each step sees what those before it did, which costs an outline a step. */
  z.object({
    type: z.literal('sequence'),
    label,
    steps: z.array(z.discriminatedUnion('type', steps)).max(10),
  }),
]);
export type Change = z.infer<typeof change>;
type ChangeOf<Type> = Extract<Change, { type: Type }>;

const typedLine = z.string().overwrite(cleanContentLine).pipe(line);
const typedText = z.string().overwrite(cleanText).pipe(text);

/** What the Cases page's own edit mode may set on a story or a client. It can empty nothing. */
export const casesValues = z
  .strictObject({
    name: typedLine,
    industry: typedLine,
    project: typedText,
    results: typedText,
    testimonial: typedText,
    representative: typedLine,
    logo: pictureUrl,
  })
  .partial();
export type CasesValues = z.infer<typeof casesValues>;

/** The few changes that the visitor's window may send, since outside kiosk mode it asks for no PIN. */
export const casesChange = z.discriminatedUnion('type', [
  setting.extend({ values: casesValues }),
  promoting,
  z.strictObject({ type: z.literal('revert'), id }),
]);
export type CasesChange = z.infer<typeof casesChange>;

/** The other menus list many of the same pages, and keep them in the same order as the one that changed. */
function withMenusFollowing(edits: Overlay, navigation: Part, leader: Part[]): Overlay {
  const { redirects } = navigation.values as Content['navigation'];
  const target = ({ values: { to } }: Part) => afterRedirect(String(to), redirects);
  const rank = (link: Part) => leader.findIndex((each) => target(each) === target(link));
  return ['side', 'quickLinks', 'services'].reduce((next, slot) => {
    const links = navigation.children[slot] ?? [];
    const shared = links.filter((link) => rank(link) >= 0).sort((a, b) => rank(a) - rank(b));
    return withOrder(
      next,
      navigation,
      slot,
      links.map((link) => (rank(link) >= 0 ? (shared.shift() ?? link) : link).id),
    );
  }, edits);
}

function move(edits: Overlay, { parts }: Outline, part: Part, to: number): Outcome {
  const { part: owner, slot } = part.parent ?? {};
  if (!owner || !slot || !part.canMove) return fail('invalid');
  const order = (owner.children[slot.name] ?? []).filter((each) => each !== part).toSpliced(to, 0, part);
  const moved = withOrder(
    edits,
    owner,
    slot.name,
    order.map((each) => each.id),
  );
  const navigation = parts.get('navigation');
  const isMainMenu = slot.name === 'main' || owner.parent?.slot.name === 'main';
  return ok(navigation && isMainMenu ? withMenusFollowing(moved, navigation, order) : moved);
}

function revert(edits: Overlay, outline: Outline, { id: partId, field }: ChangeOf<'revert'>): Overlay {
  // The bundled original is English, so the admin's translation into English goes with their own original.
  if (field !== undefined && field !== 'addedTo')
    return withField(withField(edits, partId, field), partId, translatedField(field, 'en'));
  if (partId === rootId) return {};
  const part = outline.parts.get(partId);
  if (!part?.bundled) return withoutOwnPart(edits, outline, partId);
  return field ? withoutParts(edits, new Set([partId])) : withPartReverted(edits, part);
}

function hide(edits: Overlay, { parts }: Outline, { ids, isHidden, isDraft }: ChangeOf<'hide'>): Outcome {
  return inTurn(edits, ids, (next, partId) => {
    const part = parts.get(partId);
    if (!part?.canHide) return fail('invalid');
    if (!isHidden && isUnfilled(part)) return fail('unfilled');
    return ok(
      withField(
        next,
        partId,
        'hidden',
        isHidden ? { value: true, ...(isDraft && { isNew: true }) } : undefined,
      ),
    );
  });
}

/** A `set` touches one record, and is given only that. To copy all the edits for each of thousands would take seconds. */
function allTogether(edits: Overlay, outline: Outline, { steps: all }: ChangeOf<'together'>): Outcome {
  if (!all.every((step) => step.type === 'set'))
    return inTurn(edits, all, (next, step) => attempt(next, outline, step));
  const records = new Map(Object.entries(edits));
  for (const step of all) {
    const own = attempt({ [step.id]: records.get(step.id) ?? {} }, outline, step);
    if (!own.ok) return own;
    records.set(step.id, editsOf(own.value, step.id));
  }
  return ok(Object.fromEntries([...records].filter(([, fields]) => Object.keys(fields).length > 0)));
}

function attempt(edits: Overlay, outline: Outline, step: Change): Outcome {
  if (step.type === 'revert') return ok(revert(edits, outline, step));
  if (step.type === 'add') return addParts(edits, outline, step);
  if (step.type === 'hide') return hide(edits, outline, step);
  if (step.type === 'confirm')
    return ok(withField(edits, confirmations, step.id, { value: step.places, was: step.statement }));
  if (step.type === 'together') return allTogether(edits, outline, step);
  if (step.type === 'sequence')
    return inTurn(edits, step.steps, (next, each) =>
      attempt(next, next === outline.edits ? outline : outlineOf(outline.bundled, next), each),
    );
  const part = outline.parts.get(step.id);
  if (!part) return fail('no-such-field');
  if (step.type === 'move') return move(edits, outline, part, step.to);
  return step.type === 'promote'
    ? promote(edits, part, step.language, step.field)
    : set(edits, part, step.values, step.language);
}

/** The outline that a change leads to. The change is refused if it would leave an edit that cannot be applied. */
export function afterChange(before: Outline, step: Change): Result<Outline, ChangeRefusal> {
  const edits = attempt(before.edits, before, step);
  if (!edits.ok) return edits;

  const after = outlineOf(before.bundled, edits.value);
  const known = new Set(before.conflicts.map((conflict) => `${conflict.id} ${conflict.field}`));
  const fresh = after.conflicts.find((conflict) => !known.has(`${conflict.id} ${conflict.field}`));
  if (!fresh) return ok(after);
  const isRemoval = step.type === 'revert' && !before.parts.get(step.id)?.bundled;
  if (fresh.field === 'hidden' || isRemoval) return fail('too-few');
  return fail(fresh.field === 'addedTo' ? 'too-many' : 'invalid');
}
