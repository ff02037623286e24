// What an admin hands over to create a fleet: the server's login, and perhaps its certificate authority.

import { X509Certificate } from 'node:crypto';
import { fail, ok, type Result } from '@shared/result';
import type { Message } from '@shared/wording/message';
import { readOutside } from '../storage/outside-files';
import { decodeText } from '../storage/stored-text';
import { login, maxAuthorityLength, type Login } from './fleet-file';

const maxFileBytes = 1_000_000;

/** `name:password`. The password may hold colons. CouchDB drops the spaces around both, and so does this. */
export function parseLogin(text: string): Result<Login, Message> {
  const [, name = '', password = ''] = /^([^:\p{Cc}]+):(\P{Cc}+)$/u.exec(text.trim()) ?? [];
  const { data } = login.safeParse({ name: name.trim(), password: password.trim() });
  return data ? ok(data) : fail('fleet-login-file');
}

export async function readLoginFile(file: string): Promise<Result<Login, Message>> {
  const bytes = await readOutside(file, maxFileBytes);
  if (!bytes.ok) return bytes;
  const { text, isExact } = decodeText(bytes.value);
  return isExact ? parseLogin(text) : fail('fleet-login-file');
}

/** Gives the certificates alone, so that a private key in the same file never reaches a fleet file. */
export async function readAuthorityFile(file: string): Promise<Result<string, Message>> {
  const bytes = await readOutside(file, maxFileBytes);
  if (!bytes.ok) return bytes;
  const blocks = decodeText(bytes.value).text.match(
    /-----BEGIN CERTIFICATE-----[^-]+-----END CERTIFICATE-----/g,
  );
  try {
    const pem = (blocks ?? [bytes.value]).map((each) => new X509Certificate(each).toString()).join('');
    return pem.length > maxAuthorityLength ? fail('fleet-authority-file') : ok(pem);
  } catch {
    return fail('fleet-authority-file');
  }
}
