import { setTimeout as pause } from 'node:timers/promises';

/** The first call runs `job` at once. However many come while it runs or rests, one more run serves them all. */
export function coalesced(job: () => unknown, restMs: number): () => void {
  let [asked, isBusy] = [0, false];

  async function serve(): Promise<void> {
    isBusy = true;
    try {
      for (let served = 0; served !== asked;) {
        served = asked;
        await job();
        await pause(restMs, undefined, { ref: false });
      }
    } finally {
      isBusy = false;
    }
  }

  return () => {
    asked += 1;
    if (!isBusy) void serve();
  };
}
