import { z } from 'zod';
import { link } from '@shared/sync/stand';
import { verdict } from '@shared/sync/status';
import type { Message } from '@shared/wording/message';
import type { DataFolder } from '../storage/data-folder';
import { StoredDocument } from '../storage/stored-document';
import { seenUnit } from './roster';

const storedMessage = z.custom<Message>((value) => z.object({ code: z.string() }).safeParse(value).success);

/** Times are this unit's, in ms. */
const memory = z.object({
  /** Whose memory this is. A unit that leaves and joins again has another id, and starts afresh. */
  unit: z.string(),
  joinedAt: z.number(),
  others: z.array(seenUnit),
  link: link.extend({ problem: storedMessage.optional() }),
  listening: z.object({ since: z.number(), until: z.number() }).optional(),
  waiting: z.int(),
  ready: verdict.optional(),
  /** The leads that another unit has flagged, and the alerts that staff have dismissed, by their ids. */
  received: z.array(z.string()),
  dismissed: z.array(z.string()),
  /** When the running app wrote this. An app that stops takes it out. */
  runningAt: z.number().optional(),
});
export type Memory = z.infer<typeof memory>;

const stored = z.object({ memory: memory.optional() });
export type StandFile = StoredDocument<z.infer<typeof stored>>;

/** What this unit last knew of its fleet: for its next start, and for the commands that run beside it. */
export const openStandFile = (folder: DataFolder): Promise<StandFile> =>
  StoredDocument.open(folder, { file: folder.path('stand'), version: 1, schema: stored, empty: {} });

export const memoryIn = ({ data }: StandFile, unit: string): Memory | undefined =>
  data.memory?.unit === unit ? data.memory : undefined;
