// Stands in for CouchDB, and takes every liberty that its documentation allows a feed.

import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { issueFleet } from '../../src/main/fleet/fleet-file';
import { Interruption, type Database, type Revision } from '../../src/main/sync/database';
import { temporaryFolder } from './folders';
import { sampleKey } from './sealed';
import { syncUnit } from './sync-unit';

interface Stored {
  body: Record<string, unknown>;
  /** The latest last. */
  revs: string[];
  shard: number;
  seq: number;
}

const shards = [0, 1];
const revisionsKept = 5;
const empty = () => ({
  documents: new Map<string, Stored>(),
  stamps: new Set<string>(),
  heads: shards.map(() => 0),
});
const revisionOf = ([id, { revs }]: [string, Stored]): Revision => ({ id, rev: revs.at(-1)! });

export class MemoryServer {
  data = empty();
  /** Each document that a unit has sent, whatever came of it. */
  readonly sent: string[] = [];
  /** Comes before and after each call. It may throw, or change the database. */
  meanwhile?: () => unknown;
  refuses = () => false;

  readonly #waiting = new Set<() => void>();
  #shardsGiven = 0;

  /** `random` gives a whole number below its argument. */
  constructor(private readonly random = (below: number) => below - 1) {}

  ids(prefix = '') {
    return this.#live(prefix).map(({ id }) => id);
  }

  /** As an admin would, over whatever is there. */
  put(body: Record<string, unknown>): Revision {
    const { documents, heads } = this.data;
    const id = String(body._id);
    const { revs = [], shard = this.#shardsGiven++ % shards.length } = documents.get(id) ?? {};
    const rev = createHash('md5')
      .update(JSON.stringify([revs.at(-1), body]))
      .digest('hex');
    documents.set(id, { body, revs: [...revs, rev].slice(-revisionsKept), shard, seq: ++heads[shard] });
    for (const wake of this.#waiting) wake();
    return { id, rev };
  }

  snapshot() {
    const copy = structuredClone(this.data);
    return () => void (this.data = structuredClone(copy));
  }

  recreate() {
    this.data = empty();
  }

  connect(): Database {
    let close = () => {};
    const calls: Omit<Database, 'clockWarning' | 'close'> = {
      changes: async (since) => this.#changes(since),
      waitForChange: (since) =>
        new Promise<void>((resolve) => {
          const wake = (close = () => (this.#waiting.delete(wake), resolve()));
          this.#waiting.add(wake);
          if (this.#seqsIn(since).some((seq, shard) => seq < this.data.heads[shard])) wake();
        }),
      write: async (documents) => documents.map((document) => this.#write(document)),
      read: async (id) => this.data.documents.get(id)?.body,
      revisionsOf: async (ids) => this.#live().filter(({ id }) => ids.includes(id)),
      revisionsUnder: async (prefixes) => prefixes.flatMap((prefix) => this.#live(prefix)),
      hasAll: async (revisions) =>
        revisions.every(({ id, rev }) => this.data.documents.get(id)?.revs.includes(rev)),
      putStamp: async (stamp) => void this.data.stamps.add(stamp),
      hasStamp: async (stamp) => this.data.stamps.has(stamp),
      removeStamp: async (stamp) => void this.data.stamps.delete(stamp),
    };
    const disturbed = Object.entries(calls).map(([name, call]) => [
      name,
      async (argument: never) => {
        await this.meanwhile?.();
        const answer = await call(argument);
        await this.meanwhile?.();
        return answer;
      },
    ]);
    return { ...Object.fromEntries(disturbed), clockWarning: () => undefined, close: async () => close() };
  }

  #live(prefix = '') {
    return [...this.data.documents]
      .filter(([id, { body }]) => id.startsWith(prefix) && !body._deleted)
      .map(revisionOf);
  }

  #write({ _rev, ...body }: { _id: string; _rev?: string }) {
    this.sent.push(body._id);
    const stored = this.data.documents.get(body._id);
    if (this.refuses()) return 'refused';
    const expected = stored && !stored.body._deleted ? stored.revs.at(-1) : undefined;
    return _rev === expected ? this.put(body) : 'conflict';
  }

  #seqsIn = (position: string): number[] => (position === '0' ? shards.map(() => 0) : JSON.parse(position));

  /** Short batches, with the shards in any order, and now and then from further back. It never checks a position. */
  #changes(since: string) {
    const seqs = this.#seqsIn(since).map((seq) => (this.random(12) === 0 ? this.random(seq + 1) : seq));
    const next = (shard: number) =>
      [...this.data.documents]
        .filter(([, each]) => each.shard === shard && each.seq > seqs[shard])
        .sort(([, a], [, b]) => a.seq - b.seq)[0];
    const changes = [];
    for (let left = 1 + this.random(20); left > 0; left--) {
      const heads = shards.map(next).filter(Boolean);
      if (heads.length === 0) break;
      const entry = heads[this.random(heads.length)];
      const [, { body, shard, seq }] = entry;
      seqs[shard] = seq;
      const change = { ...revisionOf(entry), isDeleted: body._deleted === true, document: body };
      changes.push(...(this.random(8) === 0 ? [change, change] : [change]));
    }
    return { changes, position: JSON.stringify(seqs), hasMore: shards.some(next) };
  }
}

export function cutOff(): never {
  throw new Interruption({ code: 'fleet-no-answer' });
}

export async function fleetInMemory(server = new MemoryServer()) {
  const [keys, scratch] = [await sampleKey(), temporaryFolder()];
  const fleet = issueFleet({ url: 'http://127.0.0.1/show', key: keys.key });
  const unit = async (name: string, setup = {}) =>
    syncUnit({
      root: join(scratch, name),
      name,
      fleet,
      codec: await keys.open(),
      database: () => server.connect(),
      ...setup,
    });
  return { server, keys, scratch, fleet, unit };
}
