import { z } from 'zod';
import { cleanLine, westernDigits } from './clean-text';
import { writeFailureText } from './data-problems';

export const pinLength = { min: 4, max: 32 } as const;

/** Digits only, so that it can always be entered on the keypad. */
export const pin = z
  .string()
  .overwrite((typed) => westernDigits(cleanLine(typed)))
  .regex(
    new RegExp(`^\\d{${pinLength.min},${pinLength.max}}$`),
    `A PIN is ${pinLength.min} to ${pinLength.max} digits.`,
  );

export const pinFailureText = {
  ...writeFailureText,
  'same-as-admin': "it must differ from the admin's",
  'same-as-presenter': "it must differ from the presenter's",
  'no-admin': "the admin's PIN must be set first",
};

export const pinStatus = z.object({
  state: z.enum(['unset', 'set', 'unreadable']),
  /** How long until the next try is heard. */
  waitMs: z.number(),
});
export type PinStatus = z.infer<typeof pinStatus>;
