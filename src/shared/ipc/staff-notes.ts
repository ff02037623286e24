import { z } from 'zod';
import { forAdmin, nothing, written } from './rule';

export const keptLimits = { drafts: 200, text: 100_000 };

/** A text that was typed and not stored. */
const keptDraft = z.object({
  /** The staff window's section that holds its box. */
  section: z.enum(['Brand', 'Content', 'Settings']),
  key: z.string().max(500),
  label: z.string().max(1000),
  text: z.string().max(keptLimits.text),
  /** Why it was refused, if it was. */
  problem: z.string().max(1000).optional(),
});
export type KeptDraft = z.infer<typeof keptDraft>;

/** What the staff window remembers from one opening to the next. */
export const staffNotes = z.object({
  drafts: z.array(keptDraft).max(keptLimits.drafts).optional(),
});
export type StaffNotes = z.infer<typeof staffNotes>;

export const notesChannels = {
  'notes.get': forAdmin(nothing, staffNotes),
  /** Replaces the notes that it names. */
  'notes.set': forAdmin(staffNotes, written(nothing)),
};
