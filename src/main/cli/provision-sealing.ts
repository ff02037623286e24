// The "sealing" entry of a provisioning file.

import { join } from 'node:path';
import { checkPassphrase } from '@shared/sealing/secrets';
import { describe } from '@shared/wording/describe';
import { isFolder } from '../storage/disk';
import { endOf } from '../storage/sealed-record';
import { CommandError, type CommandContext } from './command';
import { openDesk } from './open-desk';
import { orFail } from './outcome';
import { firstLineOf, readSecretFile } from './passphrase';
import { withProgress } from './progress';
import type { SealingEntry } from './provision-file';
import { reportSealing } from './seal';

export interface SealingPlan {
  passphrase: string;
  recoveryKeyFolder: string;
}

/** It writes nothing, and adds to `faults`. The paths are absolute. */
export async function planSealing(
  { passphraseFile, recoveryKeyFolder }: SealingEntry,
  mirror: string,
  { folder }: CommandContext,
  faults: string[],
): Promise<SealingPlan | undefined> {
  const { refusalOfPlace } = await import('../keys/recovery-file');
  const text = await readSecretFile(passphraseFile);
  const passphrase = text.ok ? checkPassphrase(firstLineOf(text.value)) : text;
  const refusal = await refusalOfPlace(folder, mirror, join(recoveryKeyFolder, 'key'));
  if (refusal) faults.push(`sealing.recoveryKeyFolder: ${describe(refusal)}`);
  else if (!(await isFolder(recoveryKeyFolder)))
    faults.push(`sealing.recoveryKeyFolder: there is no folder ${recoveryKeyFolder}.`);
  if (passphrase.ok) return { passphrase: passphrase.value, recoveryKeyFolder };
  faults.push(`sealing.passphraseFile: ${passphraseFile} cannot be used. ${describe(passphrase.error)}`);
  return undefined;
}

/** Nobody may be watching, so the recovery key is saved and read back before anything is sealed. */
export async function provisionSealing(plan: SealingPlan, context: CommandContext): Promise<void> {
  const { folder, terminal } = context;
  const desk = await openDesk(context, 'create', { worksLocked: true });
  const { sealing, repository } = desk;
  if (folder.codec.keys) {
    if (!(await sealing.unlock(plan.passphrase)).ok)
      terminal.warn('Warning: This unit is sealed already, under another passphrase, which it keeps.');
    await withProgress((onProgress) => sealing.finish(onProgress));
  } else {
    const { saveRecoveryKey } = await import('../keys/recovery-file');
    const made = orFail(await sealing.prepare(plan.passphrase), 'Stopped at sealing');
    // Many units may share the folder, and even a name.
    const name = `vitrine-recovery-key-${endOf(made.key.recipient)}.txt`;
    const saving = saveRecoveryKey(folder, repository.settings, made, join(plan.recoveryKeyFolder, name));
    const { file } = orFail(await saving, 'Stopped at sealing. The recovery key was not saved');
    terminal.print(`The recovery key is in ${file}. Keep it away from this computer.`);
    orFail(await withProgress((onProgress) => sealing.seal(made, onProgress)), 'Stopped at sealing');
  }
  if (!(await reportSealing(desk, context)))
    throw new CommandError('Stopped at sealing. Put the above right, then run this again.');
}
