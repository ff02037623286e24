import { z } from 'zod';
import type { DataFolder } from '../storage/data-folder';
import { StoredDocument } from '../storage/stored-document';

/** All that a unit, a backup or a fleet file holds of the key. None of it opens a record. */
export const sealKey = z.object({
  /** The age public key. */
  recipient: z.string().regex(/^age1[a-z0-9]{58}$/),
  /** The private key, as an age file under the passphrase. */
  lockedKey: z.string().max(2000),
  /** When that passphrase was chosen. Of two copies of one key, the later counts. */
  lockedAt: z.iso.datetime(),
});
export type SealKey = z.infer<typeof sealKey>;

const stored = z.object({ key: sealKey.optional() });
export type SealFile = z.infer<typeof stored>;

/** A folder is sealed from the moment that this file holds a key. */
export const openSealFile = (folder: DataFolder): Promise<StoredDocument<SealFile>> =>
  StoredDocument.open(folder, { file: folder.path('seal'), version: 1, schema: stored, empty: {} });
