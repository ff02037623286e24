import { join } from 'node:path';
import { expect, type ElectronApplication, type Page } from '@playwright/test';
import { storeLeads } from '../support/desk-window';
import { huntSize, huntTimeoutMs } from '../support/hunt';
import { field } from '../support/journeys';
import { sampleLead } from '../support/leads';
import { Monkey, type Move } from '../support/monkey';
import { bundledTourIds, handOverLaunch, windowsShown } from '../support/stage';
import { answerSaveDialog, staffPin, test, type Stand } from '../support/stand';
import { plugProjector, startTwoDisplays, unplugProjector } from '../support/two-displays';

test.describe.configure({ timeout: huntTimeoutMs });

/** Small screens draw sooner, and bring the compact layouts too. */
test.use({ screenSize: '1280x800' });

const pagesOf = (app: ElectronApplication, ...roles: string[]) =>
  app
    .windows()
    .filter((page) => !page.isClosed() && roles.some((role) => page.url().includes(`/${role}.html`)));

/** Whatever a monkey presses, it must reach nothing outside its own folder, and meet no system dialog. */
async function confine(app: ElectronApplication, { scratch }: Stand) {
  await answerSaveDialog(app, join(scratch, 'saved'));
  await app.evaluate(({ dialog, ipcMain, shell }) => {
    dialog.showOpenDialog = async () => ({ canceled: true, filePaths: [] });
    shell.openExternal = async () => undefined;
    const answers = {
      'desk.drives': [],
      'packs.onDrives': [],
      'sync.onDrives': [],
      'sync.create': { ok: false, error: { code: 'fleet-no-answer' } },
      'quit.request': undefined,
      'handBack.wipe': { ok: false, error: { code: 'locked' } },
      'sealing.printRecoveryKey': undefined,
      'setup.setBoot': undefined,
    };
    for (const [channel, value] of Object.entries(answers)) {
      ipcMain.removeHandler(channel);
      ipcMain.handle(channel, () => ({ ok: true, value }));
    }
  });
}

test('a monkey at the kiosk always has a usable screen', async ({ stand }) => {
  await stand.setPin();
  const { app, page } = await stand.open({ args: ['--kiosk'], size: 'screen' });
  await confine(app, stand);

  const search: Move = async (monkey) => {
    // The key does nothing on the attract loop, or behind a dialog.
    if (!(await page.locator('[aria-keyshortcuts="Control+K"]:not([inert] *)').count())) return;
    await monkey.press(page, 'Control+k');
    await page.locator('[type=search], [inert] [aria-keyshortcuts]').first().waitFor({ state: 'attached' });
    await monkey.search(page);
  };

  /** They go on for as long as the page lives. */
  const resetRepeatedly: Move = async (monkey) => {
    const everyMs = monkey.pick([3, 14, 14, 40]);
    monkey.note(`reset every ${everyMs} ms`);
    await Promise.all([
      page.waitForEvent('load'),
      page.evaluate((ms) => void setInterval(() => window.vitrine.invoke('kiosk.reset'), ms), everyMs),
    ]);
  };

  await new Monkey(stand, app).run(
    { windows: async () => [page], moves: [search, search, resetRepeatedly] },
    huntSize({ short: 44, long: 330 }),
  );
});

test('a monkey in the staff window always has a usable screen', async ({ stand }) => {
  await stand.setPin();
  storeLeads(stand, [
    ...['Hédi', 'نور', 'Zoé'].map((firstName, at) =>
      sampleLead({ firstName, email: `${at}@client.example` }),
    ),
    sampleLead(),
    sampleLead(),
  ]);
  const { app, page: visitor } = await stand.open({ size: 'natural' });
  // The home page's moving background would take the processor from the desk.
  await visitor.emulateMedia({ reducedMotion: 'reduce' });
  await confine(app, stand);

  /** A step may close the window, lock it, or cover it with a tour. */
  async function windows() {
    await expect(async () => {
      for (const audience of pagesOf(app, 'audience')) {
        await audience.evaluate(() => void window.vitrine.invoke('stage.end'));
        throw new Error('A tour has the screen');
      }
      const [staff] = pagesOf(app, 'staff');
      if (!staff) {
        await visitor.evaluate(() => window.vitrine.invoke('staff.open'));
        throw new Error('The staff window is not open');
      }
      const { level } = await staff.evaluate(() => window.vitrine.invoke('staff.access'));
      if (level !== 'anyone') return;
      await field(staff, 'PIN').fill(staffPin, { timeout: 1000 });
      await staff.keyboard.press('Enter');
      await field(staff, 'PIN').waitFor({ state: 'detached', timeout: 5000 });
    }).toPass({ intervals: [50], timeout: 30_000 });
    return pagesOf(app, 'staff');
  }

  /** The header's buttons close and lock the window, so a monkey left to itself would see little else. */
  const wander: Move = (monkey, staff) => monkey.tap(staff, { selector: 'nav:not(main *) button' });
  const work: Move = (monkey, staff) =>
    monkey.tap(staff, { selector: 'main :is(a, button, summary, label)' });
  const reset: Move = async (monkey) => {
    monkey.note('reset');
    await Promise.all([
      visitor.waitForEvent('load'),
      visitor.evaluate(() => void window.vitrine.invoke('kiosk.reset')),
    ]);
  };

  await new Monkey(stand, app).run(
    {
      windows,
      moves: [
        ...Array(5).fill(wander),
        ...Array(12).fill(work),
        (monkey, staff) => monkey.search(staff),
        reset,
      ],
    },
    huntSize({ short: 38, long: 300 }),
  );
});

test('a monkey on the stage always has a usable screen', async ({ stand }) => {
  const hasProjector = process.platform === 'linux';
  const sizes = { laptop: [1024, 640], projector: [1280, 720] };
  const stopDisplays = hasProjector ? await startTwoDisplays(stand.scratch, sizes) : undefined;
  try {
    const { app } = await stand.open({ args: ['--present', 'overview'], size: 'natural' });
    await confine(app, stand);
    const monkey = new Monkey(stand, app);

    /** As a second `vitrine --present` would. */
    async function present() {
      const launch = { kiosk: false, present: monkey.pick(bundledTourIds) };
      monkey.note(`present ${launch.present}`);
      await handOverLaunch(app, launch);
    }

    const views = () =>
      Promise.all(
        pagesOf(app, 'audience', 'speaker').map(async (page) => ({
          page,
          view: await page.evaluate(() => window.vitrine.invoke('stage.view')).catch(() => undefined),
        })),
      );

    /** The window with the controls comes up more often. */
    async function windows() {
      let pages: Page[] = [];
      await expect(async () => {
        // Outside a tour, the site's window is the one that shows.
        if ('visitor' in (await windowsShown(app))) await present();
        const open = await views();
        expect(open.some(({ view }) => view?.isInCharge)).toBe(true);
        pages = open.flatMap(({ page, view }) => Array(view?.isInCharge ? 4 : 1).fill(page));
      }).toPass({ intervals: [30], timeout: 30_000 });
      return pages;
    }

    const keys = [
      ...'bocslpex.',
      'PageDown',
      'PageDown',
      'PageUp',
      'Home',
      'End',
      'Backspace',
      'F5',
      'Shift+Q',
    ];
    const click: Move = (_monkey, page) => monkey.press(page, monkey.pick(keys));
    const search: Move = async () => {
      const page = (await views()).find(({ view }) => view?.isInCharge)?.page;
      if (!page) return;
      monkey.note('open the search');
      // The last step's key may act late, as it waits to see whether a scan follows.
      await expect(async () => {
        if (page.isClosed()) return;
        await page.evaluate(() => window.vitrine.invoke('stage.move', { type: 'panel', panel: 'search' }));
        await page.getByRole('searchbox').waitFor({ timeout: 1000 });
      }).toPass({ intervals: [30], timeout: 15_000 });
      await monkey.search(page);
    };
    let isPlugged = true;
    const replug: Move = async () => {
      isPlugged = !isPlugged;
      monkey.note(`${isPlugged ? 'plug' : 'unplug'} the projector`);
      (isPlugged ? plugProjector : unplugProjector)();
      const displays = () => app.evaluate(({ screen }) => screen.getAllDisplays().length);
      await expect(async () => expect(await displays()).toBe(isPlugged ? 2 : 1)).toPass({
        intervals: [30],
        timeout: 15_000,
      });
    };

    await monkey.run(
      {
        windows,
        moves: [...Array(8).fill(click), search, search, present, ...(hasProjector ? [replug] : [])],
      },
      huntSize({ short: 31, long: 250 }),
    );
  } finally {
    await stand.closeAll();
    await stopDisplays?.();
  }
});
