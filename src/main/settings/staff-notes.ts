import { z } from 'zod';
import type { Saved } from '@shared/data-problems';
import { staffNotes } from '@shared/ipc/staff-notes';
import type { DataFolder } from '../storage/data-folder';
import { jsonDigest } from '../storage/json-digest';
import { StoredDocument } from '../storage/stored-document';

const schema = staffNotes.extend({
  isTipDismissed: z.boolean().optional(),
  /** The digest of the content as it was when a pack was last saved. */
  packed: z.string().optional(),
});
type Notes = z.infer<typeof schema>;

/** What the staff window remembers. It belongs to this unit, so no pack or backup carries it. It is read on first use. */
export class StaffNotesStore {
  #opening?: Promise<StoredDocument<Notes>>;

  constructor(private readonly folder: DataFolder) {}

  async read(): Promise<Notes> {
    const document = await this.#open();
    // The window before this one may have left a note as it closed.
    await this.folder.queue.drained();
    return document.data;
  }

  /** Memory takes it even if the disk is full, which may be the very reason why a text was refused. */
  async set(changes: Notes): Promise<Saved> {
    return (await this.#open()).putBack((notes) => ({ ...notes, ...changes }));
  }

  notePacked(content: object): Promise<Saved> {
    return this.set({ packed: jsonDigest(content) });
  }

  async isPacked(content: object): Promise<boolean> {
    return (await this.read()).packed === jsonDigest(content);
  }

  #open(): Promise<StoredDocument<Notes>> {
    const file = this.folder.path('staffNotes');
    return (this.#opening ??= StoredDocument.open(this.folder, { file, version: 1, schema, empty: {} }));
  }
}
