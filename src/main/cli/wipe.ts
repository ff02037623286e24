import { isSafeToWipe, reliesOnSealed, type CopyCheck } from '@shared/desk/hand-back';
import { describe } from '@shared/wording/describe';
import { ignoreProgress, type Message } from '@shared/wording/message';
import { counted } from '@shared/wording/words';
import { recognise } from '../wipe/folder-contents';
import { wipe } from '../wipe/wipe';
import { CommandError, refuseExtra, type Command } from './command';
import { openDesk } from './open-desk';
import { orFail, requireFolder } from './outcome';

const undone = 'Nothing was removed';

function refusal({ missing, passedOver, obstacles }: CopyCheck): CommandError {
  const uncopied: Message[] =
    missing > 0 ? [{ code: 'leads-not-copied', count: missing }, ...passedOver] : [];
  const lines = [`${undone}.`, ...[...uncopied, ...obstacles].map(describe)];
  if (missing > 0)
    lines.push('Save a copy to another drive with "vitrine backup --out FILE", then run this again.');
  return new CommandError([...lines, 'To wipe all the same, add --force.'].join('\n'));
}

export const wipeCommand: Command = {
  help: `vitrine wipe [--force]
    Before a PC goes back: empty the data folder, and end start at boot. Close Vitrine first.
    It refuses unless every lead can be read back from another drive.
      --force                  skip that check, for which sealed leads need --unlock-file`,
  flags: [],
  switches: ['force'],

  parse(operands, flags) {
    refuseExtra(operands);

    return async (context) => {
      const { folder, terminal, startAtBoot } = context;
      requireFolder(folder);
      orFail(await recognise(folder), undone);
      await context.claimFolder();
      const [isForced, isSealed] = ['force' in flags, folder.codec.access !== 'plain'];
      // For reading, since a repair might write to the mirror.
      const { handBack } = await openDesk(context, 'read', { worksLocked: isForced });
      const check = isForced ? undefined : await handBack.check(ignoreProgress);
      if (check && !isSafeToWipe(check)) throw refusal(check);
      const notes = check?.leftBehind ?? (await handBack.leftBehind());
      if (check ? reliesOnSealed(check) : isSealed) notes.push({ code: 'copies-are-sealed' });

      const { failures, leftBehind } = orFail(await wipe(folder, startAtBoot), undone);
      for (const { file, leads } of check?.copies ?? [])
        terminal.print(`Read ${counted(leads, 'lead')} back from ${file}`);
      for (const note of [...leftBehind, ...notes]) terminal.warn(`Note: ${describe(note)}`);
      if (failures.length > 0)
        throw new CommandError(['The wipe is incomplete.', ...failures.map(describe)].join('\n'));
      terminal.print(`Wiped ${folder.root}. Vitrine will not start on it at boot.`);
    };
  },
};
