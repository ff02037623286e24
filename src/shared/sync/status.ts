// What a unit tells its fleet about itself. It comes from the network, so every part has a limit.

import { z } from 'zod';

const text = z.string().max(200);
const moment = z.iso.datetime({ offset: true }).max(40);
const count = z.int().min(0).max(100_000_000);

export const unitId = z.string().regex(/^[\w-]{8,64}$/);

/** What Ready last found on a unit. */
export const verdict = z.object({ failures: count, warnings: count, checkedAt: moment });
export type Verdict = z.infer<typeof verdict>;

export const unitStatus = z.object({
  unit: unitId,
  device: text,
  event: text,
  version: text,
  /** By that unit's own clock, which may be wrong. */
  at: moment,
  /** Versions and erasures that the server does not have yet. */
  waiting: count,
  /** Absent until the first check. */
  ready: verdict.optional(),
  pack: z
    .object({
      name: text,
      savedAt: text.optional(),
      appliedAt: text,
      edited: z.array(z.enum(['content', 'tours', 'settings'])).max(3),
    })
    .optional(),
  /** A unit that has `quit` or `left` is silent on purpose. */
  presence: z.enum(['running', 'quit', 'left']),
});
export type UnitStatus = z.infer<typeof unitStatus>;

/** The part that the app or the command knows. The engine adds the rest. */
export type UnitFacts = Omit<UnitStatus, 'unit' | 'at' | 'waiting'>;

export const statusTimes = {
  /** A running unit says so this often, even if nothing has changed. */
  everyMs: 20_000,
  /** One that has said nothing for this long has gone quiet. */
  quietAfterMs: 120_000,
};
