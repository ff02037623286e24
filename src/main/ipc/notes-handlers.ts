import { thisBuild } from '../health/checks/build';
import type { Desktop } from './desktop';
import type { Handlers } from './dispatch';
import type { Services } from './services';

export function notesHandlers(
  { notes, pin, packs, worker, resources }: Services,
  desktop: Desktop,
): Handlers<'notes'> {
  return {
    'notes.get': () => notes.read(),
    'notes.set': (changes) => notes.set(changes),

    // Whoever has made a PIN has found the way in.
    'notes.showsTip': async () =>
      !desktop.isKiosk && pin.status().state === 'unset' && !(await notes.read()).isTipDismissed,
    'notes.dismissTip': () => notes.set({ isTipDismissed: true }),

    async 'notes.firstSteps'() {
      const left = await worker.call.health.leftOfSample({ build: thisBuild(), resources });
      return { ...left, isPacked: await notes.isPacked(packs.current), packInPlace: packs.placed?.name };
    },
  };
}
