import { z } from 'zod';
import { access, sealingStatus } from '../desk/sealing';
import { destination } from './desk';
import { forAdmin, nothing, result } from './rule';

/** Far above any passphrase, so that one which is too long is refused in words. */
const typed = z.string().max(10_000);

/** Sealing the leads, and unlocking them. A `secret` is the passphrase or the recovery key. */
export const sealingChannels = {
  /** Answered at once, whereas the status waits until the leads have been read. */
  'sealing.access': forAdmin(nothing, access),
  'sealing.status': forAdmin(nothing, sealingStatus),

  /** Makes a key and seals nothing. Main holds it in memory until it is confirmed, or the window locks. */
  'sealing.prepare': forAdmin(z.object({ passphrase: typed }), result(z.object({ recoveryKey: z.string() }))),
  /** The prepared one, as text or as the sheet that the window holds for printing. The data folder and the mirror are refused. */
  'sealing.saveRecoveryKey': forAdmin(
    destination.extend({ format: z.enum(['txt', 'pdf']).default('txt') }),
    result(z.object({ file: z.string() })),
  ),
  /** That sheet, by way of the system's print dialog. */
  'sealing.printRecoveryKey': forAdmin(nothing, result(nothing)),
  /** Seals the folder with the prepared key, and leaves the leads unlocked. It reports progress. */
  'sealing.confirm': forAdmin(z.object({ lastGroup: typed }), result(sealingStatus)),

  'sealing.unlock': forAdmin(z.object({ secret: typed }), result(nothing)),
  /** Nothing is sealed anew, and the recovery key stays the same. It unlocks the leads too. */
  'sealing.changePassphrase': forAdmin(z.object({ secret: typed, passphrase: typed }), result(nothing)),
};
