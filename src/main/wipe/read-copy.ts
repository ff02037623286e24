import { importLimits } from '@shared/desk/importing';
import type { Lead } from '@shared/leads/lead';
import { fail, ok, type Result } from '@shared/result';
import { openBackup, sealsIn } from '../backups/backup-file';
import { readSeal, type SealKey } from '../keys/seal-file';
import { isEncrypted } from '../leads/export/bundle';
import { leadsInBackup } from '../leads/import/backup-leads';
import { checkedLead, looksLikeJson, parseLeadFile, type LeadFile } from '../leads/import/lead-file';
import type { Files } from '../storage/archive';
import type { Codec } from '../storage/codec';
import type { DataFolder } from '../storage/data-folder';
import { readOutside, readStart } from '../storage/outside-files';

type Unusable = 'copy-locked' | 'copy-of-other-passphrase' | 'copy-not-whole' | 'copy-unreadable';

function withoutErased({ leads, erased }: LeadFile<Lead>): Lead[] {
  const gone = new Set(erased.map(({ id }) => id));
  return leads.filter(({ id }) => !gone.has(id));
}

interface Copied {
  leads: Lead[];
  isSealed: boolean;
}

/** After a wipe, a sealed backup's own seal.json is all that a passphrase can open. So it must hold the present `key`. */
async function readBackup(files: Files, codec: Codec, key?: SealKey): Promise<Result<Copied, Unusable>> {
  const found = await leadsInBackup(files, codec);
  const isSealed = found.sealed.length > 0;
  if (isSealed && !found.sealed.some(({ opened }) => opened)) return fail('copy-locked');
  if (isSealed && sealsIn(files)[0]?.key?.lockedKey !== key?.lockedKey)
    return fail('copy-of-other-passphrase');
  return ok({ leads: withoutErased(found), isSealed });
}

/** The leads that an import or a restore of this file would give, to someone who can unlock the data folder. */
export async function readCopy(file: string, folder: DataFolder): Promise<Result<Copied, Unusable>> {
  const start = await readStart(file);
  if (!start.ok) return fail(start.error.code === 'file-is-folder' ? 'copy-not-whole' : 'copy-unreadable');
  if (isEncrypted(start.value)) return fail('copy-locked');

  if (looksLikeJson(start.value)) {
    const read = await readOutside(file, importLimits.bytes);
    const parsed = read.ok ? parseLeadFile(read.value) : undefined;
    if (!parsed?.ok) return fail('copy-unreadable');
    const leads = parsed.value.leads.map(checkedLead).flatMap((each) => (each.ok ? [each.value] : []));
    return ok({ leads: withoutErased({ ...parsed.value, leads }), isSealed: false });
  }

  const backup = await openBackup(file);
  if (backup.ok) return readBackup(backup.value, folder.codec, (await readSeal(folder)).key);
  return fail(backup.error.code === 'other-kind' ? 'copy-not-whole' : 'copy-unreadable');
}
