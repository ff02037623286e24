import type { ColumnMapping, Place } from '@shared/desk/importing';
import type { ListField } from '@shared/leads/fields';
import type { Lead } from '@shared/leads/lead';
import type { Message } from '@shared/wording/message';

/** A list of people from a CSV, XLSX or vCard file, as a table of text. */
export interface List {
  headings: string[];
  /** `id` is the lead's, on a card of Vitrine's. `skipped` says why a card is nobody. */
  rows: { where: Place; cells: string[]; id?: string; skipped?: Message }[];
  mapping: ColumnMapping;
  /** Why the mapping cannot be trusted until a person has checked it. */
  doubt?: Message;
  /** About the file as a whole, such as a sheet that was passed over. */
  notices: Message[];
  /** The one that its text was read in, unless that is Unicode. */
  encoding?: string;
  /** A few words by which to tell whether that encoding is right. */
  tellingWords?: string[];
}

/** An optional field is absent when the list has nothing for it. */
export type Contact = Pick<Lead, 'firstName' | 'lastName' | 'email' | 'phoneNumber' | 'company'> &
  Partial<Pick<Lead, ListField | 'extra'>>;

export type ListEntry = { where: Place } & (
  | {
      contact: Contact;
      /** The lead's id, when the list is one of Vitrine's own spreadsheets or vCard files. */
      id?: string;
      /** What was odd about the row, though it was taken. */
      remark?: Message;
    }
  | { skipped: Message }
);
