// One unit's way to the server: a proxy on loopback, which fails as a hall's network does.

import { once } from 'node:events';
import { createServer, request as forward, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';

/** `request`: the server gets half of it. `answer`: the server carries it out, and the unit gets half of the answer. */
type Moment = 'request' | 'answer';

export async function linkTo(server: { url: string }) {
  let state: 'up' | 'cut' | 'hung' = 'up';
  let trap: { pattern: RegExp; moment: Moment; sprung: () => void } | undefined;
  const requests: string[] = [];

  function cut() {
    state = 'cut';
    proxy.closeAllConnections();
  }

  async function pass(request: IncomingMessage, response: ServerResponse) {
    const { method, url } = request;
    if (state === 'cut') return response.destroy();
    requests.push(`${method} ${url}`);
    if (state === 'hung') return;
    const dying = trap?.pattern.test(`${method} ${url}`) ? trap : undefined;
    if (dying) trap = undefined;
    const die = () => (cut(), dying?.sprung());
    const firstHalf = (bytes: Buffer) => bytes.subarray(0, bytes.length / 2);

    const onward = forward(server.url + url, { method, headers: request.headers, agent: false });
    onward.on('error', () => response.destroy());
    response.on('close', () => onward.destroy());
    if (dying?.moment === 'request') return onward.write(firstHalf(await buffer(request)), die);

    request.pipe(onward);
    const [answer] = (await once(onward, 'response')) as [IncomingMessage];
    // A socket that was kept through a cut could fail the first request after the mending.
    response.writeHead(answer.statusCode!, { ...answer.headers, connection: 'close' });
    if (dying) return response.write(firstHalf(await buffer(answer)), die);
    for await (const piece of answer) {
      if ((state as string) === 'hung') return;
      response.write(piece);
    }
    response.end();
  }

  const proxy = createServer(
    (request, response) => void pass(request, response).catch(() => response.destroy()),
  );
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${(proxy.address() as AddressInfo).port}`;

  return {
    url,
    /** Each as `POST /show/_bulk_docs`. */
    requests,
    /** The same fleet, reached through this link. */
    via: <Fleet extends { url: string }>(fleet: Fleet): Fleet => ({
      ...fleet,
      url: url + new URL(fleet.url).pathname,
    }),
    /** Ends what is under way, and every later request. */
    cut,
    /** Takes requests, and passes nothing on in either direction. */
    hang: () => void (state = 'hung'),
    mend() {
      if (state === 'hung') proxy.closeAllConnections();
      state = 'up';
    },
    /** Resolves once the next request that matches has broken off. The link is then cut. */
    dieDuring: (pattern: RegExp, moment: Moment = 'answer') =>
      new Promise<void>((sprung) => (trap = { pattern, moment, sprung })),
    async close() {
      cut();
      await once(proxy.close(), 'close');
    },
  };
}
