import { fail, ok, type Result } from '@shared/result';
import type { Message, OnProgress } from '@shared/wording/message';
import { Mirror } from '../backups/mirror';
import { holdsLeadsSealedTo } from '../keys/folder-keys';
import { readSeal, storeSeal, type SealKey } from '../keys/seal-file';
import type { LeadRepository } from '../leads/repository';
import { hasLostKey } from './mend-seal';
import { noteInJournal, sealWhatIsPlain } from './pass';

/**
 * A step of a job. Once it has succeeded, the folder has the key for good, and each backup round finishes the sealing.
 * The former private keys go into the same write, so the new passphrase opens whatever is not resealed yet.
 */
export async function adoptKey(
  repository: LeadRepository,
  key: SealKey,
  identity?: string,
): Promise<Result<undefined, Message>> {
  const { folder } = repository;
  const { isRecipient, wrapKey } = await import('../storage/age');
  if (!isRecipient(key.recipient)) return fail('not-a-key');
  // Another key would hide that these leads have lost theirs.
  if (hasLostKey(repository) && !(await holdsLeadsSealedTo(folder, key.recipient)))
    return fail({ code: 'seal-key-lost', file: folder.path('seal') });
  const seal = await readSeal(folder);
  const { recipient = key.recipient, identities = [], former = [] } = folder.codec.keys ?? {};
  const isSame = recipient === key.recipient;
  if (!isSame && identities.length === 0) return fail('unlock-before-new-key');

  const retired = [...identities, ...former].map((each) => Buffer.from(each));
  const formerKeys = isSame
    ? seal.formerKeys
    : await Promise.all(retired.map((each) => wrapKey(each, key.recipient)));
  const latest = isSame && seal.key && seal.key.lockedAt > key.lockedAt ? seal.key : key;
  const saved = await storeSeal(folder, { key: latest, formerKeys });
  if (!saved.ok) return saved;
  await repository.takeKeys({ identity });
  await noteInJournal(repository, key.recipient);
  return ok();
}

/** A step of a job: the pass, with the mirror if it is plugged in. */
export async function finishSealing(repository: LeadRepository, onProgress: OnProgress): Promise<void> {
  await repository.repair();
  const mirror = await Mirror.at(repository.backups, repository.settings['backup.mirror']);
  await sealWhatIsPlain(repository, (await mirror?.isPresent()) ? mirror : undefined, onProgress);
}

/**
 * Makes the folder take this key, and seals all that it holds to it. A folder with another key must be unlocked first,
 * and is locked afterwards unless `identity` is given. It takes its own turn, so it must not run inside a job.
 */
export function sealTo(
  repository: LeadRepository,
  key: SealKey,
  onProgress: OnProgress,
  identity?: string,
): Promise<Result<undefined, Message>> {
  return repository.change(async () => {
    const adopted = await adoptKey(repository, key, identity);
    if (adopted.ok) await finishSealing(repository, onProgress);
    return adopted;
  });
}
