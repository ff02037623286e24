// Every form in which a file could hold a name, for the search in `filesHolding`.

import { inflateSync } from 'node:zlib';
import { unzipSync } from 'fflate';

const orNothing = (unpack: () => Buffer[]) => {
  try {
    return unpack();
  } catch {
    return [];
  }
};

const entriesOf = (zip: Buffer) =>
  Object.entries(unzipSync(zip)).flatMap(([name, bytes]) => [Buffer.from(name), Buffer.from(bytes)]);

/** Its streams, and its strings in hex. That shows a PDF's title and headings, though not text that is drawn as glyphs. */
function partsOfPdf(pdf: string) {
  const streams = Array.from(pdf.matchAll(/stream\r?\n([^]*?)endstream/g), ([, stream]) =>
    orNothing(() => [inflateSync(Buffer.from(stream, 'latin1'))]),
  ).flat();
  const strings = [pdf, ...streams.map((stream) => stream.toString('latin1'))]
    .join()
    .match(/(?<=<)FEFF\w+/gi);
  return [...streams, ...(strings ?? []).map((hex) => Buffer.from(hex, 'hex'))];
}

/** The bytes, and all that they hold as a zip or a PDF, at any depth. A file that `isZip` must open as one. */
export function unpacked(bytes: Buffer, isZip = false): Buffer[] {
  const start = bytes.toString('latin1', 0, 4);
  const inside = isZip
    ? entriesOf(bytes)
    : start === 'PK\x03\x04'
      ? orNothing(() => entriesOf(bytes))
      : start === '%PDF'
        ? partsOfPdf(bytes.toString('latin1'))
        : [];
  return [bytes, ...inside.flatMap((part) => unpacked(part))];
}

/** All that looks like base64, read from each of the four places where it could start. A mail's wrapped lines are one. */
export function fromBase64(bytes: Buffer): Buffer[] {
  const text = bytes.toString('latin1').replace(/(?<=[a-z0-9+/]{60})\r?\n/gi, '');
  const runs = text.match(/[a-z0-9+/]{10}[a-z0-9+/]*/gi) ?? [];
  const decoded = runs.flatMap((run) => [0, 1, 2, 3].map((start) => Buffer.from(run.slice(start), 'base64')));
  return [Buffer.concat(decoded), ...decoded.flatMap((part) => unpacked(part).slice(1))];
}

/** In lower case, as UTF-8, and as UTF-16 in either order from either byte. */
export function textsOf(bytes: Buffer): string[] {
  const pairs = [0, 1].map((start) => bytes.subarray(start, bytes.length - ((bytes.length - start) % 2)));
  const wide = pairs.flatMap((part) => [part, Buffer.from(part).swap16()]);
  return [bytes.toString(), ...wide.map((part) => part.toString('utf16le'))].map((text) =>
    text.toLowerCase(),
  );
}
