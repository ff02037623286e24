// Gives a name to each way in which a call to the server can fail.

import type { Message } from '@shared/wording/message';
import { errorCode } from '../storage/disk';
import { parseJson } from '../storage/stored-text';

/** nano keeps only the text of an error that comes from beneath it, so the message travels in that text. */
export class Refusal extends Error {
  constructor(failure: Message) {
    super(`refused ${JSON.stringify(failure)}`);
  }
}

const byErrorCode: [RegExp, Message][] = [
  [/^CERT_HAS_EXPIRED$/, { code: 'fleet-certificate-expired' }],
  [/^CERT_NOT_YET_VALID$/, { code: 'fleet-certificate-early' }],
  [/^ERR_TLS_CERT_ALTNAME|^HOSTNAME_MISMATCH$/, { code: 'fleet-certificate-name' }],
  [
    /SELF_SIGNED|^UNABLE_TO_(GET_ISSUER|VERIFY_LEAF)|^CERT_(UNTRUSTED|SIGNATURE)/,
    { code: 'fleet-certificate-issuer' },
  ],
  [/CERT|^INVALID_(CA|PURPOSE)$/, { code: 'fleet-certificate-bad' }],
  [/^ERR_(SSL|TLS)_|^EPROTO$/, { code: 'fleet-no-https' }],
  [/^ENOTFOUND$|^EAI_/, { code: 'fleet-unknown-host' }],
  [/^UND_ERR_RES_EXCEEDED_MAX_SIZE$/, { code: 'fleet-answer-too-large' }],
  [/^HPE_|^UND_ERR_HEADERS_OVERFLOW$/, { code: 'fleet-not-couchdb' }],
];

/** For an error of the socket, of TLS or of HTTP itself. */
export function refusalFor(error: Error): Refusal {
  if (error instanceof Refusal) return error;
  const code = error.name === 'HTTPParserError' ? 'HPE_' : (errorCode(error) ?? '');
  return new Refusal(byErrorCode.find(([pattern]) => pattern.test(code))?.[1] ?? { code: 'fleet-no-answer' });
}

/** The HTTP status of a call that the server refused. */
export function statusOf(error: unknown): number | undefined {
  const status = (error as { statusCode?: unknown } | null | undefined)?.statusCode;
  return typeof status === 'number' ? status : undefined;
}

export function failureOf(error: unknown): Message {
  const status = statusOf(error);
  if (status === 401 || status === 403) return { code: 'fleet-login-refused' };
  if (status === 404) return { code: 'fleet-no-database' };
  // What a reverse proxy says while CouchDB is down.
  if (status === 502 || status === 503 || status === 504) return { code: 'fleet-no-answer' };
  if (status !== undefined) return { code: 'fleet-server-error', status };
  const carried = /refused (\{.*\})$/.exec(error instanceof Error ? error.message : '')?.[1];
  return (parseJson(carried ?? '') as Message | undefined) ?? { code: 'fleet-no-answer' };
}
