import type { Saved } from '@shared/data-problems';
import type { Result } from '@shared/result';
import type { Message, OnProgress } from '@shared/wording/message';
import type { SealKey } from '../keys/seal-file';
import type { LeadRepository } from '../leads/repository';
import { sealTo } from '../sealing/seal-to';
import { takeHours } from '../visits/merged-visits';
import type { UnitHour } from '../visits/unit-hours';

/** What a fleet asks of the repository. None of it needs the passphrase, or makes a request. */
export class FleetService {
  constructor(private readonly repository: LeadRepository) {}

  async countToShare(): Promise<number> {
    return (await this.repository.current()).leads.ids.size;
  }

  takeFleetKey(key: SealKey, onProgress: OnProgress): Promise<Result<undefined, Message>> {
    return sealTo(this.repository, key, onProgress);
  }

  /** In its turn, since an import writes the same file. It reads no lead. */
  takeFleetHours(hours: UnitHour[]): Promise<Saved> {
    return this.repository.turns.run(() => takeHours(this.repository.folder, hours));
  }
}
