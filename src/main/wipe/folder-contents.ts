// Tells Vitrine's files in a data folder from anyone else's. It follows no link.

import { lstat, readdir, readFile, realpath } from 'node:fs/promises';
import { homedir } from 'node:os';
import { join, sep } from 'node:path';
import { z } from 'zod';
import { fail, ok, type Result } from '@shared/result';
import type { Message } from '@shared/wording/message';
import { storedNames, type DataFolder } from '../storage/data-folder';
import { decodeText, parseJson } from '../storage/stored-text';

const { leads, journal, backups, uploads, printed, setAside, logs, profile } = storedNames;

const timed = String.raw`\d{8}T\d{9}Z-[0-9a-f]{8}`;
const digestNamed = String.raw`[0-9a-f]{32}(-\d+)?\.\w+`;

/** What Vitrine puts in the folders that a user might put something in too. */
const ownInside: Record<string, string | undefined> = {
  [leads]: String.raw`[^/]+\.json`,
  [journal]: String.raw`[^/]+\.json`,
  [backups]: String.raw`${timed}(-\d+)?\.zip|state\.json|seal\.json|known-leads\.json|${uploads}(/${digestNamed})?`,
  [uploads]: digestNamed,
  [printed]: digestNamed,
  [setAside]: String.raw`[^/]+\.damaged`,
  [logs]: String.raw`vitrine(\.old)?\.log`,
};

function isOwn(parts: string[]): boolean {
  const [first = '', ...rest] = parts;
  // Temporary files, scratch folders and the notes of unfinished saves.
  if (parts.some((part) => part.startsWith('.vitrine-'))) return true;
  if (!Object.values<string>(storedNames).includes(first)) return false;
  return rest.length === 0 || new RegExp(`^(${ownInside[first] ?? '.+'})$`, 's').test(rest.join('/'));
}

export interface OwnItem {
  /** From the data folder down. */
  parts: string[];
  kind: 'file' | 'folder' | 'link';
}

interface Contents {
  /** A folder comes after what it holds. */
  own: OwnItem[];
  foreign: string[];
}

/** Another drive that is mounted inside the folder is foreign, whatever its name. */
export async function contentsOf({ root }: DataFolder): Promise<Contents> {
  const contents: Contents = { own: [], foreign: [] };
  const { dev } = await lstat(await realpath(root));

  async function visit(parts: string[]): Promise<void> {
    const path = join(root, ...parts);
    const found = await lstat(path).catch(() => undefined);
    if (!isOwn(parts) || (found?.isDirectory() && found.dev !== dev)) {
      contents.foreign.push(path);
    } else if (found?.isDirectory()) {
      for (const name of await readdir(path).catch(() => [])) await visit([...parts, name]);
      contents.own.push({ parts, kind: 'folder' });
    } else {
      contents.own.push({ parts, kind: found?.isSymbolicLink() ? 'link' : 'file' });
    }
  }

  for (const name of await readdir(root)) await visit([name]);
  return contents;
}

/** Chromium keeps links of its own, which lead to nothing. */
export const linksAmong = (own: OwnItem[]): OwnItem[] =>
  own.filter(({ kind, parts }) => kind === 'link' && (parts[0] !== profile || parts.length === 1));

const versioned = z.object({ formatVersion: z.int() });
const tellingDocuments: Record<string, z.ZodType | undefined> = {
  [storedNames.settings]: versioned.extend({ values: z.object({}) }),
  [storedNames.pin]: versioned,
  [storedNames.seal]: versioned.extend({ key: z.object({ recipient: z.string() }) }),
  [storedNames.visits]: versioned,
  [storedNames.tours]: versioned,
  [storedNames.packUndo]: versioned,
};

/** Names such as `logs` and `settings.json` prove nothing, since any program may have them. */
async function isProof(root: string, { parts, kind }: OwnItem): Promise<boolean> {
  const [first = '', name] = parts;
  if (kind !== 'file' || first === profile) return false;
  if (name !== undefined) return new RegExp(`^(${timed}|vitrine\\.log$)`).test(name);
  const schema = tellingDocuments[first];
  const bytes = schema && (await readFile(join(root, first)).catch(() => undefined));
  return bytes !== undefined && schema?.safeParse(parseJson(decodeText(bytes).text)).success === true;
}

const asFolder = (path: string) => (path.endsWith(sep) ? path : path + sep);

/** An empty folder passes, so that a second wipe does no harm. */
export async function recognise(folder: DataFolder): Promise<Result<undefined, Message>> {
  const { root } = folder;
  const home = await realpath(homedir()).catch(() => homedir());
  if (asFolder(home).startsWith(asFolder(await realpath(root))))
    return fail({ code: 'wipe-home-folder', file: root });

  const { own, foreign } = await contentsOf(folder);
  for (const item of own) if (await isProof(root, item)) return ok();
  return own.length + foreign.length === 0 ? ok() : fail({ code: 'wipe-foreign-folder', file: root });
}

const mostNamed = 10;

/** The first few, and a count of the rest. */
export function abridged(messages: Message[]): Message[] {
  const count = messages.length - mostNamed;
  return count > 0 ? [...messages.slice(0, mostNamed), { code: 'and-more-files', count }] : messages;
}
