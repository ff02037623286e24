// Prints resources/content/documents into resources/uploads.
// `npm run pdfs -- --data-dir DIR` takes the brand from that data folder in place of the sample's.
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { onVirtualDisplay } from './lib/display.js';
import { root, run, say } from './lib/shell.js';
import { buildIfStale, prepare, sandboxFlags } from './setup/prepare.js';

const documents = join(root, 'resources/content/documents');
const uploads = join(root, 'resources/uploads');

/**
 * Lays a document out in the visitor's window, which may ask main for the brand, and prints that.
 * @param {import('@playwright/test').ElectronApplication} app
 * @param {string} json
 */
async function print(app, json) {
  const page = await app.firstWindow();
  await app.evaluate(
    // The query makes it a new page: a new hash alone would not load again.
    ({ BrowserWindow }, url) => BrowserWindow.getAllWindows()[0]?.loadURL(url),
    new URL(`/print.html?${Date.now()}#${encodeURIComponent(`{"document":${json}}`)}`, page.url()).href,
  );
  await page.locator('main[aria-busy=false]').waitFor();
  const pdf = await app.evaluate(async ({ BrowserWindow }) => {
    const bytes = await BrowserWindow.getAllWindows()[0]?.webContents.printToPDF({
      preferCSSPageSize: true,
      printBackground: true,
      generateTaggedPDF: true,
      generateDocumentOutline: true,
    });
    return bytes?.toString('base64') ?? '';
  });
  return Buffer.from(pdf, 'base64');
}

/**
 * @param {string} electron
 * @param {string} dataDir
 */
async function printAll(electron, dataDir) {
  // Imported late, because a fresh checkout has no packages until `prepare` has run.
  const { _electron } = await import('@playwright/test');
  const app = await _electron.launch({
    executablePath: electron,
    args: [root, ...sandboxFlags, '--data-dir', dataDir],
  });
  try {
    const page = await app.firstWindow();
    page.on('pageerror', (error) => console.error(error.message));
    await page.locator('h1').waitFor();
    mkdirSync(uploads, { recursive: true });
    for (const file of readdirSync(documents).filter((name) => name.endsWith('.json'))) {
      const name = `${basename(file, '.json')}.pdf`;
      const pdf = await print(app, readFileSync(join(documents, file), 'utf8'));
      writeFileSync(join(uploads, name), pdf);
      say(`${name}: ${Math.round(pdf.length / 1024)} KB`);
    }
  } finally {
    await app.close();
  }
}

const { values } = parseArgs({ options: { 'data-dir': { type: 'string' } } });
const needsDisplay = process.platform === 'linux' && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY;
const electron = await prepare({ virtualDisplay: needsDisplay });

if (needsDisplay) {
  process.exitCode = await run(onVirtualDisplay([process.execPath, ...process.argv.slice(1)]));
} else {
  await buildIfStale();
  const scratch = mkdtempSync(join(tmpdir(), 'vitrine-print-'));
  try {
    await printAll(electron, resolve(process.env.INIT_CWD ?? '.', values['data-dir'] ?? scratch));
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
