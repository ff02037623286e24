import { UsageError } from './command';
import { splitWords, type Words } from './words';

export interface Launch {
  kiosk: boolean;
  present?: string;
}

export type WindowRequest = Launch & { kind: 'window'; dataDir?: string };

export const launchValueFlags = ['data-dir', 'present'];

/** The data folder of a line whose other flags are all `allowed`. */
export function dataDirOf({ flags }: Words, allowed: string[], program: string): string | undefined {
  const stray = [...flags.keys()].find((flag) => flag !== 'data-dir' && !allowed.includes(flag));
  if (stray) throw new UsageError(`${program} has no option --${stray}.`);
  if (flags.get('data-dir') === '') throw new UsageError('--data-dir needs a value.');
  return flags.get('data-dir');
}

export function windowRequest(words: Words): WindowRequest {
  const dataDir = dataDirOf(words, ['kiosk', 'present'], 'vitrine');
  return { kind: 'window', dataDir, kiosk: words.flags.has('kiosk'), present: words.flags.get('present') };
}

/** Knows a line that opens a window without loading any command. All others are for `parseCommandLine`. */
export function parseLaunch(args: string[]): WindowRequest | undefined {
  try {
    const words = splitWords(args, launchValueFlags);
    return words.operands.length === 0 ? windowRequest(words) : undefined;
  } catch {
    return undefined;
  }
}
