import type { DataProblem } from '../data-problems';
import { megabytes, type Wording } from './words';

const problems: Record<DataProblem['kind'], string> = {
  damaged: 'is damaged. What neither it nor a backup could give is left out.',
  'set-aside':
    'is a damaged file that was set aside. What neither it nor a backup could give is left out. Delete it to clear this warning.',
  newer:
    'was written by a newer version of Vitrine. It is untouched and left out: update Vitrine to open it.',
  unreadable: 'could not be opened. It is untouched and left out: check the disk and its permissions.',
  'other-key':
    "holds leads that are sealed to another key than this unit's. They are untouched and left out: open them on a unit that has that key.",
  'no-key':
    'holds sealed leads, but this data folder has no key. They are untouched and left out: put their seal.json back, from a backup.',
};

export const storage = {
  'data-problem': ({ kind, file, setting }: DataProblem) =>
    setting
      ? `In ${file}, ${setting.key} ${setting.expected}. Its default is used until it is set again.`
      : `${file} ${problems[kind]}`,
  'invalid-setting': ({ key, expected }: { key: string; expected: string }) => `${key} ${expected}.`,

  'file-missing': 'There is no such file.',
  'file-is-folder': 'It is a folder or a device, not a file.',
  'file-too-large': ({ limit }: { limit: number }) =>
    `The file is larger than the limit of ${megabytes(limit)}.`,
  'file-unopened': ({ cause }: { cause: string }) =>
    `The file could not be opened (${cause}). Check its permissions, and close it elsewhere.`,
  'file-forgotten': 'Choose the file again.',
} satisfies Wording;

/** The steps of a long job, as its progress bar names them. */
export const steps = {
  'reading-file': 'Reading the file',
  'reading-list': 'Reading the list',
  'unpacking-workbook': 'Unpacking the workbook',
  'comparing-leads': 'Comparing leads',
  'comparing-rows': 'Comparing rows',
  'saving-leads': 'Saving leads',
  'preparing-file': 'Preparing the file',
  'finding-repeats': 'Finding repeat visitors',
  compressing: 'Compressing',
  encrypting: 'Encrypting',
  'writing-file': 'Writing the file and reading it back',
  'writing-videos': 'Writing the videos',
  'reading-back': 'Reading the file back',
  'copying-videos': 'Copying videos',
  'checking-videos': 'Checking videos',
  'writing-drafts': 'Printing attachments and writing drafts',
  'packing-backup': 'Packing the backup',
  'reading-backups': 'Reading the backups',
  'reading-copies': 'Reading the copies',
  'removing-files': 'Removing the files',
  'cleaning-backups': 'Cleaning backups',
  'cleaning-leads': 'Cleaning the leads',
  'sealing-leads': 'Sealing the leads',
  'sealing-backups': 'Sealing the backups',
  'copying-video': 'Copying',
  'reading-pack': 'Reading the pack',
  'checking-pack': 'Checking the pack',
  'copying-uploads': 'Copying pictures and PDFs',
  'collecting-uploads': 'Collecting pictures and PDFs',
  packing: 'Packing',
} satisfies Wording;
