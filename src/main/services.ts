import type { DataProblem } from '@shared/data-problems';
import { readBundledContent, readBundledTours } from './content/bundled-site';
import { ContentStore } from './content/content-store';
import { PrintedPdfs, type Press } from './content/printed-pdfs';
import { Uploads } from './content/uploads';
import type { Surroundings } from './desk/books';
import type { DeskService } from './desk/desk-service';
import { BackupSchedule } from './desk/safekeeping/schedule';
import { LeadStore } from './leads/lead-store';
import { LookSwitch } from './packs/look-switch';
import { TourStore } from './presenting/tour-store';
import { SettingsStore } from './settings/settings-store';
import { PinGuard } from './staff/pin-guard';
import type { DataFolder } from './storage/data-folder';
import { VisitCounter } from './visits/visit-counter';

export interface Services {
  folder: DataFolder;
  /** The folder of what ships with Vitrine. */
  resources: string;
  settings: SettingsStore;
  leads: LeadStore;
  desk: DeskService;
  backupSchedule: BackupSchedule;
  pin: PinGuard;
  content: ContentStore;
  tours: TourStore;
  look: LookSwitch;
  uploads: Uploads;
  pdfs: PrintedPdfs;
  visits: VisitCounter;
}

/** Opening reads only small files, and writes nothing. */
export async function openServices(
  folder: DataFolder,
  resources: string,
  connectDesk: (surroundings: () => Surroundings) => DeskService,
  press: Press,
): Promise<Services> {
  const [settings, pin, visits, content, tours] = await Promise.all([
    SettingsStore.open(folder),
    PinGuard.open(folder),
    VisitCounter.open(folder),
    ContentStore.open(folder, readBundledContent(resources)),
    TourStore.open(folder, readBundledTours(resources)),
  ]);
  const uploads = new Uploads(folder, resources);
  const leads = new LeadStore(folder);
  const desk = connectDesk(() => ({
    settings: settings.values,
    by: 'desk',
    holdsFolder: true,
    openSegment: leads.openSegment,
  }));
  return {
    folder,
    resources,
    settings,
    pin,
    visits,
    content,
    tours,
    look: await LookSwitch.open(folder, { content, settings, tours }),
    leads,
    desk,
    backupSchedule: new BackupSchedule(desk, () => settings.values['backup.mirror'] !== ''),
    uploads,
    pdfs: new PrintedPdfs({ folder, uploads, settings, content }, press),
  };
}

export function documentProblems({ settings, content, tours, look, visits }: Services): DataProblem[] {
  return [...settings.problems, ...content.problems, ...tours.problems, ...look.problems, ...visits.problems];
}
