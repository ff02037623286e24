import { decodeLegacy } from './legacy-text';

/** One logical line of a vCard, such as `item1.TEL;TYPE=CELL:+216 00 000 001`. */
export interface Property {
  /** In capitals, without its group. */
  name: string;
  /** In capitals, as written: 2.1 has `CELL;PREF` where later versions have `TYPE=CELL,PREF`. */
  parameters: string;
  /** Decoded, but with its backslash escapes. */
  value: string;
}

/** The value starts after the first colon that is outside quotes. */
const propertyStart = /^\s*(?:[\w-]+\.)?([\w-]+)\s*((?:;(?:"[^"]{0,2000}"|[^:"]){0,2000})?):/;
const cardEdge = /^\s*(BEGIN|END)\s*:\s*VCARD\s*$/i;

function decoderFor(parameters: string): InstanceType<typeof TextDecoder> {
  try {
    return new TextDecoder(/CHARSET="?([\w-]+)/.exec(parameters)?.[1] ?? 'utf-8', { fatal: true });
  } catch {
    return new TextDecoder('utf-8', { fatal: true });
  }
}

/** Text in the character set that `parameters` names, or else UTF-8, or else one of Windows's. */
export function decodeCharset(bytes: Uint8Array, parameters: string): string {
  // Unless it streams, Node 20 reads Windows-1252 as Latin-1, which has no € or ’.
  try {
    const decoder = decoderFor(parameters);
    return decoder.decode(bytes, { stream: true }) + decoder.decode();
  } catch {
    return decodeLegacy(bytes).text;
  }
}

function fromQuotedPrintable(value: string, parameters: string): string {
  // Whole runs of ASCII, because in some character sets a letter's second byte is written bare.
  return value.replace(/[ -~]+/g, (run) => {
    const units = run.match(/=[\da-f]{2}|./gi) ?? [];
    const bytes = units.map((unit) => (unit.length > 1 ? parseInt(unit.slice(1), 16) : unit.charCodeAt(0)));
    return decodeCharset(Uint8Array.from(bytes), parameters);
  });
}

/** Joins folded lines and soft breaks. A line that is no property, such as loose base64, is dropped. */
export function* propertiesOf(text: string): Generator<Property> {
  const lines = text.split(/\r*\n|\r/);
  let foldKeepsSpace = false;
  let at = 0;

  const isFolded = (line = '') => /^[ \t]/.test(line) && !cardEdge.test(line);

  while (at < lines.length) {
    let line = lines[at++] ?? '';
    if (!line.trim()) continue;
    const pieces: string[] = [];
    let isQuoted = false;
    for (let next = lines[at]; next !== undefined; next = lines[++at]) {
      isQuoted ||= pieces.length < 2 && /^[^:]*QUOTED-PRINTABLE/i.test(line);
      const isSoftBreak = isQuoted && line.trimEnd().endsWith('=') && !cardEdge.test(next);
      if (!isSoftBreak && !isFolded(next)) break;
      pieces.push(isSoftBreak ? line.trimEnd().slice(0, -1) : line);
      line = isSoftBreak || foldKeepsSpace ? next : next.slice(1);
    }
    const whole = pieces.join('') + line;
    const start = propertyStart.exec(whole);
    if (!start) continue;

    const [name, parameters] = [(start[1] ?? '').toUpperCase(), (start[2] ?? '').toUpperCase()];
    const value = whole.slice(start[0].length);
    if (name === 'VERSION') foldKeepsSpace = value.trim() === '2.1';
    yield {
      name,
      parameters,
      value: parameters.includes('QUOTED-PRINTABLE')
        ? fromQuotedPrintable(value.trimEnd().replace(/=$/, ''), parameters)
        : value,
    };
  }
}
