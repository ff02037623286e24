// Where an erased person's address stands in what is not theirs, such as a colleague's notes.

import { z } from 'zod';
import { groupBy } from '../group-by';
import { blanked, type Lead } from './lead';

/** It holds positions only, so that an erasure can be finished without keeping the address. */
export const mention = z.object({
  /** A lead's id, a tour or a file. */
  holder: z.string(),
  /** One version of one of its texts. */
  text: z.string(),
  /** Where each address starts and ends. */
  spans: z.array(z.tuple([z.int(), z.int()])),
});
export type Mention = z.infer<typeof mention>;
type Span = Mention['spans'][number];

const domain = /@[\p{L}\p{M}\p{N}-]+(?:\.[\p{L}\p{M}\p{N}-]+)*/gu;
const partOfAddress = /[\p{L}\p{N}._%+-]/u;
const longestAddress = 254;

/** All of an address, unless it has a typing error after the @. */
function headOf(address: string): string {
  const [found] = address.matchAll(domain);
  return found ? address.slice(0, found.index + found[0].length) : '';
}

/** Blanks the mentions that it was told of. Given addresses, in lower case, it also looks for more. */
export class Mentions {
  /** Those that it came upon by itself. */
  readonly found: Mention[] = [];

  readonly #known = new Map<string, Map<string, Span[]>>();
  readonly #addresses: Map<string, string[]>;

  constructor(known: Mention[] = [], addresses: string[] = []) {
    for (const each of known) this.add(each);
    this.#addresses = groupBy(addresses.filter(headOf), headOf);
  }

  add({ holder, text, spans }: Mention): void {
    const texts = this.#known.get(holder) ?? new Map<string, Span[]>();
    this.#known.set(holder, texts.set(text, [...(texts.get(text) ?? []), ...spans]));
  }

  has({ holder, text, spans }: Mention): boolean {
    const known = this.#known.get(holder)?.get(text);
    return known !== undefined && spans.every((span) => known.some((each) => each.join() === span.join()));
  }

  areKnownIn(holder: string): boolean {
    return this.#known.has(holder);
  }

  areIn(text: string): boolean {
    return this.#search(text).length > 0;
  }

  /** For a text that goes whole if it names the person. A later attempt may have nothing left to tell that by. */
  remember(holder: string, text: string, namesThem: boolean): boolean {
    if (this.#known.get(holder)?.has(text)) return true;
    if (namesThem) this.#note({ holder, text, spans: [] });
    return namesThem;
  }

  /** `name` tells this text from the holder's others. */
  blank(holder: string, name: string, value: string): string {
    if (!value.includes('@')) return value;
    const text = `${name} ${value.length}`;
    const known = this.#known.get(holder)?.get(text) ?? [];
    let spans = known.filter((span) => /^\S+@\S+$/.test(value.slice(...span)));
    if (spans.length === 0) {
      spans = this.#search(value);
      if (spans.length === 0) return value;
      this.#note({ holder, text, spans });
    }

    let [clean, at] = ['', 0];
    for (const [start, end] of spans.toSorted(([a], [b]) => a - b)) {
      if (start < at) continue;
      clean += value.slice(at, start) + blanked;
      at = end;
    }
    // A later erasure took its positions from the text as this one left it.
    return this.blank(holder, name, clean + value.slice(at));
  }

  /** It returns `lead` itself when nothing changes. */
  blankLead(lead: Lead): Lead {
    if (this.#addresses.size === 0 && !this.areKnownIn(lead.id)) return lead;
    const blankIn = (value: unknown, name: string): unknown => {
      if (typeof value === 'string') return this.blank(lead.id, name, value);
      if (typeof value !== 'object' || value === null) return value;
      if (Array.isArray(value)) return value.map((inner, index) => blankIn(inner, `${name}.${index}`));
      return Object.fromEntries(
        Object.entries(value).map(([key, inner]) => [key, blankIn(inner, `${name}.${key}`)]),
      );
    };
    const fields = Object.entries(lead).map(([field, value]) => {
      const version = `${lead.listRevision ?? 0} ${lead.editedAt?.[field] ?? 'unedited'}`;
      return [field, blankIn(value, `${version} ${field}`)] as const;
    });
    const clean = Object.fromEntries(fields) as Lead;
    return JSON.stringify(clean) === JSON.stringify(lead) ? lead : clean;
  }

  #note(found: Mention): void {
    this.add(found);
    this.found.push(found);
  }

  /**
   * Whole addresses only: ali@a.example is neither in salali@a.example nor in ali@a.example.org.
   * It works back from each @, so that its cost does not grow with the number of addresses.
   */
  #search(text: string): Span[] {
    if (this.#addresses.size === 0) return [];
    return [...text.matchAll(domain)].flatMap(({ 0: after, index }): Span[] => {
      const earliest = Math.max(0, index - longestAddress);
      for (let start = index - 1; start >= earliest && !/[\s@]/.test(text.charAt(start)); start--) {
        if (partOfAddress.test(text.charAt(start - 1))) continue;
        const address = this.#addresses
          .get(text.slice(start, index + after.length).toLowerCase())
          ?.find((each) => text.slice(start, start + each.length).toLowerCase() === each);
        if (address) return [[start, start + address.length]];
      }
      return [];
    });
  }
}
