import { app, powerMonitor, powerSaveBlocker, screen, type BrowserWindow, type Rectangle } from 'electron';
import type { Desktop } from '../ipc/desktop';

/** Holds a window full screen on the chosen display, awake and open, for as long as it is on. */
export class KioskMode {
  #window?: BrowserWindow;
  #wakeLock?: number;
  #isQuitting = false;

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

  hold(window: BrowserWindow): void {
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

    // Deferred, because the window manager is still finishing what it has just reported.
    const restore = () => void setTimeout(() => this.#fillDisplay(), 100);
    window.on('leave-full-screen', restore).on('minimize', restore);
    screen.on('display-added', restore).on('display-removed', restore).on('display-metrics-changed', restore);
    if (this.isOn) this.switch(true);
  }

  switch(isOn: boolean): void {
    this.isOn = isOn;
    if (this.#wakeLock !== undefined) powerSaveBlocker.stop(this.#wakeLock);
    this.#wakeLock = isOn ? powerSaveBlocker.start('prevent-display-sleep') : undefined;
    if (isOn) this.#fillDisplay();
    else this.#window?.setKiosk(false);
  }

  #fillDisplay(): void {
    const window = this.#window;
    if (!this.isOn || !window || window.isDestroyed()) return;
    if (window.isMinimized()) window.restore();

    const { bounds } = this;
    if (screen.getDisplayMatching(window.getBounds()).id !== screen.getDisplayMatching(bounds).id) {
      // A full-screen window cannot be moved.
      window.setKiosk(false);
      window.setBounds(bounds);
    }
    window.setKiosk(true);
  }
}
