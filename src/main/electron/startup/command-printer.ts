import { join } from 'node:path';
import { app } from 'electron';
import type { PdfPrinter } from '../../content/printed-pdfs';
import { materialPrinter } from '../../follow-up/material-printer';
import type { MaterialPrinter } from '../../follow-up/materials';
import { createHandlers } from '../../ipc/handlers';
import { openServices } from '../../ipc/services';
import type { DataFolder } from '../../storage/data-folder';
import { Presenter } from '../../tours/presenter';
import { KioskMode } from '../kiosk/kiosk-mode';
import { StageWindows } from '../kiosk/stage-windows';
import { openLog } from '../log';
import { resources } from '../paths';
import { serveApp } from '../security/app-protocol';
import { pageSession } from '../windows/page-window';
import { Windows } from '../windows/windows';
import { startWorker } from '../worker-process';
import { electronDesktop } from './desktop';
import { answerWindows } from './ipc-bridge';

/** The app's own print window, with its protocol and its IPC table, in a process that shows nothing. */
export async function openCommandPrinter(folder: DataFolder): Promise<MaterialPrinter> {
  await app.whenReady();
  // Electron would quit as the first print window closes.
  app.on('window-all-closed', () => undefined);

  const log = openLog(folder);
  const printer: PdfPrinter = {
    version: app.getVersion(),
    print: (job) => desktop.print(job),
    report: (problem) => log.error(problem),
  };
  const services = await openServices(
    folder,
    resources,
    { start: startWorker, isInUse: () => false },
    printer,
  );
  const kiosk = new KioskMode(false, () => 0, log);
  const windows = new Windows(kiosk, () => 0);
  const desktop = electronDesktop(services, windows, kiosk, log, () => undefined);
  const presenter = new Presenter(services, new StageWindows(windows, kiosk, log));
  answerWindows(windows, createHandlers(services, desktop, presenter), services.folder.codec, log);
  serveApp(pageSession(), { pages: join(app.getAppPath(), 'out/renderer'), files: services });
  return materialPrinter(services, desktop);
}
