import { z } from 'zod';
import type { Result } from './result';

export const writeFailure = z.enum(['disk-full', 'read-only', 'no-folder', 'newer-format', 'disk-error']);
export type WriteFailure = z.infer<typeof writeFailure>;
export type Saved = Result<undefined, WriteFailure>;

/** Of a file that leaves Vitrine. */
export const saveFailure = z.enum([
  ...writeFailure.options,
  'not-a-file',
  'not-a-folder',
  'own-data',
  'not-verified',
  'in-use',
]);
export type SaveFailure = z.infer<typeof saveFailure>;

/** Something about a stored file that the admin should know. */
export const dataProblem = z.object({
  kind: z.enum(['damaged', 'set-aside', 'newer', 'unreadable', 'other-key', 'no-key']),
  file: z.string(),
  /** Set when all that is damaged is one setting's value. `expected` reads "must be…". */
  setting: z.object({ key: z.string(), expected: z.string() }).optional(),
});
export type DataProblem = z.infer<typeof dataProblem>;
