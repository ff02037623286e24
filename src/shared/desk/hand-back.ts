import { z } from 'zod';
import { message } from '../wording/message';

/** Whether a wipe would lose anything, going by what other drives hold just now. */
export const copyCheck = z.object({
  /** Without tests. */
  leads: z.int(),
  /** Those whose latest version no copy holds. */
  missing: z.int(),
  /** The files that together hold the rest, each with how many it adds to those before it. */
  copies: z.array(z.object({ file: z.string(), leads: z.int(), isSealed: z.boolean().optional() })),
  /** While any lead is missing: why the latest exports and backups do not count. */
  passedOver: z.array(message),
  /** What else stops the wipe, and no new copy would mend. */
  obstacles: z.array(message),
  /** What a wipe would leave as it is. */
  leftBehind: z.array(message),
});
export type CopyCheck = z.infer<typeof copyCheck>;

export const isSafeToWipe = ({ missing, obstacles }: CopyCheck): boolean => missing + obstacles.length === 0;

export const reliesOnSealed = ({ copies }: CopyCheck): boolean => copies.some(({ isSealed }) => isSealed);

export const wipeReceipt = z.object({
  /** Vitrine's own files that the disk would not let go. */
  failures: z.array(message),
  leftBehind: z.array(message),
});
export type WipeReceipt = z.infer<typeof wipeReceipt>;
