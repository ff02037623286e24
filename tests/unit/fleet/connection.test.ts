import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer, type RequestListener } from 'node:http';
import { createServer as createSecureServer } from 'node:https';
import { createServer as createPlainServer, type AddressInfo, type Server } from 'node:net';
import { gzipSync } from 'node:zlib';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { connect } from '../../../src/main/fleet/connection';

const login = { name: 'sample', password: 'été: a password' };
const json = { 'content-type': 'application/json' };
const pem = (name: string) => readFileSync(`tests/fixtures/certificates/${name}.pem`, 'utf8');

async function listening(server: Server, scheme = 'http') {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return `${scheme}://127.0.0.1:${(server.address() as AddressInfo).port}/show`;
}

const serving = (listener: RequestListener) => listening(createServer(listener));
const answer =
  (status: number, body: string | Buffer, headers = {}): RequestListener =>
  (_, response) =>
    response.writeHead(status, { ...json, ...headers }).end(body);
const sound = answer(200, '{"db_name":"show"}');

function connected(url: string, limits = {}, authority?: string) {
  const connection = connect({ url, login, authority }, limits);
  onTestFinished(connection.close);
  return { ...connection, info: () => connection.db.info().catch(connection.explain) };
}

test('sends the login to the database, by address or by a name on loopback, and keeps no cookie', async () => {
  const seen: unknown[] = [];
  const url = await serving((request, response) => {
    seen.push([request.url, request.headers.authorization, request.headers.cookie]);
    answer(200, '{"db_name":"show"}', { 'set-cookie': 'AuthSession=1; Path=/' })(request, response);
  });
  const { info } = connected(url.replace('127.0.0.1', 'localhost').replace('/show', '/couch/show'));
  expect([await info(), await info()]).toEqual([{ db_name: 'show' }, { db_name: 'show' }]);
  const expected = [
    '/couch/show',
    `Basic ${Buffer.from('sample:été: a password').toString('base64')}`,
    undefined,
  ];
  expect(seen).toEqual([expected, expected]);
});

test.each<[string, string, RequestListener]>([
  ['a refused login', 'fleet-login-refused', answer(401, '{"error":"unauthorized","reason":"No."}')],
  ['a login that is no member', 'fleet-login-refused', answer(403, '{"error":"forbidden"}')],
  ['a missing database', 'fleet-no-database', answer(404, '{"error":"not_found","reason":"No."}')],
  ["a hall's sign-in page", 'fleet-not-couchdb', answer(200, '<html>', { 'content-type': 'text/html' })],
  ["a web site's 404", 'fleet-not-couchdb', answer(404, '<html>', { 'content-type': 'text/html' })],
  ['an error that is null', 'fleet-not-couchdb', answer(400, 'null')],
  ['half of a JSON text', 'fleet-not-couchdb', answer(200, '{"db_name":')],
  ['a packed answer', 'fleet-not-couchdb', answer(200, gzipSync('{}'), { 'content-encoding': 'gzip' })],
  ['a proxy with nothing behind it', 'fleet-no-answer', answer(502, '<html>')],
  ['a failing server', 'fleet-server-error', answer(500, '{"error":"enospc"}')],
  [
    'an answer over the limit',
    'fleet-answer-too-large',
    answer(200, JSON.stringify({ a: 'a'.repeat(2000) })),
  ],
  ['a dropped connection', 'fleet-no-answer', (_, response) => response.destroy()],
  [
    'an answer that breaks off',
    'fleet-no-answer',
    (_, response) => response.writeHead(200, json).write('{"db', () => response.destroy()),
  ],
])('names %s', async (_, code, listener) => {
  expect(await connected(await serving(listener), { answerBytes: 1000 }).info()).toMatchObject({ code });
});

test.each<[string, RequestListener]>([
  ['before its answer', () => undefined],
  ['in the middle of its answer', (_, response) => response.writeHead(200, json).write('{"db')],
])('gives up on a server that falls silent %s', async (_, listener) => {
  expect(await connected(await serving(listener), { silenceMs: 20 }).info()).toEqual({
    code: 'fleet-no-answer',
  });
});

test('names a server that speaks no HTTP', async () => {
  const url = await listening(
    createPlainServer((socket) => socket.once('data', () => socket.end('SSH-2.0-sample\r\n'))),
  );
  expect(await connected(url).info()).toEqual({ code: 'fleet-not-couchdb' });
});

test('closing ends a call that is waiting, and a signal does too', async () => {
  const server = createServer();
  const {
    info,
    close,
    server: scope,
    explain,
  } = connected(await listening(server), { silenceMs: 3_600_000 });
  const stop = new AbortController();
  const aborted = scope.request({ db: 'show', signal: stop.signal } as never).catch(explain);
  await once(server, 'request');
  stop.abort();
  expect(await aborted).toEqual({ code: 'fleet-no-answer' });

  const waiting = info();
  await once(server, 'request');
  await close();
  expect(await waiting).toEqual({ code: 'fleet-no-answer' });
});

test('follows no redirect, and takes no proxy from the environment', async () => {
  const elsewhere = vi.fn(sound);
  const other = await serving(elsewhere);
  for (const name of ['HTTP_PROXY', 'http_proxy', 'ALL_PROXY']) vi.stubEnv(name, new URL(other).origin);
  for (const name of ['NO_PROXY', 'no_proxy']) vi.stubEnv(name, '');
  onTestFinished(() => void vi.unstubAllEnvs());
  for (const status of [301, 302, 307, 308]) {
    const { info } = connected(await serving(answer(status, '{}', { location: other })));
    expect(await info()).toEqual({ code: 'fleet-redirect' });
  }
  expect(elsewhere).not.toHaveBeenCalled();
});

test('makes no request to an address that is not allowed', async () => {
  const listener = vi.fn(sound);
  const url = (await serving(listener)).replace('//', '//admin:secret@');
  expect(await connected(url).info()).toEqual({ code: 'fleet-address-has-login' });
  expect(listener).not.toHaveBeenCalled();
});

test("warns of a clock that differs from the server's, and carries on", async () => {
  let behindMs = 3 * 3_600_000;
  const url = await serving((request, response) =>
    answer(200, '{}', { date: new Date(Date.now() - behindMs).toUTCString() })(request, response),
  );
  const { info, clockWarning } = connected(url);
  expect(await info()).toEqual({});
  expect(clockWarning()).toEqual({ code: 'fleet-clock', minutesAhead: 180 });
  behindMs = 0;
  await info();
  expect(clockWarning()).toBeUndefined();
});

describe('over HTTPS', () => {
  const secure = (name: string) =>
    listening(createSecureServer({ key: pem('server-key'), cert: pem(name) }, sound), 'https');

  test.each([
    ['good', { db_name: 'show' }],
    ['expired', { code: 'fleet-certificate-expired' }],
    ['early', { code: 'fleet-certificate-early' }],
    ['other-name', { code: 'fleet-certificate-name' }],
  ])("a certificate from the fleet's authority that is %s", async (name, expected) => {
    expect(await connected(await secure(name), {}, pem('authority')).info()).toEqual(expected);
  });

  test('an unknown authority is refused, whatever the environment says', async () => {
    vi.stubEnv('NODE_TLS_REJECT_UNAUTHORIZED', '0');
    vi.spyOn(process, 'emitWarning').mockReturnValue();
    onTestFinished(() => void vi.unstubAllEnvs());
    expect(await connected(await secure('good')).info()).toEqual({ code: 'fleet-certificate-issuer' });
  });

  test('a port that speaks plain HTTP is named', async () => {
    const url = (await serving(sound)).replace('http', 'https');
    expect(await connected(url).info()).toEqual({ code: 'fleet-no-https' });
  });
});
