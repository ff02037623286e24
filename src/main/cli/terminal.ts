import { createReadStream, writeSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { isatty, ReadStream } from 'node:tty';
import { UsageError, type Terminal } from './command';

/** Far more than a PIN, so that a file piped in by mistake is refused at once. */
const maxInputBytes = 1024;

/** Writes are synchronous, so that nothing is lost when the process exits right after. */
export const terminal: Terminal = {
  print: (line) => void writeSync(1, `${line}\n`),
  warn: (line) => void writeSync(2, `${line}\n`),

  // Not `process.stdin`, which Electron on Windows replaces with an empty stream.
  async readSecret(prompt) {
    const isTyped = isatty(0);
    if (isTyped) writeSync(2, prompt);
    const input = isTyped ? new ReadStream(0) : createReadStream('', { fd: 0, end: maxInputBytes });
    const lines = createInterface({ input, terminal: isTyped });
    const first = await lines[Symbol.asyncIterator]().next();
    lines.close();
    if (isTyped) writeSync(2, '\n');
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
