import { call, read } from '@/platform/ipc/call';
import { takeBackDrafts } from '@/platform/kept-drafts';
import { useSite } from '@/domain/site';
import { setFirstSteps, usePlace } from './place';
import { mentionUnsaved } from './unsaved';

/** Whoever makes the first PIN in a window has come to make Vitrine their own. A kiosk's installer gets the guide. */
const isFirstVisit = !useSite.getState().kiosk && (await read('pin.status')).state === 'unset';

let hasRecalled = false;

/** Takes up what the last window left, at this one's first unlock by an admin. */
export async function recallNotes(): Promise<void> {
  if (hasRecalled) return;
  const notes = await call('notes.get');
  if (!notes.ok) return;
  hasRecalled = true;

  const { drafts = [], guideStep, firstSteps } = notes.value;
  usePlace.setState(({ guide }) => ({
    firstSteps,
    guide: guideStep ? { opening: guide?.opening ?? 'resumed', step: guideStep } : guide,
  }));
  if (isFirstVisit && !firstSteps) setFirstSteps('everywhere');
  takeBackDrafts(drafts);
  mentionUnsaved(drafts);
}
