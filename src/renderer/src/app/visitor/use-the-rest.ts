import { create } from 'zustand';
import { useSite } from '@/lib/site';

/** The code that Home's first screen can do without, once it has been loaded. */
export const useTheRest = create<typeof import('./the-rest') | undefined>(() => undefined);

const load = () => void import('./the-rest').then((theRest) => useTheRest.setState(theRest, true));

// A kiosk shows nothing without it: a badge scanned too early would press Touch to start.
if (useSite.getState().kiosk) load();
else {
  new PerformanceObserver((paints) => {
    if (paints.getEntriesByName('first-contentful-paint').length > 0) load();
  }).observe({ type: 'paint' });
}
