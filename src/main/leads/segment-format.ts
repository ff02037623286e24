import { z } from 'zod';
import { blankFields, lead, type Lead } from '@shared/leads/lead';
import type { Codec } from '../storage/codec';
import { decodeText, isNewerThan, isTooDeep, parseJson, withinDepth } from '../storage/stored-text';

/** 2 adds the source `quick`, and 3 the long wording of a consent. Neither changes anything else. */
const formatVersion = 3;

const longestWordingBefore3 = 2000;

const hasLongWording = ({ consent }: Lead) =>
  [consent?.notice, consent?.marketing.wording, consent?.agreement?.wording].some(
    (words = '') => words.length > longestWordingBefore3,
  );

/** An older release would take these for damage and rewrite them, but it leaves a newer file alone. */
function versionFor(leads: Lead[]): number {
  if (leads.some(hasLongWording)) return 3;
  return leads.some(({ source }) => source === 'quick') ? 2 : 1;
}

const envelope = z.object({ formatVersion: z.literal([1, 2, formatVersion]), leads: z.array(z.unknown()) });

export interface Segment {
  leads: Lead[];
  trouble?: 'damaged' | 'newer' | 'unreadable';
}

/** Valid JSON with one lead a line, so that damage to one lead spares the others. */
export function formatSegment(leads: Lead[], codec: Codec): string {
  const lines = leads.map((entry) => JSON.stringify(codec.encode(entry)));
  return `{"formatVersion":${versionFor(leads)},"leads":[\n${lines.join(',\n')}\n]}\n`;
}

/** The value itself is kept, not zod's copy, so that nothing is dropped or reordered. */
export const isLead = (value: unknown): value is Lead => !isTooDeep(value) && lead.safeParse(value).success;

/** Stands in for a spoilt field. Nobody can mistake this date for a real one. */
const blanks = { source: 'contact', createdAt: '1970-01-01T00:00:00Z', ...blankFields };

/** A lead is worth having without its spoilt fields. */
function withoutSpoiltFields(value: unknown): unknown {
  const { error } = lead.safeParse(value);
  if (!error || typeof value !== 'object' || value === null || !('email' in value)) return value;
  const spoilt = error.issues.map(({ path }) => path[0]);
  const sound = Object.fromEntries(Object.entries(value).filter(([field]) => !spoilt.includes(field)));
  return { id: sound.id, ...blanks, ...sound };
}

/** The JSON object that opens at `start`, if it ever closes. */
function objectAt(text: string, start: number): unknown {
  // JSON strings hold no line break, so a lost quote spoils one line at most.
  const tokens = /"[^"\\\n]*(?:\\.[^"\\\n]*)*"|[{}]/g;
  tokens.lastIndex = start;
  let depth = 0;
  for (let token = tokens.exec(text); token; token = tokens.exec(text)) {
    if (token[0] === '{') depth += 1;
    if (token[0] === '}' && --depth === 0) return parseJson(text.slice(start, tokens.lastIndex));
  }
  return undefined;
}

/** Finds each whole record by its first key, even in a file that an editor has laid out afresh. */
export function recordsIn(text: string, codec: Codec): { index: number; record: unknown }[] {
  const starts = [...text.matchAll(/\{\s*"id"\s*:/g)];
  return starts.map(({ index }) => ({ index, record: codec.decode(objectAt(text, index)) }));
}

const salvaged = (records: unknown[]): Segment => ({
  leads: records.map((record) => withoutSpoiltFields(withinDepth(record))).filter(isLead),
  trouble: 'damaged',
});

export function parseSegment(bytes: Uint8Array, codec: Codec): Segment {
  const { text, isExact } = decodeText(bytes);
  if (isNewerThan(formatVersion, text)) return { leads: [], trouble: 'newer' };

  const leads = envelope.safeParse(parseJson(text)).data?.leads.map((stored) => codec.decode(stored));
  if (!leads) return salvaged(recordsIn(text, codec).map(({ record }) => record));
  return isExact && leads.every(isLead) ? { leads } : salvaged(leads);
}
