import { z } from 'zod';
import { message, progress } from '../wording/message';

/** Tests are in none of these counts but their own. */
const counts = z.object({
  total: z.int(),
  today: z.int(),
  urgent: z.int(),
  notExported: z.int(),
  cardsToFinish: z.int(),
  tests: z.int(),
  /** Older than `leads.retentionDays`, tests included. */
  expired: z.int(),
});

const titled = z.object({ id: z.string(), title: z.string() });

/** Its own counts are of leads. */
export const overview = counts.extend({
  /** The same counts, of people. */
  people: counts,
  /** What the filters can be set to. An event may be the empty name. Days run from the newest. */
  events: z.array(z.string()),
  days: z.array(z.string()),
  devices: z.array(z.string()),
  owners: z.array(z.string()),
  /** Those who took leads, and so may be given some. */
  takers: z.array(z.string()),
  languages: z.array(z.string()),
  questions: z.array(titled.extend({ choices: z.array(titled) })),
  /** The PDFs, pages, cases and handouts that someone asked for. */
  askedFor: z.array(titled),
});
export type Overview = z.infer<typeof overview>;

export const lowDiskBytes = 500_000_000;

export const deskWarning = z.object({
  kind: z.enum([
    'save-failed',
    'file',
    'low-disk',
    'only-here',
    'retention',
    'backup',
    'mirror',
    'erasure',
    'lost',
    'sealing',
  ]),
  text: message,
});
export type DeskWarning = z.infer<typeof deskWarning>;

/** Of leads that had gone without an erasure. */
export const recovery = z.object({
  recovered: z.int(),
  /** No backup within reach holds these. */
  stillLost: z.int(),
  /** The file that remembers them. */
  list: z.string(),
});
export type Recovery = z.infer<typeof recovery>;

export const backupStatus = z.object({
  count: z.int(),
  latestAt: z.string().optional(),
  /** Absent when backups are not mirrored. */
  mirror: z
    .object({ folder: z.string(), isPresent: z.boolean(), copiedAt: z.string().optional() })
    .optional(),
});
export type BackupStatus = z.infer<typeof backupStatus>;

/** Of the copying of videos, which follows each automatic backup. Empty while there is nothing to tell. */
export const videoBackupStatus = z.object({ progress: progress.optional(), failure: message.optional() });
export type VideoBackupStatus = z.infer<typeof videoBackupStatus>;

export const driveId = z.hex().length(16);

export const drive = z.object({ id: driveId, name: z.string(), freeBytes: z.number() });
export type Drive = z.infer<typeof drive>;
