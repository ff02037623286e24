import { join } from 'node:path';
import { app, dialog, powerMonitor, shell, type BrowserWindow, type OpenDialogOptions } from 'electron';
import { startAtBoot, type StartAtBoot } from '../../autostart/start-at-boot';
import type { Desktop } from '../../ipc/desktop';
import { filtersFor, withExtensionOf } from '../../ipc/destination';
import type { Services } from '../../ipc/services';
import type { DataFolder } from '../../storage/data-folder';
import type { KioskMode } from '../kiosk/kiosk-mode';
import { pdfOptions, Printer, printOnPaper } from '../print/printer';
import { canPlaceWindows, describeDisplays, numberDisplays } from '../windows/displays';
import type { Windows } from '../windows/windows';
import { startSyncProcess } from '../worker-process';
import { quitAfterWipe } from './after-wipe';
import { restartAsKiosk } from './main-process';

/** No page sees a touch in a system dialog. Not every system reports idleness truly, so patience has an end. */
const dialogPatience = { idleSeconds: 30, resets: 5 };

/** For this program and this data folder. */
export function startAtBootOf(folder: DataFolder, caller: 'app' | 'command'): StartAtBoot {
  // Chromium has no sandbox for root. An app that had to be opened without one would not start with it either.
  const lacksSandbox =
    process.getuid?.() === 0 || (caller === 'app' && app.commandLine.hasSwitch('no-sandbox'));
  return startAtBoot({
    program: app.isPackaged ? [process.execPath] : [process.execPath, app.getAppPath()],
    dataFolder: folder.root,
    isSandboxed: !lacksSandbox,
  });
}

export function electronDesktop(
  { folder, worker }: Services,
  windows: Windows,
  kiosk: KioskMode,
  log: Desktop['log'],
  onSiteChanged: () => void,
): Desktop {
  const printer = new Printer(windows, worker);
  let openDialogs = 0;
  let isStaffPicking = false;
  let resetsPutOff = 0;
  /** The question ends with the window that shows it. */
  let askingWindow: BrowserWindow | undefined;

  function whileOpen<Answer>(shown: Promise<Answer>): Promise<Answer> {
    openDialogs += 1;
    return shown.finally(() => (openDialogs -= 1));
  }

  /** A file's name may be a person's, and Windows would keep it among its recent files. */
  const unlisted = () => (folder.codec.access === 'plain' ? [] : (['dontAddToRecent'] as const));

  async function askToOpen({ properties = [], ...rest }: OpenDialogOptions): Promise<string[]> {
    const options = { ...rest, properties: [...properties, ...unlisted()] };
    const { canceled, filePaths } = await whileOpen(dialog.showOpenDialog(windows.show('staff'), options));
    return canceled ? [] : filePaths;
  }

  return {
    log,
    get isKiosk() {
      return kiosk.isOn;
    },
    startAtBoot: startAtBootOf(folder, 'app'),
    displays: describeDisplays,
    canPlaceWindows: canPlaceWindows(),
    numberDisplays,
    announce(announcement, ...data) {
      if (announcement === 'site.changed') {
        onSiteChanged();
        kiosk.followDisplay();
        // A new lock time must run even if staff walk away now.
        windows.noteStaffActivity();
      }
      windows.announce(announcement, ...data);
    },
    openStaffWindow: () => void windows.show('staff'),
    openGuide: () => void windows.openGuide(),
    closeStaffWindow: () => windows.get('staff')?.close(),
    openInBrowser: (url) => shell.openExternal(url),
    quit: () => app.quit(),
    quitAfterWipe: () => quitAfterWipe(folder, windows.get('staff')),
    get isAskingToQuit() {
      return askingWindow?.isDestroyed() === false;
    },
    set isAskingToQuit(isAsking) {
      askingWindow = isAsking ? windows.show('staff') : undefined;
      if (isAsking) windows.announce('quit.asked');
    },

    noteStaffActivity: () => windows.noteStaffActivity(),
    noteStaffPicker: (isOpen) => void (isStaffPicking = isOpen),

    startAfresh(isPickerOpen) {
      if (!kiosk.isOn || (openDialogs === 0 && !isPickerOpen && !isStaffPicking)) {
        resetsPutOff = 0;
        windows.startAfresh();
      } else if (
        powerMonitor.getSystemIdleTime() >= dialogPatience.idleSeconds ||
        ++resetsPutOff > dialogPatience.resets
      ) {
        // Electron cannot close a system dialog, which would let the next visitor browse the disk.
        log.warn('A file dialog was left open. Restarting to close it');
        restartAsKiosk();
      }
    },

    fillScreenWithStaff(isOn) {
      if (!kiosk.isOn) windows.get('staff')?.setFullScreen(isOn);
    },

    switchKiosk(isOn) {
      if (isOn === kiosk.isOn) return;
      kiosk.switch(isOn);
      windows.startAfresh();
    },

    async askWhereToSave(over, suggestedName) {
      const { canceled, filePath } = await whileOpen(
        dialog.showSaveDialog(windows.show(over), {
          defaultPath: join(app.getPath('downloads'), suggestedName),
          filters: filtersFor(suggestedName),
          properties: ['createDirectory', 'showOverwriteConfirmation', ...unlisted()],
        }),
      );
      return canceled ? undefined : withExtensionOf(suggestedName, filePath);
    },

    askWhatToOpen: (kind) =>
      askToOpen({
        filters: [kind, { name: 'All files', extensions: ['*'] }],
        properties: ['openFile', 'multiSelections'],
      }),

    askForFolder: async () => (await askToOpen({ properties: ['openDirectory', 'createDirectory'] }))[0],

    printWindow: (role) => windows.show(role).webContents.printToPDF(pdfOptions),
    printOnPaper: (role) => whileOpen(printOnPaper(windows.show(role))),
    print: (job) => printer.print(job),
    startSyncProcess,
  };
}
