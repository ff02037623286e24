import { app } from 'electron';
import type { Desktop } from '../ipc/desktop';
import type { Services } from '../services';

/** However the app is asked to stop, SIGTERM included, a write that has begun ends first. */
export function quitAfterWrites({ folder, visits }: Services, log: Desktop['log']): void {
  async function finish(): Promise<void> {
    await visits.save();
    await folder.queue.drained();
    log.info('Vitrine stopped');
  }

  app.once('will-quit', (event) => {
    event.preventDefault();
    void finish().finally(() => app.exit(0));
  });
}
