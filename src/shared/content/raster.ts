export type RasterFormat = 'png' | 'jpeg' | 'gif' | 'webp' | 'avif';

function ascii(bytes: Uint8Array, start: number, length: number): string {
  return String.fromCharCode(...bytes.subarray(start, start + length));
}

function bigEndian(bytes: Uint8Array): number {
  return bytes.reduce((value, byte) => value * 256 + byte, 0);
}

/** By its first bytes alone, so that a file cut short inside its header is still known. */
export function rasterFormat(bytes: Uint8Array): RasterFormat | 'heic' | 'tiff' | undefined {
  const start = ascii(bytes, 0, 64);
  if (start.startsWith('\x89PNG')) return 'png';
  if (start.startsWith('\xff\xd8\xff')) return 'jpeg';
  if (/^GIF8[79]a/.test(start)) return 'gif';
  if (/^RIFF.{4}WEBP/s.test(start)) return 'webp';
  if (/^.{4}ftyp(.{4})*avi[fs]/s.test(start)) return 'avif';
  if (/^.{4}ftyp(.{4})*(hei[cxms]|hev[cxms]|m[is]f1)/s.test(start)) return 'heic';
  if (/^(II[*+]\0|MM\0[*+])/.test(start)) return 'tiff';
  return undefined;
}

function isWholePng(bytes: Uint8Array): boolean {
  for (let at = 8; at + 12 <= bytes.length; at += 12 + bigEndian(bytes.subarray(at, at + 4))) {
    if (ascii(bytes, at + 4, 4) === 'IEND') return true;
  }
  return false;
}

/** Segments are stepped over, because an EXIF thumbnail holds an end marker of its own. */
function isWholeJpeg(bytes: Uint8Array): boolean {
  for (let at = bytes.indexOf(0xff, 2); at >= 0; at = bytes.indexOf(0xff, at + 1)) {
    const marker = bytes[at + 1] ?? 0;
    if (marker === 0xd9) return true;
    const hasLength = marker >= 0xc0 && marker < 0xff && (marker < 0xd0 || marker > 0xd8);
    if (hasLength) at += 1 + bigEndian(bytes.subarray(at + 2, at + 4));
  }
  return false;
}

function isWholeGif(bytes: Uint8Array): boolean {
  const paletteLength = (flags = 0) => (flags & 0x80 ? 6 << (flags & 7) : 0);
  let at = 13 + paletteLength(bytes[10]);
  while (bytes[at] === 0x21 || bytes[at] === 0x2c) {
    at += bytes[at] === 0x21 ? 2 : 11 + paletteLength(bytes[at + 9]);
    for (let length = bytes[at]; length; length = bytes[at]) at += 1 + length;
    at += 1;
  }
  return at < bytes.length;
}

function isWholeWebp(bytes: Uint8Array): boolean {
  return 8 + bigEndian(bytes.subarray(4, 8).toReversed()) <= bytes.length;
}

function isWholeAvif(bytes: Uint8Array): boolean {
  let at = 0;
  let hasData = false;
  while (at + 8 <= bytes.length) {
    // A length of 1 says that a 64-bit one follows, and 0 that the box runs to the end.
    const short = bigEndian(bytes.subarray(at, at + 4));
    const length = short === 1 ? bigEndian(bytes.subarray(at + 8, at + 16)) : short || bytes.length - at;
    if (length < 8) break;
    // A small picture's pixels may sit in an `idat` box inside `meta`.
    const type = ascii(bytes, at + 4, 4);
    hasData ||=
      type === 'mdat' || (type === 'meta' && ascii(bytes, at, Math.min(length, 4096)).includes('idat'));
    at += length;
  }
  return hasData && at <= bytes.length;
}

/**
 * Whether a file reaches the end that its format promises; extra bytes after that are fine. The decoder
 * cannot be asked: it is content with an animation's first frame, or with pixels that lack their ending.
 */
export const isWhole: Record<RasterFormat, (bytes: Uint8Array) => boolean> = {
  png: isWholePng,
  jpeg: isWholeJpeg,
  gif: isWholeGif,
  webp: isWholeWebp,
  avif: isWholeAvif,
};
