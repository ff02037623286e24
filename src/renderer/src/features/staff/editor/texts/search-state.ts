import { create } from 'zustand';
import type { Query } from '@shared/texts/find';
import type { Language } from '@shared/language';

export const textsAtATime = 30;

interface Search {
  isOpen: boolean;
  query: Query;
  /** Without one, it is all of them. */
  language?: Language;
  isReplacing: boolean;
  replacement: string;
  /** The changes that have been unticked. */
  leftOut: ReadonlySet<string>;
  /** How many texts are listed. */
  limit: number;
  /** The result that was opened last. */
  visitedId?: string;
}

/** Outlives the dialog, so that one can work through the results. */
export const useSearch = create<Search>(() => ({
  isOpen: false,
  query: { words: '' },
  isReplacing: false,
  replacement: '',
  leftOut: new Set(),
  limit: textsAtATime,
}));

const fromTheTop = { limit: textsAtATime, visitedId: undefined };

export function askFor(change: Partial<Query>): void {
  useSearch.setState(({ query, leftOut }) => ({
    ...fromTheTop,
    query: { ...query, ...change },
    leftOut: change.words === undefined ? leftOut : new Set(),
  }));
}

export const searchIn = (language?: Language): void => useSearch.setState({ ...fromTheTop, language });

export const closeSearch = (): void => useSearch.setState({ isOpen: false });
