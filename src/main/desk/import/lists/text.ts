import { isUtf8 } from 'node:buffer';

/** Without a BOM, UTF-16 shows by the zero half of its first letters. */
export function utf16Of(bytes: Uint8Array): 'utf-16le' | 'utf-16be' | undefined {
  const [first, second, third, fourth] = bytes;
  if ((first === 0xff && second === 0xfe) || (first && second === 0 && fourth === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (second && first === 0 && third === 0)) return 'utf-16be';
  return undefined;
}

export function textOf(bytes: Uint8Array): string {
  const hasUtf8Bom = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf;
  const encoding = utf16Of(bytes) ?? (hasUtf8Bom || isUtf8(bytes) ? 'utf-8' : 'windows-1252');
  // Unless it streams, Node 20 reads Windows-1252 as Latin-1, which has no € or ’.
  const text = new TextDecoder(encoding).decode(bytes, { stream: encoding === 'windows-1252' });
  // Files that were joined keep their BOMs, and old programs end a file with Ctrl+Z.
  return text.replaceAll('\ufeff', '').replaceAll('\x1a', '');
}
