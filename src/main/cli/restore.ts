import { resolve } from 'node:path';
import { describe } from '@shared/wording/describe';
import { CommandError, refuseExtra, UsageError, type Command } from './command';
import { printSummary } from './import-summary';
import { backUpNow, openDesk } from './open-desk';
import { withProgress } from './progress';

export const restoreCommand: Command = {
  help: `vitrine restore FILE
    Bring back what a backup holds and the data folder lacks. Newer leads stay. Close Vitrine first.
vitrine restore FOLDER
    The same, from all the automatic backups in a folder, such as vitrine-backups-… on a mirror.`,
  flags: [],

  parse([file, ...extra]) {
    if (!file) throw new UsageError('restore needs a FILE or a FOLDER.');
    refuseExtra(extra);

    return async (context) => {
      const desk = await openDesk(context, 'create');
      const restored = await withProgress((onProgress) => desk.imports.restore(resolve(file), onProgress));
      if (!restored.ok) throw new CommandError(`Could not restore ${file}. ${describe(restored.error)}`);
      printSummary(context.terminal, file, restored.value);
      await backUpNow(desk, context);
    };
  },
};
