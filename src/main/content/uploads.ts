import { isUtf8 } from 'node:buffer';
import { subtle } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { maxCaptionsBytes } from '@shared/content/video';
import { maxPdfBytes } from '@shared/ipc/uploads';
import type { WriteFailure } from '@shared/data-problems';
import { fail, ok, type Result } from '@shared/result';
import type { DataFolder } from '../storage/data-folder';
import { attemptWrite, storeDurably } from '../storage/durable-write';

const pngStart = Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex');
const pngEnd = Buffer.from('0000000049454e44ae426082', 'hex');
export const storedPictureLimits = { bytes: 25 * 1024 * 1024, side: 4096 };

const startsAsPdf = (bytes: Buffer) => bytes.subarray(0, 1024).includes('%PDF-');

/** Scanners and mail gateways may pad a PDF past its last mark. */
const endsAsPdf = (bytes: Buffer) => bytes.subarray(-65_536).includes('%%EOF');

/** What Vitrine stores is named by its content, unlike what it ships. */
export const digestIn = (name: string): string | undefined => /^[0-9a-f]{32}(?=[.-])/.exec(name)?.[0];

/** Named by content, and outside the queue of writes, where a large file would hold up a lead. */
export async function storeUpload(
  folder: DataFolder,
  bytes: Buffer,
  extension: string,
): Promise<Result<string, WriteFailure>> {
  const digest = Buffer.from(await subtle.digest('SHA-256', bytes));
  const name = `${digest.toString('hex').slice(0, 32)}.${extension}`;
  const saved = await attemptWrite(storeDurably(folder.disk, folder.path('uploads', name), bytes));
  return saved.ok ? ok(name) : saved;
}

const isPng = (bytes: Buffer) =>
  bytes.subarray(0, pngStart.length).equals(pngStart) && bytes.subarray(-pngEnd.length).equals(pngEnd);

const longerSideOfPng = (bytes: Buffer) => Math.max(bytes.readUInt32BE(16), bytes.readUInt32BE(20));

/** Whether a file from another kiosk is what its extension says, and within the limits of an upload here. */
export function isWholeUpload(extension: string, bytes: Buffer): boolean {
  if (extension === '.pdf') return bytes.length <= maxPdfBytes && startsAsPdf(bytes) && endsAsPdf(bytes);
  if (extension === '.vtt') return bytes.length <= maxCaptionsBytes && isUtf8(bytes);
  if (bytes.length > storedPictureLimits.bytes) return false;
  if (extension === '.png') return isPng(bytes) && longerSideOfPng(bytes) <= storedPictureLimits.side;
  if (extension === '.jpg') return bytes.toString('hex', 0, 3) === 'ffd8ff';
  return extension === '.webp' && bytes.toString('latin1', 8, 12) === 'WEBP';
}

/** The files under `/uploads`: the admin's own first, then those that ship with Vitrine. */
export class Uploads {
  constructor(
    private readonly folder: DataFolder,
    private readonly resources: string,
  ) {}

  /** Of an upload that is too large to be read whole. */
  pathOf(name: string): string {
    return this.folder.path('uploads', name);
  }

  async read(name: string): Promise<Buffer | undefined> {
    if (!/^[a-z0-9-]+\.[a-z]+$/.test(name)) return undefined;
    return readFile(this.folder.path('uploads', name))
      .catch(() => readFile(join(this.resources, 'uploads', name)))
      .catch(() => undefined);
  }

  async readPdf(name: string): Promise<Result<Buffer, 'missing' | 'damaged'>> {
    const bytes = await this.read(name);
    if (!bytes) return fail('missing');
    return startsAsPdf(bytes) && endsAsPdf(bytes) ? ok(bytes) : fail('damaged');
  }

  /** Main decodes no picture: the sandboxed renderer redraws each one as a PNG first. */
  async addPicture(
    data: Uint8Array,
  ): Promise<Result<{ url: string }, WriteFailure | 'not-png' | 'too-large'>> {
    if (data.length > storedPictureLimits.bytes) return fail('too-large');
    const bytes = Buffer.from(data);
    if (!isPng(bytes)) return fail('not-png');
    if (longerSideOfPng(bytes) > storedPictureLimits.side) return fail('too-large');

    const saved = await storeUpload(this.folder, bytes, 'png');
    return saved.ok ? ok({ url: `/uploads/${saved.value}` }) : saved;
  }

  /** Main parses no PDF either: the renderer has opened it first, and refuses one that needs a password. */
  async addPdf(
    data: Uint8Array,
  ): Promise<Result<{ fileName: string }, WriteFailure | 'not-pdf' | 'damaged' | 'too-large'>> {
    if (data.length > maxPdfBytes) return fail('too-large');
    const bytes = Buffer.from(data.buffer, data.byteOffset, data.length);
    if (!startsAsPdf(bytes)) return fail('not-pdf');
    if (!endsAsPdf(bytes)) return fail('damaged');
    const saved = await storeUpload(this.folder, bytes, 'pdf');
    return saved.ok ? ok({ fileName: saved.value }) : saved;
  }
}
