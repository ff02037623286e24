import { createHash } from 'node:crypto';

/** Tells whether a value has changed, without keeping it. */
export const jsonDigest = (value: unknown): string =>
  createHash('sha256').update(JSON.stringify(value)).digest('hex');
