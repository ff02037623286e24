// The pass that brings all that a folder holds under its key. Each file is replaced whole, and each backup round
// runs the pass again. So it needs no passphrase, resumes after a power cut, and catches plain records that come later.

import { basename } from 'node:path';
import { ignoreProgress, type Message, type OnProgress } from '@shared/wording/message';
import { counted } from '@shared/wording/words';
import { sizeOf, type Clean, type Copy } from '../backups/backup-folder';
import type { Mirror } from '../backups/mirror';
import { readSeal } from '../keys/seal-file';
import type { LeadRepository } from '../leads/repository';
import { rewriteFiles } from '../leads/scrub-folder';
import { withoutErased } from '../leads/without-erased';
import type { DataFolder } from '../storage/data-folder';
import { endOf } from '../storage/sealed-record';
import { mendSeal } from './mend-seal';
import { notBegun, openSealingProgress } from './progress-file';
import { Sealer, type Left } from './sealer';

export const sealedLabel = 'Sealing';

const mostRemembered = 500;

const notSealed = (file: string, cause: Message): Message => ({ code: 'not-sealed', file, cause });

async function sealerOf(folder: DataFolder): Promise<Sealer | undefined> {
  const { recipient } = folder.codec.keys ?? {};
  return recipient ? new Sealer(folder.codec, { ...(await readSeal(folder)), recipient }) : undefined;
}

/** However far a pass has got, nothing plain enters a new backup or reaches the mirror. `first` runs before. */
export async function andSealed(folder: DataFolder, first: Clean = () => false): Promise<Clean> {
  const sealer = await sealerOf(folder);
  if (!sealer) return first;
  return async (files) => {
    const isCleaned = await first(files);
    return (await sealer.sealBackup(files)).isChanged || isCleaned;
  };
}

async function sealFolder(
  repository: LeadRepository,
  sealer: Sealer,
  onProgress: OnProgress,
): Promise<Message[]> {
  const unsealed: Message[] = [];
  for (const place of ['leads', 'journal', 'setAside'] as const) {
    const failures = await rewriteFiles(repository.folder, place, repository.isOpen, (bytes, file, share) => {
      if (place === 'leads') onProgress({ step: 'sealing-leads', share });
      const { text, left } = sealer.sealFile(place, bytes);
      if (left) unsealed.push(notSealed(file, { code: left }));
      return text;
    });
    unsealed.push(...failures.map(({ file, cause }) => notSealed(file, cause)));
  }
  const tours = await repository.sealTours();
  return tours.ok ? unsealed : [...unsealed, notSealed(repository.folder.path('tours'), tours.error)];
}

/** A new passphrase does not change a backup's size, so each copy is marked in its own place. */
const markOf = async ({ place, name }: Copy) =>
  [basename(place.path), name, await sizeOf(place.file(name))].join(' ');

/** Adds each that is sealed to `done`, and opens none that is there already. */
async function sealCopies(
  repository: LeadRepository,
  sealer: Sealer,
  copies: Copy[],
  done: Set<string>,
  onProgress: OnProgress,
): Promise<Message[]> {
  const unsealed: Message[] = [];
  // An erasure's mentions can no longer be blanked once they are sealed and locked.
  const erase = withoutErased(repository);
  for (const [index, copy] of copies.entries()) {
    if (done.has(await markOf(copy))) continue;
    onProgress({ step: 'sealing-backups', share: index / copies.length });
    const found: { left?: Left } = {};
    await copy.place.removeLeftovers();
    const saved = await copy.place.clean(copy.name, async (files) => {
      const isErased = await erase(files);
      const { isChanged, left } = await sealer.sealBackup(files);
      found.left = left;
      return isChanged || isErased;
    });
    const cause = saved.ok ? found.left && { code: found.left } : saved.error;
    if (cause) unsealed.push(notSealed(copy.place.file(copy.name), cause));
    else done.add(await markOf(copy));
  }
  return unsealed;
}

/** Once for each key, however often the pass is cut short. */
export async function noteInJournal(repository: LeadRepository, recipient: string): Promise<void> {
  const ending = `key that ends in ${endOf(recipient)}`;
  if (repository.journal.entries.some(({ summary }) => summary.endsWith(ending))) return;
  const summary = `${counted(repository.leads.ids.size, 'lead')} sealed to the public ${ending}`;
  await repository.record({ action: 'repair', label: sealedLabel, summary });
}

/** A step of a job, after a repair. It does nothing in a folder that is not sealed. `mirror` is one that is present. */
export async function sealWhatIsPlain(
  repository: LeadRepository,
  mirror?: Mirror,
  onProgress = ignoreProgress,
): Promise<void> {
  const { folder, backups } = repository;
  await mendSeal(repository, mirror);
  const [sealer, recipient] = [await sealerOf(folder), folder.codec.keys?.recipient];
  if (!sealer || !recipient) return;

  const progress = await openSealingProgress(folder);
  const before = progress.data.recipient === recipient ? progress.data : notBegun;
  if (before === notBegun) await repository.releaseFiles();
  const copies = [...(await backups.local.copies()), ...((await mirror?.erasableCopies()) ?? [])];
  await mirror?.place.removeLeftovers();
  const lockedAt = sealer.seal.key?.lockedAt;
  const done = new Set(before.lockedAt === lockedAt ? before.backups : []);
  const unsealed = [
    ...(await sealFolder(repository, sealer, onProgress)),
    ...(await sealCopies(repository, sealer, copies, done, onProgress)),
  ];
  repository.noteCapture();
  if (sealer.hasSealedLeads) await noteInJournal(repository, recipient);

  // Asked last, since it may have been pulled out meanwhile.
  const reached = (await mirror?.isPresent()) ? mirror?.path : before.mirror;
  const after = { recipient, unsealed, backups: [...done].slice(-mostRemembered), mirror: reached, lockedAt };
  if (JSON.stringify(after) !== JSON.stringify(before)) await progress.update(() => after);
}

/** For a backup that was made through `andSealed`, so that the next pass need not open it. */
export async function noteSealedBackup(folder: DataFolder, copy: Copy): Promise<void> {
  if (!folder.codec.keys) return;
  const progress = await openSealingProgress(folder);
  if (progress.data.recipient !== folder.codec.keys.recipient) return;
  const mark = await markOf(copy);
  await progress.update((data) => ({ ...data, backups: [...data.backups, mark] }));
}
