import { isatty } from 'node:tty';
import { describeStep } from '@shared/wording/describe';
import { ignoreProgress, type OnProgress } from '@shared/wording/message';
import { writerTo } from './terminal';

const longSteps = /-videos$|^reading-back$|^sealing-/;

/** Shows on a terminal how far a job's videos, or its sealing, have come. Nothing is written to a file or a pipe. */
export async function withProgress<Value>(job: (onProgress: OnProgress) => Promise<Value>): Promise<Value> {
  if (!isatty(2)) return job(ignoreProgress);
  const write = writerTo(2, process.platform);
  let shown = '';
  function show(line: string): void {
    if (line !== shown) write(`\r${line.padEnd(shown.length)}${line ? '' : '\r'}`);
    shown = line;
  }
  return job(({ step, share = 0 }) =>
    show(longSteps.test(step) ? `${describeStep(step)}: ${Math.floor(share * 100)}%` : ''),
  ).finally(() => show(''));
}
