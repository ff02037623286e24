// What the engine needs of whoever runs it, and what it tells them.

import type { Erased } from '@shared/leads/lead';
import type { Mention } from '@shared/leads/mentions';
import type { Result } from '@shared/result';
import type { UnitStatus } from '@shared/sync/status';
import type { Message } from '@shared/wording/message';
import type { LeadLabel, SealedLead } from '../leads/version';
import type { UnitHour } from '../visits/unit-hours';

/** It resolves once all of it would survive a power cut. After a failure, the same is offered again. */
type Take<What> = (what: What) => Promise<Result<unknown, Message>>;

export interface HeardLabel {
  label: LeadLabel;
  /** `at-start` is for all that was on the disk when the engine first looked. */
  origin: 'at-start' | 'this-unit' | 'fleet';
  /** No other version of this lead was heard of before. */
  isNew: boolean;
}

export interface SyncState {
  /** Versions and erasures that the server is not known to have. */
  waiting: number;
  /** When this unit last had all that the server had, by its own clock. */
  syncedAt?: string;
  /** Why the latest round failed. With neither this nor `isLive`, the first is still under way. */
  failure?: Message;
  /** The server answered in the latest round, even if this unit's disk then failed it. */
  isLive: boolean;
  clockWarning?: Message;
  /** One for each reason. */
  skipped: Message[];
  /** Another unit keeps writing this one's status, as the clone of a whole disk does. */
  hasTwin: boolean;
}

export interface SyncHost {
  /** `LeadStore.put`. */
  storeVersions: Take<SealedLead[]>;
  /** They must be in the journal when it resolves. */
  takeErasures: Take<{ erased: Erased[]; mentions: Mention[] }>;
  takeHours: Take<UnitHour[]>;

  /** Of other units. Each one's latest is heard again at every start. One that `isFresh` was written just now. */
  hearStatus?: (status: UnitStatus, isFresh: boolean) => void;
  /** Each version's label once, whether it was made here or received. */
  hearLabels?: (labels: HeardLabel[]) => void;
  /** Each erased lead's id once, whether it was erased here or elsewhere. */
  hearErased?: (ids: string[]) => void;
  hearState?: (state: SyncState) => void;
  /** For the log: what `sync-interrupted` stands for. */
  hearError?: (error: unknown) => void;
}
