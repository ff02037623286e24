import { join } from 'node:path';
import {
  app,
  BrowserWindow,
  type BrowserWindowConstructorOptions,
  type Session,
  type WebContents,
} from 'electron';
import type { Announcement, Role } from '@shared/ipc';
import type { Caller } from '../ipc/dispatch';
import { startingLevel } from '../ipc/staff-handlers';
import { appOrigin } from './app-protocol';

/** Creates the windows, one a role, and remembers who is who. */
export class Windows {
  readonly #open = new Map<Role, BrowserWindow>();
  readonly #callers = new WeakMap<WebContents, Caller>();

  constructor(
    private readonly session: Session,
    readonly isKiosk: boolean,
  ) {}

  get(role: Role): BrowserWindow | undefined {
    return this.#open.get(role);
  }

  callerOf(contents: WebContents): Caller | undefined {
    return this.#callers.get(contents);
  }

  announce(announcement: Announcement): void {
    for (const window of this.#open.values()) window.webContents.send(announcement);
  }

  /** Opens the role's window, or brings it to the front. */
  show(role: Role): BrowserWindow {
    const existing = this.get(role);
    if (!existing) return this.#create(role);
    if (existing.isMinimized()) existing.restore();
    existing.focus();
    return existing;
  }

  #shape(role: Role): BrowserWindowConstructorOptions {
    return role === 'visitor'
      ? { width: 1440, height: 900, kiosk: this.isKiosk }
      : { width: 1180, height: 800, parent: this.get('visitor') };
  }

  #create(role: Role): BrowserWindow {
    const window = new BrowserWindow({
      ...this.#shape(role),
      minWidth: 390,
      minHeight: 480,
      backgroundColor: '#071226',
      icon: join(app.getAppPath(), 'resources/icon.png'),
      webPreferences: {
        session: this.session,
        preload: join(app.getAppPath(), 'out/preload/index.cjs'),
        sandbox: true,
        contextIsolation: true,
        nodeIntegration: false,
        spellcheck: false,
        disableDialogs: true,
        devTools: !app.isPackaged,
      },
    });

    const caller = { role, level: startingLevel(role, this.isKiosk) };
    this.#callers.set(window.webContents, caller);
    // An unlock lasts no longer than the page that asked for it.
    window.webContents.on('did-navigate', () => (caller.level = startingLevel(role, this.isKiosk)));

    this.#open.set(role, window);
    window.on('closed', () => this.#open.delete(role));
    void window.loadURL(`${appOrigin}/${role}.html`);
    return window;
  }
}
