import { create } from 'zustand';

/** Main opens the window at `#guide` after a kiosk's first PIN. Settings runs it again. */
export const useGuide = create<{ run?: 'first' | 'again' }>(() => ({
  run: location.hash === '#guide' ? 'first' : undefined,
}));
