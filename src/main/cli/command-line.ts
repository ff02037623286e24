import { parseArgs } from 'node:util';
import { backupCommand } from './backup';
import { isChromiumSwitch } from './chromium-switches';
import { UsageError, type Command, type Job } from './command';
import { configCommand } from './config';
import { contentCommand } from './content';
import { eraseCommand } from './erase';
import { exportCommand } from './export';
import { importCommand } from './import';
import { provisionCommand } from './provision';
import { restoreCommand } from './restore';
import { setPinCommand } from './set-pin';

const commands = new Map<string, Command>([
  ['export', exportCommand],
  ['import', importCommand],
  ['erase', eraseCommand],
  ['backup', backupCommand],
  ['restore', restoreCommand],
  ['config', configCommand],
  ['content', contentCommand],
  ['set-pin', setPinCommand],
  ['provision', provisionCommand],
]);

const help = `vitrine [--kiosk] [--present TOUR]
    Open the site in a window, or full screen and locked. With --present, start a tour, by its id or name.
${[...commands.values()].map((command) => command.help).join('\n')}

Everywhere:
  --data-dir DIR   the folder that holds leads and settings
  --help           this text
  --version        the version number

Exit codes: 0 done, 1 failed, 2 wrong usage.`;

export interface Launch {
  kiosk: boolean;
  present?: string;
}

export type Request =
  ({ kind: 'window'; dataDir?: string } & Launch) | { kind: 'command'; dataDir?: string; job: Job };

const valueFlags = ['data-dir', 'present', ...[...commands.values()].flatMap(({ flags }) => flags)];

function split(args: string[]) {
  const words = args.filter((word) => !isChromiumSwitch(word));
  const options = Object.fromEntries(valueFlags.map((name) => [name, { type: 'string' } as const]));
  const { tokens } = parseArgs({ args: words, options, strict: false, tokens: true });

  const operands = new Map<number, string>();
  const flags = new Map<string, string | undefined>();
  for (const token of tokens) {
    const word = words[token.index] ?? '';
    // A negative number, such as a longitude, is a value and not a flag.
    if (token.kind === 'positional' || /^-[\d.]+$/.test(word)) {
      operands.set(token.index, word);
    } else if (token.kind === 'option') {
      const lacksValue = token.value === undefined || (!token.inlineValue && token.value.startsWith('--'));
      if (valueFlags.includes(token.name) === lacksValue) {
        throw new UsageError(
          `${token.rawName} ${lacksValue ? 'needs a value' : 'is not an option that takes a value'}.`,
        );
      }
      flags.set(token.rawName === '-h' ? 'help' : token.name, token.value);
    }
  }
  return { operands: [...operands.values()], flags };
}

function printing(text: string): Request {
  return { kind: 'command', job: ({ terminal }) => terminal.print(text) };
}

/** Throws a `UsageError` that says what is wrong. */
export function parseCommandLine(args: string[], version: string): Request {
  const { operands, flags } = split(args);
  if (flags.has('help')) return printing(help);
  if (flags.has('version')) return printing(version);

  const [name, ...rest] = operands;
  const command = name === undefined ? undefined : commands.get(name);
  if (name !== undefined && !command) throw new UsageError(`There is no command "${name}".`);

  const allowed = [
    'data-dir',
    ...(command ? [...command.flags, ...(command.switches ?? [])] : ['kiosk', 'present']),
  ];
  const stray = [...flags.keys()].find((flag) => !allowed.includes(flag));
  if (stray) throw new UsageError(`${name ?? 'vitrine'} has no option --${stray}.`);

  const dataDir = flags.get('data-dir');
  if (dataDir === '') throw new UsageError('--data-dir needs a value.');
  return command
    ? { kind: 'command', dataDir, job: command.parse(rest, Object.fromEntries(flags)) }
    : { kind: 'window', dataDir, kiosk: flags.has('kiosk'), present: flags.get('present') };
}
