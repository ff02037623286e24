import { create } from 'zustand';

/** Nothing until the first screen has been shown, and then, a moment later, the rest of the site's code. */
export const useTheRest = create<typeof import('./the-rest') | undefined>(() => undefined);

new PerformanceObserver((paints) => {
  if (paints.getEntriesByName('first-contentful-paint').length === 0) return;
  void import('./the-rest').then((theRest) => useTheRest.setState(theRest, true));
}).observe({ type: 'paint' });
