import { statfs } from 'node:fs/promises';
import type { SaveFailure, WriteFailure } from '@shared/data-problems';
import { lowDiskBytes, type BackupStatus, type DeskWarning, type Recovery } from '@shared/desk/overview';
import { localTimestamp } from '@shared/local-time';
import { fail, ok, type Result } from '@shared/result';
import type { Message, OnProgress } from '@shared/wording/message';
import { counted } from '@shared/wording/words';
import { pathsToBackUp, readFiles } from '../backups/backup-file';
import type { BackupFolder, Written } from '../backups/backup-folder';
import { backupStatusOf, Mirror } from '../backups/mirror';
import { saveBackup } from '../backups/save-backup';
import { catchUpOnErasures } from '../backups/scrub';
import { copyVideosTo } from '../backups/video-copies';
import { expiryTest } from '../leads/filter';
import type { LeadRepository } from '../leads/repository';
import { withoutErased } from '../leads/without-erased';
import { andSealed, noteSealedBackup, sealWhatIsPlain } from '../sealing/pass';
import { sealingWarning } from '../sealing/status';
import { isFolder } from '../storage/disk';
import type { LostLeads } from './lost-leads';

async function lowDisk({ folder }: LeadRepository): Promise<Message | false> {
  const disk = await statfs(folder.root).catch(() => undefined);
  const free = disk ? disk.bavail * disk.bsize : Infinity;
  return free < lowDiskBytes && { code: 'low-disk', free };
}

async function absentMirror(repository: LeadRepository, { mirror }: BackupStatus): Promise<Message | false> {
  if (!mirror || mirror.isPresent) return false;
  const holdsErased = (await repository.leftovers()).some(({ code }) => code === 'mirror-not-cleaned');
  return { code: 'mirror-unplugged', mirror: mirror.folder, holdsErased };
}

/** A mirror that is away has a warning of its own. */
async function incompleteErasure(
  repository: LeadRepository,
  { mirror }: BackupStatus,
): Promise<Message | false> {
  const [first, ...others] = (await repository.leftovers()).filter(
    ({ code }) => code !== 'mirror-not-cleaned' || mirror?.isPresent,
  );
  return first !== undefined && { code: 'erasure-incomplete', first, more: others.length };
}

function pastRetention(repository: LeadRepository): Message | false {
  const { folder, leads } = repository;
  // Once they are unlocked, it counts what "Erase" would take.
  const times =
    folder.codec.access === 'locked'
      ? leads.labels.map(({ createdAt }) => ({ time: Date.parse(createdAt) }))
      : leads.entries;
  const count = times.filter(expiryTest(repository)).length;
  return count > 0 && { code: 'past-retention', count, days: repository.settings['leads.retentionDays'] };
}

function onlyHere({ leads, journal }: LeadRepository, { mirror }: BackupStatus): Message | false {
  const copies = [
    mirror?.copiedAt,
    ...journal.entries.filter(({ action }) => action === 'backup').map(({ at }) => at),
  ];
  const lastCopy = Math.max(-Infinity, ...copies.map((at) => Date.parse(at ?? '') || -Infinity));
  const { length: count } = leads.labels.filter(
    ({ id, isTest, createdAt }) =>
      !isTest && !journal.idsHeldElsewhere.has(id) && Date.parse(createdAt) > lastCopy,
  );
  return count > 0 && { code: 'only-here', count };
}

interface SavedBackup {
  file: string;
  leads: number;
  unreadable: string[];
  /** Of videos that it lacks. */
  notices: Message[];
}

interface Round {
  here: Written;
  mirrored: Written;
  /** Copies on the mirror that an erasure has still to clean. */
  leftovers: Message[];
}

/** Backs leads up, mirrors them, and warns of what puts them at risk. */
export class SafekeepingService {
  #videoCopy?: AbortController;

  constructor(
    private readonly repository: LeadRepository,
    private readonly lost: LostLeads,
  ) {}

  async status(): Promise<{ backups: BackupStatus; warnings: DeskWarning[] }> {
    const repository = await this.repository.current();
    const mirror = await Mirror.at(repository.backups, repository.settings['backup.mirror']);
    const backups = await backupStatusOf(repository.backups, mirror);
    const { length: count } = await this.lost.ids(mirror);
    const texts: [DeskWarning['kind'], Message | false][] = [
      ['lost', count > 0 && { code: 'leads-lost', count }],
      ['sealing', (await sealingWarning(repository)) ?? false],
      ['low-disk', await lowDisk(repository)],
      ['erasure', await incompleteErasure(repository, backups)],
      ['mirror', await absentMirror(repository, backups)],
      ['retention', pastRetention(repository)],
      ['only-here', onlyHere(repository, backups)],
    ];
    return { backups, warnings: texts.flatMap(([kind, text]) => (text ? [{ kind, text }] : [])) };
  }

  /** Repairs, seals what is still plain, makes the automatic backup, and mirrors it. */
  backUp(): Promise<Result<undefined, Message>> {
    const { repository } = this;
    return repository.change(async () => {
      await repository.repair();
      const mirror = await Mirror.at(repository.backups, repository.settings['backup.mirror']);
      // A stick that is not plugged in has a warning of its own.
      const { here, mirrored, leftovers } = await this.#round(
        (await mirror?.isPresent()) ? mirror : undefined,
      );
      if (!here.ok) return fail({ code: 'auto-backup-failed', cause: here.error });
      if (!mirrored.ok) return fail({ code: 'mirror-not-updated', cause: mirrored.error });
      return leftovers[0] ? fail(leftovers[0]) : ok();
    });
  }

  recoverLost(onProgress: OnProgress): Promise<Result<Recovery, WriteFailure>> {
    return this.repository.change(() => this.lost.recover(onProgress));
  }

  /** Outside the repository's turns, and so beside any later backup. */
  async copyVideos(onProgress: OnProgress): Promise<Result<undefined, Message>> {
    const { backups, settings } = this.repository;
    const { signal } = (this.#videoCopy = new AbortController());
    const mirror = await Mirror.at(backups, settings['backup.mirror']);
    const copyTo = (place: BackupFolder) => copyVideosTo(backups, place, signal, onProgress);
    const here = await copyTo(backups.local);
    const mirrored = mirror && (await mirror.isPresent()) ? await copyTo(mirror.place) : ok();
    if (!mirrored.ok) return fail({ code: 'videos-not-mirrored', cause: mirrored.error });
    return here.ok ? here : fail({ code: 'videos-not-backed-up', cause: here.error });
  }

  stopCopyingVideos(): void {
    this.#videoCopy?.abort();
  }

  async backUpTo(file: string, onProgress: OnProgress): Promise<Result<SavedBackup, SaveFailure>> {
    const { repository } = this;
    const { folder } = repository;

    async function read() {
      onProgress({ step: 'packing-backup' });
      const [at, leads] = [localTimestamp(new Date()), repository.leads.ids.size];
      return { at, leads, ...(await readFiles(folder, await pathsToBackUp(folder, { withUploads: true }))) };
    }

    const { at, leads, files, unreadable } = await repository.change(read);
    const seal = await andSealed(folder);
    await seal(files);
    // Videos may take many minutes, for which no other job must wait. So the entry has the time of the reading.
    const saved = await saveBackup(folder, files, file, onProgress);
    if (!saved.ok) return saved;
    const entry = { action: 'backup', at, summary: counted(leads, 'lead'), file: saved.value.file } as const;
    await repository.change(() => repository.record(entry));
    return ok({ ...saved.value, leads, unreadable });
  }

  /** Tries a folder as the mirror. */
  mirrorTo(path: string): Promise<Result<undefined, SaveFailure>> {
    return this.repository.change(async () => {
      if (!(await isFolder(path))) return fail('no-folder');
      const { here, mirrored } = await this.#round(await Mirror.at(this.repository.backups, path));
      if (!mirrored.ok) return mirrored;
      return here.ok ? ok() : here;
    });
  }

  async #round(mirror?: Mirror): Promise<Round> {
    const { repository, lost } = this;
    const { backups, folder, journal } = repository;
    await sealWhatIsPlain(repository, mirror);
    const clean = await andSealed(folder, withoutErased(repository));
    await lost.ids(mirror);
    const made = await backups.make(clean, (await mirror?.place.names()) ?? []);
    if (made?.saved.ok) await noteSealedBackup(folder, { place: backups.local, name: made.name });
    const mayGo = await lost.noteBackup(made?.name);
    const unsaved = made?.saved.ok === false ? made : undefined;
    const here = unsaved?.saved ?? (await backups.rotate(mayGo));
    if (!mirror) return { here, mirrored: ok(), leftovers: [] };

    const mirrored = await mirror.update(clean, mayGo, unsaved);
    if (made && mirrored.ok) await noteSealedBackup(folder, { place: mirror.place, name: made.name });
    const isPartial = folder.codec.access === 'locked' && journal.mentionPages.length > 0;
    const leftovers = await catchUpOnErasures(backups, mirror, journal.erasurePages, clean, { isPartial });
    return { here, mirrored, leftovers };
  }
}
