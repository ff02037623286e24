import { parseArgs } from 'node:util';
import { isChromiumSwitch } from './chromium-switches';
import { UsageError } from './command';

export interface Words {
  operands: string[];
  flags: Map<string, string | undefined>;
}

/** Leaves out Chromium's switches. `valueFlags` must have a value, and no other flag may. */
export function splitWords(args: string[], valueFlags: string[]): Words {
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
