import { z } from 'zod';

export const writeFailure = z.enum(['disk-full', 'read-only', 'no-folder', 'newer-format', 'disk-error']);
export type WriteFailure = z.infer<typeof writeFailure>;

export const writeFailureText: Record<WriteFailure, string> = {
  'disk-full': 'the disk is full',
  'read-only': 'the disk or folder is read-only',
  'no-folder': 'the folder does not exist',
  'newer-format': 'the file belongs to a newer version of Vitrine',
  'disk-error': 'the disk reported an error',
};

/** Of a file that leaves Vitrine. */
export const saveFailure = z.enum([...writeFailure.options, 'not-a-file', 'own-data', 'not-verified']);
export type SaveFailure = z.infer<typeof saveFailure>;

export const saveFailureText: Record<SaveFailure, string> = {
  ...writeFailureText,
  'not-a-file': 'it is a folder or a device, not a file',
  'own-data': 'Vitrine keeps its own data there',
  'not-verified': 'what was read back differs from what was written, so the drive may be faulty',
};

/** Something about a stored file that the admin should know. */
export const dataProblem = z.object({
  kind: z.enum(['damaged', 'set-aside', 'newer', 'unreadable']),
  file: z.string(),
  /** Set when all that is damaged is one setting's value. `expected` reads "must be…". */
  setting: z.object({ key: z.string(), expected: z.string() }).optional(),
});
export type DataProblem = z.infer<typeof dataProblem>;

const problemText: Record<DataProblem['kind'], string> = {
  damaged: 'is damaged. What neither it nor a backup could give is left out.',
  'set-aside':
    'is a damaged file that was set aside. What neither it nor a backup could give is left out. Delete it to clear this warning.',
  newer:
    'was written by a newer version of Vitrine. It is untouched and left out: update Vitrine to open it.',
  unreadable: 'could not be opened. It is untouched and left out: check the disk and its permissions.',
};

export function describeProblem({ kind, file, setting }: DataProblem): string {
  if (setting)
    return `In ${file}, ${setting.key} ${setting.expected}. Its default is used until it is set again.`;
  return `${file} ${problemText[kind]}`;
}
