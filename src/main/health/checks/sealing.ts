import { Backups } from '../../backups/backups';
import { readSeal } from '../../keys/seal-file';
import { sealProblem } from '../../sealing/mend-seal';
import { unsealedIn } from '../../sealing/status';
import type { Check } from './context';
import { failure, passed, warning } from './finding';

/** Sealing is a choice, so a plain folder passes. */
export const checkSealing: Check = async ({ folder, settings, store }) => {
  const { access } = folder.codec;
  const section = 'Safekeeping';
  const problem = sealProblem({ folder, leads: await store() }, await readSeal(folder));
  if (problem) {
    const finding = access === 'plain' ? failure : warning;
    return finding('sealing-key-unsound', 'fix-sealing-key', { details: [problem], section });
  }
  if (access === 'plain') return passed('sealing-off');

  const { values } = await settings();
  const backups = new Backups(folder, () => values['device.name']);
  const details = await unsealedIn({ folder, backups, settings: values });
  if (details.length > 0) return warning('sealing-partial', 'fix-sealing', { details, section });
  return passed({ code: 'sealing-finished', isLocked: access === 'locked' });
};
