import { randomUUID } from 'node:crypto';
import type { WriteFailure } from '@shared/data-problems';
import { lineOf, mostListed, type ErasureReceipt, type RecordList } from '@shared/desk/rights';
import type { Selection } from '@shared/desk/search';
import type { Lead } from '@shared/leads/lead';
import { fail, ok, type Result } from '@shared/result';
import { ignoreProgress, type OnProgress } from '@shared/wording/message';
import { Mirror } from '../backups/mirror';
import { withdrawConsent, type Withdrawal } from '../leads/consent';
import {
  eraseExpired,
  erasePerson,
  eraseRecord,
  eraseUnopened,
  othersAtAddressOf,
  peopleMeant,
  type PersonKey,
  type Receipted,
} from '../leads/erasure';
import { peopleSelected } from '../leads/filter';
import type { Erasures } from '../leads/journal';
import type { Erasure, LeadRepository } from '../leads/repository';
import type { LostLeads } from './lost-leads';

/** Lists and erases people's records, and ends their marketing consent. */
export class RightsService {
  /** Thousands of ids stay here, and the window is given a token for them. */
  #latestList?: { token: string; shown: Set<string>; unlisted: string[] };
  #latestReceipt?: ErasureReceipt;

  constructor(
    private readonly repository: LeadRepository,
    private readonly lost: LostLeads,
  ) {}

  /** Each person who gave this address, with their leads. */
  async peopleWith(email: string): Promise<Lead[][]> {
    return peopleMeant(await this.repository.current(), { email });
  }

  /** Lost leads are brought back first, or a person could outlive their erasure in a backup. */
  listRecords(selection: Selection, onProgress: OnProgress): Promise<Result<RecordList, WriteFailure>> {
    const { repository } = this;
    return repository.change(async () => {
      const recovered = await this.lost.recover(onProgress);
      if (!recovered.ok) return recovered;

      const people = peopleSelected(repository, selection);
      const records = people.flatMap(({ leads }) => leads);
      const sharing = people.length === 1 ? othersAtAddressOf(repository, records) : [];
      const line = (lead: Lead) => ({ ...lineOf(lead), personId: repository.people.of(lead.id)?.id ?? '' });
      const listed = records.slice(0, mostListed.records).map(line);
      const others = sharing.slice(0, mostListed.others).map(line);
      const unlisted = records.slice(listed.length).map(({ id }) => id);

      const token = randomUUID();
      this.#latestList = { token, shown: new Set([...listed, ...others].map(({ id }) => id)), unlisted };
      const unlistedPeople = people.length - new Set(listed.map(({ personId }) => personId)).size;
      return ok({
        token,
        people: people.length,
        listed,
        unlisted: { records: unlisted.length, people: unlistedPeople },
        others,
        unlistedOthers: sharing.length - others.length,
      });
    });
  }

  /** The ticked records of the latest list, and those for which it had no room. */
  async eraseListed(
    token: string,
    ticked: string[],
    onProgress: OnProgress,
  ): Promise<Receipted<'list-forgotten' | 'address-shared'>> {
    const list = this.#latestList;
    if (list?.token !== token) return fail('list-forgotten');
    const ids = [...ticked.filter((id) => list.shown.has(id)), ...list.unlisted];
    return this.#kept(await erasePerson(this.repository, { ids }, onProgress));
  }

  /** Lost leads are brought back first, as for a list. */
  async erasePerson(person: PersonKey, onProgress: OnProgress): Promise<Receipted<'address-shared'>> {
    const recovered = await this.repository.change(() => this.lost.recover(onProgress));
    return recovered.ok ? this.#kept(await erasePerson(this.repository, person, onProgress)) : recovered;
  }

  /** Without the private key. A lead that is lost goes too, or it would outlive its erasure in a backup. */
  async eraseUnopened(id: string, onProgress: OnProgress): Promise<Receipted> {
    const { repository } = this;
    const lost = await this.lost.ids(
      await Mirror.at(repository.backups, repository.settings['backup.mirror']),
    );
    const isKnown = repository.leads.lastEditOf(id) !== undefined || lost.includes(id);
    return eraseUnopened(repository, new Set(isKnown ? [id] : []), onProgress);
  }

  async eraseRecord(
    id: string,
    why: 'undone at capture' | 'deleted at the desk',
    onProgress: OnProgress,
  ): Promise<Receipted> {
    const erased = await eraseRecord(this.repository, id, why, onProgress);
    return why === 'deleted at the desk' ? this.#kept(erased) : erased;
  }

  async eraseExpired(onProgress: OnProgress): Promise<Receipted> {
    return this.#kept(await eraseExpired(this.repository, onProgress));
  }

  /** Those of another unit. It works while the leads are locked, and repeating it writes nothing. */
  takeErasures(theirs: Erasures, onProgress = ignoreProgress): Promise<Erasure> {
    return this.repository.takeErasures(theirs, onProgress);
  }

  /** Only the latest is kept. */
  receipt(reference: string): Promise<Result<ErasureReceipt, 'receipt-forgotten'>> {
    const latest = this.#latestReceipt;
    return Promise.resolve(latest?.reference === reference ? ok(latest) : fail('receipt-forgotten'));
  }

  withdrawConsent({ id, day }: { id: string; day?: string }): Promise<Withdrawal> {
    return withdrawConsent(this.repository, id, day);
  }

  #kept<Outcome extends Result<ErasureReceipt, { code: string }>>(outcome: Outcome): Outcome {
    if (outcome.ok) this.#latestReceipt = outcome.value;
    return outcome;
  }
}
