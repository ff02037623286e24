import { z } from 'zod';
import { writeFailureText } from '../data-problems';

export const exportOptions = z.object({
  format: z.enum(['json', 'csv']),
  delimiter: z.enum([',', ';']).optional(),
  /** Only the leads of this event. */
  event: z.string().max(120).optional(),
});
export type ExportOptions = z.infer<typeof exportOptions>;

export const exportFailureText = {
  ...writeFailureText,
  'not-a-file': 'it is a folder or a device, not a file',
  'own-data': 'Vitrine keeps its own data there',
};
