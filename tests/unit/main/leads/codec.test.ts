import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { plainCodec } from '../../../../src/main/storage/codec';
import { DataFolder } from '../../../../src/main/storage/data-folder';
import { deskOn, filesHolding, kioskWith, storedIn } from '../../../support/desk';
import { temporaryFolder } from '../../../support/folders';
import { doctor } from '../../../support/health';
import { sampleLead } from '../../../support/leads';
import { sampleKey } from '../../../support/sealed';

const leads = ['Ines', 'Karim', 'Nour'].map((name) =>
  sampleLead({ firstName: name, lastName: `${name}son`, email: `${name}@client.example`, phoneNumber: '' }),
);
const [ines, karim, nour] = leads;
const details = ['Inesson', 'Karim', 'Nour', 'client.example', ines.company, ines.subject, 'Call back'];
const key = await sampleKey();

/** The files that hold a record of this lead, sealed or not. */
const recordOf = ({ id }) => `{"id":"${id}","source"`;

test('in a sealed folder no file holds a lead in plain, and leads are captured, read, backed up, restored and erased', async () => {
  const stick = temporaryFolder();
  const { desk, folder, scratch, store, stored, take, write } = await kioskWith(
    leads,
    { 'backup.mirror': stick },
    await key.open(),
  );
  const holding = (words: string[]) => [folder.root, stick].flatMap((root) => filesHolding(root, words));
  const backup = join(temporaryFolder(), 'backup.zip');

  await desk.edit(karim.id, { notes: `Call back, says ${ines.email}` });
  await take(write('Name,Email\nSami Listed,sami@client.example\n'));
  await desk.export({ format: 'json' }, join(scratch, 'for-inesson.json'));
  expect(await desk.backUp()).toMatchObject({ ok: true });
  await desk.backUpTo(backup);
  const all = await stored();
  expect(all.map(({ lastName }) => lastName).sort()).toEqual([
    'Inesson',
    'Karimson',
    'Nourson',
    'Sami Listed',
  ]);

  // Damage sets a copy aside, and the backup fills the segment in.
  const segment = folder.path('leads', store.openSegment);
  writeFileSync(segment, readFileSync(segment).subarray(0, -30));
  const restarted = deskOn(folder, { settings: { 'backup.mirror': stick } });
  expect(await restarted.problems()).toMatchObject([{ kind: 'set-aside' }]);
  expect(await stored()).toEqual(all);

  const health = await doctor(folder);
  expect([health.store.status, health['test-lead'].status]).toEqual(['warning', 'ok']);
  expect([...holding(details), ...filesHolding(join(backup, '..'), details)]).toEqual([]);
  expect(holding([recordOf(ines)]).length).toBeGreaterThanOrEqual(4);

  rmSync(segment);
  expect(await deskOn(folder).restore(backup)).toMatchObject({ value: { added: 2 } });
  expect(await stored()).toEqual(all);

  expect(await restarted.erasePerson({ email: ines.email })).toMatchObject({
    ok: true,
    value: { records: 1, leftovers: [] },
  });
  expect(holding([...details, recordOf(ines)])).toEqual([]);
  expect((await stored()).filter(({ source }) => source !== 'import')).toMatchObject([
    { notes: 'Call back, says [erased]' },
    nour,
  ]);
});

test.each([
  ['plain leads', plainCodec],
  ['sealed leads', await key.open()],
])(
  'with %s, an erasure takes only the person out of a file that was re-indented and cut off',
  async (_name, codec) => {
    const { folder, store, stored } = await kioskWith(leads, {}, codec);
    const segment = folder.path('leads', store.openSegment);
    writeFileSync(segment, JSON.stringify(JSON.parse(readFileSync(segment, 'utf8')), null, 2).slice(0, -3));
    await deskOn(folder).erasePerson({ email: karim.email });
    expect(await stored()).toEqual([ines, nour]);
    expect(filesHolding(folder.root, [karim.email, `"id": "${karim.id}"`, recordOf(karim)])).toEqual([]);
    expect(filesHolding(folder.path('setAside'), [nour.id])).toHaveLength(1);
  },
);

test('without the private key a later run salvages, backs up and erases by id, and leaves every other record as it was', async () => {
  const { folder, store } = await kioskWith(leads, {}, await key.locked());
  const segment = folder.path('leads', store.openSegment);
  const [, , karimSealed, nourSealed] = readFileSync(segment, 'utf8').split('\n');
  // One character of Ines's ciphertext, which leaves the JSON sound.
  writeFileSync(segment, readFileSync(segment, 'utf8').replace(/"data":"./, '"data":"_'));

  const locked = deskOn(new DataFolder(folder.root, undefined, await key.locked()));
  expect(await locked.problems()).toMatchObject([{ kind: 'set-aside' }]);
  expect(readFileSync(segment, 'utf8')).toBe(
    `{"formatVersion":4,"leads":[\n${karimSealed}\n${nourSealed}\n]}\n`,
  );
  expect(await locked.backUp()).toMatchObject({ ok: true });
  expect(await locked.eraseRecord(karim.id, 'by its id')).toMatchObject({ value: { leftovers: [] } });
  expect(filesHolding(folder.root, [recordOf(karim)])).toEqual([]);
  expect(readFileSync(segment, 'utf8')).toContain(nourSealed);
  expect(await storedIn(folder.root, await key.open())).toEqual({ leads: [nour], problems: [] });
});

test('another key opens nothing, and takes nothing for damage', async () => {
  const { folder } = await kioskWith(leads, {}, await key.locked());
  expect(await storedIn(folder.root, await (await sampleKey()).open())).toMatchObject({
    leads: [],
    problems: [{ kind: 'other-key' }],
  });
});

test('the plain codec writes a segment and a page of the journal as the first release did', async () => {
  const { folder, store, desk } = await kioskWith([ines, karim]);
  expect(readFileSync(folder.path('leads', store.openSegment), 'utf8')).toBe(
    `{"formatVersion":1,"leads":[\n${JSON.stringify(ines)},\n${JSON.stringify(karim)}\n]}\n`,
  );
  const { reference } = (await desk.erasePerson({ id: ines.id })).value;
  const [page] = await folder.jsonNames('journal');
  expect(
    readFileSync(folder.path('journal', page), 'utf8')
      .replace(reference, 'REFERENCE')
      .replace(/\d{4}-\d\d-\d\dT[^"]+/g, 'TIME'),
  ).toBe(
    `{"formatVersion":1,"entry":{"at":"TIME","by":"command","device":"stand-1","action":"erasure","summary":"1 lead of one person","reference":"REFERENCE"},"erased":[{"id":"${ines.id}","erasedAt":"TIME"}]}\n`,
  );
});
