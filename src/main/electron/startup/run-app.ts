import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { app, type BrowserWindow } from 'electron';
import { describeProblem } from '@shared/wording/describe';
import type { Launch } from '../../cli/launch';
import type { PdfPrinter } from '../../content/printed-pdfs';
import { captureService } from '../../ipc/capture-handlers';
import type { Desktop } from '../../ipc/desktop';
import { createHandlers } from '../../ipc/handlers';
import { openServices, type Services } from '../../ipc/services';
import { LazySync } from '../../ipc/sync-handlers';
import { removeStaleUploads } from '../../packs/stale-uploads';
import type { DataFolder } from '../../storage/data-folder';
import { Presenter } from '../../tours/presenter';
import { KioskMode } from '../kiosk/kiosk-mode';
import { StageWindows } from '../kiosk/stage-windows';
import { closeWhenDead, keepAlive } from '../kiosk/watchdog';
import { openLog } from '../log';
import { resources } from '../paths';
import { printAheadWhenQuiet } from '../print/printer';
import { serveApp } from '../security/app-protocol';
import { permitCamera } from '../security/camera-permission';
import { pageOf, pageSession } from '../windows/page-window';
import { Windows } from '../windows/windows';
import { startWorker } from '../worker-process';
import { askBeforeClosing } from './closing';
import { electronDesktop } from './desktop';
import { answerWindows } from './ipc-bridge';
import { askedTour, obeyLaterLaunches } from './launches';
import { beforeSessionEnds } from './session-end';

const staleUploadsDelayMs = 30_000;

/** Sync starts once the first screen has had the processor to itself, and also if that screen never comes. */
const syncDelayMs = { afterLoad: 1000, atMost: 10_000 };

interface Running {
  services: Services;
  presenter: Presenter;
  sync: LazySync;
  obey: (laterLaunch: Launch) => void;
}

export async function runApp(folder: DataFolder, launch: Launch, devServer?: URL): Promise<void> {
  const log = openLog(folder);
  log.info(`Vitrine ${app.getVersion()} started ${launch.kiosk ? 'in kiosk mode' : 'in a window'}`);

  const running = start(folder, launch, log, devServer);
  obeyLaterLaunches(running);

  const { services, presenter, sync } = await running;
  quitAfterWrites(services, presenter, sync, log);
  await startHousekeeping(services, log);
}

/** Opens the services, then ties the windows to them and shows the first. */
async function start(
  folder: DataFolder,
  launch: Launch,
  log: Desktop['log'],
  devServer?: URL,
): Promise<Running> {
  const launcher = { start: startWorker, isInUse: (): boolean => windows.isStaffUnlocked };
  const printer: PdfPrinter = {
    version: app.getVersion(),
    print: (job) => desktop.print(job),
    report: (problem) => log.error(problem),
  };
  const services = await openServices(folder, resources, launcher, printer).catch((error: unknown) => {
    // At boot there is no terminal to read it on.
    log.error(`Vitrine could not start. ${String(error)}`);
    throw error;
  });
  for (const problem of services.settings.problems) log.warn(describeProblem(problem));
  const recovered = await services.packs.recover();
  if (!recovered.ok)
    log.error(`An unfinished import is not yet rolled back on disk: ${recovered.error.code}`);

  const kiosk = new KioskMode(launch.kiosk, () => services.settings.values['kiosk.display'], log);
  const windows = new Windows(kiosk, () => services.settings.values['staff.lockSeconds']);
  const desktop = electronDesktop(services, windows, kiosk, log, printAheadWhenQuiet(services.pdfs));
  const stage = new StageWindows(windows, kiosk, log);
  const presenter = new Presenter(services, stage);
  stage.onClosed = () => presenter.end();
  const sync = new LazySync(services, desktop, presenter);
  answerWindows(windows, createHandlers(services, desktop, presenter, sync), services.folder.codec, log);
  serveApp(pageSession(), { pages: join(app.getAppPath(), 'out/renderer'), files: services, devServer });
  permitCamera(pageSession(), (contents) => {
    const role = windows.callerOf(contents)?.role;
    return services.settings.values['scanner.camera'] && role !== undefined && role !== 'print';
  });

  const asked = launch.present === undefined ? undefined : askedTour(launch.present, services);
  if (asked) presenter.start(asked);
  const visitor = windows.show('visitor').on('closed', () => app.quit());
  if (services.fleet.isJoined) void afterFirstScreen(visitor).then(() => sync.running());
  askBeforeClosing(visitor, presenter.captures, desktop);
  kiosk.hold(visitor, windows);
  // In a window, staff may be at work beside the site.
  const recover = () => (kiosk.isOn ? windows.startAfresh() : windows.reload('visitor'));
  keepAlive(visitor.webContents, pageOf('visitor'), recover, log);
  windows.onStaffOpened = (staff) => closeWhenDead(staff, pageOf('staff'), log);

  function obey(later: Launch): void {
    if (later.kiosk) desktop.switchKiosk(true);
    const tour = later.present === undefined ? undefined : services.tours.find(later.present);
    if (tour) {
      // Nobody has given a PIN.
      presenter.startShift();
      presenter.start(tour.id);
    }
    if (presenter.running) stage.focus();
    else windows.show('visitor');
  }
  return { services, presenter, sync, obey };
}

function afterFirstScreen({ webContents }: BrowserWindow): Promise<void> {
  return new Promise((resolve) => {
    webContents.once('did-finish-load', () => setTimeout(resolve, syncDelayMs.afterLoad));
    setTimeout(resolve, syncDelayMs.atMost);
  });
}

/** However the app is asked to stop, SIGTERM included, unsaved leads are kept and a write that has begun ends first. */
function quitAfterWrites(
  services: Services,
  presenter: Presenter,
  sync: LazySync,
  log: Desktop['log'],
): void {
  const { folder, visits, worker, backupSchedule, videoBackup } = services;
  async function finish(): Promise<void> {
    await captureService(presenter, services, log).keepUnfinished();
    await visits.save();
    await sync.end();
    await folder.queue.drained();
    await videoBackup.end();
    await worker.drained();
    await backupSchedule.finish();
    log.info('Vitrine stopped');
  }

  let finishing: Promise<void> | undefined;
  const stop = () => void (finishing ??= finish().finally(() => app.exit(0)));
  beforeSessionEnds(stop);
  app.once('will-quit', (event) => {
    event.preventDefault();
    stop();
  });
}

async function startHousekeeping(services: Services, log: Desktop['log']): Promise<void> {
  removeStaleUploads(services, () => pause(staleUploadsDelayMs)).catch((error: unknown) =>
    log.warn(`Stale uploads were not removed: ${String(error)}`),
  );
  await services.folder.removeLeftovers();
  const worthBackingUp = ['leads', 'backups', 'overlay', 'tours', 'uploads'] as const;
  const hasMirror = services.settings.values['backup.mirror'] !== '';
  if (hasMirror || worthBackingUp.some((name) => existsSync(services.folder.path(name))))
    services.backupSchedule.start();
}
