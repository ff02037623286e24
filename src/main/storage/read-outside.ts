import { readFile, stat } from 'node:fs/promises';
import { fail, ok, type Result } from '@shared/result';
import { errorCode } from './disk';

export const megabytes = (bytes: number): string => `${Math.round(bytes / 1e6).toLocaleString('en')} MB`;

/** Reads a file that a user hands over. A failure is a sentence that names the cause. */
export async function readOutside(file: string, maxBytes: number): Promise<Result<Buffer, string>> {
  try {
    const found = await stat(file);
    if (!found.isFile()) return fail('It is a folder or a device, not a file.');
    if (found.size > maxBytes) return fail(`The file is larger than the limit of ${megabytes(maxBytes)}.`);
    return ok(await readFile(file));
  } catch (error) {
    const code = errorCode(error);
    if (code === undefined) throw error;
    if (code === 'ENOENT' || code === 'ENOTDIR') return fail('There is no such file.');
    return fail(`The file could not be opened (${code}). Check its permissions, and close it elsewhere.`);
  }
}
