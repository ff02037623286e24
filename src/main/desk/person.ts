import type { ExportOptions } from '@shared/leads/export-options';
import type { Lead } from '@shared/leads/lead';
import type { Books } from './books';
import { emailKey } from './people';

export type Person = NonNullable<ExportOptions['person']>;

/** A chat keeps the address as it was typed, even after staff have corrected the lead's. */
export function emailsOf({ email, chat }: Lead): string[] {
  return [email, chat?.userEmail].flatMap((given) =>
    typeof given === 'string' && given ? [emailKey(given)] : [],
  );
}

/** Every lead of one person, tests included. */
export function recordsOf({ leads, phoneRegion }: Books, person: Person): Lead[] {
  const isTheirs = (lead: Lead) =>
    'id' in person ? lead.id === person.id : emailsOf(lead).includes(emailKey(person.email));
  return leads.repeats.recordsOfPeople(leads.entries.map(({ lead }) => lead).filter(isTheirs), phoneRegion);
}
