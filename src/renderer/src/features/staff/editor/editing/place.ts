import { useEffect, useRef, type RefObject } from 'react';
import { create } from 'zustand';
import { isText } from '@shared/content/form';
import type { Outline } from '@shared/content/outline';
import { lineage, type Part } from '@shared/content/part';
import type { Language } from '@shared/language';

/** A page, a document or the menus; or, with `list`, one of the collections. */
interface Subject {
  id: string;
  list?: string;
}

/** The row or the box that the editor points out on arriving. */
interface Mark {
  id: string;
  field?: string;
  /** Puts the caret there, or in its first empty box. */
  takesFocus?: boolean;
}

/** Where to go, for those who have ids and no outline. */
interface Wanted extends Omit<Mark, 'id'> {
  /** The first that exists counts. */
  trail: string[];
  /** The slot that held the first. */
  slot?: string;
  language?: Language;
  /** To its row among its siblings, and not into it. */
  isRow?: boolean;
}

interface Place {
  tab: 'site' | 'samples' | 'translations' | 'upgrade';
  /** Until one is chosen, it is the one that a visit starts in. */
  language?: Language;
  subject?: Subject;
  /** The part whose form shows. Without one it is the subject's. */
  openId?: string;
  mark?: Mark;
  /** The list or part that was just left, whose row takes the focus back. */
  leftId?: string;
  wanted?: Wanted;
}

/** Outlives the screen, so that unlocking opens the same place. */
export const usePlace = create<Place>(() => ({ tab: 'site' }));

function go(place: Partial<Place>): void {
  usePlace.setState({ subject: undefined, openId: undefined, mark: undefined, leftId: undefined, ...place });
}

/** A point, a figure or a button: so few words that they are typed in its holder's form. */
export function isSmall({ id, fields, slots, parent }: Part): boolean {
  if (!parent?.part.parent || slots.length > 0 || [id, parent.part.id].includes('navigation')) return false;
  const names = fields.map(({ name }) => name).join();
  return names === 'label,to,section' || (fields.length <= 2 && fields.every(isText));
}

export function goToOverview(): void {
  const { subject } = usePlace.getState();
  go({ leftId: subject?.list ?? subject?.id });
}

export const goToTab = (tab: Place['tab']): void => go({ tab });

export const goToList = (list: string): void => go({ subject: { id: 'collections', list } });

function subjectOf(part: Part): Subject | undefined {
  const [, top, entry] = lineage(part).reverse();
  if (top?.id !== 'collections') return top && { id: top.id };
  return entry && { id: top.id, list: entry.parent?.slot.name };
}

/** Opens the part's own form, however small it is. */
export function goInto(part: Part, mark?: Mark): void {
  const subject = subjectOf(part);
  go(subject ? { subject, openId: part.id, mark } : { tab: 'site', mark });
}

/** Goes up to the form that lists the part, whose row takes the focus. */
export function goOutOf(part: Part): void {
  go({ subject: subjectOf(part), openId: part.parent?.part.id, leftId: part.id });
}

function goToRow(part: Part, mark: Mark): void {
  const holder = part.parent?.part;
  go(holder?.parent ? { subject: subjectOf(part), openId: holder.id, mark } : { tab: 'site', mark });
}

function goToMark(part: Part, mark: Mark): void {
  const isInWords = part.fields.every((each) => each.name !== mark.field || isText(each));
  if (isSmall(part) && isInWords) goToRow(part, mark);
  else goInto(part, mark);
}

/** Opens the form that holds the part's words. With a field, the caret goes to its box. */
export function goToPart(part: Part, field?: string): void {
  goToMark(part, { id: part.id, field, takesFocus: field !== undefined });
}

export function goToPartIn(language: Language, part: Part, field?: string): void {
  usePlace.setState({ language });
  goToPart(part, field);
}

export function goToWanted(wanted: Wanted): void {
  usePlace.setState({ wanted });
}

/** For a part that has just been added, and is in no outline that the caller has. */
export const goToNew = (id: string): void => goToWanted({ trail: [id], takesFocus: true });

/** The screen calls this with its latest outline. What is on the screen already is only pointed out. */
export function arriveAt({ trail, slot, language, isRow, ...rest }: Wanted, { parts }: Outline): void {
  const part = trail.map((id) => parts.get(id)).find((each) => each !== undefined);
  // A part that has just been added may come only with the next outline.
  if (!part && rest.takesFocus) return;
  usePlace.setState({ wanted: undefined, ...(language && { language }) });
  if (!part) return;
  if (part.id !== trail[0]) {
    if (part.id === 'collections' && slot) goToList(slot);
    else goInto(part);
    return;
  }

  const mark = { id: part.id, ...rest };
  const selector = `[data-part="${part.id}"]${mark.field ? `[data-name="${mark.field}"]` : ''}`;
  if (!mark.takesFocus && document.querySelector(selector)) usePlace.setState({ mark });
  else if (isRow) goToRow(part, mark);
  else if (part.id === 'collections' && mark.field) goToList(mark.field);
  else goToMark(part, mark);
}

export function focusFirstBox(within: Element): void {
  const boxes = [...within.querySelectorAll<HTMLInputElement>('textarea, input:not([type])')];
  (boxes.find((box) => box.value === '' && box.required) ?? boxes[0])?.focus({ preventScroll: true });
}

const reached = new WeakSet<Mark>();

interface Marked {
  ref: RefObject<HTMLDivElement | null>;
  'data-part'?: string;
  'data-name'?: string;
  'data-marked': boolean;
}

/** The attributes of a row, or with `field` of a box, by which it is found and pointed out. */
export function useMarked(id?: string, field?: string): Marked {
  const ref = useRef<HTMLDivElement>(null);
  const mark = usePlace(({ mark }) => (mark && mark.id === id && mark.field === field ? mark : undefined));
  useEffect(() => {
    if (!mark || !ref.current || reached.has(mark)) return;
    reached.add(mark);
    ref.current.scrollIntoView({ block: 'center' });
    if (mark.takesFocus) focusFirstBox(ref.current);
  }, [mark]);
  return { ref, 'data-part': id, 'data-name': field, 'data-marked': mark !== undefined };
}
