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
const isFrame = (stretch: string) => /^(?:\{"formatVersion":\d+,"leads":\[)?[\s,\]}]*$/.test(stretch);

/** Even once damage has taken some of these names. */
export const mayHoldSeals = (text: string): boolean => /"(?:sealed|iv|sum)"\s*:/.test(text);

/** If the stretch has the shape of one sealed record, and holds no more. */
function sealedRecordIn(stretch: string): Sealed | undefined {
  const [line = ''] = stretch.split('\n', 1);
  const record = isFrame(stretch.slice(line.length)) && parseJson(line.replace(/,$/, ''));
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
  let isLeft = false;
  const sealed = stretches.map((stretch) => {
    if (isFrame(stretch)) return stretch;
    const text = Buffer.from(stretch, 'latin1').toString();
    const record = sealedRecordIn(text);
    if (!record) return sealedStretch(stretch, codec);
    const anew = record.sealed.to === to || !isWhole(record) ? text : resealed(record, codec);
    isLeft ||= anew === undefined;
    return anew ?? text;
  });
  const text = sealed.join('');
  return Buffer.from(text).equals(bytes) ? { isLeft } : { text, isLeft };
}
