import { passphrase } from '@shared/desk/export-options';
import { ok, type Result } from '@shared/result';
import { recoveryKeyIn } from '@shared/sealing/secrets';
import type { Message } from '@shared/wording/message';
import { readOutside } from '../storage/outside-files';
import { decodeText } from '../storage/stored-text';
import { UsageError, type Terminal } from './command';
import { orFail } from './outcome';

export async function readSecretFile(file: string): Promise<Result<string, Message>> {
  const bytes = await readOutside(file, 1_000_000);
  return bytes.ok ? ok(decodeText(bytes.value).text) : bytes;
}

export const firstLineOf = (text: string): string => text.split(/\r?\n/)[0] ?? '';

/** From a file, or from standard input for `-`. On the command line, other users could read it. */
export async function readPassphrase(
  file: string | undefined,
  terminal: Terminal,
  prompt = 'Passphrase: ',
  pick = firstLineOf,
): Promise<string | undefined> {
  if (file === undefined) return undefined;
  const text =
    file === '-'
      ? await terminal.readSecret(prompt)
      : orFail(await readSecretFile(file), `Could not read ${file}`);
  const given = passphrase.safeParse(pick(text));
  if (!given.success) throw new UsageError('A passphrase is one line of 1 to 1000 characters.');
  return given.data;
}

/** A recovery key may stand anywhere, as it does in its saved file and in the output of `vitrine seal`. */
export const readUnlockFile = (file: string | undefined, terminal: Terminal): Promise<string | undefined> =>
  readPassphrase(
    file,
    terminal,
    'Passphrase or recovery key: ',
    (text) => recoveryKeyIn(text) ?? firstLineOf(text),
  );
