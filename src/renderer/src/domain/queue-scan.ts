import { toast } from 'sonner';
import type { Badge } from '@shared/badges/badge';
import { recoveryKeyIn } from '@shared/sealing/secrets';
import { explain } from '@shared/wording/describe';
import { call } from '@/platform/ipc/call';
import { playSound } from '@/platform/sound';

/** Hands a badge to main, and says whether it was taken. The capture dialog shows what each sound means. */
export async function queueScan(badge: Badge): Promise<boolean> {
  // The recovery sheet has a code too, and that must never be stored as a badge's id.
  if (recoveryKeyIn(badge.badgeId ?? '')) {
    toast.error('That is a recovery key. Touch the passphrase’s box, and scan it again.', {
      id: 'scan-refused',
    });
    return false;
  }
  const taken = await call('capture.addScan', badge);
  if (!taken.ok) toast.error(explain('The badge was not taken', taken.error), { id: 'scan-refused' });

  if (!taken.ok || taken.value === 'refused') playSound('failed');
  else if (taken.value === 'saved') playSound('done');
  else if (taken.value === 'opened') playSound('again');
  return taken.ok;
}
