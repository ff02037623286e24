import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { isVideo } from '@shared/content/video';
import type { Result } from '@shared/result';
import type { Message } from '@shared/wording/message';
import { parseSealFile, type SealFile } from '../keys/seal-file';
import { pack, unpack, type ArchiveFailure, type ArchiveKind, type Files } from '../storage/archive';
import { storedNames, type DataFolder } from '../storage/data-folder';
import { errorCode } from '../storage/disk';
import { holdsSealed } from '../storage/sealed-record';
import { decodeText } from '../storage/stored-text';
import type { ZipSource } from '../storage/zip';

/** 2 is the backup of a sealed folder. */
export const backupKind = { name: 'vitrine-backup', version: 2, maxBytes: 2_000_000_000 };

const { leads, journal, settings, visits, mergedVisits, overlay, tours, uploads, seal } = storedNames;

/** An older release would restore no lead from a sealed backup, and call that done. A newer one it refuses. */
export function kindOfBackup(files: Files): ArchiveKind {
  const isSealed = [...files].some(
    ([path, bytes]) => path === seal || (isOfLeads(path) && holdsSealed(bytes)),
  );
  return isSealed ? backupKind : { ...backupKind, version: 1 };
}

export const packBackup = (files: Files): Promise<Uint8Array> => pack(kindOfBackup(files), files);

/** The files that may refer to an upload. */
export const documentPaths: string[] = [settings, overlay, tours];

export const isOfLeads = (path: string): boolean =>
  [leads, journal].some((name) => path.startsWith(`${name}/`));

/** Videos go apart. A lost stick must give away neither the fleet's login nor the PIN, whose hash would fall to guessing. */
export async function pathsToBackUp({ root }: DataFolder, { withUploads = false } = {}): Promise<string[]> {
  const inside = [leads, journal, ...(withUploads ? [uploads] : [])].map(async (folder) => {
    const names = await readdir(join(root, folder)).catch(() => undefined);
    // A folder that cannot be listed is named, so that reading it fails and is reported.
    return (
      names?.filter((name) => !name.startsWith('.') && !isVideo(name)).map((name) => `${folder}/${name}`) ?? [
        folder,
      ]
    );
  });
  return [seal, ...documentPaths, visits, mergedVisits, ...(await Promise.all(inside)).flat()];
}

/** Byte for byte, even damaged or newer ones. */
export async function readFiles(
  { root }: DataFolder,
  paths: string[],
): Promise<{ files: Files; unreadable: string[] }> {
  const files: Files = new Map();
  const unreadable: string[] = [];
  for (const path of paths) {
    try {
      files.set(path, await readFile(join(root, path)));
    } catch (error) {
      if (errorCode(error) !== 'ENOENT') unreadable.push(join(root, path));
    }
  }
  return { files, unreadable };
}

/** A PDF by its digest, since any other ships with Vitrine, and the rest by their address. */
const uploadName =
  /(?<="\/uploads\/)[a-z0-9-]+\.(?:png|jpg|webp|mp4|webm|vtt)(?=")|(?<=")[0-9a-f]{32}(?:-\d+)?\.pdf(?=")/g;

/** It searches the text, so that even a field that this release does not know keeps its file. */
export function uploadsNamedIn(files: Files): string[] {
  const texts = documentPaths.map((path) => decodeText(files.get(path) ?? new Uint8Array()).text);
  return [...new Set(texts.join().match(uploadName))];
}

/** Those that the content, the settings and the tours refer to at present. */
export async function uploadsInUse(folder: DataFolder): Promise<string[]> {
  return uploadsNamedIn((await readFiles(folder, documentPaths)).files);
}

/** It reads no video. */
export function openBackup(
  source: ZipSource,
  {
    only = () => true,
    maxBytes = backupKind.maxBytes,
  }: { only?: (path: string) => boolean; maxBytes?: number } = {},
): Promise<Result<Files, ArchiveFailure>> {
  return unpack({ ...backupKind, maxBytes }, source, { only });
}

/** Its seal.json, if that holds a key. */
export function sealsIn(files: Files): SealFile[] {
  const found = parseSealFile(files.get(seal) ?? new Uint8Array());
  return found.key ? [found] : [];
}

export function backupRefusal({ code }: ArchiveFailure, limit = backupKind.maxBytes): Message {
  if (code === 'too-large') return { code: 'backup-file-too-large', limit };
  return { code: code === 'other-kind' ? 'not-a-backup' : `backup-file-${code}` };
}
