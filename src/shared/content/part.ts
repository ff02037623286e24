import type { Language } from '../language';
import type { Form, Slot } from './form';

export type Values = Record<string, unknown>;

/** A page, block, item or link as the admin has made it, hidden or not. */
export interface Part extends Form {
  id: string;
  /** With the edits applied, and without the slots. */
  values: Values;
  /** The language of each text in `values` that is not in English. */
  writtenIn: Record<string, Language>;
  /** The admin's own, by names such as `title@fr`. `was` is the original that each was made from. */
  translations: Record<string, { text: string; was: unknown }>;
  /** As shipped. A part that the admin added has none. */
  bundled?: Values;
  /** The bundled part that this one is a copy of, directly or through other copies. */
  origin?: Part;
  /** The required fields that the admin has yet to fill in. A text among them holds stand-in words. */
  lacking: string[];
  /** The fields that repeat another part's, as a menu entry repeats its service's name. */
  follows: Record<string, { from: Part; field: string }>;
  /** The fields that would, had the admin not given them a value of their own. */
  overrides?: string[];
  /** The page without which visitors do not see it: a card's service, or the page above a sub-page. */
  goesWith?: Part;
  canHide: boolean;
  canMove: boolean;
  isHidden: boolean;
  /** Hidden since it was added. */
  isNew: boolean;
  children: Record<string, Part[]>;
  parent?: { part: Part; slot: Slot };
}

export function* partsUnder(part: Part): Generator<Part> {
  yield part;
  for (const child of Object.values(part.children).flat()) yield* partsUnder(child);
}

/** The part itself, then each that holds it. */
export function lineage(part?: Part): Part[] {
  return part ? [part, ...lineage(part.parent?.part)] : [];
}

/** What came with Vitrine keeps its own shorter words until the page that it follows is renamed. */
export function isBorrowed({ follows, bundled }: Pick<Part, 'follows' | 'bundled'>, name: string): boolean {
  const source = follows[name];
  if (!source) return false;
  return !bundled || source.from.values[source.field] !== source.from.bundled?.[source.field];
}

/** A row's cells follow its table's columns by their place. */
function columnOf(cell: Part): Part | undefined {
  if (cell.parent?.slot.name !== 'cells') return undefined;
  const row = cell.parent.part;
  return row.parent?.part.children.columns?.[row.children.cells?.indexOf(cell) ?? -1];
}

/** A block is nothing without an entry, though an emergency still has its hotline. */
export function fewestIn({ values: { kind } }: Part, { min, isList, isOptional }: Slot): number {
  return kind !== undefined && kind !== 'emergency' && isList && !isOptional ? Math.max(min, 1) : min;
}

/** Whether it lacks a value, a part that it cannot do without, or enough entries. Visitors never see such a part. */
export function isUnfilled(part: Part): boolean {
  if (part.bundled) return false;
  const isShort = (slot: Slot) => {
    const children = part.children[slot.name] ?? [];
    // A row needs only its first cell, so a new column takes no row away.
    if (slot.name === 'cells') return children.slice(0, 1).some(isUnfilled);
    if (children.some((child) => !child.canHide && isUnfilled(child))) return true;
    const fewest = fewestIn(part, slot);
    return fewest > 0 && children.filter((child) => !child.isHidden && !isUnfilled(child)).length < fewest;
  };
  return part.lacking.length > 0 || part.slots.some(isShort);
}

export const isDraft = (part: Part): boolean => part.isNew || isUnfilled(part);

/** Whether visitors miss it even where they see what holds it. */
export function isLeftOut(part: Part): boolean {
  const column = columnOf(part);
  if (column) return isLeftOut(column);
  return part.isHidden || isUnfilled(part) || (part.goesWith !== undefined && isLeftOut(part.goesWith));
}

/** The editor's preview shows a draft too, unless it lacks more than words. */
export function isLeftOutOfPreview(part: Part): boolean {
  if (part.lacking.some((name) => part.values[name] === undefined)) return true;
  const tie = part.goesWith ?? columnOf(part);
  return (part.isHidden && !part.isNew) || (tie !== undefined && isLeftOutOfPreview(tie));
}
