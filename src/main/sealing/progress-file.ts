import { z } from 'zod';
import { message } from '@shared/wording/message';
import type { DataFolder } from '../storage/data-folder';
import { StoredDocument } from '../storage/stored-document';

const sealingProgress = z.object({
  /** The public key for which the latest pass reached its end. */
  recipient: z.string().optional(),
  /** What that pass could not seal. */
  unsealed: z.array(z.looseObject({ code: z.string() }).transform((stored) => message.parse(stored))),
  /** A mark of each backup that was found sealed, so that no round opens it again. */
  backups: z.array(z.string()),
  /** The latest mirror that a pass has been through. */
  mirror: z.string().optional(),
  /** When the passphrase was chosen that `backups` hold. */
  lockedAt: z.string().optional(),
});
export type SealingProgress = z.infer<typeof sealingProgress>;

export const notBegun: SealingProgress = { unsealed: [], backups: [] };

/** How far the sealing has come. Without this file, everything is only gone through again. */
export const openSealingProgress = (folder: DataFolder): Promise<StoredDocument<SealingProgress>> =>
  StoredDocument.open(folder, {
    file: folder.path('sealing'),
    version: 1,
    schema: sealingProgress,
    empty: notBegun,
  });
