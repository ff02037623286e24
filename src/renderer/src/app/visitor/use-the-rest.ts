import { create } from 'zustand';

/** The code that Home's first screen can do without, once it has been loaded. */
export const useTheRest = create<typeof import('./the-rest') | undefined>(() => undefined);

export async function loadTheRest(): Promise<void> {
  useTheRest.setState(await import('./the-rest'), true);
}

new PerformanceObserver((paints) => {
  if (paints.getEntriesByName('first-contentful-paint').length > 0) void loadTheRest();
}).observe({ type: 'paint' });

// A window that opens hidden, behind a tour, never paints.
setTimeout(() => void loadTheRest(), 1000);
