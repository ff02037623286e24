// What the Stand screen and the alerts are told. None of it names a person, so it needs no passphrase.

import { z } from 'zod';
import { message } from '../wording/message';
import { unitId, unitStatus } from './status';

/** By this unit's clock. */
const moment = z.iso.datetime();

/** This unit's connection to the server. */
export const link = z.object({
  state: z.enum(['connecting', 'live', 'down']),
  /** Why it is down. While it is live, what was skipped or could not be stored. */
  problem: message.optional(),
  /** The end of the latest exchange that worked. */
  syncedAt: moment.optional(),
});
export type Link = z.infer<typeof link>;

const standUnit = unitStatus.omit({ at: true, presence: true }).extend({
  /** The device's name, with the start of its id if another unit has the same. */
  name: z.string(),
  isThisUnit: z.boolean(),
  /** A lead bears only its device's name, so `leadsToday` is then that of all the namesakes together. */
  sharesName: z.boolean(),
  /** It is `unknown` while this unit's own link cannot tell. */
  state: z.enum(['live', 'quiet', 'quit', 'left', 'unknown']),
  lastSeen: moment,
  leadsToday: z.int(),
});
export type StandUnit = z.infer<typeof standUnit>;

export const standView = z.object({
  link,
  /** This unit's. Empty if none is set, and the total is then of the leads that have none. */
  event: z.string(),
  /** Leads, and not people: only the passphrase tells who came twice. No test counts, and no erased lead. */
  total: z.object({
    /** Taken at this event, on any unit. */
    leads: z.int(),
    today: z.int(),
    urgent: z.int(),
    hot: z.int(),
    /** Rows of imported lists. They are in no other figure. */
    fromLists: z.int(),
  }),
  /** This unit first, and then by name. */
  units: z.array(standUnit),
});
export type StandView = z.infer<typeof standView>;

export const alertId = z.string().max(300);
const raised = z.object({ id: alertId, at: moment });

export const standAlert = z.discriminatedUnion('kind', [
  raised.extend({
    kind: z.enum(['urgent', 'hot']),
    leadId: z.string(),
    device: z.string(),
  }),
  /** Stands for those that came late, or too many at once. */
  raised.extend({ kind: z.literal('several'), urgent: z.int(), hot: z.int() }),
  /** `at` is when it was last seen. */
  raised.extend({ kind: z.literal('quiet'), unit: unitId, device: z.string() }),
  /** This unit's own link has been down since `at`, so nothing is known of the others. */
  raised.extend({ kind: z.literal('cut-off'), problem: message.optional() }),
]);
export type StandAlert = z.infer<typeof standAlert>;
