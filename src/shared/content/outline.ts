import { z } from 'zod';
import { languages } from '../language';
import { tieToPages } from './following';
import {
  accepted,
  defaultOf,
  formOf,
  hasSampleMark,
  isOpenSlot,
  isSingleKind,
  isText,
  standInWords,
  type Field,
  type Slot,
} from './form';
import { isStillSample, tieFeaturedCase } from './invented';
import {
  addedTo,
  confirmations,
  editsOf,
  translationNamed,
  type Conflict,
  type Edit,
  type Overlay,
} from './overlay';
import { ownPagePath, pageTypeOf } from './page-types';
import { isUnfilled, type Part, type Values } from './part';
import { content, type Content } from './site';

/** Building one walks the whole site, so it is built once for a set of edits and then passed on. */
export interface Outline {
  bundled: Content;
  edits: Overlay;
  /** Its id is `site`. The menus are `navigation`, and the lists of vendors and the like `collections`. */
  root: Part;
  parts: Map<string, Part>;
  conflicts: Conflict[];
}

export const rootId = 'site';

/** The admin's order. What a later release has added follows the part that it follows there. */
function inOrder(parts: Part[], ids: string[]): Part[] {
  const ordered = parts
    .filter(({ id }) => ids.includes(id))
    .sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id));
  for (const [at, part] of parts.entries()) {
    if (ids.includes(part.id)) continue;
    const before = parts[at - 1];
    ordered.splice(part.bundled ? (before ? ordered.indexOf(before) + 1 : 0) : ordered.length, 0, part);
  }
  return ordered;
}

/** What must stay for the site to work: a way home, a way to leave a lead, each page's heading, a table's grid. */
function freedomOf({ kind, path }: Values, parent?: { slot: Slot }): Pick<Part, 'canHide' | 'canMove'> {
  if (!parent) return { canHide: false, canMove: false };
  const { name, isList, isOptional } = parent.slot;
  const isNeeded =
    path === '/' ||
    path === '/contact' ||
    kind === 'hero' ||
    kind === 'contact' ||
    name === 'cells' ||
    name === 'documents';
  return {
    canHide: !isNeeded && (isList || isOptional),
    canMove: isList && kind !== 'hero' && !['cells', 'columns', 'documents'].includes(name),
  };
}

export function idsIn(value: unknown, found = new Set<unknown>()): Set<unknown> {
  if (typeof value !== 'object' || value === null) return found;
  if ('id' in value) found.add(value.id);
  for (const inner of Object.values(value)) idsIn(inner, found);
  return found;
}

/** Whether a part of the admin's own is built as the views expect, however little of it is filled in. */
function isWellFormed(
  { id, values, fixed, fields, slots, children }: Part,
  takenPaths: Set<unknown>,
): boolean {
  const { blocks, columns, rows = [] } = children;
  const type = pageTypeOf(String(values.path));
  const hasOwnPath = type && values.path === ownPagePath(type, id) && !takenPaths.has(values.path);
  return (
    fields.length + slots.length > 0 &&
    Object.entries(fixed).every(([name, schema]) => schema.safeParse(values[name]).success) &&
    slots.every(({ name, min }) => (children[name]?.length ?? 0) >= min) &&
    rows.every((row) => row.children.cells?.length === columns?.length) &&
    (!blocks || (hasOwnPath === true && blocks[0]?.values.kind === 'hero'))
  );
}

const idList = z.array(z.string());

const checkedEdits = new WeakMap<Edit, { field: Field; valid: ReturnType<typeof accepted> }>();

/** The editor builds an outline for each save, from edits of which all but one are the same as before. */
function acceptedOnce(field: Field, edit: Edit): ReturnType<typeof accepted> {
  const known = checkedEdits.get(edit);
  if (known?.field === field) return known.valid;
  const valid = accepted(field, edit.value);
  checkedEdits.set(edit, { field, valid });
  return valid;
}

class Builder {
  readonly parts = new Map<string, Part>();
  /** Each edit starts as `gone`, and is taken off the list as it finds its place. */
  readonly verdicts = new Map<string, Conflict>();
  readonly #added = new Map<string, string[]>();
  readonly #places = new Map<string, z.infer<typeof addedTo>>();
  readonly #takenPaths: Set<unknown>;

  constructor(
    private readonly edits: Overlay,
    shipped: Content,
  ) {
    const shippedIds = idsIn(shipped, new Set([rootId, ...Object.keys(shipped)]));
    const redirected = shipped.navigation.redirects.map(({ from }) => from);
    this.#takenPaths = new Set([...shipped.pages.map(({ path }) => path), ...redirected]);
    for (const [id, fields] of Object.entries(edits)) {
      if (id === confirmations) continue;
      for (const field of Object.keys(fields)) this.#judge(id, field, 'gone');
      const place = fields.addedTo && addedTo.safeParse(fields.addedTo.value).data;
      if (!place || shippedIds.has(id)) continue;
      const key = `${place.parent} ${place.slot}`;
      this.#places.set(id, place);
      this.#added.set(key, [...(this.#added.get(key) ?? []), id]);
    }
  }

  build(id: string, schema: z.ZodType, bundled: Values | undefined, parent?: Part['parent']): Part {
    const given = bundled ?? this.#places.get(id) ?? {};
    const form = formOf(schema, given.kind);
    const isValue = (key: string) =>
      bundled ? !form.slots.some(({ name }) => name === key) : Object.hasOwn(form.fixed, key);
    const own = Object.entries(given).filter(([key]) => isValue(key));
    const values = { ...(!bundled && { id }), ...Object.fromEntries(own) };
    const part: Part = {
      id,
      values,
      writtenIn: {},
      translations: {},
      bundled,
      parent,
      lacking: [],
      follows: {},
      isHidden: false,
      isNew: false,
      children: {},
      ...form,
      ...freedomOf(values, parent),
    };
    this.parts.set(id, part);

    this.#applyFields(part);
    if (!bundled) this.#noteLacking(part);
    for (const slot of form.slots) part.children[slot.name] = this.#fill(part, slot);
    return part;
  }

  /** What needs parts from elsewhere in the tree. */
  finish(root: Part): void {
    for (const part of this.parts.values()) {
      const origin = this.parts.get(this.#places.get(part.id)?.origin ?? '');
      if (origin?.bundled) part.origin = origin;
      if (part.parent && hasSampleMark(part.parent.slot.schema)) part.values.sample = isStillSample(part);
    }
    tieToPages(this.parts, root.children.pages ?? [], this.edits);
    tieFeaturedCase(this.parts, root.children.pages ?? []);
  }

  #noteLacking(part: Part): void {
    for (const field of part.fields) {
      if (field.isOptional || part.values[field.name] !== undefined) continue;
      // A field that a later release requires takes a page off the site only if it must.
      const value = defaultOf(field);
      if (value === undefined) part.lacking.push(field.name);
      part.values[field.name] = isText(field) ? standInWords(field) : value;
    }
  }

  #applyFields(part: Part): void {
    for (const [name, edit] of Object.entries(editsOf(this.edits, part.id))) {
      const { value, was, writtenIn, isNew } = edit;
      const field = part.fields.find((each) => each.name === name);
      const valid = field && acceptedOnce(field, edit);
      const original = translationNamed(name)?.field;
      const translated = part.fields.find((each) => each.name === original);
      if (translated) {
        const text = isText(translated) && acceptedOnce(translated, edit)?.value;
        if (typeof text === 'string') part.translations[name] = { text, was };
        this.#judge(part.id, name, typeof text === 'string' ? undefined : 'invalid');
      } else if (valid) {
        part.values[name] = valid.value ?? undefined;
        const written = languages.find((each) => each === writtenIn);
        if (written) part.writtenIn[name] = written;
        this.#judge(part.id, name, part.bundled && was !== part.bundled[name] ? 'changed' : undefined);
      } else if (name === 'hidden') {
        part.isHidden = value === true && part.canHide;
        part.isNew = part.isHidden && isNew === true;
        this.#judge(part.id, name, part.isHidden ? undefined : 'invalid');
      } else if (field || Object.hasOwn(part.values, name)) {
        this.#judge(part.id, name, 'invalid');
      }
    }
  }

  #fill(part: Part, slot: Slot): Part[] {
    const place = { part, slot };
    const shipped = [part.bundled?.[slot.name] ?? []].flat() as Values[];
    const parts = shipped.map((each) =>
      this.build(typeof each.id === 'string' ? each.id : slot.name, slot.schema, each, place),
    );
    for (const id of this.#added.get(`${part.id} ${slot.name}`) ?? []) {
      const added =
        !part.bundled || isOpenSlot(part, slot) ? this.build(id, slot.schema, undefined, place) : undefined;
      const kind = added?.values.kind;
      const isWhole =
        added &&
        isWellFormed(added, this.#takenPaths) &&
        (!isSingleKind(kind) || (kind === 'hero' && parts.length === 0));
      this.#judge(id, 'addedTo', isWhole ? undefined : 'invalid');
      if (isWhole) parts.push(added);
    }

    const order = editsOf(this.edits, part.id)[slot.name];
    const ids = order && idList.safeParse(order.value).data;
    const ordered = ids ? inOrder(parts, ids) : parts;
    const isAllowed = ids && ordered.every((each, at) => each.canMove || each === parts[at]);
    if (order) this.#judge(part.id, slot.name, isAllowed ? undefined : 'invalid');
    return this.#withinBounds(isAllowed ? ordered : parts, place);
  }

  #withinBounds(parts: Part[], { part: owner, slot: { min, max } }: NonNullable<Part['parent']>): Part[] {
    const shown = () => parts.filter(({ isHidden }) => !isHidden).length;
    // An owner of the admin's own waits as a draft until enough are filled in. A bundled one cannot.
    const seen = () => parts.filter((part) => !part.isHidden && !(owner.bundled && isUnfilled(part))).length;
    for (const part of parts) {
      if (!part.isHidden || min === 0 || seen() >= min) continue;
      part.isHidden = part.isNew = false;
      this.#judge(part.id, 'hidden', 'invalid');
    }
    const surplus = parts
      .filter(({ bundled, isHidden }) => !bundled && !isHidden)
      .reverse()
      .slice(0, Math.max(0, shown() - max));
    for (const { id } of surplus) this.#judge(id, 'addedTo', 'invalid');
    return parts.filter((part) => !surplus.includes(part));
  }

  #judge(id: string, field: string, reason?: Conflict['reason']): void {
    if (reason) this.verdicts.set(`${id} ${field}`, { id, field, reason });
    else this.verdicts.delete(`${id} ${field}`);
  }
}

/** The content as a tree of parts under the admin's edits. An edit that no longer fits is listed, never dropped. */
export function outlineOf(bundled: Content, edits: Overlay): Outline {
  const builder = new Builder(edits, bundled);
  const root = builder.build(rootId, content, bundled);
  builder.finish(root);
  return { bundled, edits, root, parts: builder.parts, conflicts: [...builder.verdicts.values()] };
}
