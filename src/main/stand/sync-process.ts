import { setTimeout as pause } from 'node:timers/promises';
import type { UnitFacts } from '@shared/sync/status';
import { WorkerClient, type WorkerLauncher } from '../worker/client';
import type { SyncContext, SyncOwner, SyncServices } from './sync-service';

/** Beyond the last round's own limit, for a process that no longer answers. */
const stopMs = 3000;

/** One life of the sync process. */
export class SyncProcess {
  readonly call: SyncServices;
  /** However it came to its end. */
  readonly ended: Promise<void>;
  readonly #kill: () => void;

  constructor(start: WorkerLauncher['start'], context: () => SyncContext, owner: SyncOwner) {
    const child = start();
    const client = new WorkerClient<SyncServices>(
      { start: () => child, isInUse: () => true },
      context,
      owner,
    );
    this.call = client.call;
    this.#kill = () => child.kill();
    this.ended = new Promise((resolve) =>
      child.on('exit', () => {
        client.isClosed = true;
        resolve();
      }),
    );
  }

  /** With `lastWord`, it first tries briefly to send that, and all that waits. */
  async end(lastWord?: UnitFacts): Promise<void> {
    const atMost = (step: Promise<void>) => Promise.race([step, pause(stopMs, undefined, { ref: false })]);
    if (lastWord) await atMost(this.call.sync.stop(lastWord).catch(() => undefined));
    this.#kill();
    await atMost(this.ended);
  }
}
