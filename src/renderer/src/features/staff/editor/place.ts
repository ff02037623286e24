import { create } from 'zustand';
import { lineage, type Part } from '@shared/content/part';
import type { Language } from '@shared/language';

/** A page, a document or the menus; or, with `list`, one of the collections. */
interface Subject {
  id: string;
  list?: string;
}

interface Place {
  tab: 'site' | 'samples' | 'translations' | 'upgrade';
  /** Until one is chosen, it is the one that a visit starts in. */
  language?: Language;
  subject?: Subject;
  /** The part that is unfolded, as are all that hold it. */
  openId?: string;
  /** The list or part that was just left, whose row takes the focus back. */
  leftId?: string;
}

/** Outlives the screen, so that unlocking opens the same place. */
export const usePlace = create<Place>(() => ({ tab: 'site' }));

export function goToOverview(): void {
  usePlace.setState(({ subject }) => ({
    subject: undefined,
    openId: undefined,
    leftId: subject?.list ?? subject?.id,
  }));
}

export function goToTab(tab: Place['tab']): void {
  usePlace.setState({ tab, subject: undefined, openId: undefined });
}

export function goToList(list: string): void {
  usePlace.setState({ subject: { id: 'collections', list }, openId: undefined });
}

export function unfold(openId?: string): void {
  usePlace.setState({ openId });
}

/** Opens the editor that holds the part, unfolded down to it. */
export function goToPart(part: Part): void {
  const [, top, entry] = lineage(part).reverse();
  const list = top?.id === 'collections' ? entry?.parent?.slot.name : undefined;
  if (top) usePlace.setState({ subject: { id: top.id, list }, openId: part.id });
}

export function goToPartIn(language: Language, part: Part): void {
  usePlace.setState({ language });
  goToPart(part);
}
