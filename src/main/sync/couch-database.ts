import type { RequestOptions } from 'nano';
import { z } from 'zod';
import { groupBy } from '@shared/group-by';
import type { Message } from '@shared/wording/message';
import { connect, type Connection, type Destination } from '../fleet/connection';
import { statusOf } from '../fleet/failures';
import { beginning, Interruption, type Database, type Position, type Revision } from './database';
import { documentId } from './documents';

export const changesPerBatch = 500;

/** No answer takes more memory than this, whatever the database holds. It is twice CouchDB's own limit on a document. */
const answerBytes = 16_000_000;

const idsPerCall = 1000;
const prefixesPerCall = 100;
const longPollMs = 25_000;

const feed = z.object({
  results: z.array(
    z.object({
      id: z.string(),
      changes: z.tuple([z.object({ rev: z.string() })], z.unknown()),
      deleted: z.boolean().default(false),
      doc: z.unknown().optional(),
    }),
  ),
  last_seq: z.string(),
});
const written = z.array(
  z.object({ id: z.string(), rev: z.string().optional(), error: z.string().optional() }),
);
const listing = z.object({
  rows: z.array(
    z.object({
      key: z.string(),
      value: z.object({ rev: z.string(), deleted: z.boolean().optional() }).nullish(),
    }),
  ),
});
const listings = z.object({ results: z.array(listing) });
const anyObject = z.record(z.string(), z.unknown());

const liveIn = ({ rows }: z.infer<typeof listing>): Revision[] =>
  rows.flatMap(({ key, value }) => (value && !value.deleted ? [{ id: key, rev: value.rev }] : []));

class FailedCall extends Interruption {
  constructor(
    failure: Message,
    readonly status?: number,
  ) {
    super(failure);
  }
}

const hasStatus = (error: unknown, status: number) => error instanceof FailedCall && error.status === status;

/** Either the request or its answer. */
const isTooLarge = (error: unknown) =>
  hasStatus(error, 413) || (error instanceof FailedCall && error.failure.code === 'fleet-answer-too-large');

/** Calls with `size` items at a time. A part that is too large is halved, and an item that is so alone gives `alone`. */
async function inParts<Item, Answer>(
  items: Item[],
  size: number,
  call: (part: Item[]) => Promise<Answer[]>,
  alone: Answer[] = [],
): Promise<Answer[]> {
  const answers: Answer[][] = [];
  for (let start = 0; start < items.length; start += size) {
    const part = items.slice(start, start + size);
    const answer = await call(part).catch((error: unknown) => {
      if (!isTooLarge(error)) throw error;
      return part.length > 1 ? inParts(part, Math.ceil(part.length / 2), call, alone) : alone;
    });
    answers.push(answer);
  }
  return answers.flat();
}

/** The fleet's database on CouchDB. It opens no socket until the first call. */
export class CouchDatabase implements Database {
  readonly #connection: Connection;
  /** It shrinks where documents are large, and grows back after them. */
  #batchSize = changesPerBatch;

  constructor(destination: Destination) {
    this.#connection = connect(destination, { answerBytes });
  }

  async changes(since: Position): ReturnType<Database['changes']> {
    const limit = this.#batchSize;
    let batch: z.infer<typeof feed>;
    try {
      batch = await this.#feed({ since, limit, include_docs: true });
      // So that a batch of twice the size is likely to fit.
      const isLight = limit < changesPerBatch && JSON.stringify(batch).length < answerBytes / 4;
      if (isLight) this.#batchSize = Math.min(2 * limit, changesPerBatch);
    } catch (error) {
      // The position is one that this database cannot make sense of.
      if (hasStatus(error, 400) && since !== beginning) return this.changes(beginning);
      if (!isTooLarge(error)) throw error;
      this.#batchSize = Math.ceil(limit / 8);
      if (limit > 1) return this.changes(since);
      batch = await this.#feed({ since, limit });
      // Shards answer in any order, so this row need not be the one that was too large.
      for (const row of batch.results) if (documentId.test(row.id)) row.doc = await this.read(row.id);
    }
    const changes = batch.results.map(({ id, changes: [{ rev }], deleted, doc }) => ({
      id,
      rev,
      isDeleted: deleted,
      document: doc,
    }));
    return { changes, position: batch.last_seq, hasMore: changes.length >= limit };
  }

  async waitForChange(since: Position): Promise<void> {
    await this.#feed({ since, limit: 1, feed: 'longpoll', timeout: longPollMs });
  }

  write(documents: Parameters<Database['write']>[0]): ReturnType<Database['write']> {
    type Outcome = Revision | 'conflict' | 'refused';
    const call = async (docs: typeof documents) => {
      const rows = await this.#call(written, { method: 'POST', path: '_bulk_docs', body: { docs } });
      const byId = new Map(rows.map((row) => [row.id, row]));
      return docs.map(({ _id: id }): Outcome => {
        const { rev, error } = byId.get(id) ?? {};
        if (rev && !error) return { id, rev };
        return error === 'conflict' ? error : 'refused';
      });
    };
    return inParts(documents, changesPerBatch, call, ['refused']);
  }

  read(id: string): Promise<unknown> {
    const path = id.startsWith('_local/') ? id : encodeURIComponent(id);
    return this.#call(anyObject, { path }).catch((error: unknown) => {
      if (!hasStatus(error, 404) && !isTooLarge(error)) throw error;
    });
  }

  revisionsOf(ids: string[]): Promise<Revision[]> {
    return inParts(ids, idsPerCall, async (keys) =>
      liveIn(await this.#call(listing, { method: 'POST', path: '_all_docs', body: { keys } })),
    );
  }

  revisionsUnder(prefixes: string[]): Promise<Revision[]> {
    return inParts(prefixes, prefixesPerCall, async (part) => {
      const body = { queries: part.map((prefix) => ({ start_key: prefix, end_key: `${prefix}g` })) };
      const { results } = await this.#call(listings, { method: 'POST', path: '_all_docs/queries', body });
      return results.flatMap(liveIn);
    });
  }

  async hasAll(revisions: Revision[]): Promise<boolean> {
    const missing = await inParts(revisions, idsPerCall, async (part) => {
      const byId = groupBy(part, ({ id }) => id);
      const body = Object.fromEntries(Array.from(byId, ([id, its]) => [id, its.map(({ rev }) => rev)]));
      return Object.keys(await this.#call(anyObject, { method: 'POST', path: '_revs_diff', body }));
    });
    return missing.length === 0;
  }

  async putStamp(stamp: string): Promise<void> {
    await this.#call(anyObject, { method: 'PUT', path: `_local/${stamp}`, body: {} });
  }

  async hasStamp(stamp: string): Promise<boolean> {
    return (await this.read(`_local/${stamp}`)) !== undefined;
  }

  async removeStamp(stamp: string): Promise<void> {
    await this.#call(anyObject, { method: 'DELETE', path: `_local/${stamp}` }).catch((error: unknown) => {
      if (!hasStatus(error, 404)) throw error;
    });
  }

  clockWarning(): Message | undefined {
    return this.#connection.clockWarning();
  }

  close(): Promise<void> {
    return this.#connection.close();
  }

  /** Only the last row's sequence is wanted, and working out the others is most of the server's effort. */
  #feed(query: object): Promise<z.infer<typeof feed>> {
    return this.#call(feed, { path: '_changes', qs: { seq_interval: changesPerBatch, ...query } });
  }

  async #call<Answer>(schema: z.ZodType<Answer>, request: RequestOptions): Promise<Answer> {
    const { server, database, explain } = this.#connection;
    const answer: unknown = await server.request({ db: database, ...request }).catch((error: unknown) => {
      throw new FailedCall(explain(error), statusOf(error));
    });
    const parsed = schema.safeParse(answer);
    if (!parsed.success) throw new FailedCall({ code: 'fleet-not-couchdb' });
    return parsed.data;
  }
}
