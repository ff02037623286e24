// mediabunny reads only the parts of a file that it is asked for, so it cannot tell that the end is missing.

export type Container = 'mp4' | 'webm';

async function bytesAt(file: Blob, start: number, length: number): Promise<DataView> {
  return new DataView(await file.slice(start, start + length).arrayBuffer());
}

const boxType = (head: DataView) => new TextDecoder('latin1').decode(head.buffer.slice(4, 8));

const ebmlMark = 0x1a45dfa3;

/** By its first bytes, whatever its name. A QuickTime file is an MP4 to Chromium, and Matroska a WebM. */
export async function containerOf(file: Blob): Promise<Container | undefined> {
  const head = await bytesAt(file, 0, 8);
  if (head.byteLength < 8) return undefined;
  if (head.getUint32(0) === ebmlMark) return 'webm';
  return boxType(head) === 'ftyp' ? 'mp4' : undefined;
}

/** Hours of fragments. What lies beyond is left to the trial of the video's end. */
const maxBoxes = 20_000;

/** Each box states its length. Some phones append data of their own, which is no box and does no harm. */
async function isWholeMp4(file: Blob): Promise<boolean> {
  const seen = new Set<string>();
  for (let at = 0, count = 0; at + 8 <= file.size && count < maxBoxes; count++) {
    const head = await bytesAt(file, at, 16);
    const stated = head.getUint32(0);
    const isLong = stated === 1 && head.byteLength === 16;
    const length = isLong ? Number(head.getBigUint64(8)) : stated || file.size - at;
    const type = boxType(head);
    if (at + length > file.size && ['moov', 'moof', 'mdat'].includes(type)) return false;
    if (length < 8) break;
    seen.add(type);
    at += length;
  }
  return seen.has('moov') && seen.has('mdat');
}

/** Where the element at `at` ends. A recorder leaves the length open, and then this is where its content starts. */
async function endOfElement(file: Blob, at: number): Promise<number> {
  const idBytes = 4;
  const field = new Uint8Array((await bytesAt(file, at + idBytes, 8)).buffer);
  const [first = 0] = field;
  const width = Math.clz32(first) - 23;
  if (width > field.length) return Infinity;
  const mask = 0xff >> width;
  const rest = field.subarray(1, width);
  const isOpen = (first & mask) === mask && rest.every((byte) => byte === 0xff);
  return at + idBytes + width + (isOpen ? 0 : rest.reduce((sum, byte) => sum * 256 + byte, first & mask));
}

/** A header, then one segment that holds all the rest. */
async function isWholeWebm(file: Blob): Promise<boolean> {
  const segment = await endOfElement(file, 0);
  return segment < file.size && (await endOfElement(file, segment)) <= file.size;
}

export const isWhole: Record<Container, (file: Blob) => Promise<boolean>> = {
  mp4: isWholeMp4,
  webm: isWholeWebm,
};
