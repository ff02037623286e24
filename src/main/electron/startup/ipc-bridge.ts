import { ipcMain } from 'electron';
import type { Progress } from '@shared/wording/message';
import { callOptions, channels, type Channel } from '@shared/ipc/table';
import type { Desktop } from '../../ipc/desktop';
import { dispatch, type Handlers } from '../../ipc/dispatch';
import type { Codec } from '../../storage/codec';
import { appOrigin } from '../security/app-protocol';
import type { Windows } from '../windows/windows';

export function answerWindows(windows: Windows, handlers: Handlers, codec: Codec, log: Desktop['log']): void {
  for (const channel of Object.keys(channels) as Channel[]) {
    ipcMain.handle(channel, async ({ sender, senderFrame }, input: unknown, options: unknown = {}) => {
      try {
        const isOwnPage = senderFrame === sender.mainFrame && senderFrame.origin === appOrigin;
        const caller = windows.callerOf(sender);
        if (!caller || !isOwnPage) throw new Error(`${channel} is not allowed from this frame`);
        const { version, job } = callOptions.parse(options);
        function onProgress(progress: Progress): void {
          // A long job holds off the idle lock.
          windows.noteStaffActivity();
          if (!sender.isDestroyed()) sender.send('desk.progressed', { ...progress, job });
        }
        return await dispatch(handlers, channel, caller, input, {
          version,
          onProgress,
          access: codec.access,
        });
      } catch (error) {
        log.warn(String(error));
        throw error;
      }
    });
  }
}
