import { mostListed, type ImportSummary, type Place, type RowRemark } from '@shared/desk/importing';
import type { Erased, Lead } from '@shared/leads/lead';
import type { Message } from '@shared/wording/message';
import type { UnitHour } from '../../visits/unit-hours';
import type { Version } from '../version';

export const alreadyHere = { code: 'already-here' } as const;
export const wasErased = { code: 'stays-erased' } as const;

type Stored = 'added' | 'updated';

/** What an import would do, gathered row by row before anything is written. */
export class Plan {
  /** The new leads and new versions, by id. */
  readonly leads = new Map<string, Lead>();
  /** By id, the versions that are stored in place of one in `leads`, or of a lead that cannot be opened. */
  readonly storedAs = new Map<string, Version[]>();
  readonly erasures: Erased[] = [];
  readonly notices: Message[] = [];
  visits: UnitHour[] = [];
  readonly reports: Pick<ImportSummary, 'match' | 'sheet'> = {};
  readonly #counts = { added: 0, updated: 0, skipped: 0 };
  readonly #remarks: RowRemark[] = [];

  /** All that is to be written. */
  get versions(): Version[] {
    const merged = [...this.leads.values()].filter(({ id }) => !this.storedAs.has(id));
    return [...merged, ...[...this.storedAs.values()].flat()];
  }

  store(where: Place, outcome: Stored, lead: Lead, reason?: Message): void {
    this.leads.set(lead.id, lead);
    this.#count(where, outcome, reason);
  }

  storeVersions(where: Place, outcome: Stored, id: string, versions: Version[], reason?: Message): void {
    this.storedAs.set(id, versions);
    this.#count(where, outcome, reason);
  }

  skip(where: Place, reason: Message): void {
    this.#counts.skipped += 1;
    this.#remarks.push({ where, outcome: 'skipped', reason });
  }

  /** For rows that a report accounts for. */
  passOver(count: number): void {
    this.#counts.skipped += count;
  }

  summary(erased: number): ImportSummary {
    const isRoutine = ({ reason }: RowRemark) => Number(reason.code === 'already-here');
    const remarks = this.#remarks.toSorted((a, b) => isRoutine(a) - isRoutine(b)).slice(0, mostListed);
    const moreRemarks = this.#remarks.length - remarks.length;
    return { ...this.#counts, erased, remarks, moreRemarks, notices: this.notices, ...this.reports };
  }

  #count(where: Place, outcome: Stored, reason?: Message): void {
    this.#counts[outcome] += 1;
    if (reason) this.#remarks.push({ where, outcome, reason });
  }
}
