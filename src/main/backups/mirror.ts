import { readdir, readFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import type { BackupStatus } from '@shared/desk/overview';
import { localTimestamp } from '@shared/local-time';
import { fail, ok } from '@shared/result';
import { timeOfName } from '../storage/data-folder';
import { isFolder } from '../storage/disk';
import { openBackup, packBackup, uploadsInUse } from './backup-file';
import { BackupFolder, sizeOf, type Clean, type Copy, type MayGo, type Written } from './backup-folder';
import type { Backups, BackupState, NewBackup } from './backups';
import { surplus, unitOf } from './rotation';

const placePrefix = 'vitrine-backups-';

/**
 * This unit's part of a drive or folder that others may share. It takes each backup and rotates by itself, so
 * that nothing leaves it for having left the data folder.
 */
export class Mirror {
  readonly place: BackupFolder;

  private constructor(
    private readonly backups: Backups,
    readonly path: string,
    readonly state: BackupState,
  ) {
    this.place = new BackupFolder(backups.folder, join(path, placePrefix + state.folderId));
  }

  /** Nothing if no mirror is set. */
  static async at(backups: Backups, path: string): Promise<Mirror | undefined> {
    return path ? new Mirror(backups, path, (await backups.state()).data) : undefined;
  }

  /** A stick may leave an empty folder where it was mounted, so one that has been used is known by what it holds. */
  isPresent(): Promise<boolean> {
    return isFolder(this.state.mirrored?.folder === this.path ? this.place.path : this.path);
  }

  /** Those that this unit made, in whichever place. Another unit's are never touched. */
  async ownCopies(): Promise<Copy[]> {
    return (await this.#allCopies()).filter(({ name }) => this.#isOwn(name));
  }

  /** Its own, and those of a unit that it has taken over from. */
  async erasableCopies(): Promise<Copy[]> {
    const isTakenOver = ({ path }: BackupFolder) => this.state.restoredFrom?.includes(basename(path));
    return (await this.#allCopies()).filter(({ place, name }) => this.#isOwn(name) || isTakenOver(place));
  }

  /** Copies what it lacks, then rotates. `unsaved` is a backup that the data folder had no room for. */
  async update(clean: Clean, mayGo: MayGo, unsaved?: NewBackup): Promise<Written> {
    const { backups, place } = this;
    const { local, folder } = backups;
    const [names, document] = await Promise.all([local.names(), backups.state()]);
    // Noted first, so that no copy is ever forgotten. A full disk here must not stop the mirror.
    const lent = [...new Set([...(this.state.lent ?? []), ...names])].slice(-1000);
    await document.update((data) => ({ ...data, lent }));
    await place.removeLeftovers();

    let copied = unsaved ? await place.save(unsaved.name, unsaved.bytes) : ok();
    for (const name of names.toReversed()) if (copied.ok) copied = await this.#copy(name, clean);
    if (!copied.ok) return copied;

    const own = (await place.names()).filter((name) => this.#isOwn(name));
    const uploads = [...new Set([...(await uploadsInUse(folder)), ...(await local.uploadNames())])];
    // Old copies go only once the latest is here.
    const isCurrent = own.includes(unsaved?.name ?? names.at(-1) ?? '');
    const unwanted = isCurrent ? surplus(own).filter((name) => !names.includes(name)) : [];
    if (await place.remove(unwanted, mayGo)) await place.removeUnusedUploads(uploads);

    // After the backups, so that a large PDF cannot keep the leads off a small stick.
    const added = await place.addUploads(uploads, [local.uploads, folder.path('uploads')]);
    if (!added.ok) return added;
    const mirrored = { folder: this.path, at: localTimestamp(new Date()) };
    return document.update((data) => ({ ...data, mirrored }));
  }

  /** A sound copy is never replaced, and a damaged backup never copied. */
  async #copy(name: string, clean: Clean): Promise<Written> {
    const { place } = this;
    const file = this.backups.local.file(name);
    const [here, there] = await Promise.all([sizeOf(file), sizeOf(place.file(name))]);
    if (here === there || (there !== undefined && (await place.open(name)).ok)) return ok();

    const bytes = await readFile(file).catch(() => undefined);
    const files = bytes ? await openBackup(bytes) : fail('unreadable');
    if (!bytes || !files.ok) return ok();
    for (const each of files.value.values()) await this.backups.folder.codec.learnKeysIn(each);
    // An erasure may not have been able to rewrite the original.
    return place.save(name, (await clean(files.value)) ? await packBackup(files.value) : bytes);
  }

  #isOwn(name: string): boolean {
    return unitOf(name) === this.backups.unit || (this.state.lent?.includes(name) ?? false);
  }

  async #allCopies(): Promise<Copy[]> {
    const places = (await readdir(this.path).catch(() => []))
      .filter((name) => name.startsWith(placePrefix))
      .map((name) => new BackupFolder(this.backups.folder, join(this.path, name)));
    return (await Promise.all(places.map((place) => place.copies()))).flat();
  }
}

/** Every backup of this unit that is within reach. */
export async function reachableCopies(backups: Backups, mirror?: Mirror): Promise<Copy[]> {
  return [...((await mirror?.ownCopies()) ?? []), ...(await backups.local.copies())];
}

/** If `source` is a place on a mirror, this unit's erasures reach it from now on. */
export async function noteRestoreFrom(backups: Backups, source: string): Promise<Written> {
  const place = basename(source);
  if (!place.startsWith(placePrefix)) return ok();
  return (await backups.state()).update((data) => ({
    ...data,
    restoredFrom: [...new Set([...(data.restoredFrom ?? []), place])],
  }));
}

export async function backupStatusOf(backups: Backups, mirror?: Mirror): Promise<BackupStatus> {
  const names = await backups.local.names();
  const latest = names.at(-1);
  const mirrored = mirror?.state.mirrored;
  return {
    count: names.length,
    latestAt: latest && localTimestamp(timeOfName(latest)),
    mirror: mirror && {
      folder: mirror.path,
      isPresent: await mirror.isPresent(),
      copiedAt: mirrored?.folder === mirror.path ? mirrored.at : undefined,
    },
  };
}
