// Seals a file that cannot be parsed. Every byte is kept, in one record for each stretch from one lead to the next,
// so that an erasure can still take a lead out of it by its id, without the private key.

import type { Codec } from './codec';
import { endOf, isSealed, isWhole, type Sealed } from './sealed-record';
import { decodeText, parseJson } from './stored-text';

/** Where a lead starts, in a file as Vitrine wrote it or as an editor laid it out afresh. */
export const leadStart = /(?=^\{|\{\s*"id"\s*:\s*"[^"]*"\s*,\s*"source")/gm;

/** Damage may run an id into the next text, so only what is plainly a lead's id is left readable. */
const leadIds =
  /(?<="leadId"\s*:\s*")[\w.:-]+(?=")|(?<="id"\s*:\s*")(?:[\w.:-]+(?="\s*,\s*"source")|[\da-f-]{36}(?="))/g;

/** What a segment has around its records. */
const isFrame = (stretch: string) =>
  /^(?:\{"formatVersion":\d+,"leads":\[)?[,\]}]*$/.test(stretch.replace(/\s/g, ''));

/** Even once damage has taken some of these names. */
export const mayHoldSeals = (text: string): boolean => /"(?:sealed|iv|sum)"\s*:/.test(text);

/** If the stretch has the shape of one sealed record, and holds no more. */
function sealedRecordIn(stretch: string): Sealed | undefined {
  // The seal ends with its sum, and the record with its seal.
  const [json = ''] = /^[^]*?"sum"\s*:\s*\d+\s*\}\s*\}/.exec(stretch) ?? [];
  const record = isFrame(stretch.slice(json.length)) && parseJson(json);
  return isSealed(record) && !('email' in record) ? record : undefined;
}

/** What an opened record holds, as text, whether it is a stretch or anything else. */
export function textOf(opened: unknown): string {
  const { remains } = (opened ?? {}) as { remains?: unknown };
  return typeof remains === 'string'
    ? decodeText(Buffer.from(remains, 'base64')).text.replaceAll('\0', '')
    : JSON.stringify(opened ?? null);
}

/** Such a stretch may be anyone's, since what it holds can no longer be opened. */
export const hidesBrokenSeal = (record: unknown): boolean => isSealed(record) && 'brokenSeal' in record;

function sealedStretch(stretch: string, codec: Codec): string {
  const bytes = Buffer.from(stretch, 'latin1');
  const text = decodeText(bytes).text.replaceAll('\0', '');
  const holds = [...new Set(text.match(leadIds))].map((leadId) => ({ leadId }));
  const label: object = { holds, ...(mayHoldSeals(text) && { brokenSeal: true }) };
  return `${JSON.stringify(codec.encode({ remains: bytes.toString('base64') }, label))}\n`;
}

/** Under the present key, or nothing if it cannot be opened. */
function resealed({ sealed, ...label }: Sealed, codec: Codec): string | undefined {
  const record = codec.decode({ ...label, sealed });
  if (typeof record !== 'object' || record === null || isSealed(record)) return undefined;
  return `${JSON.stringify(codec.encode(record, label))}\n`;
}

/** Nothing if there is nothing to seal. `isLeft` says that a record stays under a key that is not at hand. */
export function sealRemains(bytes: Uint8Array, codec: Codec): { text?: string; isLeft?: boolean } {
  if (!codec.keys) return {};
  const to = endOf(codec.keys.recipient);
  // In Latin-1 each byte is one character, so those that are not text survive.
  const stretches = Buffer.from(bytes).toString('latin1').split(leadStart);
  const parts: string[] = [];
  const addLine = (line: string) => parts.push(parts.at(-1)?.endsWith('\n') === false ? `\n${line}` : line);
  let isLeft = false;
  for (const stretch of stretches) {
    const asText = Buffer.from(stretch, 'latin1').toString();
    const record = sealedRecordIn(asText);
    const needsNewKey = record !== undefined && record.sealed.to !== to && isWhole(record);
    const anew = needsNewKey ? resealed(record, codec) : undefined;
    if (anew !== undefined) addLine(anew);
    else if (record || isFrame(stretch)) parts.push(asText);
    else addLine(sealedStretch(stretch, codec));
    isLeft ||= needsNewKey && anew === undefined;
  }
  const text = parts.join('');
  return Buffer.from(text).equals(bytes) ? { isLeft } : { text, isLeft };
}
