import type { WriteFailure } from '@shared/data-problems';
import type { Recovery } from '@shared/desk/overview';
import { ok, type Result } from '@shared/result';
import type { OnProgress } from '@shared/wording/message';
import { counted } from '@shared/wording/words';
import type { MayGo } from '../backups/backup-folder';
import { gather } from '../backups/gather';
import { Mirror, reachableCopies } from '../backups/mirror';
import { leadsInBackup, onlyThose, planBackup } from '../leads/import/backup-leads';
import { KnownLeads, type Holdings } from '../leads/known-leads';
import type { LeadRepository } from '../leads/repository';

/** Notices leads that have gone without an erasure, keeps their backups from rotation, and brings them back. */
export class LostLeads {
  readonly #known: KnownLeads;
  readonly #store: Holdings;

  constructor(private readonly repository: LeadRepository) {
    this.#known = new KnownLeads(repository.folder);
    this.#store = {
      lastEditOf: (id) => repository.leads.lastEditOf(id),
      isErased: (id) => repository.journal.erased.has(id),
    };
  }

  async ids(mirror?: Mirror): Promise<string[]> {
    await this.#known.read(await reachableCopies(this.repository.backups, mirror));
    await this.repository.current();
    return this.#known.lostFrom(this.#store);
  }

  /** After `ids`, it notes the leads of a backup that was just made, and says what rotation may then remove. */
  async noteBackup(name?: string): Promise<MayGo> {
    // A visitor may have left a lead while the backup was being made.
    this.repository.noteCapture();
    await this.#known.add((await this.repository.current()).leads.ids, this.#store, name);
    const hasLoss = this.#known.lostFrom(this.#store).length > 0;
    return (copy) => this.#known.isDispensable(copy, this.#store, hasLoss);
  }

  /** A step of a job. It takes what is lost, and nothing else, from the backups here and on the mirror. It needs no key. */
  async recover(onProgress: OnProgress): Promise<Result<Recovery, WriteFailure>> {
    const { repository } = this;
    const { backups, folder, journal, settings } = repository;
    const mirror = await Mirror.at(backups, settings['backup.mirror']);
    const lost = new Set(await this.ids(mirror));
    const list = this.#known.file;
    if (lost.size === 0) return ok({ recovered: 0, stillLost: 0, list });

    onProgress({ step: 'reading-backups' });
    const { files } = await gather(await reachableCopies(backups, mirror));
    const found = await leadsInBackup(files, folder.codec, journal.lists.undone);
    const { versions, erasures } = await planBackup(repository, onlyThose(found, lost), onProgress);
    const { size: recovered } = new Set(versions.map(({ id }) => id));
    if (recovered + erasures.length > 0) {
      const summary = `${counted(recovered, 'missing lead')} from the automatic backups`;
      const entry = () => ({ action: 'restore', summary }) as const;
      const merged = await repository.merge(versions, erasures, entry, onProgress);
      if (!merged.ok) return merged;
    }
    return ok({ recovered, stillLost: this.#known.lostFrom(this.#store).length, list });
  }
}
