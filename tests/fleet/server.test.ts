import { expect, onTestFinished, test } from 'vitest';
import { connect } from '../../src/main/fleet/connection';
import { sampleKey } from '../support/sealed';
import { ownCouch, ownLink, sharedCouch } from './servers';

test('one connection outlasts a cut link, a killed server and a restored one, and names each failure', async () => {
  const couch = await ownCouch();
  const link = await ownLink(couch);
  const fleet = await couch.newFleet((await sampleKey()).key);
  const { db, explain, close } = connect(link.via(fleet));
  onTestFinished(close);
  const ids = async () => (await db.list({ start_key: 'a' })).rows.map(({ id }) => id);
  const noAnswer = { code: 'fleet-no-answer' };

  await db.insert({ _id: 'a' });
  const snapshot = couch.snapshot();

  void link.dieDuring(/_bulk_docs/, 'request');
  expect(await db.bulk({ docs: [{ _id: 'b' }] }).catch(explain)).toEqual(noAnswer);
  link.mend();
  void link.dieDuring(/_bulk_docs/, 'answer');
  expect(await db.bulk({ docs: [{ _id: 'c' }] }).catch(explain)).toEqual(noAnswer);
  link.mend();

  await couch.kill();
  expect(await ids().catch(explain)).toEqual(noAnswer);
  await couch.start();
  expect(await ids()).toEqual(['a', 'c']);

  await snapshot.restore();
  expect(await ids()).toEqual(['a']);
});

test('a deleted version can be read by its revision until the database is compacted', async () => {
  const couch = sharedCouch();
  const fleet = await couch.newFleet((await sampleKey()).key);
  const { db, close } = connect(fleet);
  onTestFinished(close);
  const { id, rev } = await db.insert({ _id: 'lead:a', data: 'sealed' });
  await db.destroy(id, rev);
  expect(await db.get(id, { rev })).toMatchObject({ data: 'sealed' });
  await couch.compact(fleet);
  await expect(db.get(id, { rev })).rejects.toMatchObject({ statusCode: 404 });
});
