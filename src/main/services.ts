import { readBundledSite } from './content/bundled-site';
import { ContentStore } from './content/content-store';
import { Uploads } from './content/uploads';
import { LeadStore } from './leads/lead-store';
import { SettingsStore } from './settings/settings-store';
import { PinGuard } from './staff/pin-guard';
import type { DataFolder } from './storage/data-folder';
import { VisitCounter } from './visits/visit-counter';

export interface Services {
  folder: DataFolder;
  settings: SettingsStore;
  leads: LeadStore;
  pin: PinGuard;
  content: ContentStore;
  uploads: Uploads;
  visits: VisitCounter;
}

/** Opening reads only small files, and writes nothing. */
export async function openServices(folder: DataFolder, resources: string): Promise<Services> {
  const [settings, pin, visits, content] = await Promise.all([
    SettingsStore.open(folder),
    PinGuard.open(folder),
    VisitCounter.open(folder),
    readBundledSite(resources).then((site) => ContentStore.open(folder, site)),
  ]);
  return {
    folder,
    settings,
    pin,
    visits,
    content,
    leads: new LeadStore(folder),
    uploads: new Uploads(folder, resources),
  };
}
