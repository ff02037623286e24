import { fail, ok } from '@shared/result';
import { isLastGroupOf } from '@shared/sealing/secrets';
import type { Desktop } from './desktop';
import { chooseFile, datedName } from './destination';
import type { Handlers } from './dispatch';
import type { Services } from './services';

export function sealingHandlers(
  { backupSchedule, folder, keyring, settings, worker }: Services,
  desktop: Desktop,
): Handlers<'sealing'> {
  const { sealing } = worker.call;

  keyring.listen(() => {
    // The privacy page says whether leads are encrypted.
    desktop.announce('site.changed');
    for (const changed of ['sealing.changed', 'leads.changed', 'tours.changed'] as const)
      desktop.announce(changed);
  });
  // A round finishes a sealing that was cut short, and seals a mirror that has come back.
  backupSchedule.onRound = () => {
    if (folder.codec.keys) desktop.announce('sealing.changed');
  };

  return {
    'sealing.access': () => folder.codec.access,
    'sealing.status': () => sealing.status(),

    async 'sealing.prepare'({ passphrase }, caller) {
      caller.preparedKey = undefined;
      const made = await sealing.prepare(passphrase);
      if (!made.ok) return made;
      if (caller.level !== 'admin') return fail('locked');
      caller.preparedKey = made.value;
      return ok({ recoveryKey: made.value.recoveryKey });
    },

    async 'sealing.saveRecoveryKey'({ drive, format }, caller) {
      const made = caller.preparedKey;
      if (!made) return fail('prepared-key-forgotten');
      const name = datedName('vitrine-recovery-key', format, settings.values);
      const file = await chooseFile(desktop, caller, drive, name);
      if (!file.ok) return file;
      const { saveRecoveryKey } = await import('../keys/recovery-file');
      const sheet = format === 'pdf' ? await desktop.printWindow('staff') : undefined;
      return saveRecoveryKey(folder, settings.values, made, file.value, sheet);
    },

    'sealing.printRecoveryKey': (_input, caller) =>
      caller.preparedKey ? desktop.printOnPaper('staff') : fail('prepared-key-forgotten'),

    async 'sealing.confirm'({ lastGroup }, caller, onProgress) {
      const made = caller.preparedKey;
      if (!made) return fail('prepared-key-forgotten');
      if (!isLastGroupOf(made.recoveryKey, lastGroup)) return fail('wrong-last-group');
      const sealed = await sealing.seal(made, onProgress);
      if (sealed.ok) caller.preparedKey = undefined;
      desktop.announce('sealing.changed');
      return sealed;
    },

    'sealing.unlock': ({ secret }) => sealing.unlock(secret),
    'sealing.changePassphrase': ({ secret, passphrase }) => sealing.changePassphrase(secret, passphrase),
  };
}
