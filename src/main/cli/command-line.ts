import { takePublicKey, unlock } from '../keys/folder-keys';
import { backupCommand } from './backup';
import { UsageError, type Command, type Job } from './command';
import { configCommand } from './config';
import { contentCommand } from './content';
import { doctorCommand } from './doctor';
import { eraseCommand } from './erase';
import { exportCommand } from './export';
import { followUpCommand } from './follow-up';
import { importCommand } from './import';
import { dataDirOf, launchValueFlags, splitWords, windowRequest, type WindowRequest } from './launch';
import { orFail } from './outcome';
import { readUnlockFile } from './passphrase';
import { provisionCommand } from './provision';
import { restoreCommand } from './restore';
import { sealCommand } from './seal';
import { setPinCommand } from './set-pin';
import { syncCommand } from './sync';
import { wipeCommand } from './wipe';

const commands = new Map<string, Command>([
  ['export', exportCommand],
  ['import', importCommand],
  ['follow-up', followUpCommand],
  ['erase', eraseCommand],
  ['backup', backupCommand],
  ['restore', restoreCommand],
  ['seal', sealCommand],
  ['config', configCommand],
  ['content', contentCommand],
  ['set-pin', setPinCommand],
  ['provision', provisionCommand],
  ['sync', syncCommand],
  ['doctor', doctorCommand],
  ['wipe', wipeCommand],
]);

const help = `vitrine [--kiosk] [--present TOUR]
    Open the site in a window, or full screen and locked. With --present, start a tour, by its id or name.
${[...commands.values()].map((command) => command.help).join('\n')}

Everywhere:
  --data-dir DIR       the folder that holds leads and settings
  --unlock-file FILE   the passphrase or recovery key of sealed leads (- reads standard input)
  --help               this text
  --version            the version number

Exit codes: 0 done, 1 failed, 2 wrong usage.`;

export type Request = WindowRequest | { kind: 'command'; dataDir?: string; job: Job };

const valueFlags = [
  ...launchValueFlags,
  'unlock-file',
  ...[...commands.values()].flatMap(({ flags }) => flags),
];

function printing(text: string): Request {
  return { kind: 'command', job: ({ terminal }) => terminal.print(text) };
}

/** Every command seals what it stores in a sealed folder, and opens the leads if it is given the key. */
function withKeys(job: Job, unlockFile?: string): Job {
  return async (context) => {
    const secret = await readUnlockFile(unlockFile, context.terminal);
    await takePublicKey(context.folder);
    if (secret !== undefined) orFail(await unlock(context.folder, secret), 'Could not unlock the leads');
    await job({ ...context, secret });
  };
}

/** Throws a `UsageError` that says what is wrong. */
export function parseCommandLine(args: string[], version: string): Request {
  const words = splitWords(args, valueFlags);
  const { operands, flags } = words;
  if (flags.has('help')) return printing(help);
  if (flags.has('version')) return printing(version);

  const [name, ...rest] = operands;
  if (name === undefined) return windowRequest(words);
  const command = commands.get(name);
  if (!command) throw new UsageError(`There is no command "${name}".`);

  const dataDir = dataDirOf(words, ['unlock-file', ...command.flags, ...(command.switches ?? [])], name);
  const unlockFile = flags.get('unlock-file');
  if (unlockFile === '') throw new UsageError('--unlock-file needs a value.');
  flags.delete('unlock-file');
  return {
    kind: 'command',
    dataDir,
    job: withKeys(command.parse(rest, Object.fromEntries(flags)), unlockFile),
  };
}
