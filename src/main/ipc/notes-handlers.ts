import { staffNotes, type StaffNotes } from '@shared/ipc/staff-notes';
import { StoredDocument } from '../storage/stored-document';
import type { Handlers } from './dispatch';
import type { Services } from './services';

/** What the staff window remembers. It belongs to this unit, so no pack or backup carries it. */
export function notesHandlers({ folder }: Services): Handlers<'notes'> {
  let opening: Promise<StoredDocument<StaffNotes>> | undefined;
  const format = { file: folder.path('staffNotes'), version: 1, schema: staffNotes, empty: {} };
  const open = () => (opening ??= StoredDocument.open(folder, format));

  return {
    async 'notes.get'() {
      const notes = await open();
      // The window before this one may have left a note as it closed.
      await folder.queue.drained();
      return notes.data;
    },
    // Memory takes it even if the disk is full, which may be the very reason why a text was refused.
    'notes.set': async (changes) => (await open()).putBack((notes) => ({ ...notes, ...changes })),
  };
}
