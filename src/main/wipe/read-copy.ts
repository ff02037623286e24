import { importLimits } from '@shared/desk/importing';
import type { Lead } from '@shared/leads/lead';
import { fail, ok, type Result } from '@shared/result';
import { openBackup } from '../backups/backup-file';
import { isEncrypted } from '../leads/export/bundle';
import {
  checkedLead,
  leadsInBackup,
  looksLikeJson,
  parseLeadFile,
  type LeadFile,
} from '../leads/import/lead-file';
import type { Codec } from '../storage/codec';
import { readOutside, readStart } from '../storage/outside-files';

type Unusable = 'copy-locked' | 'copy-not-whole' | 'copy-unreadable';

function withoutErased({ leads, erased }: LeadFile<Lead>): Lead[] {
  const gone = new Set(erased.map(({ id }) => id));
  return leads.filter(({ id }) => !gone.has(id));
}

/** The leads that an import or a restore of this file would give. */
export async function readCopy(file: string, codec: Codec): Promise<Result<Lead[], Unusable>> {
  const start = await readStart(file);
  if (!start.ok) return fail(start.error.code === 'file-is-folder' ? 'copy-not-whole' : 'copy-unreadable');
  if (isEncrypted(start.value)) return fail('copy-locked');

  if (looksLikeJson(start.value)) {
    const read = await readOutside(file, importLimits.bytes);
    const parsed = read.ok ? parseLeadFile(read.value) : undefined;
    if (!parsed?.ok) return fail('copy-unreadable');
    const leads = parsed.value.leads.map(checkedLead).flatMap((each) => (each.ok ? [each.value] : []));
    return ok(withoutErased({ ...parsed.value, leads }));
  }

  const backup = await openBackup(file);
  if (backup.ok) return ok(withoutErased(await leadsInBackup(backup.value, codec)));
  return fail(backup.error.code === 'other-kind' ? 'copy-not-whole' : 'copy-unreadable');
}
