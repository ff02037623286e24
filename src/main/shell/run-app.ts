import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { app, session } from 'electron';
import { describeProblem } from '@shared/data-problems';
import type { Launch } from '../cli/command-line';
import { terminal } from '../cli/terminal';
import type { Press } from '../content/printed-pdfs';
import type { Surroundings } from '../desk/books';
import { createHandlers } from '../ipc/handlers';
import { removeStaleUploads } from '../packs/stale-uploads';
import { Presenter } from '../presenting/presenter';
import { openServices } from '../services';
import type { DataFolder } from '../storage/data-folder';
import { registerAppScheme, serveApp } from './app-protocol';
import { askedTour, checkAskedTour } from './asked-tour';
import { confinePages } from './confinement';
import { DeskProcess } from './desk-process';
import { electronDesktop } from './electron-desktop';
import { lockFolder, onSecondLaunch } from './folder-lock';
import { exitWith } from './headless';
import { answerWindows } from './ipc-bridge';
import { KioskMode } from './kiosk-mode';
import { openLog } from './log';
import { printAheadWhenQuiet } from './print-ahead';
import { quitAfterWrites } from './quitting';
import { StageWindows } from './stage-windows';
import { keepAlive } from './watchdog';
import { Windows } from './windows';

const staleUploadsDelayMs = 30_000;

/** Lock, policies, services, windows, in that order. Resolves once the visitor's window is open. */
export async function runApp(
  folder: DataFolder,
  { kiosk: isKiosk, present }: Launch,
  devServer?: URL,
): Promise<void> {
  const resources = join(app.getAppPath(), 'resources');
  if (!lockFolder(folder, { kiosk: isKiosk, present })) {
    if (present !== undefined) await checkAskedTour(present, folder, resources);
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
  const press: Press = {
    version: app.getVersion(),
    print: (document) => desktop.print({ document }),
    report: (problem) => log.error(problem),
  };
  const [services] = await Promise.all([
    openServices(folder, resources, connectDesk, press),
    app.whenReady(),
  ]);
  for (const problem of services.settings.problems) log.warn(describeProblem(problem));
  const recovered = await services.look.recover();
  if (!recovered.ok) log.error(`An unfinished import is not yet rolled back on disk: ${recovered.error}`);

  // This session lives in memory, so Chromium keeps nothing that a visitor typed.
  const pageSession = session.fromPartition('pages');
  serveApp(pageSession, {
    pages: join(app.getAppPath(), 'out/renderer'),
    uploads: services.uploads,
    pdfs: services.pdfs,
    devServer,
  });

  const kiosk = new KioskMode(isKiosk, () => services.settings.values['kiosk.display'], log);
  const windows = new Windows(pageSession, kiosk, () => services.settings.values['staff.lockSeconds']);
  const desktop = electronDesktop(folder, windows, kiosk, log, printAheadWhenQuiet(services.pdfs));
  const stage = new StageWindows(windows, kiosk, log);
  const presenter = new Presenter(services, stage);
  stage.onClosed = () => presenter.end();
  answerWindows(windows, createHandlers(services, desktop, presenter), log);

  if (present !== undefined) presenter.start(askedTour(present, services));
  const visitor = windows.show('visitor').on('closed', () => app.quit());
  kiosk.hold(visitor, () => windows.isAttended);
  keepAlive(visitor.webContents, () => windows.startAfresh(), log);
  quitAfterWrites(services, log);
  onSecondLaunch((launch) => {
    if (launch.kiosk) desktop.switchKiosk(true);
    const tour = launch.present === undefined ? undefined : services.tours.find(launch.present);
    if (tour) presenter.start(tour.id);
    if (presenter.talk) stage.focus();
    else windows.show('visitor');
  });

  removeStaleUploads(services, () => pause(staleUploadsDelayMs)).catch((error: unknown) =>
    log.warn(`Stale uploads were not removed: ${String(error)}`),
  );
  await folder.removeLeftovers();
  if (existsSync(folder.path('leads'))) services.backupSchedule.start();
}
