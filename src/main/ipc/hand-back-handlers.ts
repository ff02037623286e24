import type { CopyCheck, WipeReceipt } from '@shared/desk/hand-back';
import { fail, ok, type Result } from '@shared/result';
import type { Message, OnProgress } from '@shared/wording/message';
import { storedNames } from '../storage/data-folder';
import type { Presenter } from '../tours/presenter';
import type { Desktop } from './desktop';
import type { Handlers } from './dispatch';
import type { Services } from './services';
import type { LazySync } from './sync-handlers';

export function handBackHandlers(
  { folder, keyring, worker, videoBackup }: Services,
  desktop: Desktop,
  { captures }: Presenter,
  sync: LazySync,
): Handlers<'handBack'> {
  async function check(onProgress: OnProgress): Promise<CopyCheck> {
    const found = await worker.call.handBack.check(onProgress);
    const { length: count } = captures.unsaved;
    return count > 0
      ? { ...found, obstacles: [{ code: 'wipe-forms-unsaved', count }, ...found.obstacles] }
      : found;
  }

  /** The folder is closed. So a lead is either on the disk for the check to find, or its visitor is told of a failure. */
  async function checkAndWipe(onProgress: OnProgress): Promise<Result<WipeReceipt, Message>> {
    const { wipe } = await import('../wipe/wipe');
    await sync.loaded?.pause();
    await folder.queue.drained();
    await videoBackup.interrupt();
    const checking = check(onProgress);
    worker.isClosed = true;
    const [{ missing, obstacles, leftBehind }] = await Promise.all([checking, worker.drained()]);
    if (missing > 0) return fail({ code: 'leads-not-copied', count: missing });
    if (obstacles[0]) return fail(obstacles[0]);

    onProgress({ step: 'removing-files' });
    // In the queue, which a quit waits for.
    const wiped = await folder.queue.run(() => wipe(folder, desktop.startAtBoot, [storedNames.profile]));
    return wiped.ok ? ok({ ...wiped.value, leftBehind: [...wiped.value.leftBehind, ...leftBehind] }) : wiped;
  }

  /** The worker holds the keys too, and every lead. */
  function finish(): void {
    keyring.drop();
    worker.end();
    desktop.quitAfterWipe();
  }

  return {
    'handBack.check': (_input, _caller, onProgress) => check(onProgress),

    async 'handBack.wipe'(_input, _caller, onProgress) {
      if (folder.isClosed) return fail('wipe-under-way');
      folder.isClosed = true;
      let wiped: Result<WipeReceipt, Message> | undefined;
      try {
        return (wiped = await checkAndWipe(onProgress));
      } finally {
        if (wiped?.ok) finish();
        else {
          folder.isClosed = worker.isClosed = false;
          await sync.running();
        }
      }
    },
  };
}
