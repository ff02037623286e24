// What a person may ask of whoever holds their details: a copy, an erasure, and an end to marketing.

import { z } from 'zod';
import { lead, type Lead } from '../leads/lead';
import { message } from '../wording/message';

/** Enough to tell one record from another. */
export const recordLine = z.object(lead.shape).pick({
  id: true,
  createdAt: true,
  source: true,
  device: true,
  firstName: true,
  lastName: true,
  email: true,
  phoneNumber: true,
  company: true,
  badgeId: true,
  isCardToFinish: true,
  isTest: true,
});
export type RecordLine = z.infer<typeof recordLine>;

export const lineOf = (record: Lead): RecordLine => recordLine.parse(record);

export const mostListed = { records: 300, others: 50 };

export const recordIds = z.array(z.string().max(200)).max(mostListed.records + mostListed.others);

/** Some people's records as they stood at one moment. What arrives later is not among them. */
export const recordList = z.object({
  token: z.uuid(),
  people: z.int(),
  /** The first `mostListed.records`, person by person. */
  listed: z.array(recordLine.extend({ personId: z.string() })),
  /** The rest, and how many people have only such records. */
  unlisted: z.object({ records: z.int(), people: z.int() }),
  /** For one person: other people's records that give the same address. */
  others: z.array(recordLine.extend({ personId: z.string() })),
  unlistedOthers: z.int(),
});
export type RecordList = z.infer<typeof recordList>;

export const erasedPlaces = ['leads', 'tours', 'setAside', 'journal', 'backups', 'mirror'] as const;
export type ErasedPlace = (typeof erasedPlaces)[number];

/** It names nobody. */
export const erasureReceipt = z.object({
  /** The audit trail has it too. */
  reference: z.string(),
  at: z.string(),
  device: z.string(),
  records: z.int(),
  /** Whose records they were. Those people may have others. */
  people: z.int(),
  /** Set if the search for the person was partial, to the number of leads that could not be opened. */
  unsearched: z.int().optional(),
  /** Set on a unit of a fleet, which passes the erasure on. */
  isInFleet: z.boolean().optional(),
  /** The places that were gone through to the end. */
  cleaned: z.array(z.enum(erasedPlaces)),
  /** What could not be cleaned yet. */
  leftovers: z.array(message),
});
export type ErasureReceipt = z.infer<typeof erasureReceipt>;
