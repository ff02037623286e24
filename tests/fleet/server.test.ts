import { expect, onTestFinished, test } from 'vitest';
import { connect } from '../../src/main/fleet/connection';
import { sampleKey } from '../support/sealed';
import { ownCouch, ownLink } from './servers';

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
