import { z } from 'zod';
import { cleanLine, cleanText, westernDigits } from '../clean-text';

/** In characters. */
export const fieldLimits = {
  firstName: 200,
  lastName: 200,
  phoneNumber: 60,
  email: 254,
  company: 300,
  subject: 500,
  questions: 10_000,
  jobTitle: 200,
  event: 120,
  owner: 120,
  notes: 10_000,
  badgeId: 2000,
  nextStep: 200,
} as const;

/** Letters of any script are welcome; spaces, list separators and empty labels are not. */
export const emailPattern =
  /^[^\s@,;<>".]+(\.[^\s@,;<>".]+)*@([\p{L}\p{M}\p{N}-]+\.)+[\p{L}\p{M}\p{N}-]{2,}$/u;

// An issue's message is a key, which the renderer looks up in its catalogue.
const tooLong = { error: 'tooLong', abort: true };

export const line = (max: number): z.ZodString => z.string().overwrite(cleanLine).max(max, tooLong);
export const text = (max: number): z.ZodString => z.string().overwrite(cleanText).max(max, tooLong);

export const email = line(fieldLimits.email).overwrite(westernDigits).regex(emailPattern, 'invalid');
export const phoneNumber = line(fieldLimits.phoneNumber).overwrite(westernDigits).min(8, 'invalid');
