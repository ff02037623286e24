import { read } from 'node:fs';
import { open, type FileHandle } from 'node:fs/promises';
import { PassThrough, Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { crc32 } from 'node:zlib';
import {
  fromBufferPromise,
  fromRandomAccessReaderPromise,
  RandomAccessReader,
  validateFileName,
  type Entry,
  type ZipFile,
} from 'yauzl';
import { ZipFile as ZipWriter } from 'yazl';
import { fail, ok, type Result } from '@shared/result';
import { piecesIn } from './pieces';

/** Bytes, or pieces that are compressed as they come. Text is written as UTF-8. */
type ZipContent = Uint8Array | Iterable<string | Uint8Array> | AsyncIterable<string | Uint8Array>;

export interface ZipEntry {
  name: string;
  /** Unpacked, as the zip declares it. */
  size: number;
  /** A link, or a name that points outside the zip. */
  isUnsafe: boolean;
}

export interface ZipFailure {
  /** `unsupported` is a password or an unusual compression. `garbled` is a wrong size, checksum or stream. */
  code: 'cut-off' | 'too-large' | 'unsupported' | 'unsafe' | 'duplicate' | 'garbled';
  entry?: string;
}

export interface UnzipOptions {
  /** For all the chosen entries together, whatever sizes they declare. */
  maxBytes: number;
  only?: (name: string) => boolean;
  onShare?: (share: number) => void;
}

const asBuffer = (bytes: Uint8Array) => Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);

/** An entry's `level` overrides the zip's. Level 0 only stores. */
type NewEntry = readonly [name: string, content: ZipContent, level?: number];

/** Entries are written in order, and an entry's pieces are not asked for until its turn. */
export async function* zipInPieces(entries: Iterable<NewEntry>, usualLevel = 1): AsyncGenerator<Buffer> {
  const writer = new ZipWriter();
  const output = writer.outputStream.pipe(new PassThrough({ objectMode: true, highWaterMark: 1 }));
  const sources: Readable[] = [];
  for (const [name, content, level = usualLevel] of entries) {
    // The finer timestamp would go into the central header only, and Office wants the two headers to agree.
    const options = { compressionLevel: level, forceDosTimestamp: true };
    if (content instanceof Uint8Array) writer.addBuffer(asBuffer(content), name, options);
    else {
      const pieces = Readable.from(content).on('error', (error) => output.destroy(error));
      writer.addReadStream(pieces, name, options);
      sources.push(pieces);
    }
  }
  writer.end();
  try {
    yield* output as AsyncIterable<Buffer>;
  } finally {
    for (const source of sources) source.destroy();
  }
}

export const zip = (entries: Iterable<NewEntry>, level?: number): Promise<Buffer> =>
  buffer(zipInPieces(entries, level));

export const pointsOutside = (name: string): boolean => validateFileName(name) !== null;

const nameOf = (entry: Entry) => entry.fileNameRaw.toString();

const isLink = (entry: Entry) => ((entry.externalFileAttributes >>> 16) & 0o170000) === 0o120000;

const isUnsafe = (entry: Entry) => isLink(entry) || pointsOutside(nameOf(entry));

/** A zip's last record, with the longest comment that it may have, and a block of padding. */
const tailBytes = 2 ** 17;

/** yauzl refuses bytes after a zip's end, which `bsdtar` and some download scripts leave there. */
function paddingOf(tail: Buffer): number {
  const end = tail.lastIndexOf('PK\x05\x06', -22);
  return end < 0 ? 0 : Math.max(0, tail.length - (end + 22 + tail.readUInt16LE(end + 20)));
}

/** yauzl's own takes no end but the file's, and reads in pieces that are too small for a video. */
class FileReader extends RandomAccessReader {
  constructor(private readonly handle: FileHandle) {
    super();
  }

  override _readStreamForRange(start: number, end: number): Readable {
    return Readable.from(piecesIn(this.handle, start, end));
  }

  override read(
    into: Buffer,
    offset: number,
    length: number,
    at: number,
    done: (error: Error | null) => void,
  ): void {
    read(this.handle.fd, into, offset, length, at, done);
  }
}

/** The bytes of a zip, or its path. Of a file, only what is asked for is read. */
export type ZipSource = Uint8Array | string;

interface OpenZip {
  file: ZipFile;
  entries: Entry[];
  size: number;
  close: () => Promise<void> | undefined;
}

// yauzl's own checks of names and sizes do not say which entry failed, or why.
const unchecked = { decodeStrings: false, validateEntrySizes: false, autoClose: false };

async function openFile(handle: FileHandle): Promise<[ZipFile, size: number]> {
  const { size } = await handle.stat();
  const end = size - paddingOf(await buffer(piecesIn(handle, Math.max(0, size - tailBytes), size)));
  return [await fromRandomAccessReaderPromise(new FileReader(handle), end, unchecked), end];
}

async function openBytes(bytes: Buffer): Promise<[ZipFile, size: number]> {
  const end = bytes.length - paddingOf(bytes);
  return [await fromBufferPromise(bytes.subarray(0, end), unchecked), end];
}

async function openZip(source: ZipSource): Promise<OpenZip | undefined> {
  let handle: FileHandle | undefined;
  try {
    const [file, size] = await (typeof source === 'string'
      ? openFile((handle = await open(source)))
      : openBytes(asBuffer(source)));
    const entries: Entry[] = [];
    for await (const entry of file.eachEntry()) entries.push(entry);
    return { file, entries, size, close: () => handle?.close() };
  } catch {
    await handle?.close();
    return undefined;
  }
}

export async function listZip(source: ZipSource): Promise<Result<ZipEntry[], 'cut-off'>> {
  const opened = await openZip(source);
  if (!opened) return fail('cut-off');
  await opened.close();
  return ok(
    opened.entries.map((entry) => ({
      name: nameOf(entry),
      size: entry.uncompressedSize,
      isUnsafe: isUnsafe(entry),
    })),
  );
}

/** It throws as soon as the entry is longer than it declares, and at its end if it is garbled. */
async function* piecesOf(file: ZipFile, entry: Entry): AsyncGenerator<Buffer> {
  let [size, checksum] = [0, 0];
  for await (const piece of (await file.openReadStreamPromise(entry)) as AsyncIterable<Buffer>) {
    [size, checksum] = [size + piece.length, crc32(piece, checksum)];
    yield piece;
    if (size > entry.uncompressedSize) break;
  }
  if (size !== entry.uncompressedSize || checksum !== entry.crc32) throw new Error('The entry is garbled');
}

export interface StreamedEntry {
  /** Unpacked, as the zip declares it. */
  size: number;
  pieces: () => AsyncIterable<Buffer>;
}

/** For entries that are too large to hold. Nothing is unpacked, and no file is open, until it is asked for. */
export async function streamZip(source: ZipSource): Promise<Result<Map<string, StreamedEntry>, 'cut-off'>> {
  async function* piecesNamed(name: string): AsyncGenerator<Buffer> {
    const opened = await openZip(source);
    try {
      const entry = opened?.entries.findLast((each) => nameOf(each) === name);
      if (!opened || !entry) throw new Error('The zip has gone or changed');
      yield* piecesOf(opened.file, entry);
    } finally {
      await opened?.close();
    }
  }
  const listed = await listZip(source);
  if (!listed.ok) return listed;
  return ok(new Map(listed.value.map(({ name, size }) => [name, { size, pieces: () => piecesNamed(name) }])));
}

async function readEntry(file: ZipFile, entry: Entry, maxBytes: number): Promise<Result<Buffer, ZipFailure>> {
  const pieces: Buffer[] = [];
  let size = 0;
  try {
    for await (const piece of piecesOf(file, entry)) {
      size += piece.length;
      if (size > maxBytes) return fail('too-large');
      pieces.push(piece);
    }
  } catch {
    return fail({ code: 'garbled', entry: nameOf(entry) });
  }
  return ok(Buffer.concat(pieces));
}

async function readChosen(
  { file, entries, size }: OpenZip,
  { maxBytes, only = () => true, onShare }: UnzipOptions,
): Promise<Result<Map<string, Buffer>, ZipFailure>> {
  const chosen = entries.filter((entry) => only(nameOf(entry)));

  const unsafe = chosen.find(isUnsafe);
  if (unsafe) return fail({ code: 'unsafe', entry: nameOf(unsafe) });
  if (!chosen.every((entry) => entry.canDecodeFileData())) return fail('unsupported');
  const declared = chosen.reduce((total, entry) => total + entry.uncompressedSize, 0);
  const packed = chosen.reduce((total, entry) => total + entry.compressedSize, 0);
  // Entries can share their packed bytes, which would otherwise be read over and over.
  if (declared > maxBytes || packed > Math.max(maxBytes, size)) return fail('too-large');

  const files = new Map<string, Buffer>();
  let total = 0;
  for (const entry of chosen) {
    onShare?.(total / (declared || 1));
    if (files.has(nameOf(entry))) return fail({ code: 'duplicate', entry: nameOf(entry) });
    const read = await readEntry(file, entry, maxBytes - total);
    if (!read.ok) return read;
    files.set(nameOf(entry), read.value);
    total += read.value.length;
  }
  return ok(files);
}

/** The chosen entries by name, each one checked. Nothing is written anywhere. */
export async function unzip(
  source: ZipSource,
  options: UnzipOptions,
): Promise<Result<Map<string, Buffer>, ZipFailure>> {
  const opened = await openZip(source);
  return opened ? readChosen(opened, options).finally(opened.close) : fail('cut-off');
}
