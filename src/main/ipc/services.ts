import { existsSync } from 'node:fs';
import type { Keeping } from '@shared/content/keeping';
import type { DataProblem } from '@shared/data-problems';
import {
  bundledTranslations,
  readBundledContent,
  readBundledTours,
  type Translations,
} from '../content/bundled-site';
import { ContentStore } from '../content/content-store';
import { PrintedPdfs, type PdfPrinter } from '../content/printed-pdfs';
import type { TextsService } from '../content/texts/texts-service';
import { Uploads } from '../content/uploads';
import type { DeskServices } from '../desk/services';
import type { FollowUpService } from '../follow-up/follow-up-service';
import type { MaterialPrinter } from '../follow-up/materials';
import type { HealthService } from '../health/run-checks';
import { takePublicKey } from '../keys/folder-keys';
import { Keyring } from '../keys/keyring';
import { LeadEvents } from '../leads/events';
import { LeadStore } from '../leads/lead-store';
import type { RepositoryContext, RepositoryOwner } from '../leads/repository';
import type { PackService } from '../packs/pack-service';
import { PackImporter } from '../packs/pack-importer';
import { mayClaimCover } from '../tours/claiming-name';
import { TourStore } from '../tours/tour-store';
import { SettingsStore } from '../settings/settings-store';
import { StaffNotesStore } from '../settings/staff-notes';
import { PinGuard } from '../pin/pin-guard';
import type { Keys } from '../storage/codec';
import type { DataFolder } from '../storage/data-folder';
import { VisitCounter } from '../visits/visit-counter';
import { WorkerClient, type WorkerLauncher } from '../worker/client';
import { BackupSchedule } from './backup-schedule';
import { VideoBackup } from './video-backup';

export type WorkerServices = DeskServices & {
  followUp: FollowUpService;
  packs: PackService;
  texts: TextsService;
  health: HealthService;
  pdfs: { withSelectableArabic(printed: Uint8Array): Promise<Uint8Array> };
};
export type WorkerContext = RepositoryContext & { root: string; keys?: Keys };

/** What the worker may ask of the app. */
export interface AppServices {
  leads: RepositoryOwner;
  /** Only the app has a window to print in. */
  materials: MaterialPrinter;
}

export interface Services {
  folder: DataFolder;
  /** The folder of what ships with Vitrine. */
  resources: string;
  settings: SettingsStore;
  keyring: Keyring;
  leads: LeadStore;
  leadEvents: LeadEvents;
  worker: WorkerClient<WorkerServices>;
  backupSchedule: BackupSchedule;
  videoBackup: VideoBackup;
  pin: PinGuard;
  notes: StaffNotesStore;
  content: ContentStore;
  translations: Translations;
  tours: TourStore;
  packs: PackImporter;
  uploads: Uploads;
  pdfs: PrintedPdfs;
  visits: VisitCounter;
  fleet: { isJoined: boolean };
}

/** Capture stays in this process, and all else that is done with leads runs in the worker. */
function connectLeads(
  folder: DataFolder,
  settings: SettingsStore,
  tours: TourStore,
  launcher: WorkerLauncher,
  materials: MaterialPrinter,
) {
  const leadEvents = new LeadEvents();
  const leads = new LeadStore(folder, leadEvents);
  const keyring = new Keyring(folder);
  const context = (): WorkerContext => ({
    root: folder.root,
    keys: folder.codec.keys,
    settings: settings.values,
    by: 'desk',
    holdsFolder: true,
    openSegment: leads.openSegment,
  });
  const owner: RepositoryOwner = {
    releaseFiles: () => leads.startNewSegment().then(() => folder.removeLeftovers()),
    eraseFromTours: (ids, mentions) => tours.eraseFromTours(ids, mentions),
    takeKeys: (keys) => keyring.take(keys),
    sealTours: () => tours.sealLeadTours(),
    announce: (event) => leadEvents.announce(event),
  };
  const worker = new WorkerClient<WorkerServices>(launcher, context, {
    leads: owner,
    materials,
  } satisfies AppServices);
  const videoBackup = new VideoBackup(worker.call.safekeeping);
  const backupSchedule = new BackupSchedule(
    () => worker.call.safekeeping.backUp().finally(() => videoBackup.startIfDue()),
    () => settings.values['backup.mirror'] !== '',
  );

  leadEvents.listen(({ kind }) => {
    // A worker that is not running, or that dies meanwhile, reads everything afresh at its next start.
    if (kind === 'captured' && worker.isRunning) worker.call.leads.noteCapture().catch(() => undefined);
    if (kind !== 'erased') backupSchedule.noteChange();
  });
  // The open segment may hold leads from before the key, and no pass would seal those.
  keyring.listen(() => leads.startNewSegment());
  keyring.listen(() => tours.openSealed());
  // For the new seal.json, and for whatever only a former key could open.
  keyring.listen(() => backupSchedule.noteChange());
  const backedUp = (['settings', 'overlay', 'tours'] as const).map((name) => folder.path(name));
  folder.onDocumentSaved = (file) => {
    if (backedUp.includes(file)) backupSchedule.noteChange();
  };
  return { keyring, leads, leadEvents, worker, backupSchedule, videoBackup };
}

async function isInFleet(folder: DataFolder): Promise<boolean> {
  if (!existsSync(folder.path('fleet'))) return false;
  return (await (await import('../fleet/membership')).readMembership(folder)) !== undefined;
}

/** Opening reads only small files, and writes nothing. */
export async function openServices(
  folder: DataFolder,
  resources: string,
  launcher: WorkerLauncher,
  printer: PdfPrinter,
): Promise<Services> {
  await takePublicKey(folder);
  const mayClaim = (): boolean => mayClaimCover(settings.values, content.edits);
  const fleet = { isJoined: await isInFleet(folder) };
  const keeping = (): Keeping => (fleet.isJoined ? 'fleet' : folder.codec.keys ? 'sealed' : 'plain');
  const [settings, pin, visits, content, tours] = await Promise.all([
    SettingsStore.open(folder),
    PinGuard.open(folder),
    VisitCounter.open(folder),
    ContentStore.open(folder, readBundledContent(resources), keeping),
    TourStore.open(folder, readBundledTours(resources), mayClaim),
  ]);
  const uploads = new Uploads(folder, resources);
  const translations = bundledTranslations(resources);
  const pdfs = new PrintedPdfs({ folder, uploads, settings, content, translations }, printer);
  const loadPrinter = async () =>
    (await import('../follow-up/material-printer')).materialPrinter(
      { content, translations, settings, tours, pdfs },
      { print: (job) => printer.print(job), log: { error: (problem) => printer.report(problem) } },
    );
  const materials: MaterialPrinter = {
    titlesOf: async (some) => (await loadPrinter()).titlesOf(some),
    print: async (material) => (await loadPrinter()).print(material),
  };
  return {
    folder,
    resources,
    settings,
    pin,
    notes: new StaffNotesStore(folder),
    visits,
    content,
    translations,
    tours,
    packs: await PackImporter.open(folder, { content, settings, tours }),
    ...connectLeads(folder, settings, tours, launcher, materials),
    uploads,
    pdfs,
    fleet,
  };
}

/** Of every stored file. */
export async function dataProblems({
  worker,
  settings,
  content,
  tours,
  packs,
  visits,
}: Services): Promise<DataProblem[]> {
  const ofLeads = await worker.call.leads.problems();
  return [...ofLeads, ...[settings, content, tours, packs, visits].flatMap(({ problems }) => problems)];
}
