import { resolve } from 'node:path';
import { CommandError, refuseExtra, UsageError, type Command } from './command';
import { leavesSealed, printSummary, withFlag } from './import-summary';
import { backUpNow, openDesk } from './open-desk';
import { readUnlockFile } from './passphrase';
import { withProgress } from './progress';

export const restoreCommand: Command = {
  help: `vitrine restore FILE
    Bring back what a backup holds and the data folder lacks. Newer leads stay. Close Vitrine first.
vitrine restore FOLDER
    The same, from all the automatic backups in a folder, such as vitrine-backups-… on a mirror.
    A data folder that is not sealed takes a sealed backup's key. If it has no leads, that needs no passphrase.
      --passphrase-file FILE   of a backup that is sealed to another key than the data folder`,
  flags: ['passphrase-file'],

  parse([file, ...extra], flags) {
    if (!file) throw new UsageError('restore needs a FILE or a FOLDER.');
    refuseExtra(extra);

    return async (context) => {
      const passphrase = await readUnlockFile(flags['passphrase-file'], context.terminal);
      const secrets = { passphrase, unlockSecret: context.secret };
      const desk = await openDesk(context, 'create', { worksLocked: true });
      const restored = await withProgress((onProgress) =>
        desk.imports.restore(resolve(file), onProgress, secrets),
      );
      if (!restored.ok) throw new CommandError(`Could not restore ${file}. ${withFlag(restored.error)}`);
      printSummary(context.terminal, file, restored.value);
      await backUpNow(desk, context);
      if (leavesSealed(restored.value)) throw new CommandError('The restore is incomplete.');
    };
  },
};
