import { fail, ok, type Result } from '@shared/result';
import { checkPassphrase } from '@shared/sealing/secrets';
import type { SealingStatus } from '@shared/desk/sealing';
import type { Message, OnProgress } from '@shared/wording/message';
import { readMembership, storeMembership } from '../fleet/membership';
import { privateKeysFrom, type PrivateKeys } from '../keys/folder-keys';
import { lockUnder, newKey, type NewKey } from '../keys/new-key';
import { readSeal, storeSeal } from '../keys/seal-file';
import type { LeadRepository } from '../leads/repository';
import { hasLostKey } from './mend-seal';
import { adoptKey, finishSealing } from './seal-to';
import { sealingStatusOf } from './status';

/** Switches sealing on, and unlocks the leads. A passphrase costs a second of the processor, so the app calls this in its worker. */
export class SealingService {
  constructor(private readonly repository: LeadRepository) {}

  async status(): Promise<SealingStatus> {
    return sealingStatusOf(await this.repository.current());
  }

  /** It stores nothing. */
  async prepare(passphrase: string): Promise<Result<NewKey, Message>> {
    await this.repository.current();
    const refusal = this.#refusalOfFirstKey();
    return refusal ? fail(refusal) : newKey(passphrase);
  }

  /** The leads are unlocked afterwards. */
  seal({ key, recoveryKey }: NewKey, onProgress: OnProgress): Promise<Result<SealingStatus, Message>> {
    const { repository } = this;
    return repository.change(async () => {
      const refusal = this.#refusalOfFirstKey();
      const adopted = refusal ? fail(refusal) : await adoptKey(repository, key, recoveryKey);
      if (!adopted.ok) return adopted;
      await finishSealing(repository, onProgress);
      return ok(await sealingStatusOf(repository));
    });
  }

  /** What the next backup round would do by itself. */
  finish(onProgress: OnProgress): Promise<SealingStatus> {
    const { repository } = this;
    return repository.change(async () => {
      await finishSealing(repository, onProgress);
      return sealingStatusOf(repository);
    });
  }

  async unlock(secret: string): Promise<Result<undefined, Message>> {
    const { repository } = this;
    const keys = await this.#keysFrom(secret);
    if (!keys.ok) return keys;
    // In its turn, so that no job finds the leads opened half-way through.
    await repository.turns.run(() => repository.takeKeys(keys.value));
    // An erasure may have been waiting for the key.
    if ((await repository.leftovers()).length > 0) await repository.change(() => repository.repair());
    return ok();
  }

  changePassphrase(secret: string, typed: string): Promise<Result<undefined, Message>> {
    const { repository } = this;
    const passphrase = checkPassphrase(typed);
    if (!passphrase.ok) return Promise.resolve(passphrase);
    return repository.change(async () => {
      const keys = await this.#keysFrom(secret);
      if (!keys.ok) return keys;
      const seal = await readSeal(repository.folder);
      const key = await lockUnder(passphrase.value, keys.value.identity, seal.key);
      const saved = await storeSeal(repository.folder, { ...seal, key });
      if (!saved.ok) return saved;
      await repository.takeKeys(keys.value);
      await repository.record({ action: 'repair', label: 'Passphrase', summary: 'Changed' });
      const membership = await readMembership(repository.folder);
      return membership ? storeMembership(repository.folder, membership.fleet) : ok();
    });
  }

  /** A second key would hide that the first is missing. */
  #refusalOfFirstKey(): Message | undefined {
    const { folder } = this.repository;
    if (hasLostKey(this.repository)) return { code: 'seal-key-lost', file: folder.path('seal') };
    return folder.codec.keys && { code: 'already-sealed' };
  }

  async #keysFrom(secret: string): Promise<Result<PrivateKeys & { identity: string }, Message>> {
    const keys = await privateKeysFrom(this.repository.folder, secret);
    if (!keys.ok) return keys;
    const { identity, former } = keys.value;
    if (identity) return ok({ identity, former });
    return fail(hasLostKey(await this.repository.current()) ? 'wrong-key' : 'not-sealed-yet');
  }
}
