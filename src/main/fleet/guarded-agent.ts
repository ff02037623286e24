// What lies beneath nano: it decides where a request may go, and which answers nano gets to see.

import { lookup } from 'node:dns';
import type { LookupFunction } from 'node:net';
import { Pool, type Dispatcher } from 'undici';
import { z } from 'zod';
import { parseJson } from '../storage/stored-text';
import { isPrivate } from './address';
import { Refusal, refusalFor } from './failures';

export interface Limits {
  connectMs: number;
  /** With no byte from the server. */
  silenceMs: number;
  answerBytes: number;
}

interface Rules extends Limits {
  origin: string;
  authority?: string;
  /** Fails every request. */
  refusal?: Refusal;
  onDate: (date: number) => void;
}

/** The socket gets only the addresses that were checked, so a name cannot change its meaning in between. */
export const onlyPrivate =
  (resolve: LookupFunction): LookupFunction =>
  (name, options, done) =>
    resolve(name, { ...options, all: true }, (error, found) => {
      const allowed = Array.isArray(found) ? found.filter(({ address }) => isPrivate(address)) : [];
      const [first] = allowed;
      if (!first) done(error ?? new Refusal({ code: 'fleet-not-private' }), []);
      else if (options.all) done(null, allowed);
      else done(null, first.address, first.family);
    });

/** nano copies all that an error's body holds on to the error. */
const couchError = z.object({ error: z.string(), reason: z.string().catch('') });

/** A reverse proxy gives these in its own words. */
const isProxysOwn = (status: number) => [401, 403, 408, 413, 429].includes(status) || status >= 500;

function checkedBody(status: number, body: Buffer): Buffer | Refusal {
  if (status >= 300 && status < 400) return new Refusal({ code: 'fleet-redirect' });
  const json = parseJson(body.toString());
  if (status < 300)
    return typeof json === 'object' && json ? body : new Refusal({ code: 'fleet-not-couchdb' });
  const { data = isProxysOwn(status) ? {} : undefined } = couchError.safeParse(json);
  return data ? Buffer.from(JSON.stringify(data)) : new Refusal({ code: 'fleet-not-couchdb' });
}

/** Holds an answer back until it is whole and sound. nano would take one that breaks off for an empty success. */
function wholeAnswers(
  next: Dispatcher.DispatchHandler,
  method: string,
  { onDate }: Rules,
): Dispatcher.DispatchHandler {
  const pieces: Buffer[] = [];
  let status = 0;
  return {
    onRequestStart: (controller, context) => next.onRequestStart?.(controller, context),
    onResponseStart(_, statusCode, headers) {
      status = statusCode;
      const date = Date.parse(String(headers.date));
      if (!Number.isNaN(date)) onDate(date);
    },
    onResponseData: (_, piece) => void pieces.push(piece),
    onResponseEnd(controller) {
      const body = checkedBody(
        status,
        method === 'HEAD' ? Buffer.from('{"error":""}') : Buffer.concat(pieces),
      );
      if (body instanceof Refusal) return next.onResponseError?.(controller, body);
      next.onResponseStart?.(controller, status, { 'content-type': 'application/json' }, '');
      next.onResponseData?.(controller, body);
      next.onResponseEnd?.(controller, {});
    },
    onResponseError: (controller, error) => next.onResponseError?.(controller, refusalFor(error)),
  };
}

/** A pool can reach only its one origin, and takes no proxy from the environment. */
export function guardedAgent(rules: Rules): Dispatcher {
  const { origin, authority, connectMs, silenceMs, answerBytes } = rules;
  const pool = new Pool(origin, {
    connect: {
      timeout: connectMs,
      ...(origin.startsWith('https:')
        ? { ca: authority, rejectUnauthorized: true }
        : { lookup: onlyPrivate(lookup) }),
    },
    maxResponseSize: answerBytes,
  });
  return pool.compose((dispatch) => (request, handler) => {
    if (rules.refusal) throw rules.refusal;
    const limited = { ...request, headersTimeout: silenceMs, bodyTimeout: silenceMs };
    return dispatch(limited, wholeAnswers(handler, request.method, rules));
  });
}
