import { checkPassphrase } from '@shared/sealing/secrets';
import { describe } from '@shared/wording/describe';
import { counted } from '@shared/wording/words';
import { CommandError, refuseExtra, UsageError, type Command, type CommandContext } from './command';
import { backUpNow, openDesk } from './open-desk';
import { orFail } from './outcome';
import { readPassphrase } from './passphrase';
import { withProgress } from './progress';

type Desk = Awaited<ReturnType<typeof openDesk>>;

const mostCopiesNamed = 10;

/** Makes a sealed backup, and says what is sealed and what is not. Resolves to whether nothing that it can reach is left. */
export async function reportSealing(desk: Desk, context: CommandContext): Promise<boolean> {
  const { terminal, folder } = context;
  await backUpNow(desk, context);
  const { leads, unsealed, problem, plainCopies } = await desk.sealing.status();
  terminal.print(`${folder.root} is sealed, with ${counted(leads, 'lead')}.`);
  for (const each of problem ? [problem, ...unsealed] : unsealed) terminal.warn(`Warning: ${describe(each)}`);
  // As warnings, since standard output may be going to the file that keeps the key.
  if (plainCopies.length > 0) {
    terminal.warn(
      'These were saved earlier, and sealing does not reach them. Delete those that you do not need:',
    );
    for (const { summary, file = 'in a file whose name is sealed' } of plainCopies.slice(0, mostCopiesNamed))
      terminal.warn(`  ${summary}, ${file}`);
    if (plainCopies.length > mostCopiesNamed) terminal.warn('  And more, which the audit trail lists.');
  }
  return unsealed.every(({ code }) => code === 'mirror-not-sealed');
}

async function sealFirst(desk: Desk, passphrase: string, { terminal }: CommandContext): Promise<void> {
  const made = orFail(await desk.sealing.prepare(passphrase), 'Nothing was sealed');
  // Before anything depends on it, so that a run which is cut short cannot lose it.
  terminal.print(`The recovery key will be ${made.recoveryKey}`);
  const sealed = await withProgress((onProgress) => desk.sealing.seal(made, onProgress));
  orFail(sealed, 'Nothing was sealed, and that key is of no use');
}

async function sealAgain(
  desk: Desk,
  passphrase: string,
  { secret, terminal }: CommandContext,
): Promise<void> {
  if (secret !== undefined) {
    orFail(await desk.sealing.changePassphrase(secret, passphrase), 'Could not change the passphrase');
    terminal.print('The passphrase is changed. Backups that you saved before still open with the old one.');
  } else if (!(await desk.sealing.unlock(passphrase)).ok) {
    throw new CommandError(
      'The leads are sealed already, under another passphrase. Nothing was changed. To change it, add --unlock-file FILE, where FILE holds the present one or the recovery key.',
    );
  }
  await withProgress((onProgress) => desk.sealing.finish(onProgress));
}

export const sealCommand: Command = {
  help: `vitrine seal --passphrase-file FILE
    Seal the leads, their backups and the mirror, and print the recovery key on the last line. Close Vitrine first.
    On a sealed folder it finishes the sealing, and with --unlock-file it changes the passphrase.`,
  flags: ['passphrase-file'],

  parse(operands, { 'passphrase-file': file }) {
    refuseExtra(operands);
    if (!file) throw new UsageError('--passphrase-file FILE is required.');

    return async (context) => {
      const { folder, terminal } = context;
      const passphrase = checkPassphrase((await readPassphrase(file, terminal, 'New passphrase: ')) ?? '');
      if (!passphrase.ok) throw new UsageError(describe(passphrase.error));

      const desk = await openDesk(context, 'create', { worksLocked: true });
      await (folder.codec.keys ? sealAgain : sealFirst)(desk, passphrase.value, context);
      const isDone = await reportSealing(desk, context);
      terminal.print(
        'Keep this recovery key away from this computer. It unlocks the leads if the passphrase is lost:',
      );
      terminal.print(folder.codec.keys?.identities[0] ?? '');
      if (!isDone)
        throw new CommandError('Not everything is sealed. Put the above right, then run this again.');
    };
  },
};
