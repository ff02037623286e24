import type { DataProblem, WriteFailure } from '@shared/data-problems';
import type { Finding } from '@shared/health/report';
import { translatedLanguages } from '@shared/language';
import type { BootStatus, Display } from '@shared/settings/machine';
import { readBundledTours, readCheckedContent, readCheckedTranslation } from '../../content/bundled-site';
import { ContentStore } from '../../content/content-store';
import { Journal } from '../../leads/journal';
import type { Holdings } from '../../leads/known-leads';
import { LeadReader } from '../../leads/reader';
import { isUnopened, lastEditOf } from '../../leads/version';
import { SettingsStore } from '../../settings/settings-store';
import type { DataFolder } from '../../storage/data-folder';
import { isFolder } from '../../storage/disk';
import { TourStore } from '../../tours/tour-store';
import type { Build } from './build';

/** What only the caller can tell. It is plain data, because the app runs the checks in the worker. */
export interface Host {
  build: Build;
  /** The folder of what ships with Vitrine. */
  resources: string;
  /** A command sees none. */
  displays?: Display[];
  canPlaceWindows?: boolean;
  /** Absent if the system would not say. */
  boot?: BootStatus;
  /** Why the running app could not save its latest lead. */
  saveFailure?: WriteFailure;
}

interface StoreSummary {
  leads: number;
  /** The ids of those of which a version could not be opened. */
  unopened: Set<string>;
  /** When the latest lead was captured or journal entry made, in ms. */
  newest?: number;
  problems: DataProblem[];
  /** A file still holds an erased lead, or a mention of one. */
  holdsErased: boolean;
  holdings: Holdings;
}

/** Reads every lead and keeps none. Unlike the desk, it neither repairs a file nor fills one in from a backup. */
async function summariseStore(folder: DataFolder): Promise<StoreSummary> {
  const reader = LeadReader.ofFolder(folder);
  const [lastEdits, journal] = [new Map<string, number>(), new Journal()];
  const unopened = new Set<string>();
  let newest = 0;
  let holdsErased = false;
  for await (const { file, page } of reader.pages()) {
    newest = Math.max(newest, Date.parse(page.entry.at) || 0);
    journal.take(file, page);
  }
  for await (const leads of reader.segments()) {
    for (const lead of leads) {
      const { id, source, createdAt } = lead;
      if (!journal.erased.has(id)) lastEdits.set(id, Math.max(lastEditOf(lead), lastEdits.get(id) ?? 0));
      if (isUnopened(lead) && !journal.erased.has(id)) unopened.add(id);
      holdsErased ||=
        journal.erased.has(id) || (!isUnopened(lead) && journal.blanker.blankLead(lead) !== lead);
      // A list's dates come from someone else's clock.
      if (source !== 'import') newest = Math.max(newest, Date.parse(createdAt));
    }
  }
  const problems = [...reader.problems('leads'), ...reader.keyProblems(), ...reader.problems('journal')];
  const holdings: Holdings = {
    lastEditOf: (id) => lastEdits.get(id),
    isErased: (id) => journal.erased.has(id),
  };
  return { leads: lastEdits.size, unopened, newest: newest || undefined, problems, holdsErased, holdings };
}

function once<Value>(read: () => Value | Promise<Value>): () => Promise<Value> {
  let reading: Promise<Value> | undefined;
  return () => (reading ??= Promise.resolve().then(read));
}

/** What the checks look at. All is read afresh from disk, as the next start would find it, and only once. */
export class CheckContext {
  constructor(
    readonly folder: DataFolder,
    readonly host: Host,
  ) {}

  readonly hasFolder = once(() => isFolder(this.folder.root));
  readonly settings = once(() => SettingsStore.open(this.folder));
  readonly store = once(() => summariseStore(this.folder));
  readonly content = once(async () =>
    ContentStore.open(this.folder, readCheckedContent(this.host.resources)),
  );
  readonly translations = once(() =>
    translatedLanguages.map((language) => readCheckedTranslation(this.host.resources, language)),
  );
  readonly tours = once(async () => TourStore.open(this.folder, readBundledTours(this.host.resources)));
}

export type Check = (context: CheckContext) => Finding | Promise<Finding>;
