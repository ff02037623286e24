// One stored version of a lead, which in a sealed folder may be known by its label alone.

import { z } from 'zod';
import { lead, type Lead } from '@shared/leads/lead';
import type { Codec } from '../storage/codec';
import { isSealed, type Sealed } from '../storage/sealed-record';

/** All that stays readable of a sealed lead: enough to count it, back it up, erase it and raise an alert. */
const leadLabel = z.object({
  id: lead.shape.id,
  source: z.string(),
  createdAt: z.string(),
  /** In ms. */
  lastEdit: z.number().optional(),
  event: z.string(),
  device: z.string(),
  isTest: z.boolean().optional(),
  alert: z.enum(['urgent', 'hot']).optional(),
  /** The `iv` of each version that this one is with an erased person blanked. Sync takes those off the server. */
  replaces: z.array(z.string()).optional(),
});
export type LeadLabel = z.infer<typeof leadLabel>;

export type SealedLead = Sealed<LeadLabel>;

export type Version = Lead | SealedLead;

/** A lead keeps fields that Vitrine does not know, so one may be called `sealed`. */
export const isUnopened = (version: Version): version is SealedLead =>
  isSealed(version) && !('email' in version);

export const isSealedLead = (value: unknown): value is SealedLead =>
  isSealed(value) && !('email' in value) && leadLabel.safeParse(value).success;

/** In ms, or 0 for a lead that was never edited. Merging never lowers it. */
export function lastEditOf(version: Version): number {
  if (isUnopened(version)) return version.lastEdit ?? 0;
  return Math.max(0, ...Object.values(version.editedAt ?? {}).map((stamp) => Date.parse(stamp) || 0));
}

export function labelOf(version: Version): LeadLabel {
  if (isUnopened(version)) return leadLabel.parse(version);
  const { id, source, createdAt, event, device, isTest, urgent, rating } = version;
  const lastEdit = lastEditOf(version);
  const alert = urgent ? 'urgent' : rating === 'hot' ? 'hot' : undefined;
  return {
    id,
    source,
    createdAt,
    ...(lastEdit > 0 && { lastEdit }),
    event,
    device,
    ...(isTest && { isTest }),
    ...(alert && { alert }),
  };
}

/** As it goes to the disk. */
export const stored = (version: Version, codec: Codec): Version =>
  isUnopened(version) || !codec.keys ? version : codec.encode(version, labelOf(version));
