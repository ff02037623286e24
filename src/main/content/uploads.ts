import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { WriteFailure } from '@shared/data-problems';
import { fail, ok, type Result } from '@shared/result';
import type { DataFolder } from '../storage/data-folder';
import { attemptWrite, storeDurably } from '../storage/durable-write';

const pngStart = Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex');
const pngEnd = Buffer.from('0000000049454e44ae426082', 'hex');
const storedPictureLimits = { bytes: 25 * 1024 * 1024, side: 4096 };

/** The files under `/uploads`: the admin's own first, then those that ship with Vitrine. */
export class Uploads {
  constructor(
    private readonly folder: DataFolder,
    private readonly resources: string,
  ) {}

  async read(name: string): Promise<Buffer | undefined> {
    if (!/^[a-z0-9-]+\.[a-z]+$/.test(name)) return undefined;
    return readFile(this.folder.path('uploads', name))
      .catch(() => readFile(join(this.resources, 'uploads', name)))
      .catch(() => undefined);
  }

  async readPdf(name: string): Promise<Result<Buffer, 'missing' | 'damaged'>> {
    const bytes = await this.read(name);
    if (!bytes) return fail('missing');
    const isWhole = bytes.subarray(0, 1024).includes('%PDF-') && bytes.subarray(-1024).includes('%%EOF');
    return isWhole ? ok(bytes) : fail('damaged');
  }

  /** Main decodes no picture: the sandboxed renderer redraws each one as a PNG first. */
  async addPicture(
    data: Uint8Array,
  ): Promise<Result<{ url: string }, WriteFailure | 'not-png' | 'too-large'>> {
    if (data.length > storedPictureLimits.bytes) return fail('too-large');
    const bytes = Buffer.from(data);
    const isPng =
      bytes.subarray(0, pngStart.length).equals(pngStart) && bytes.subarray(-pngEnd.length).equals(pngEnd);
    if (!isPng) return fail('not-png');
    if (Math.max(bytes.readUInt32BE(16), bytes.readUInt32BE(20)) > storedPictureLimits.side)
      return fail('too-large');

    const name = `${createHash('sha256').update(bytes).digest('hex').slice(0, 32)}.png`;
    const { disk, queue } = this.folder;
    const saved = await queue.run(() =>
      attemptWrite(storeDurably(disk, this.folder.path('uploads', name), bytes)),
    );
    return saved.ok ? ok({ url: `/uploads/${name}` }) : saved;
  }
}
