import { app, type BrowserWindow, type PrintToPDFOptions } from 'electron';
import type { PrintJob } from '@shared/printing/print-job';
import { fail, ok } from '@shared/result';
import type { PrintedPdfs } from '../../content/printed-pdfs';
import type { Desktop } from '../../ipc/desktop';
import type { Services } from '../../ipc/services';
import { WriteQueue } from '../../storage/durable-write';
import type { Windows } from '../windows/windows';

export const pdfOptions: PrintToPDFOptions = {
  preferCSSPageSize: true,
  printBackground: true,
  generateTaggedPDF: true,
  generateDocumentOutline: true,
};

/** Through the system's print dialog. Success means that the system took the job. */
export function printOnPaper({ webContents }: BrowserWindow): ReturnType<Desktop['printOnPaper']> {
  return new Promise((resolve) => {
    webContents.print({}, (isSent, reason) =>
      resolve(isSent ? ok() : fail(/cancel/i.test(reason) ? 'cancelled' : 'not-printed')),
    );
  });
}

const patienceMs = 120_000;

/** Between two attachments a draft is written, which takes far less. */
const lingerMs = 3000;

/** A page grows with each print, and Chromium ignores a page that changes its address 200 times in ten seconds. */
const printsPerWindow = 50;

const untilLaidOut = `new Promise((resolve, reject) => {
  onerror = (message) => reject(new Error(message));
  (function check() {
    if (document.querySelector('[data-failed]')) return reject(new Error('The page to print failed'));
    for (const image of document.images) image.loading = 'eager';
    const hasPictures = [...document.images].every((image) => image.complete);
    if (hasPictures && document.querySelector('main[aria-busy=false]')) resolve();
    else setTimeout(check, 10);
  })();
})`;

const addressOf = (job: PrintJob) => `#${encodeURIComponent(JSON.stringify(job))}`;

/** The page has heard first, and has cleared the job before. */
const turnTo = (job: PrintJob) => `new Promise((resolve) => {
  if (location.hash === new URL(${JSON.stringify(addressOf(job))}, location).hash) return resolve();
  onhashchange = resolve;
  location.replace(${JSON.stringify(addressOf(job))});
}).then(() => ${untilLaidOut})`;

/** Prints the window once `script` has settled there. */
async function printAfter(script: string, window: BrowserWindow): Promise<Uint8Array> {
  const { webContents } = window;
  const { promise: broken, reject } = Promise.withResolvers<never>();
  const timer = setTimeout(reject, patienceMs, new Error('The page to print was never ready'));
  const onCrash = () => reject(new Error('The page to print crashed'));
  const onClosed = () => reject(new Error('The page to print was closed'));
  webContents.once('render-process-gone', onCrash);
  window.once('closed', onClosed);
  try {
    const printing = webContents.executeJavaScript(script).then(() => webContents.printToPDF(pdfOptions));
    return await Promise.race([printing, broken]);
  } finally {
    clearTimeout(timer);
    webContents.off('render-process-gone', onCrash);
    window.off('closed', onClosed);
  }
}

function close(window: BrowserWindow | undefined): void {
  if (window && !window.isDestroyed()) window.destroy();
}

/** Lays each job out in a window that is never shown, and prints that. */
export class Printer {
  /** Apart, because a handout may be waiting for a document that it shows a page of, and so may a visitor. */
  readonly #turns = { documents: new WriteQueue(), handouts: new WriteQueue(), leaflets: new WriteQueue() };
  /** Pages and reports come by the hundred, and opening a window takes longer than printing one. */
  #kept?: { window: BrowserWindow; prints: number; closing: NodeJS.Timeout };

  constructor(
    private readonly windows: Windows,
    private readonly worker: Services['worker'],
  ) {}

  async print(job: PrintJob): Promise<Uint8Array> {
    const pdf = await this.#inTurn(job);
    return job.language === 'ar' ? this.worker.call.pdfs.withSelectableArabic(pdf) : pdf;
  }

  #inTurn(job: PrintJob): Promise<Uint8Array> {
    const { documents, handouts, leaflets } = this.#turns;
    if ('page' in job || 'report' in job) return leaflets.run(() => this.#inKeptWindow(job));
    return ('handout' in job ? handouts : documents).run(() => this.#inOwnWindow(job));
  }

  #open(job: PrintJob): BrowserWindow {
    // A right-to-left sheet leaves a hairline of the window's own colour at the paper's edge.
    const paper = !('handout' in job) && { backgroundColor: '#ffffff' };
    return this.windows.create('print', { show: false, width: 1920, height: 1080, ...paper }, addressOf(job));
  }

  #inOwnWindow(job: PrintJob): Promise<Uint8Array> {
    const window = this.#open(job);
    return printAfter(untilLaidOut, window).finally(() => close(window));
  }

  /** A window in which a print has failed is not used again. */
  async #inKeptWindow(job: PrintJob): Promise<Uint8Array> {
    const kept = this.#kept;
    clearTimeout(kept?.closing);
    const isUsable =
      kept &&
      kept.prints < printsPerWindow &&
      !kept.window.isDestroyed() &&
      !kept.window.webContents.isCrashed();
    const { window, prints } = isUsable ? kept : { window: this.#open(job), prints: 0 };
    if (!isUsable) close(kept?.window);
    try {
      const pdf = await printAfter(isUsable ? turnTo(job) : untilLaidOut, window);
      this.#kept = { window, prints: prints + 1, closing: setTimeout(close, lingerMs, window) };
      return pdf;
    } catch (error) {
      close(window);
      throw error;
    }
  }
}

/** Long enough for the first screen to settle, and for an admin to go on typing. */
const quietMs = 10_000;

/** Prints stale PDFs once all is quiet. Returns what to call after each change. */
export function printAheadWhenQuiet(pdfs: PrintedPdfs): () => void {
  const timer = setTimeout(() => void pdfs.printAhead(), quietMs);
  app.once('before-quit', () => clearTimeout(timer));
  return () => {
    pdfs.noteChange();
    timer.refresh();
  };
}
