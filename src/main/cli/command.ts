import { createReadStream } from 'node:fs';
import { createInterface } from 'node:readline';
import { isatty, ReadStream } from 'node:tty';
import type { StartAtBoot } from '../autostart/start-at-boot';
import type { MaterialPrinter } from '../follow-up/materials';
import type { DataFolder } from '../storage/data-folder';
import { writerTo } from './terminal';

/** The command line was wrong: exit code 2. */
export class UsageError extends Error {}

/** The command could not do its job: exit code 1. */
export class CommandError extends Error {}

export interface Terminal {
  print(line: string): void;
  warn(line: string): void;
  /** One line of standard input, not echoed. */
  readSecret(prompt: string): Promise<string>;
}

export interface CommandContext {
  folder: DataFolder;
  /** The folder of what ships with Vitrine. */
  resources: string;
  terminal: Terminal;
  startAtBoot: StartAtBoot;
  /** What `--unlock-file` holds: a passphrase or a recovery key. */
  secret?: string;
  /** Call before writing. It throws if another process has the folder. */
  claimFolder: () => Promise<void>;
  /** Call it once, after `claimFolder`. It needs no display. */
  openPrinter: () => Promise<MaterialPrinter>;
}

export interface Command {
  /** Its lines in `--help`. */
  help: string;
  /** The flags that it takes, each with a value. */
  flags: string[];
  /** The flags that it takes with no value. */
  switches?: string[];
  /** Checks the words, and returns the job to run. */
  parse(operands: string[], flags: Partial<Record<string, string>>): Job;
}

export type Job = (context: CommandContext) => Promise<void> | void;

export function refuseExtra([extra]: string[]): void {
  if (extra !== undefined) throw new UsageError(`Unexpected "${extra}". Put a value with spaces in quotes.`);
}

/** Far more than a PIN, so that a file piped in by mistake is refused at once. */
const maxInputBytes = 1024;

const toOutput = writerTo(1, process.platform);
const toErrors = writerTo(2, process.platform);

let isInputRead = false;

export const terminal: Terminal = {
  print: (line) => toOutput(`${line}\n`),
  warn: (line) => toErrors(`${line}\n`),

  // Not `process.stdin`, which Electron on Windows replaces with an empty stream.
  async readSecret(prompt) {
    const isTyped = isatty(0);
    if (isInputRead && !isTyped)
      throw new UsageError('Standard input gives only one secret. Put the other in a file.');
    isInputRead = true;
    if (isTyped) toErrors(prompt);
    const input = isTyped ? new ReadStream(0) : createReadStream('', { fd: 0, end: maxInputBytes });
    const lines = createInterface({ input, terminal: isTyped });
    const first = await lines[Symbol.asyncIterator]().next();
    lines.close();
    if (isTyped) toErrors('\n');
    return first.done ? '' : first.value;
  },
};

/** Says what went wrong, and returns the exit code. */
export function reportFailure(error: unknown): number {
  terminal.warn(`vitrine: ${error instanceof Error ? error.message : String(error)}`);
  if (!(error instanceof UsageError)) return 1;
  terminal.warn('See "vitrine --help".');
  return 2;
}
