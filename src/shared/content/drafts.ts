// Whatever is new stays unseen until it is filled in and shown.

import type { Change } from './changes';
import type { Field, Slot } from './form';
import { fewestIn, isBorrowed, isLeftOut, isUnfilled, lineage, type Part } from './part';

const childrenOf = (part: Part) => Object.values(part.children).flat();

/** Not hidden by the admin, though it may be a draft. */
const isMeant = ({ isHidden, isNew }: Part) => isNew || !isHidden;

/** Whether what is added to it is a draft. Inside a draft it needs no showing of its own. */
export const takesDrafts = (owner: Part): boolean => !lineage(owner).some(({ isNew }) => isNew);

/** Drafts count, or some could never be shown. */
export const hasRoom = (owner: Part, { name, max }: Slot): boolean =>
  (owner.children[name] ?? []).filter(isMeant).length < max;

/** Whether a field still holds stand-in words, its own or its page's. */
export function isLacking(part: Part, name: string): boolean {
  const source = isBorrowed(part, name) ? part.follows[name] : undefined;
  return source ? isLacking(source.from, source.field) : part.lacking.includes(name);
}

/** The lists that have too few finished entries, and how many each needs. A question needs a choice, unless it takes text. */
export function shortSlots(part: Part): { slot: Slot; least: number }[] {
  return part.slots.flatMap((slot) => {
    const least = slot.name === 'choices' ? Number(part.values.type !== 'text') : fewestIn(part, slot);
    const finished = (part.children[slot.name] ?? []).filter((each) => !isLeftOut(each));
    return finished.length < least ? { slot, least } : [];
  });
}

/** Showing it would put nothing in front of visitors. */
export const isUnfinished = (part: Part): boolean =>
  !part.bundled && (isUnfilled(part) || shortSlots(part).length > 0);

/** The outermost parts beneath it that are drafts or unfinished. */
export function waitingUnder(part: Part): Part[] {
  return childrenOf(part)
    .filter(isMeant)
    .flatMap((child) =>
      child.canHide && (child.isNew || isUnfinished(child)) ? child : waitingUnder(child),
    );
}

/** The required fields that are empty, in it and beneath it. */
export function emptyFields(part: Part): { part: Part; field: Field }[] {
  const own = part.fields.filter(({ name }) => part.lacking.includes(name)).map((field) => ({ part, field }));
  return [...own, ...childrenOf(part).filter(isMeant).flatMap(emptyFields)];
}

/** What is unfinished in them becomes a draft of its own, or visitors would see it with its first letter. */
export function showing(parts: Part[], label: string): Change {
  const waiting = parts.flatMap(waitingUnder).map(({ id }) => id);
  return {
    type: 'together',
    label,
    steps: [
      { type: 'hide', ids: parts.map(({ id }) => id), isHidden: false },
      { type: 'hide', ids: waiting, isHidden: true, isDraft: true },
    ],
  };
}
