import { describe } from '@shared/wording/describe';
import { counted } from '@shared/wording/words';
import { CommandError, refuseExtra, UsageError, type Command } from './command';
import { openDesk } from './open-desk';
import { orFail } from './outcome';
import { withProgress } from './progress';

export const backupCommand: Command = {
  help: `vitrine backup --out FILE
    Save the leads, settings and content in one zip file. Works while Vitrine is running.`,
  flags: ['out'],

  parse(operands, { out }) {
    refuseExtra(operands);
    if (!out) throw new UsageError('--out FILE is required.');

    return async (context) => {
      const { safekeeping } = await openDesk(context, 'read', { worksLocked: true });
      const saved = await withProgress((onProgress) => safekeeping.backUpTo(out, onProgress));
      const { leads, file, unreadable, notices } = orFail(saved, `Could not write ${out}`);
      context.terminal.print(`Backed up ${counted(leads, 'lead')} to ${file}`);
      if (unreadable.length > 0) {
        throw new CommandError(
          `The backup is incomplete. These could not be opened: ${unreadable.join(', ')}`,
        );
      }
      if (notices[0]) throw new CommandError(`The backup is incomplete. ${describe(notices[0])}`);
    };
  },
};
