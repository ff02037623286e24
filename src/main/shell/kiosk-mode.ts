import { app, BrowserWindow, powerMonitor, powerSaveBlocker, screen, type Rectangle } from 'electron';
import type { Desktop } from '../ipc/desktop';

/** Lets the window manager finish what it has just reported. */
const settleMs = 300;

const frontCheckMs = 1500;

/** Wayland lets no window place itself, and trying for ever would only flicker. */
const maxRefills = 3;

function afterSettling(action: () => void): () => void {
  let timer: NodeJS.Timeout | undefined;
  return () => {
    clearTimeout(timer);
    timer = setTimeout(action, settleMs);
  };
}

/** Holds a window full screen on the chosen display, awake and open, for as long as it is on. */
export class KioskMode {
  #window?: BrowserWindow;
  #wakeLock?: number;
  #isQuitting = false;
  #hasLostFront = false;
  #refills = 0;

  /** `displayNumber` counts from the left, starting at 1. With 0, or no such display, it is the primary one. */
  constructor(
    public isOn: boolean,
    private readonly displayNumber: number,
    private readonly log: Desktop['log'],
  ) {}

  get bounds(): Rectangle {
    const fromLeft = screen
      .getAllDisplays()
      .sort((a, b) => a.bounds.x - b.bounds.x || a.bounds.y - b.bounds.y);
    return (fromLeft[this.displayNumber - 1] ?? screen.getPrimaryDisplay()).bounds;
  }

  hold(window: BrowserWindow, isAttended: () => boolean): void {
    this.#window = window;
    if (this.displayNumber > screen.getAllDisplays().length) {
      this.log.warn(
        `There is no display ${this.displayNumber}. Using the primary one until it is plugged in`,
      );
    }

    // Alt+F4 is refused. A shutdown, a signal or the staff's Quit is not.
    window.on('close', (event) => {
      if (this.isOn && !this.#isQuitting) event.preventDefault();
    });
    app.on('before-quit', () => (this.#isQuitting = true));
    window.on('session-end', () => app.quit());
    powerMonitor.on('shutdown', () => app.quit());

    // On X11 Electron is not told when it is minimised or loses full screen: it only loses the focus, or is resized.
    const refill = afterSettling(() => this.#fillDisplay());
    setInterval(() => {
      if (!isAttended()) this.#reclaimFront();
    }, frontCheckMs);
    window.on('resize', refill).on('move', refill).on('minimize', refill);
    screen.on('display-added', refill).on('display-removed', refill).on('display-metrics-changed', refill);
    if (this.isOn) this.#keepAwake(true);
  }

  switch(isOn: boolean): void {
    this.isOn = isOn;
    this.#refills = 0;
    this.#keepAwake(isOn);
    if (isOn) this.#fillDisplay();
    else this.#window?.setKiosk(false);
  }

  get #held(): BrowserWindow | undefined {
    return this.isOn && !this.#window?.isDestroyed() ? this.#window : undefined;
  }

  #keepAwake(isAwake: boolean): void {
    if (this.#wakeLock !== undefined) powerSaveBlocker.stop(this.#wakeLock);
    this.#wakeLock = isAwake ? powerSaveBlocker.start('prevent-display-sleep') : undefined;
  }

  #fillDisplay(): void {
    const window = this.#held;
    if (!window) return;
    if (window.isMinimized()) window.restore();

    const [now, wanted] = [window.getContentBounds(), this.bounds];
    // Fractional scaling rounds by a pixel or two.
    const fits = (['x', 'y', 'width', 'height'] as const).every(
      (side) => Math.abs(now[side] - wanted[side]) <= 2,
    );
    this.#refills = fits && window.isKiosk() ? 0 : this.#refills + 1;
    if (this.#refills === 0 || this.#refills > maxRefills) return;

    // A full-screen window cannot be moved.
    window.setKiosk(false);
    if (screen.getDisplayMatching(now).id !== screen.getDisplayMatching(wanted).id) window.setBounds(wanted);
    window.setKiosk(true);
  }

  #reclaimFront(): void {
    const window = this.#held;
    // Someone may be working on another display of the same PC.
    const pointerDisplay = screen.getDisplayNearestPoint(screen.getCursorScreenPoint());
    const isElsewhere = pointerDisplay.id !== screen.getDisplayMatching(this.bounds).id;
    const isLost = window !== undefined && !isElsewhere && !BrowserWindow.getFocusedWindow();

    if (isLost && !this.#hasLostFront)
      this.log.warn('Something took the screen from the kiosk. Taking it back');
    this.#hasLostFront = isLost;
    if (isLost) for (const each of [window, ...window.getChildWindows()]) each.show();
  }
}
