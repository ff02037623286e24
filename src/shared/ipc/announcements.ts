import type { Ink } from '../tours/presentation';
import type { Progress } from '../wording/message';
import type { Role } from './rule';
import type { SettingsView } from './site';

/** What main announces, with the data that each carries. Without any, a window asks again, under the table's rules. */
export interface Announcements {
  /** If only settings were set, it names them and holds all that follows from them. The content is as it was. */
  'site.changed': { keys: string[]; view: SettingsView } | undefined;
  'tours.changed': undefined;
  'packs.saved': undefined;
  'leads.changed': undefined;
  'capture.changed': undefined;
  'shift.changed': undefined;
  'quit.asked': undefined;
  'stage.moved': undefined;
  'stage.inked': Ink;
  /** Only to the window that asked for the job, with the id that it gave. */
  'desk.progressed': Progress & { job?: string };
  'staff.active': undefined;
  'staff.locked': undefined;
  /** The folder has been sealed or unlocked, or has another key or passphrase. */
  'sealing.changed': undefined;
  'stand.changed': undefined;
  'stand.alerted': undefined;
  /** This unit has joined or left a fleet. */
  'sync.changed': undefined;
}

export type Announcement = keyof Announcements;

/** Every window hears the rest. That an alert was raised is itself not for a visitor or an audience to know. */
export const heardOnlyBy: Partial<Record<Announcement, readonly Role[]>> = {
  'stand.changed': ['staff'],
  'stand.alerted': ['staff', 'speaker'],
};

export type Announce = <Name extends Announcement>(
  announcement: Name,
  ...data: undefined extends Announcements[Name] ? [Announcements[Name]?] : [Announcements[Name]]
) => void;
