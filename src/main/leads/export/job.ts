// What each format's writer is given, and what it gives back.

import type { ExportOptions } from '@shared/desk/export-options';
import { fullName, type Erased, type Lead } from '@shared/leads/lead';
import type { Message, OnProgress } from '@shared/wording/message';
import type { UnitHour } from '../../visits/unit-hours';
import { shortened } from '../../spreadsheets/cells';
import type { IsRepeat } from './columns';
import type { CrmContact } from './crm-contact';

export type NamedQuestion = Record<'id' | 'question', string>;

export interface ExportJob extends Pick<ExportOptions, 'delimiter' | 'passphrase'> {
  /** Oldest first. */
  leads: Lead[];
  /** For a format of people: those whose leads these are. */
  contacts: CrmContact[];
  erased: Erased[];
  visits?: UnitHour[];
  /** The admin's. A spreadsheet or a CRM's file gives each a column, whether or not anyone has answered it. */
  questions?: NamedQuestion[];
  now: Date;
  isRepeat?: IsRepeat;
  onProgress: OnProgress;
}

export interface Rendered {
  bytes: Uint8Array;
  rows: number;
  /** What was shortened or left out. */
  notices: Message[];
}

export type Named = Pick<Lead, 'firstName' | 'lastName' | 'email' | 'phoneNumber' | 'company'>;

export const displayName = (who: Named): string =>
  fullName(who) || who.email || who.phoneNumber || who.company || 'No name';

const namedPerProblem = 10;

/** Names the first few rows with each problem and counts the rest, so that a common one cannot hide a rare one. */
export class Notices {
  readonly #problems = new Map<string, { problem: Message; names: string[]; others: number }>();

  add(who: Named, problem: Message): void {
    const key = JSON.stringify(problem);
    const seen = this.#problems.get(key) ?? { problem, names: [], others: 0 };
    this.#problems.set(key, seen);
    if (seen.names.length < namedPerProblem) seen.names.push(shortened(displayName(who), 60));
    else seen.others += 1;
  }

  messages(): Message[] {
    return [...this.#problems.values()].flatMap(({ problem, names, others }) => {
      const named = names.map((name): Message => ({ code: 'about-contact', name, problem }));
      return others > 0 ? [...named, { code: 'about-others', count: others, problem }] : named;
    });
  }
}
