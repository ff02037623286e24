import { join } from 'node:path';
import { app, dialog, powerMonitor, shell } from 'electron';
import type { Desktop } from '../ipc/desktop';
import type { KioskMode } from './kiosk-mode';
import type { Windows } from './windows';

export function electronDesktop(windows: Windows, kiosk: KioskMode, log: Desktop['log']): Desktop {
  return {
    log,
    get isKiosk() {
      return kiosk.isOn;
    },
    announce: (announcement) => windows.announce(announcement),
    openStaffWindow: () => void windows.show('staff'),
    closeStaffWindow: () => windows.get('staff')?.close(),
    startAfresh: () => windows.startAfresh(),
    openInBrowser: (url) => shell.openExternal(url),
    quit: () => app.quit(),

    switchKiosk(isOn) {
      kiosk.switch(isOn);
      windows.startAfresh();
    },

    async askWhereToSave(over, suggestedName) {
      // No page sees a touch in a system dialog, so the system is asked whether someone is still there.
      const presence = setInterval(() => {
        if (powerMonitor.getSystemIdleTime() < 2) windows.announce('staff.active');
      }, 1000);
      try {
        const { canceled, filePath } = await dialog.showSaveDialog(windows.show(over), {
          defaultPath: join(app.getPath('downloads'), suggestedName),
          properties: ['createDirectory', 'showOverwriteConfirmation'],
        });
        return canceled ? undefined : filePath;
      } finally {
        clearInterval(presence);
      }
    },
  };
}
