import { takeBackDrafts } from '@/platform/kept-drafts';
import { call } from '@/platform/ipc/call';
import { mentionUnsaved } from './unsaved';

let hasRecalled = false;

/** Takes up what the last window left, at this one's first unlock by an admin. */
export async function recallNotes(): Promise<void> {
  if (hasRecalled) return;
  const notes = await call('notes.get');
  if (!notes.ok) return;
  hasRecalled = true;
  const { drafts = [] } = notes.value;
  takeBackDrafts(drafts);
  mentionUnsaved(drafts);
}
