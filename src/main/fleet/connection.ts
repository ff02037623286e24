// The one way to the fleet's server. Only the sync process and the sync commands load it.

import nano, { type Configuration, type DocumentScope, type ServerScope } from 'nano';
import type { Message } from '@shared/wording/message';
import { parseAddress } from './address';
import { failureOf, Refusal } from './failures';
import type { Fleet } from './fleet-file';
import { guardedAgent, type Limits } from './guarded-agent';

export type Destination = Pick<Fleet, 'url' | 'login' | 'authority'>;

const defaultLimits: Limits = { connectMs: 10_000, silenceMs: 45_000, answerBytes: 64_000_000 };

const clockToleranceMs = 2 * 60_000;

export interface Connection<Document = object> {
  /** A call resolves only to a whole answer in JSON. A long poll needs a `timeout` or `heartbeat` under 45 s. */
  db: DocumentScope<Document>;
  /** For calls that nano's `db` lacks, or that need a `signal`: `server.request({ db: database, … })`. */
  server: ServerScope;
  database: string;
  /** Names whatever a call has thrown. It never quotes the server or the login. */
  explain: (error: unknown) => Message;
  /** By the server's latest answer. A wrong clock stops nothing. */
  clockWarning: () => Message | undefined;
  /** How far this unit's clock was ahead of the server's then, to within a second or two. */
  clockAheadMs: () => number | undefined;
  /** Ends every call under way, and every socket. */
  close: () => Promise<void>;
}

/** It opens no socket until the first call. If the address is not allowed, each call fails and says so. */
export function connect<Document = object>(
  { url, login, authority }: Destination,
  limits: Partial<Limits> = {},
): Connection<Document> {
  const address = parseAddress(url);
  const { server: root, database } = address.ok
    ? address.value
    : { server: 'http://invalid/', database: 'none' };
  let aheadMs: number | undefined;

  const agent = guardedAgent({
    ...defaultLimits,
    ...limits,
    origin: new URL(root).origin,
    authority,
    refusal: address.ok ? undefined : new Refusal(address.error),
    onDate: (date) => (aheadMs = Date.now() - date),
  });
  // nano's types lack `parseUrl`, and name the agent's class where its code wants an instance.
  const server = nano({
    url: root,
    parseUrl: false,
    agentOptions: agent,
    headers: {
      Authorization: `Basic ${Buffer.from(`${login.name}:${login.password}`).toString('base64')}`,
      // A small answer could unpack to any size.
      'Accept-Encoding': 'identity',
    },
  } as unknown as Configuration);

  return {
    db: server.use<Document>(database),
    server,
    database,
    explain: failureOf,
    clockAheadMs: () => aheadMs,
    clockWarning: () =>
      aheadMs !== undefined && Math.abs(aheadMs) > clockToleranceMs
        ? { code: 'fleet-clock', minutesAhead: Math.round(aheadMs / 60_000) }
        : undefined,
    close: () => agent.destroy(),
  };
}
