import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test as base, expect, type ElectronApplication } from '@playwright/test';
import { launchVitrine, runCommand, type LaunchOptions, type Running } from './launch';

export const staffPin = '482913';

/** One trade-show PC: a data folder, and the app and commands that run on it. */
export class Stand {
  /** For files that are not Vitrine's own: exports, downloads, pictures to upload. */
  readonly scratch = mkdtempSync(join(tmpdir(), 'vitrine-test-'));
  readonly dataDir = join(this.scratch, 'data');
  readonly #running = new Set<ElectronApplication>();

  async open(options?: LaunchOptions): Promise<Running> {
    const running = await launchVitrine(this.dataDir, options);
    this.#running.add(running.app);
    running.app.on('close', () => this.#running.delete(running.app));
    return running;
  }

  /** Opens kiosk mode, which needs a PIN to have been set. */
  async openKiosk(options?: LaunchOptions): Promise<Running> {
    await this.setPin();
    return this.open({ ...options, args: ['--kiosk', ...(options?.args ?? [])] });
  }

  command(args: string[], input?: string) {
    return runCommand([...args, '--data-dir', this.dataDir], { input });
  }

  async setPin() {
    expect(await this.command(['set-pin'], `${staffPin}\n`)).toMatchObject({ code: 0 });
  }

  async configure(values: Record<string, string | number | boolean>) {
    for (const [key, value] of Object.entries(values)) {
      expect(await this.command(['config', 'set', key, String(value)])).toMatchObject({ code: 0 });
    }
  }

  async exportedLeads() {
    const file = join(this.scratch, 'exported.json');
    expect(await this.command(['export', '--format', 'json', '--out', file])).toMatchObject({ code: 0 });
    return JSON.parse(readFileSync(file, 'utf8')).leads;
  }

  async tearDown() {
    await Promise.all([...this.#running].map((app) => app.close()));
    rmSync(this.scratch, { recursive: true, force: true, maxRetries: 5 });
  }
}

export const test = base.extend<{ stand: Stand }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  async stand({}, use) {
    const stand = new Stand();
    await use(stand);
    await stand.tearDown();
  },
});

/** Stands in for the person at the system's save dialog. With no file, they cancel. */
export async function answerSaveDialog(app: ElectronApplication, file?: string) {
  await app.evaluate(({ dialog }, filePath) => {
    dialog.showSaveDialog = async () => ({ canceled: !filePath, filePath: filePath ?? '' });
  }, file);
}
