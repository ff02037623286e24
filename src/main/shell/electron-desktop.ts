import { join } from 'node:path';
import { app, dialog, shell } from 'electron';
import type { Desktop } from '../ipc/desktop';
import type { Windows } from './windows';

export function electronDesktop(windows: Windows, log: Desktop['log']): Desktop {
  return {
    log,
    get isKiosk() {
      return windows.isKiosk;
    },
    announce: (announcement) => windows.announce(announcement),
    openStaffWindow: () => void windows.show('staff'),
    closeStaffWindow: () => windows.get('staff')?.close(),
    openInBrowser: (url) => shell.openExternal(url),

    async askWhereToSave(over, suggestedName) {
      const { canceled, filePath } = await dialog.showSaveDialog(windows.show(over), {
        defaultPath: join(app.getPath('downloads'), suggestedName),
        properties: ['createDirectory', 'showOverwriteConfirmation'],
      });
      return canceled ? undefined : filePath;
    },
  };
}
