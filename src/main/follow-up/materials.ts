// What a person is to be sent. This file reads no content, so the worker can list it and main can print it.

import type { Language } from '@shared/language';
import type { Lead } from '@shared/leads/lead';
import type { SelfCheckResult } from '@shared/leads/self-check';
import type { Result } from '@shared/result';
import { jsonDigest } from '../storage/json-digest';

type Subject =
  /** A PDF of Resources, a service or a case. Without an id it is known only by its title. */
  | { kind: 'listed'; id?: string }
  | { kind: 'handout'; id?: string }
  | { kind: 'self-check'; result: SelfCheckResult };

export type Material = Subject & {
  /** Equal for equal files, whoever asked for them. */
  key: string;
  /** In English, for staff. It names nobody. */
  title: string;
  language: Language;
};

/** A PDF, titled and named in its reader's language. The name suits any file system. */
export interface Attachment {
  name: string;
  title: string;
  bytes: Uint8Array;
}

export type Unattached = 'material-gone' | 'material-damaged' | 'material-private' | 'material-not-printed';

export interface MaterialPrinter {
  /** In their readers' language, of those that are on this unit. It prints nothing. */
  titlesOf(materials: Material[]): Promise<string[]>;
  /** It never rejects. It keeps nothing, so ask once for each `key`. */
  print(material: Material): Promise<Result<Attachment, Unattached>>;
}

const textOrNothing = (value: unknown) => (typeof value === 'string' && value !== '' ? value : undefined);

function listedIn({ shortlist = [] }: Lead, language: Language): Material[] {
  return shortlist.map(({ kind, title, ...item }) => {
    const id = textOrNothing(item.id);
    // A tour may have the id of a page, and another prospect's name in its own.
    if (kind === 'handout')
      return { kind, id, key: `${language} handout ${id ?? ''}`, title: 'The tour’s handout', language };
    const key = `${language} ${id === undefined ? `titled ${title}` : `listed ${id}`}`;
    return { kind: 'listed', id, key, title, language };
  });
}

function reportIn({ selfCheck }: Lead, language: Language): Material[] {
  if (!selfCheck?.pillars.length) return [];
  const pillars = selfCheck.pillars.map(({ id, title, score, answers = [] }) => ({
    id: textOrNothing(id) ?? title,
    title,
    score,
    answers: answers.map(({ question, answer }) => ({ question, answer })),
  }));
  const key = `${language} self-check ${jsonDigest(pillars)}`;
  return [{ kind: 'self-check', result: { pillars }, key, title: 'Self-check report', language }];
}

/** Of one person, whose `records` come oldest first: each thing once, then their latest self-check. Tests count only if all are. */
export function materialsOf(records: Lead[], language: Language): Material[] {
  const real = records.filter(({ isTest }) => !isTest);
  const leads = real.length > 0 ? real : records;
  const listed = new Map(leads.flatMap((lead) => listedIn(lead, language)).map((each) => [each.key, each]));
  return [...listed.values(), ...leads.flatMap((lead) => reportIn(lead, language)).slice(-1)];
}
