import { z } from 'zod';
import { blankFields, lead, type Lead } from '@shared/leads/lead';
import type { Codec } from '../storage/codec';
import { isWhole } from '../storage/sealed-record';
import { decodeText, isNewerThan, isTooDeep, parseJson, withinDepth } from '../storage/stored-text';
import { isSealedLead, isUnopened, labelOf, stored, type SealedLead, type Version } from './version';

/** 2 adds the source `quick`, 3 the long wording of a consent, and 4 sealed leads. None changes anything else. */
const formatVersion = 4;

const longestWordingBefore3 = 2000;

const hasLongWording = ({ consent }: Lead) =>
  [consent?.notice, consent?.marketing.wording, consent?.agreement?.wording].some(
    (words = '') => words.length > longestWordingBefore3,
  );

/** An older release would take these for damage and rewrite them, but it leaves a newer file alone. */
function versionFor(versions: Version[]): number {
  const leads = versions.filter((each): each is Lead => !isUnopened(each));
  if (leads.length < versions.length) return 4;
  if (leads.some(hasLongWording)) return 3;
  return leads.some(({ source }) => source === 'quick') ? 2 : 1;
}

const envelope = z.object({
  formatVersion: z.literal([1, 2, 3, formatVersion]),
  leads: z.array(z.unknown()),
});

export interface Segment {
  leads: Lead[];
  /** Sound, but sealed under a key that is not at hand. Whatever rewrites the segment must keep them. */
  unopened?: SealedLead[];
  /** How each of `leads` was sealed. */
  sealedForms?: Map<Lead, SealedLead>;
  /** The `iv` of each record that holds no lead though its checksum is right. No other copy of it is any better. */
  spoilt?: string[];
  trouble?: 'damaged' | 'newer' | 'unreadable';
}

export const versionsIn = ({ leads, unopened = [] }: Segment): Version[] => [...leads, ...unopened];

/** For a rewrite. A lead that is sealed anew would pass for another version, and travel through the fleet again. */
export const asItWas = ({ sealedForms }: Segment, version: Version): Version =>
  sealedForms?.get(version as Lead) ?? version;

/** For a version in which an erased person has been blanked. Its label names the sealed one that it takes the place of. */
export function inPlaceOf({ sealedForms }: Segment, before: Lead, blanked: Lead, codec: Codec): Version {
  const former = sealedForms?.get(before);
  if (!former) return blanked;
  const replaces = [...(former.replaces ?? []), former.sealed.iv];
  return codec.encode(blanked, { ...labelOf(blanked), replaces });
}

/** Capture writes a segment anew for each lead, and a sealed record, which is twice as long, never changes. */
const sealedLines = new WeakMap<SealedLead, string>();

function lineOf(record: Version): string {
  if (!isUnopened(record)) return JSON.stringify(record);
  const line = sealedLines.get(record) ?? JSON.stringify(record);
  sealedLines.set(record, line);
  return line;
}

/** Valid JSON with one lead a line, so that damage to one lead spares the others. */
export function formatSegment(versions: Version[], codec: Codec): string {
  const records = versions.map((version) => stored(version, codec));
  const lines = records.map(lineOf);
  return `{"formatVersion":${versionFor(records)},"leads":[\n${lines.join(',\n')}\n]}\n`;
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

/** Where the JSON object that opens at `start` ends, if it ever closes. */
function endOfObject(text: string, start: number): number | undefined {
  // JSON strings hold no line break, so a lost quote spoils one line at most.
  const tokens = /"[^"\\\n]*(?:\\.[^"\\\n]*)*"|[{}]/g;
  tokens.lastIndex = start;
  let depth = 0;
  for (let token = tokens.exec(text); token; token = tokens.exec(text)) {
    if (token[0] === '{') depth += 1;
    if (token[0] === '}' && --depth === 0) return tokens.lastIndex;
  }
  return undefined;
}

/** Finds each whole record by its first key, even in a file that an editor has laid out afresh. */
export function recordsIn(text: string): { index: number; end: number; record: unknown }[] {
  const starts = [...text.matchAll(/\{\s*"id"\s*:/g)];
  return starts.map(({ index }) => {
    const end = endOfObject(text, index) ?? index;
    return { index, end, record: parseJson(text.slice(index, end)) };
  });
}

function decoded(records: unknown[], codec: Codec, isIntact: boolean): Segment {
  const segment: Segment = isIntact ? { leads: [] } : { leads: [], trouble: 'damaged' };
  for (const record of records) {
    const value = codec.decode(record);
    if (value === record && isSealedLead(value)) {
      (segment.unopened ??= []).push(value);
    } else if (isLead(value)) {
      segment.leads.push(value);
      if (value !== record)
        (segment.sealedForms ??= new Map<Lead, SealedLead>()).set(value, record as SealedLead);
    } else {
      segment.trouble = 'damaged';
      if (isSealedLead(record) && isWhole(record)) (segment.spoilt ??= []).push(record.sealed.iv);
      const salvaged = withoutSpoiltFields(withinDepth(value));
      if (isLead(salvaged)) segment.leads.push(salvaged);
    }
  }
  return segment;
}

/** After `codec.learnKeysIn(bytes)`, or else leads that it could have opened come as `unopened`. */
export function parseSegment(bytes: Uint8Array, codec: Codec): Segment {
  const { text, isExact } = decodeText(bytes);
  if (isNewerThan(formatVersion, text)) return { leads: [], trouble: 'newer' };

  const records = envelope.safeParse(parseJson(text)).data?.leads;
  if (records) return decoded(records, codec, isExact);
  return decoded(
    recordsIn(text).map(({ record }) => record),
    codec,
    false,
  );
}
