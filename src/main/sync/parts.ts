import type { Checkpoint } from './checkpoint';
import type { Database } from './database';
import type { Documents } from './documents';
import type { Holdings } from './holdings';
import type { SyncHost } from './host';
import type { Skipped } from './skipped';

/** What sending and receiving share. */
export interface Parts {
  database: Database;
  documents: Documents;
  holdings: Holdings;
  checkpoint: Checkpoint;
  skipped: Skipped;
  host: SyncHost;
}
