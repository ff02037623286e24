import { crc32 } from 'node:zlib';
import { z } from 'zod';
import { fail, ok, type Result } from '@shared/result';
import { storedNames } from './data-folder';
import { readStart } from './outside-files';
import type { Pieces, Streamed } from './pieces';
import { decodeText, isNewerThan, parseJson } from './stored-text';
import {
  pointsOutside,
  unzip,
  zip,
  zipInPieces,
  type UnzipOptions,
  type ZipFailure,
  type ZipSource,
} from './zip';

/** Files by their path in a data folder, with `/` between its parts. */
export type Files = Map<string, Uint8Array>;

/** An archive is a zip with a manifest, which names its kind and lists its files with their checksums. */
export interface ArchiveKind {
  name: string;
  version: number;
  /** Unpacked, of all that is held in memory. Videos are not. */
  maxBytes: number;
}

type Fault = Exclude<ZipFailure['code'], 'too-large'> | 'bad-manifest' | 'missing' | 'altered';

export type ArchiveFailure =
  | { code: 'other-kind'; kind?: string }
  | { code: 'newer' }
  | { code: 'too-large' }
  | { code: 'damaged'; fault: Fault; entry?: string };

interface UnpackOptions extends Pick<UnzipOptions, 'onShare'> {
  /**
   * The files to read. One whose name points outside is passed over.
   * Without it, every entry of the zip must be sound, even one that the manifest does not list.
   */
  only?: (path: string) => boolean;
  /** Without `only`, the entries that the caller streams and checks by itself. */
  except?: (name: string) => boolean;
  /** The folder inside the zip that holds the manifest, with its `/`. */
  folder?: string;
}

export const manifestName = 'manifest.json';

export const uploadEntry = (name: string): string => `${storedNames.uploads}/${name}`;

const manifest = z.object({ kind: z.string(), files: z.record(z.string(), z.int()) });

/** A stray file whose name a zip cannot hold, such as one with a backslash, is left out. */
function withManifest({ name, version }: ArchiveKind, files: Files): [string, Uint8Array][] {
  const entries = [...files].filter(([path]) => !pointsOutside(path));
  const checksums = Object.fromEntries(entries.map(([path, bytes]) => [path, crc32(bytes)]));
  const contents = JSON.stringify({ formatVersion: version, kind: name, files: checksums }, null, 2);
  return [[manifestName, Buffer.from(contents)], ...entries];
}

export const pack = (kind: ArchiveKind, files: Files): Promise<Uint8Array> => zip(withManifest(kind, files));

/**
 * The videos follow the files, uncompressed, in `uploads/`. The manifest does not list them: their names are their
 * checksums, so each is read only once, and a reader that is after the files never meets them.
 */
export function packWithVideos(kind: ArchiveKind, files: Files, videos: Map<string, Streamed>): Pieces {
  const stored = [...videos].map(([name, video]) => [uploadEntry(name), video.pieces(), 0] as const);
  return zipInPieces([...withManifest(kind, files), ...stored]);
}

const damaged = (fault: Fault, entry?: string) => fail({ code: 'damaged', fault, entry });

const notUnzipped = ({ code, entry }: ZipFailure) =>
  code === 'too-large' ? fail(code) : damaged(code, entry);

/** The manifest is the first entry, so even an archive that was cut off is recognised. */
async function startsAsArchive(source: ZipSource): Promise<boolean> {
  const start = typeof source === 'string' ? await readStart(source) : ok(source);
  return start.ok && Buffer.from(start.value.subarray(0, 64)).includes(manifestName);
}

async function readChecksums(
  kind: ArchiveKind,
  source: ZipSource,
  entry: string,
): Promise<Result<Record<string, number>, ArchiveFailure>> {
  const read = await unzip(source, { maxBytes: kind.maxBytes, only: (name) => name === entry });
  if (!read.ok)
    return read.error.code === 'cut-off' && !(await startsAsArchive(source))
      ? fail('other-kind')
      : notUnzipped(read.error);
  const found = read.value.get(entry);
  if (!found) return fail('other-kind');

  const { text } = decodeText(found);
  const listed = manifest.safeParse(parseJson(text)).data;
  if (listed && listed.kind !== kind.name) return fail({ code: 'other-kind', kind: listed.kind });
  if (text.includes(kind.name) && isNewerThan(kind.version, text)) return fail('newer');
  return listed ? ok(listed.files) : damaged('bad-manifest');
}

/** The files that the manifest lists, each checked against it. */
export async function unpack(
  kind: ArchiveKind,
  source: ZipSource,
  { only, except, folder = '', onShare }: UnpackOptions = {},
): Promise<Result<Map<string, Buffer>, ArchiveFailure>> {
  const checksums = await readChecksums(kind, source, folder + manifestName);
  if (!checksums.ok) return checksums;
  const paths = Object.keys(checksums.value).filter((path) =>
    only ? only(path) && !pointsOutside(path) : !except?.(path),
  );
  const wanted = new Set(paths.map((path) => folder + path));
  const entries = await unzip(source, {
    maxBytes: kind.maxBytes,
    only: (name) => (only ? wanted.has(name) : !except?.(name)),
    onShare,
  });
  if (!entries.ok) return notUnzipped(entries.error);

  const files = new Map<string, Buffer>();
  for (const path of paths) {
    const file = entries.value.get(folder + path);
    if (!file) return damaged('missing', path);
    if (crc32(file) !== checksums.value[path]) return damaged('altered', path);
    files.set(path, file);
  }
  return ok(files);
}
