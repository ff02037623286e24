import { z } from 'zod';

export const badgeFields = [
  'badgeId',
  'firstName',
  'lastName',
  'email',
  'phoneNumber',
  'company',
  'jobTitle',
] as const;

/** What a scan held. A name in one piece goes whole into `lastName`. */
export const badge = z.partialRecord(z.enum(badgeFields), z.string().max(2000));
export type Badge = z.infer<typeof badge>;
