import { app } from 'electron';
import type { WriteQueue } from '../storage/write-queue';

/** However the app is asked to stop, a write that has begun ends first. */
export function quitAfterWrites(queue: WriteQueue): void {
  app.on('window-all-closed', () => app.quit());
  app.once('will-quit', (event) => {
    event.preventDefault();
    void queue.drained().then(() => app.exit(0));
  });
}
