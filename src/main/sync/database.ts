// The few calls that the engine makes of a database. Each throws `Interruption` if it fails.

import type { Message } from '@shared/wording/message';
import type { Deletion, FleetDocument } from './documents';

/** Ends a round for a reason that has a name. The next round takes up what is left. */
export class Interruption extends Error {
  constructor(readonly failure: Message) {
    super(failure.code);
  }
}

export interface Revision {
  id: string;
  rev: string;
}

export interface Change extends Revision {
  isDeleted: boolean;
  /** Absent if it is too large to fetch. */
  document?: unknown;
}

/** A place in the feed of changes. It is opaque, and the feed may repeat or rewind. */
export type Position = string;
export const beginning: Position = '0';

export interface Database {
  /** One batch of bounded size. */
  changes(since: Position): Promise<{ changes: Change[]; position: Position; hasMore: boolean }>;
  /** Resolves once there may be a change, or after a while. */
  waitForChange(since: Position): Promise<void>;
  /** For each document, in order: its new revision, or why it has none. */
  write(documents: (FleetDocument | Deletion)[]): Promise<(Revision | 'conflict' | 'refused')[]>;
  /** Nothing if it is missing, deleted or too large. */
  read(id: string): Promise<unknown>;
  /** Of those that exist and are not deleted. */
  revisionsOf(ids: string[]): Promise<Revision[]>;
  revisionsUnder(prefixes: string[]): Promise<Revision[]>;
  /** Whether each was ever written to the database as it now is, even if it has been replaced since. */
  hasAll(revisions: Revision[]): Promise<boolean>;

  /** A stamp is a `_local` document, which is in no feed and wakes no unit. */
  putStamp(stamp: string): Promise<void>;
  hasStamp(stamp: string): Promise<boolean>;
  removeStamp(stamp: string): Promise<void>;

  clockWarning(): Message | undefined;
  /** Ends every call under way. */
  close(): Promise<void>;
}
