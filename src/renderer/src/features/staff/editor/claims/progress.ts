import { create } from 'zustand';
import { goToTab } from '../editing/place';
import { inventedIn, type Left } from './claims-left';

interface Review {
  /** The claims' ids, then the kinds of sample. They are fixed at the start, so that Back finds each again. */
  steps: string[];
  at: number;
}

/** Outlives the screen, so that a visit to a page, or a lock, comes back to the same statement. */
export const useReview = create<{ review?: Review }>(() => ({}));

/** With `first`, it starts at that claim, even if it is kept. */
export function startReview(left: Left, first?: string): void {
  const due = left.standings.filter(({ claim, state }) => state === 'open' || claim.id === first);
  const steps = [...due.map(({ claim }) => claim.id), ...new Set(inventedIn(left).map(({ kind }) => kind))];
  useReview.setState({ review: { steps, at: Math.max(0, steps.indexOf(first ?? '')) } });
  goToTab('samples');
}

export const endReview = (): void => useReview.setState({ review: undefined });

/** Past the last step, the review is over. */
export function goToStep(at: number): void {
  useReview.setState(({ review }) => ({
    review: review && at < review.steps.length ? { ...review, at } : undefined,
  }));
}
