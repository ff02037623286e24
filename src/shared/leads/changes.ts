import { z } from 'zod';
import { westernDigits } from '../clean-text';
import { email, fieldLimits, line, text } from './fields';
import { ratings } from './lead';

/** What staff may correct or add. An empty value clears a field. */
export const leadChanges = z
  .strictObject({
    firstName: line(fieldLimits.firstName),
    lastName: line(fieldLimits.lastName),
    email: line(fieldLimits.email).pipe(z.union([z.literal(''), email], 'invalid')),
    phoneNumber: line(fieldLimits.phoneNumber).overwrite(westernDigits),
    company: line(fieldLimits.company),
    jobTitle: line(fieldLimits.jobTitle),
    event: line(fieldLimits.event),
    rating: z.enum([...ratings, '']),
    owner: line(fieldLimits.owner),
    notes: text(fieldLimits.notes),
    nextStep: line(fieldLimits.nextStep),
    isTest: z.boolean(),
  })
  .partial();
export type LeadChanges = z.infer<typeof leadChanges>;

export const changeableFields = leadChanges.keyof().options;
