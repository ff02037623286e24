import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { app, session } from 'electron';
import { terminal } from '../cli/terminal';
import type { Surroundings } from '../desk/books';
import { createHandlers } from '../ipc/handlers';
import { openServices } from '../services';
import type { DataFolder } from '../storage/data-folder';
import { registerAppScheme, serveApp } from './app-protocol';
import { confinePages } from './confinement';
import { DeskProcess } from './desk-process';
import { electronDesktop } from './electron-desktop';
import { lockFolder, onSecondLaunch } from './folder-lock';
import { exitWith } from './headless';
import { answerWindows } from './ipc-bridge';
import { KioskMode } from './kiosk-mode';
import { openLog } from './log';
import { quitAfterWrites } from './quitting';
import { keepAlive } from './watchdog';
import { Windows } from './windows';

/** Lock, policies, services, windows, in that order. Resolves once the visitor's window is open. */
export async function runApp(folder: DataFolder, isKiosk: boolean, devServer?: URL): Promise<void> {
  if (!lockFolder(folder, isKiosk ? 'kiosk' : 'window')) {
    terminal.warn(`Vitrine is already running on ${folder.root}. Its window was brought to the front.`);
    await exitWith(0);
    return;
  }
  const log = openLog(folder);
  log.info(`Vitrine ${app.getVersion()} started ${isKiosk ? 'in kiosk mode' : 'in a window'}`);

  registerAppScheme();
  confinePages();

  const connectDesk = (surroundings: () => Surroundings): DeskProcess =>
    new DeskProcess({
      root: folder.root,
      surroundings,
      isInUse: () => windows.isStaffUnlocked,
      onProgress() {
        windows.announce('desk.progressed');
        windows.noteStaffActivity();
      },
    });
  const [services] = await Promise.all([
    openServices(folder, join(app.getAppPath(), 'resources'), connectDesk),
    app.whenReady(),
  ]);

  // This session lives in memory, so Chromium keeps nothing that a visitor typed.
  const pageSession = session.fromPartition('pages');
  serveApp(pageSession, {
    pages: join(app.getAppPath(), 'out/renderer'),
    uploads: services.uploads,
    devServer,
  });

  const kiosk = new KioskMode(isKiosk, services.settings.values['kiosk.display'], log);
  const windows = new Windows(pageSession, kiosk, () => services.settings.values['staff.lockSeconds']);
  const desktop = electronDesktop(windows, kiosk, log);
  answerWindows(windows, createHandlers(services, desktop), log);

  const visitor = windows.show('visitor').on('closed', () => app.quit());
  kiosk.hold(visitor, () => windows.isAttended);
  keepAlive(visitor.webContents, () => windows.startAfresh(), log);
  quitAfterWrites(services, log);
  onSecondLaunch((wantsKiosk) => {
    windows.show('visitor');
    if (wantsKiosk) desktop.switchKiosk(true);
  });

  await folder.removeLeftovers();
  if (existsSync(folder.path('leads'))) services.backupSchedule.start();
}
