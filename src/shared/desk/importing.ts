import { z } from 'zod';
import { listFields } from '../leads/fields';
import type { Coded } from '../result';
import { message, type Message } from '../wording/message';

/** `workbookBytes` counts a workbook's empty rows too, which `bytes` does not. */
export const importLimits = {
  bytes: 200_000_000,
  workbookBytes: 2_000_000_000,
  rows: 500_000,
  columns: 500,
} as const;

/** A list may have columns for these, but a lead has only a first and a last name. */
const nameParts = ['fullName', 'middleName', 'secondLastName'] as const;

/** What a list's column can be taken as. `extra` keeps it with the lead under its own heading. */
export const columnUses = [
  ...listFields.flatMap((field) => (field === 'lastName' ? [field, ...nameParts] : field)),
  'extra',
  'ignore',
] as const;
export type ColumnUse = (typeof columnUses)[number];

export const isNamePart = (use: ColumnUse): use is (typeof nameParts)[number] =>
  nameParts.some((part) => part === use);

export const isName = (use: ColumnUse): boolean =>
  use === 'firstName' || use === 'lastName' || isNamePart(use);

const identifying: ColumnUse[] = ['firstName', 'lastName', 'fullName', 'email', 'phoneNumber'];

/** A list needs one such column. */
export const identifies = (use: ColumnUse): boolean => identifying.includes(use);

/** One use for each column, in the list's order. */
export const columnMapping = z.array(z.enum(columnUses)).max(importLimits.columns);
export type ColumnMapping = z.infer<typeof columnMapping>;

/** "Match only" needs one such column. */
export const canMatch = (mapping: ColumnMapping): boolean =>
  mapping.includes('badgeId') || mapping.includes('email');

/** Those that the preview offers. The command takes any other too. */
export const listEncoding = z.enum([
  'utf-8',
  'windows-1252',
  'macintosh',
  'windows-1256',
  'windows-1250',
  'windows-1251',
  'windows-1253',
  'windows-1254',
  'windows-1255',
]);
export type ListEncoding = z.infer<typeof listEncoding>;

/** Where a row, a card or a lead stands in its file. */
export type Place = Extract<Message, { code: 'at-row' | 'at-card' | 'at-lead' }>;

/** Of rows, people or cells, in a preview or a summary. */
export const mostListed = 1000;

/** What "match only" makes of the people whom the stand met. */
const matchReport = z.object({
  completed: z.int(),
  /** Found in the list, which had nothing to add. */
  alreadyComplete: z.int(),
  unmatched: z.int(),
  /** Those of the unmatched of whom only a badge's id is known. They are listed first. */
  bareBadges: z.int(),
  unmatchedPeople: z.array(z.object({ name: z.string(), badgeId: z.string(), why: message })),
});
export type MatchReport = z.infer<typeof matchReport>;

/** What comes back from Vitrine's own spreadsheet. Exported sheets depend on this order, so add a field at the end. */
export const returningFields = ['owner', 'rating', 'notes', 'nextStep'] as const;
export type ReturningField = (typeof returningFields)[number];

const sheetReport = z.object({
  changes: z.int(),
  doubts: z.int(),
  /** Those of no lead that is here, which are imported like any list's. */
  otherRows: z.int(),
  /** Those with a doubt are not taken, and come first. */
  cells: z.array(
    z.object({
      where: z.custom<Place>(),
      name: z.string(),
      field: z.enum(returningFields),
      from: z.string(),
      to: z.string(),
      doubt: message.optional(),
    }),
  ),
});
export type SheetReport = z.infer<typeof sheetReport>;

const reports = { match: matchReport.optional(), sheet: sheetReport.optional() };

export const importPreview = z.discriminatedUnion('kind', [
  /** A bundle, a JSON export or a backup. */
  z.object({
    kind: z.literal('leads'),
    leads: z.int(),
    erasures: z.int(),
    notices: z.array(message).optional(),
  }),
  z.object({
    kind: z.literal('list'),
    rows: z.int(),
    columns: z.array(z.object({ heading: z.string(), samples: z.array(z.string()) })),
    mapping: columnMapping,
    /** Why the mapping cannot be trusted until a person has checked it. */
    doubt: message.optional(),
    /** The one that its text was read in, unless that is Unicode. */
    encoding: z.string().optional(),
    /** What the admin should see before importing. Absent when there is nothing. */
    notices: z.array(message).optional(),
    holdsScannedIds: z.boolean().optional(),
    ...reports,
  }),
]);
export type ImportPreview = z.infer<typeof importPreview>;

const rowRemark = z.object({
  where: z.custom<Place>(),
  outcome: z.enum(['skipped', 'updated', 'added']),
  reason: message,
});
export type RowRemark = z.infer<typeof rowRemark>;

export const importSummary = z.object({
  added: z.int(),
  updated: z.int(),
  skipped: z.int(),
  /** Leads erased here because they were erased where the file came from. */
  erased: z.int(),
  /** Up to 1,000, and how many more there were. Rows that were already here come last. */
  remarks: z.array(rowRemark),
  moreRemarks: z.int(),
  /** About the file as a whole. */
  notices: z.array(message),
  ...reports,
});
export type ImportSummary = z.infer<typeof importSummary>;

export const latestList = z.object({ name: z.string(), at: z.string() });
export type LatestList = z.infer<typeof latestList>;

export const undoSummary = z.object({
  name: z.string(),
  /** Leads that the list had added. */
  removed: z.int(),
  /** Leads that it had changed. */
  reverted: z.int(),
  /** Those of the reverted that were edited since, and keep those edits. */
  editsKept: z.int(),
  /** Leads that stay as they are, because it added them and they were changed since. */
  kept: z.int(),
  /** Copies that could not be cleaned yet. */
  leftovers: z.array(message),
});
export type UndoSummary = z.infer<typeof undoSummary>;

/** What an undo left as it was. */
export const undoRemarks = ({ editsKept, kept, leftovers }: UndoSummary): Message[] => [
  ...(editsKept > 0 ? [{ code: 'undo-kept-edits', count: editsKept } as const] : []),
  ...(kept > 0 ? [{ code: 'undo-kept-leads', count: kept } as const] : []),
  ...leftovers,
];

export const isWrongPassphrase = ({ code }: Coded): boolean =>
  code === 'wrong-passphrase' || code === 'wrong-backup-key';

export const needsPassphrase = (failure: Coded): boolean =>
  isWrongPassphrase(failure) ||
  ['needs-passphrase', 'backup-sealed', 'backup-of-other-key', 'backup-lacks-key'].includes(failure.code);
