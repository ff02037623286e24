import type { Message } from '@shared/wording/message';
import { reachableCopies, type Mirror } from '../backups/mirror';
import { holdsLeadsSealedTo } from '../keys/folder-keys';
import { parseSealFile, readSeal, storeSeal, type Seal, type SealFile } from '../keys/seal-file';
import type { LeadRepository } from '../leads/repository';
import { storedNames, type DataFolder } from '../storage/data-folder';

/** The repository, or what a check has read without one. */
interface Stored {
  folder: DataFolder;
  leads: { unopened: { size: number } };
}

/** There are sealed leads, and no key with which to seal the next. */
export const hasLostKey = ({ folder, leads }: Stored): boolean =>
  folder.codec.access === 'plain' && leads.unopened.size > 0;

/** What is wrong with seal.json that a backup round has not put right. */
export function sealProblem(repository: Stored, seal: Seal): Message | undefined {
  const file = repository.folder.path('seal');
  if (hasLostKey(repository)) return { code: 'seal-key-lost', file };
  if (seal.trouble === 'newer') return { code: 'seal-newer', file };
  return !seal.key && !seal.fleetKey && repository.folder.codec.keys
    ? { code: 'seal-passphrase-lost', file }
    : undefined;
}

/** The latest that fits the leads here. */
async function sealInBackups(repository: LeadRepository, mirror?: Mirror): Promise<SealFile | undefined> {
  const { backups, folder } = repository;
  const { keys } = folder.codec;
  const fits = async (recipient: string) =>
    keys ? recipient === keys.recipient : holdsLeadsSealedTo(folder, recipient);
  for (const { place, name } of (await reachableCopies(backups, mirror)).toReversed()) {
    const files = await place.open(name, (path) => path === storedNames.seal);
    const bytes = files.ok ? files.value.get(storedNames.seal) : undefined;
    const seal = bytes && parseSealFile(bytes);
    if (seal?.key && (await fits(seal.key.recipient))) return seal;
  }
  return undefined;
}

/** A step of a job. It puts seal.json and its second copy back, from each other, a backup or fleet.json. */
export async function mendSeal(repository: LeadRepository, mirror?: Mirror): Promise<void> {
  const { folder } = repository;
  const seal = await readSeal(folder);
  // The worker may have ended between writing a key and telling the app.
  if (seal.recipient && seal.recipient !== folder.codec.keys?.recipient) await repository.takeKeys();
  const recipient = folder.codec.keys?.recipient;
  if (seal.key ? seal.isIntact : !recipient && !hasLostKey(repository)) return;

  const found = seal.key
    ? seal
    : ((await sealInBackups(repository, mirror)) ?? (seal.fleetKey && { key: seal.fleetKey }));
  // The recovery key has been given. With its public key on the disk, the next start seals too.
  if (!found && recipient && !seal.recipient) await storeSeal(folder, { recipient });
  const isStored = found !== undefined && (await storeSeal(folder, found)).ok;
  // A change of keys asks for another round, which is no use after a write that failed.
  if (isStored && found !== seal) await repository.takeKeys();
}
