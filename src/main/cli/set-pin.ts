import { writeFailureText } from '@shared/data-problems';
import { pin } from '@shared/pin';
import { PinGuard } from '../staff/pin-guard';
import { CommandError, UsageError, type Command } from './command';

export const setPinCommand: Command = {
  help: `vitrine set-pin
    Set or reset the staff PIN, read from standard input. Close Vitrine first.`,
  flags: [],

  parse(operands) {
    if (operands.length > 0) throw new UsageError('set-pin reads the PIN from standard input.');

    return async ({ folder, terminal, claimFolder }) => {
      const chosen = pin.safeParse(await terminal.readSecret('New PIN: '));
      if (!chosen.success) throw new UsageError(chosen.error.issues[0]?.message);

      claimFolder();
      const saved = await (await PinGuard.open(folder)).reset(chosen.data);
      if (!saved.ok) throw new CommandError(`Could not save the PIN: ${writeFailureText[saved.error]}.`);
      terminal.print('The PIN is set.');
    };
  },
};
