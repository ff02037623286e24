import { z } from 'zod';
import { forAdmin, forVisitor, nothing, ruleFor, written } from './rule';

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
  /** The name of the step at which the guide was left unfinished. */
  guideStep: z.string().max(40).nullish(),
  /** Until it is set, only Ready shows them. */
  firstSteps: z.enum(['everywhere', 'over']).optional(),
});
export type StaffNotes = z.infer<typeof staffNotes>;

/** What visitors still see of the sample provider. */
const leftOfSample = z.object({ brand: z.array(z.string()), claims: z.number(), samples: z.number() });
export type LeftOfSample = z.infer<typeof leftOfSample>;

export const notesChannels = {
  'notes.get': forAdmin(nothing, staffNotes),
  /** Replaces the notes that it names. */
  'notes.set': forAdmin(staffNotes, written(nothing)),
  'notes.firstSteps': forAdmin(
    nothing,
    leftOfSample.extend({ isPacked: z.boolean(), packInPlace: z.string().optional() }),
  ),
  /** The tip that points a first launch to the staff window. */
  'notes.showsTip': forVisitor(nothing, z.boolean()),
  'notes.dismissTip': ruleFor(['visitor'], 'editor')(nothing, written(nothing)),
};
