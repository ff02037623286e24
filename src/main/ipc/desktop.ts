import type { Announce } from '@shared/ipc/announcements';
import type { Role } from '@shared/ipc/rule';
import type { Result } from '@shared/result';
import type { Display } from '@shared/settings/machine';
import type { PrintJob } from '@shared/printing/print-job';
import type { StartAtBoot } from '../autostart/start-at-boot';
import type { WorkerLauncher } from '../worker/client';

/** What handlers need from Electron. The shell provides it, so that they can be tested without. */
export interface Desktop {
  readonly isKiosk: boolean;
  log: Record<'info' | 'warn' | 'error', (message: string) => void>;
  startAtBoot: StartAtBoot;
  displays(): Display[];
  /** False where the desktop, and not Vitrine, chooses each window's display. */
  canPlaceWindows: boolean;
  /** Shows each display's number on it. Resolves once the numbers have gone. */
  numberDisplays(): Promise<void>;
  announce: Announce;
  openStaffWindow(): void;
  /** Gives the visitor's window a new page, then opens the staff window on the guide, unlocked. */
  openGuide(): void;
  closeStaffWindow(): void;
  /** Closes the staff window and gives the visitor's a new page, with no history and no unlock. */
  startAfresh(isPickerOpen: boolean): void;
  /** Holds off the lock, for work that is neither a key nor a touch. */
  noteStaffActivity(): void;
  /** A file input's dialog, which main does not otherwise hear of. */
  noteStaffPicker(isOpen: boolean): void;
  /** In kiosk mode it fills the screen anyway. */
  fillScreenWithStaff(isOn: boolean): void;
  switchKiosk(isOn: boolean): void;
  quit(): void;
  /** Quits once staff have read the outcome, and takes Chromium's profile with it. */
  quitAfterWipe(): void;
  /** Whether the staff window is to ask about unsaved leads. Setting it brings that window up. */
  isAskingToQuit: boolean;
  openInBrowser(url: string): Promise<void>;
  /** Resolves to nothing when the user cancels. */
  askWhereToSave(over: Role, suggestedName: string): Promise<string | undefined>;
  askWhatToOpen(kind: { name: string; extensions: string[] }): Promise<string[]>;
  askForFolder(): Promise<string | undefined>;
  /** As a PDF, laid out by the page's print styles. */
  printWindow(role: Role): Promise<Uint8Array>;
  /** The same, on a printer that the system's dialog asks for. */
  printOnPaper(role: Role): Promise<Result<undefined, 'cancelled' | 'not-printed'>>;
  print(job: PrintJob): Promise<Uint8Array>;
  startSyncProcess: WorkerLauncher['start'];
}
