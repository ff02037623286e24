import {
  clipboard,
  type BrowserWindow,
  type BrowserWindowConstructorOptions,
  type Rectangle,
  type WebContents,
} from 'electron';
import { heardOnlyBy, type Announce } from '@shared/ipc/announcements';
import type { Role } from '@shared/ipc/rule';
import { lock, type Caller } from '../../ipc/dispatch';
import { startingLevel } from '../../ipc/staff-handlers';
import { clearClipboards } from './clipboard';
import { hideBehindTour } from './full-screen';
import { load, openPageWindow, pageOf } from './page-window';
import { Resets } from './resets';

const siteRoles = ['visitor', 'staff'] as const;

type KioskState = Readonly<{ isOn: boolean; isCovered: boolean; bounds: Rectangle }>;

/** Creates the windows, one a role, and remembers who is who. */
export class Windows {
  onStaffOpened?: (staff: BrowserWindow) => void;

  readonly #open = new Map<Role, BrowserWindow>();
  readonly #callers = new WeakMap<WebContents, Caller>();
  readonly #resets = new Resets();
  #lockTimer?: NodeJS.Timeout;

  constructor(
    private readonly kiosk: KioskState,
    private readonly lockSeconds: () => number,
    private readonly platform = process.platform,
  ) {}

  get(role: Role): BrowserWindow | undefined {
    return this.#open.get(role);
  }

  callerOf(contents: WebContents): Caller | undefined {
    return this.#callers.get(contents);
  }

  /** Whether someone has entered the PIN and may be at work. */
  get isAttended(): boolean {
    return [...this.#open.values()].some(({ webContents }) => this.callerOf(webContents)?.level !== 'anyone');
  }

  get isStaffUnlocked(): boolean {
    return (this.#staff?.level ?? 'anyone') !== 'anyone';
  }

  /** Work in the staff window holds off its own lock, and the kiosk's idle reset. */
  noteStaffActivity(): void {
    if (!this.#staff) return;
    this.announce('staff.active');
    clearTimeout(this.#lockTimer);
    this.#lockTimer = setTimeout(() => {
      if (!this.#staff || !this.isStaffUnlocked) return;
      lock(this.#staff, 'anyone');
      this.announce('staff.locked');
    }, this.lockSeconds() * 1000);
  }

  readonly announce: Announce = (announcement, ...data) => {
    for (const [role, window] of this.#open)
      if (!window.isDestroyed() && (heardOnlyBy[announcement]?.includes(role) ?? true))
        window.webContents.send(announcement, ...data);
  };

  /** Opens the role's window, or brings it to the front. */
  show(role: Role): BrowserWindow {
    const existing = this.get(role);
    if (!existing) return this.create(role, this.#shape(role));
    if (existing.isMinimized()) existing.restore();
    if (existing.isVisible()) existing.focus();
    return existing;
  }

  /** A tour has the screen. A hidden window draws nothing, which leaves the processor to the slides. */
  hideSite(): void {
    for (const role of siteRoles) hideBehindTour(this.get(role), this.platform);
  }

  showSite(): void {
    for (const role of siteRoles) this.get(role)?.show();
  }

  reload(role: Role): void {
    const window = this.get(role);
    if (window) void load(window, pageOf(role));
  }

  /** A new page and not a cleared one, so that no feature can forget to clear something. */
  startAfresh(): void {
    void this.#renew();
  }

  /** The visitor's page comes first, so that its idle clock is there to close a guide that is abandoned. */
  async openGuide(): Promise<void> {
    await this.#renew();
    this.get('staff')?.destroy();
    const { webContents } = this.create('staff', this.#shape('staff'), '#guide');
    const caller = this.#staff;
    webContents.once('did-navigate', () => caller && (caller.level = 'admin'));
  }

  async #renew(): Promise<void> {
    this.get('staff')?.destroy();
    if (this.kiosk.isOn) clearClipboards(clipboard, this.platform);
    const visitor = this.get('visitor');
    if (visitor) await this.#resets.run(visitor);
  }

  get #staff(): Caller | undefined {
    const window = this.get('staff');
    return window && this.callerOf(window.webContents);
  }

  #shape(role: Role): BrowserWindowConstructorOptions {
    // On macOS, closing a child leaves a full-screen parent black.
    const parent = this.platform === 'darwin' ? undefined : this.get('visitor');
    // Going full screen would show it.
    const show = !this.kiosk.isCovered;
    if (this.kiosk.isOn) return { ...this.kiosk.bounds, kiosk: show, parent, show };
    return role === 'visitor' ? { width: 1440, height: 900, show } : { width: 1180, height: 800, parent };
  }

  #attendTo(staff: BrowserWindow): void {
    const { webContents } = staff;
    webContents.on('did-finish-load', () => this.noteStaffActivity());
    webContents.on('input-event', (_event, { type }) => {
      if (/Down$|Start$|Wheel$/.test(type)) this.noteStaffActivity();
    });
    this.onStaffOpened?.(staff);
  }

  create(role: Role, shape: BrowserWindowConstructorOptions, hash = ''): BrowserWindow {
    const window = openPageWindow(role, shape, hash);
    const caller: Caller = { role, level: startingLevel(role, this.kiosk.isOn) };
    this.#callers.set(window.webContents, caller);
    // An unlock lasts no longer than the page that asked for it, and nor does a visit.
    window.webContents.on('did-navigate', () => {
      lock(caller, startingLevel(role, this.kiosk.isOn));
      caller.visit = undefined;
      caller.isWatching = false;
    });

    this.#open.set(role, window);
    window.on('closed', () => {
      if (this.get(role) === window) this.#open.delete(role);
      lock(caller, 'anyone');
    });
    if (role === 'staff') this.#attendTo(window);
    return window;
  }
}
