// fflate hides an entry's mode, and cuts an entry off at its declared size without a word. This reader does neither.
import { crc32, inflateRawSync } from 'node:zlib';
import { fail, ok, type Result } from '@shared/result';
import { errorCode } from './disk';

export interface ZipEntry {
  name: string;
  isLink: boolean;
  /** Encrypted, or compressed by a method other than deflate. */
  isUnsupported: boolean;
  isDeflated: boolean;
  declaredSize: number;
  checksum: number;
  data: Buffer;
}

const marks = { entry: 0x02014b50, end: Buffer.from('PK\x05\x06'), zip64Locator: 0x07064b50 };
const methods = { stored: 0, deflated: 8 };
const givenInZip64 = 0xffffffff;

/** Throws a RangeError, as every read here does, when the zip is cut off. */
function directoryOf(zip: Buffer): { start: number; count: number } {
  const end = zip.lastIndexOf(marks.end);
  if (end < 20 || zip.readUInt32LE(end - 20) !== marks.zip64Locator)
    return { start: zip.readUInt32LE(end + 16), count: zip.readUInt16LE(end + 10) };
  const end64 = Number(zip.readBigUInt64LE(end - 12));
  return { start: Number(zip.readBigUInt64LE(end64 + 48)), count: Number(zip.readBigUInt64LE(end64 + 32)) };
}

/** Reads an entry's sizes and offset in turn, each from the zip64 field if that is where it was put. */
function widener(extra: Buffer): (value: number) => number {
  let taken = 0;
  return (value) => {
    if (value !== givenInZip64) return value;
    let at = 0;
    while (extra.readUInt16LE(at) !== 1) at += 4 + extra.readUInt16LE(at + 2);
    return Number(extra.readBigUInt64LE(at + 4 + 8 * taken++));
  };
}

function entryAt(zip: Buffer, at: number): { entry: ZipEntry; next: number } {
  if (zip.readUInt32LE(at) !== marks.entry) throw new RangeError('No entry where the directory says');
  const nameEnd = at + 46 + zip.readUInt16LE(at + 28);
  const extraEnd = nameEnd + zip.readUInt16LE(at + 30);
  const wide = widener(zip.subarray(nameEnd, extraEnd));
  const declaredSize = wide(zip.readUInt32LE(at + 24));
  const packedSize = wide(zip.readUInt32LE(at + 20));
  const header = wide(zip.readUInt32LE(at + 42));
  const start = header + 30 + zip.readUInt16LE(header + 26) + zip.readUInt16LE(header + 28);
  const method = zip.readUInt16LE(at + 10);
  const entry = {
    name: zip.toString('utf8', at + 46, nameEnd),
    isLink: (zip.readUInt16LE(at + 40) & 0o170000) === 0o120000,
    isUnsupported: (zip.readUInt16LE(at + 8) & 1) === 1 || !Object.values(methods).includes(method),
    isDeflated: method === methods.deflated,
    declaredSize,
    checksum: zip.readUInt32LE(at + 16),
    data: zip.subarray(start, start + packedSize),
  };
  return { entry, next: extraEnd + zip.readUInt16LE(at + 32) };
}

/** Nothing when its directory is missing or garbled. */
export function zipEntries(zip: Buffer): ZipEntry[] | undefined {
  if (!zip.includes(marks.end)) return undefined;
  try {
    const { start, count } = directoryOf(zip);
    const entries: ZipEntry[] = [];
    for (let at = start; entries.length < count;) {
      const { entry, next } = entryAt(zip, at);
      entries.push(entry);
      at = next;
    }
    return entries;
  } catch (error) {
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}

/** Stops at `maxBytes`, whatever size the entry declares. */
export function inflateEntry(entry: ZipEntry, maxBytes: number): Result<Buffer, 'too-large' | 'damaged'> {
  const { data, isDeflated, declaredSize, checksum } = entry;
  try {
    const bytes =
      isDeflated && data.length > 0 ? inflateRawSync(data, { maxOutputLength: maxBytes + 1 }) : data;
    if (bytes.length > maxBytes) return fail('too-large');
    return bytes.length === declaredSize && crc32(bytes) === checksum ? ok(bytes) : fail('damaged');
  } catch (error) {
    return fail(errorCode(error) === 'ERR_BUFFER_TOO_LARGE' ? 'too-large' : 'damaged');
  }
}
