// The two things that unlock sealed leads: a passphrase, and the recovery key.

import { fail, ok, type Result } from '../result';

export const passphraseLength = { min: 12, max: 1000 };

/** One keyboard sends é as one character, and another as an e and an accent. Nobody sees a space at either end, or a BOM. */
export const normalised = (passphrase: string): string => passphrase.normalize('NFC').trim();

const keyStart = 'AGE-SECRET-KEY-';

const compact = (typed: string) => typed.replace(/\s/g, '').toUpperCase();

/** The key's alphabet has no B, I, O or 1, so each can only be a misreading. */
const asMeant = (typed: string) => typed.replace(/B/g, '8').replace(/[I1]/g, 'L').replace(/O/g, '0');

export const looksLikeRecoveryKey = (text: string): boolean => compact(text).includes(keyStart);

/** Wherever it stands in the text, even in groups and in small letters. Its checksum is not checked. */
export function recoveryKeyIn(text: string): string | undefined {
  const rest = new RegExp(`${keyStart}[1IL]([0-9A-Z]{58})`).exec(compact(text))?.[1];
  return rest && `${keyStart}1${asMeant(rest)}`;
}

export type PassphraseFault =
  'passphrase-too-short' | 'passphrase-too-long' | 'passphrase-not-one-line' | 'passphrase-is-key';

/** It must fit on one line of a file, and be possible to type at age's prompt. */
export function checkPassphrase(typed: string): Result<string, PassphraseFault> {
  const passphrase = normalised(typed);
  if (passphrase.length > passphraseLength.max) return fail('passphrase-too-long');
  if (/\p{Cc}/u.test(passphrase)) return fail('passphrase-not-one-line');
  if (looksLikeRecoveryKey(passphrase)) return fail('passphrase-is-key');
  return Array.from(passphrase).length < passphraseLength.min ? fail('passphrase-too-short') : ok(passphrase);
}

const groupLength = 6;

/** For reading and copying by hand: a first group that starts with AGE-SECRET-KEY, then nine of six characters. */
export function groupsOf(recoveryKey: string): string[] {
  const start = recoveryKey.length - 9 * groupLength;
  return [recoveryKey.slice(0, start), ...(recoveryKey.slice(start).match(/.{6}/g) ?? [])];
}

export const isLastGroupOf = (recoveryKey: string, typed: string): boolean =>
  asMeant(compact(typed)) === recoveryKey.slice(-groupLength);
