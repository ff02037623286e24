import { z } from 'zod';
import { lead, type Lead } from '@shared/leads/lead';
import { decodeText, isNewerThan, parseJson } from './stored-text';

const formatVersion = 1;

const envelope = z.object({ formatVersion: z.literal(formatVersion), leads: z.array(z.unknown()) });

export interface Segment {
  leads: Lead[];
  trouble?: 'damaged' | 'newer' | 'unreadable';
}

/** Valid JSON with one lead a line, so that damage to one lead spares the others. */
export function formatSegment(leads: Lead[]): string {
  const lines = leads.map((entry) => JSON.stringify(entry));
  return `{"formatVersion":${formatVersion},"leads":[\n${lines.join(',\n')}\n]}\n`;
}

/** The value itself is kept, not zod's copy, so that nothing is dropped or reordered. */
const isLead = (value: unknown): value is Lead => lead.safeParse(value).success;

/** The JSON object that opens at `start`, if it ever closes. */
function objectAt(text: string, start: number): unknown {
  // JSON strings hold no line break, so a lost quote spoils one line at most.
  const tokens = /"(?:[^"\\\n]|\\.)*"|[{}]/g;
  tokens.lastIndex = start;
  let depth = 0;
  for (let token = tokens.exec(text); token; token = tokens.exec(text)) {
    if (token[0] === '{') depth += 1;
    if (token[0] === '}' && --depth === 0) return parseJson(text.slice(start, tokens.lastIndex));
  }
  return undefined;
}

/** Finds each whole lead by its first key, even in a file that an editor has laid out afresh. */
function salvage(text: string): Lead[] {
  return [...text.matchAll(/\{\s*"id"\s*:/g)].map(({ index }) => objectAt(text, index)).filter(isLead);
}

export function parseSegment(bytes: Uint8Array): Segment {
  const { text, isExact } = decodeText(bytes);
  if (isNewerThan(formatVersion, text)) return { leads: [], trouble: 'newer' };

  const whole = envelope.safeParse(parseJson(text));
  if (!whole.success) return { leads: salvage(text), trouble: 'damaged' };

  const leads = whole.data.leads.filter(isLead);
  return isExact && leads.length === whole.data.leads.length ? { leads } : { leads, trouble: 'damaged' };
}
