import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { defaultSettings } from '@shared/settings/settings';
import { worded } from '@shared/wording/describe';
import { backupKind } from '../../../../src/main/backups/backup-file';
import { LeadRepository } from '../../../../src/main/leads/repository';
import { pack } from '../../../../src/main/storage/archive';
import { Codec } from '../../../../src/main/storage/codec';
import { DataFolder } from '../../../../src/main/storage/data-folder';
import { deskOn, filesHolding, kioskWith } from '../../../support/desk';
import { doctor } from '../../../support/health';
import { sampleLead } from '../../../support/leads';

const [deep, neighbour, third] = ['Deep', 'Neighbour', 'Third'].map((firstName) =>
  sampleLead({ firstName, email: `${firstName}@client.example`, phoneNumber: '' }),
);

/** The lead itself is one of the levels. */
function nested(levels: number) {
  const field = `${'{"a":'.repeat(levels - 1)}"the bottom"${'}'.repeat(levels - 1)}`;
  return `${JSON.stringify(deep).slice(0, -1)},"unknown":${field}}`;
}
const fileOf = (...records: string[]) => `{"formatVersion":1,"leads":[\n${records.join(',\n')}\n]}\n`;
const tooDeep = fileOf(nested(10_000), JSON.stringify(neighbour), JSON.stringify(third));

test('an import takes a lead at the limit of depth, and names one beyond it', async () => {
  const { take, write, stored } = await kioskWith();
  const skipped = { where: 'Lead 1', reason: 'It is nested deeper than the limit of 100 levels.' };
  expect(await take(write(tooDeep))).toMatchObject({ added: 2, remarks: [skipped] });
  expect(await take(write(fileOf(nested(101))))).toMatchObject({ added: 0, remarks: [skipped] });
  expect(await take(write(fileOf(nested(100))))).toMatchObject({ added: 1 });
  expect(await stored()).toEqual([JSON.parse(nested(100)), neighbour, third]);
});

test('a backup that holds one gives the lead as far as the limit, and says so', async () => {
  const { desk, write, stored } = await kioskWith();
  const backup = write(await pack(backupKind, new Map([['leads/deep.json', Buffer.from(tooDeep)]])));
  expect(worded(await desk.restore(backup)).value).toMatchObject({
    added: 3,
    notices: [expect.stringContaining('deep.json was damaged')],
  });
  expect(await stored()).toMatchObject([deep, neighbour, third]);
});

test('a folder that already holds one, beside an unfinished erasure, is reported, opens and loses nothing', async () => {
  const { desk, folder, exported, stored } = await kioskWith([neighbour]);
  await desk.erasePerson({ id: neighbour.id });
  writeFileSync(folder.path('leads', 'deep.json'), tooDeep);
  expect((await doctor(folder)).store).toMatchObject({
    status: 'failure',
    details: [expect.stringContaining('deep.json')],
  });

  const restarted = deskOn(folder);
  expect(await restarted.overview()).toMatchObject({ total: 2 });
  expect(await restarted.backUp()).toMatchObject({ ok: true });
  expect(await stored()).toMatchObject([deep, third]);
  expect((await exported()).leads).toHaveLength(2);
  expect(filesHolding(folder.root, [neighbour.email])).toEqual([]);
  const [copy] = readdirSync(folder.path('setAside'));
  expect(readFileSync(folder.path('setAside', copy), 'utf8')).toContain(nested(10_000));
  expect((await doctor(folder)).store.status).toBe('warning');
});

test('a record that breaks its reader costs only its own file, which doctor and an erasure name', async () => {
  const decode = (stored) => (stored.id === deep.id ? stored.no.such.thing : stored);
  const { desk, folder } = await kioskWith([neighbour, third], {}, Object.assign(new Codec(), { decode }));
  writeFileSync(
    folder.path('leads', 'odd.json'),
    fileOf(JSON.stringify({ ...deep, notes: neighbour.email })),
  );
  const named = [expect.stringContaining('odd.json')];
  expect(worded(await desk.erasePerson({ id: neighbour.id })).value.leftovers).toEqual(named);
  expect(await deskOn(folder).overview()).toMatchObject({ total: 1 });
  expect(await deskOn(folder).backUp()).toMatchObject({ ok: true });
  expect((await doctor(folder)).store).toMatchObject({ status: 'failure', details: named });
});

test('an opening that failed is tried again', async () => {
  const { folder } = await kioskWith([third]);
  const context = { settings: defaultSettings('a'), by: 'desk', holdsFolder: true };
  const repository = new LeadRepository(new DataFolder(folder.root), context);
  vi.spyOn(repository, 'repair').mockRejectedValueOnce(new RangeError());
  await expect(repository.current()).rejects.toThrow(RangeError);
  expect((await repository.current()).leads.entries).toHaveLength(1);
  expect(repository.repair).toHaveBeenCalledTimes(2);
});

test('a page of the journal that is nested too deep still keeps its lead erased', async () => {
  const { folder, stored } = await kioskWith([neighbour, third]);
  const entry = `{"at":"2027-03-09T10:00:00Z","action":"erasure","by":"desk","device":"a","summary":"","x":${nested(10_000)}}`;
  mkdirSync(folder.path('journal'));
  writeFileSync(
    folder.path('journal', 'deep.json'),
    `{"formatVersion":1,"entry":${entry},"erased":[{"id":"${third.id}","erasedAt":"2027-03-09T10:00:00Z"}]}`,
  );
  expect(structuredClone(await deskOn(folder).audit())).toHaveLength(1);
  expect(await stored()).toEqual([neighbour]);
});
