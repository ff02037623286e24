/** `isExact` is false when some bytes were not text. Notepad's BOM and UTF-16 are understood. */
export function decodeText(bytes: Uint8Array): { text: string; isExact: boolean } {
  const mark = Buffer.from(bytes.subarray(0, 2)).toString('hex');
  const encoding = { fffe: 'utf-16le', feff: 'utf-16be' }[mark] ?? 'utf-8';
  try {
    return { text: new TextDecoder(encoding, { fatal: true }).decode(bytes), isExact: true };
  } catch {
    return { text: new TextDecoder(encoding).decode(bytes), isExact: false };
  }
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Read from the text, so that even a damaged file from a newer release is recognised and left alone. */
export function isNewerThan(formatVersion: number, text: string): boolean {
  return Number(/"formatVersion"\s*:\s*(\d+)/.exec(text)?.[1]) > formatVersion;
}
