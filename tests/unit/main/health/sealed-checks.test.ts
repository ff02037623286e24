import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { newDataKey } from '../../../../src/main/storage/age';
import { Codec } from '../../../../src/main/storage/codec';
import { DataFolder } from '../../../../src/main/storage/data-folder';
import { filesHolding, kioskWith } from '../../../support/desk';
import { doctor, standWith } from '../../../support/health';
import { sampleLead } from '../../../support/leads';
import { sampleKey } from '../../../support/sealed';

const key = await sampleKey();
const saying = (words: string) => ({ status: 'ok', summary: expect.stringContaining(words) });

async function sealedUnit() {
  const unit = await kioskWith([sampleLead(), sampleLead()], {}, await key.locked());
  key.putIn(unit.folder.root);
  const check = (codec: Codec) => doctor(new DataFolder(unit.folder.root, unit.disk, codec));
  return { ...unit, check };
}

test('a plain folder gets a note, after the released checks', async () => {
  const { report, sealing } = await (await standWith()).check();
  expect(sealing).toMatchObject(saying('It is off'));
  expect(report.checks.map(({ id }) => id).indexOf('sealing')).toBe(14);
});

test('each check says how far it got, with the key and without, and leaves no file in plain', async () => {
  const { check, desk, folder } = await sealedUnit();
  expect((await check(await key.locked())).sealing).toMatchObject({
    status: 'warning',
    details: [expect.stringContaining('not finished')],
  });
  await desk.backUp();

  expect(await check(await key.locked())).toMatchObject({
    store: saying('2 leads checked by checksum'),
    backups: { status: 'ok', details: [expect.stringContaining('No sealed lead was opened')] },
    'test-lead': saying('The private key was not tried'),
    sealing: saying('The passphrase was not tried'),
  });
  expect(await check(await key.open())).toMatchObject({
    store: saying('2 leads read'),
    backups: { status: 'ok', details: [] },
    'test-lead': saying('opened with the private key'),
    sealing: saying('the leads are unlocked'),
  });
  expect(filesHolding(folder.root, ['client.example', 'test-lead.example'])).toEqual([]);
});

test('damage and loss are found without the key', async () => {
  const { check, desk, folder, store } = await sealedUnit();
  await desk.backUp();
  const segment = folder.path('leads', store.openSegment);
  writeFileSync(segment, readFileSync(segment, 'utf8').replace(/"data":"./, '"data":"_'));
  expect(await check(await key.locked())).toMatchObject({
    store: { status: 'failure', details: [`${segment} is damaged`] },
    backups: { status: 'warning', summary: expect.stringContaining('1 lead has gone missing') },
  });
});

test('the test lead fails if this run seals what the private key cannot open', async () => {
  const { keys } = await key.open();
  const runKey = await newDataKey((await sampleKey()).key.recipient);
  const found = await (await sealedUnit()).check(new Codec({ keys: { ...keys, runKey } }));
  expect(found['test-lead'].status).toBe('failure');
});

test('a folder that has lost its key fails', async () => {
  const { check, folder } = await sealedUnit();
  rmSync(folder.path('seal'));
  expect(await check(new Codec())).toMatchObject({
    store: { status: 'failure', summary: '1 file is sealed, in a folder that has no key.' },
    sealing: { status: 'failure', details: [expect.stringContaining('recovery key')] },
  });
});
