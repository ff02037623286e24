import { createHash } from 'node:crypto';
import { extname } from 'node:path';
import { digestIn, isWholeUpload } from '../content/uploads';

export const digestOf = (bytes: Buffer): string =>
  createHash('sha256').update(bytes).digest('hex').slice(0, 32);

/** Vitrine names an upload by its content, so any other PDF is one that it ships. */
export const isBundledPdf = (name: string): boolean => extname(name) === '.pdf' && !digestIn(name);

export function matchesName(name: string, bytes: Buffer): boolean {
  const digest = digestIn(name);
  return isWholeUpload(extname(name), bytes) && (digest === undefined || digest === digestOf(bytes));
}

/** For a file that is already stored here. A digest that matches is enough, even if the limits of an upload have changed. */
export function isIntact(name: string, bytes: Buffer): boolean {
  const digest = digestIn(name);
  return digest === undefined ? isWholeUpload(extname(name), bytes) : digest === digestOf(bytes);
}
