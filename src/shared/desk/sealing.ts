import { z } from 'zod';
import { message } from '../wording/message';

/** A sealed folder is `locked` until its passphrase is given, and then `open`. */
export const access = z.enum(['plain', 'locked', 'open']);

/** An export or a saved backup from before the sealing. Its file has no name while the leads are locked. */
const plainCopy = z.object({ at: z.string(), summary: z.string(), file: z.string().optional() });

export const sealingStatus = z.object({
  access,
  /** Locked or not. Tests are left out. */
  leads: z.int(),
  /** The folder is sealed, and nothing is left in `unsealed`. */
  isFinished: z.boolean(),
  /** What is not sealed yet, such as a mirror that is unplugged. Each backup round tries again. */
  unsealed: z.array(message),
  passphraseSetAt: z.string().optional(),
  /** What is wrong with seal.json, and what to do. The recovery key unlocks even then, though `access` may be `plain`. */
  problem: message.optional(),
  /** Sealing cannot reach these. The latest 100, newest first. */
  plainCopies: z.array(plainCopy),
});
export type SealingStatus = z.infer<typeof sealingStatus>;
