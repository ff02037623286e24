import { readFile } from 'node:fs/promises';
import type { z } from 'zod';
import type { DataProblem, Saved } from '@shared/data-problems';
import { fail, ok } from '@shared/result';
import type { DataFolder } from './data-folder';
import { errorCode } from './disk';
import { attemptWrite, storeDurably } from './durable-write';
import { decodeText, isNewerThan, isTooDeep, parseJson, withinDepth } from './stored-text';

export interface Format<Data> {
  file: string;
  /** The highest that this release reads. */
  version: number;
  /** For a format whose earlier version is still written when the data allows, so that an older release opens it. */
  versionFor?: (data: Data) => number;
  schema: z.ZodType<Data>;
  /** Stands in when the file is missing or cannot be used. */
  empty: Data;
  /** What is still whole in a damaged file. */
  salvage?: (text: string) => Data | undefined;
}

export type Writing = 'update' | 'putBack';

type Trouble = Exclude<DataProblem['kind'], 'set-aside'>;

export function parseDocument<Data>(
  { version, schema, empty, salvage }: Omit<Format<Data>, 'file'>,
  bytes: Uint8Array,
): [Data, Trouble?] {
  const { text, isExact } = decodeText(bytes);
  if (isNewerThan(version, text)) return [empty, 'newer'];
  const json = parseJson(text);
  const parsed = schema.safeParse(withinDepth(json));
  if (!parsed.success) return [salvage?.(text) ?? empty, 'damaged'];
  return isExact && !isTooDeep(json) ? [parsed.data] : [parsed.data, 'damaged'];
}

export function formatDocument<Data>(
  { version, versionFor }: Omit<Format<Data>, 'file'>,
  data: Data,
): string {
  return `${JSON.stringify({ formatVersion: versionFor?.(data) ?? version, ...data }, null, 2)}\n`;
}

async function read<Data>(format: Format<Data>): Promise<[Data, Trouble?]> {
  try {
    return parseDocument(format, await readFile(format.file));
  } catch (error) {
    return errorCode(error) === 'ENOENT' ? [format.empty] : [format.empty, 'unreadable'];
  }
}

/** One small JSON file. What is in memory changes only after the write has succeeded. */
export class StoredDocument<Data extends object> {
  private constructor(
    private readonly folder: DataFolder,
    private readonly format: Format<Data>,
    private current: Data,
    private trouble?: Trouble,
  ) {}

  static async open<Data extends object>(
    folder: DataFolder,
    format: Format<Data>,
  ): Promise<StoredDocument<Data>> {
    return new StoredDocument(folder, format, ...(await read(format)));
  }

  get data(): Data {
    return this.current;
  }

  get problems(): DataProblem[] {
    return this.trouble ? [{ kind: this.trouble, file: this.format.file }] : [];
  }

  update(change: (data: Data) => Data): Promise<Saved> {
    return this.folder.queue.run(async () => {
      if (this.trouble === 'newer') return fail('newer-format');
      return attemptWrite(this.write(change(this.current)));
    });
  }

  /** For a rollback, which its caller has on record: memory takes the change even if the disk refuses it. */
  putBack(change: (data: Data) => Data): Promise<Saved> {
    return this.update((data) => (this.current = change(data)));
  }

  /** Another copy of this file, such as a backup's. One that is missing or damaged holds nothing. */
  readCopy(copy: Uint8Array | undefined): Data {
    return copy ? parseDocument(this.format, copy)[0] : this.format.empty;
  }

  mergeCopy(copy: Uint8Array | undefined, merge: (ours: Data, theirs: Data) => Data): Promise<Saved> {
    return copy ? this.update((ours) => merge(ours, this.readCopy(copy))) : Promise.resolve(ok());
  }

  private async write(data: Data): Promise<void> {
    const { file } = this.format;
    if (this.trouble) await this.folder.setAside(file);
    await storeDurably(this.folder.disk, file, formatDocument(this.format, data));
    this.current = data;
    this.trouble = undefined;
    this.folder.onDocumentSaved?.(file);
  }
}
