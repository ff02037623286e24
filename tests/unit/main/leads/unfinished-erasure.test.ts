import { cpSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { worded } from '@shared/wording/describe';
import { formatSegment } from '../../../../src/main/leads/segment-format';
import { plainCodec } from '../../../../src/main/storage/codec';
import { DataFolder } from '../../../../src/main/storage/data-folder';
import { TourStore } from '../../../../src/main/tours/tour-store';
import { deskOn, filesHolding, kioskWith, storedIn } from '../../../support/desk';
import { temporaryFolder } from '../../../support/folders';
import { doctor } from '../../../support/health';
import { sampleLead } from '../../../support/leads';

const email = 'ines@gone.example';
const ines = sampleLead({ firstName: 'Inès', lastName: 'Disparue', email, phoneNumber: '+216 98 765 432' });
const colleague = sampleLead();
const traces = [email, 'Disparue', '98 765 432'];

const tour = (id: string, notes: string, more = {}) => ({
  id,
  name: id,
  stops: [{ id: 'stop-1', source: { kind: 'title' }, notes }],
  ...more,
});
const notesOfTours = async (folder: DataFolder) =>
  (await TourStore.open(folder, [])).all.map(({ stops }) => stops[0].notes);

/** She is in a colleague's notes, in an earlier wording of them, in two tours, a damaged file and a file's name. */
async function kioskThatKnowsHer(settings = {}) {
  const kiosk = await kioskWith([colleague, ines], settings);
  const { desk, folder, scratch } = kiosk;
  await desk.edit(colleague.id, { notes: `An earlier note on ${email}` });
  await desk.backUp();
  await desk.edit(colleague.id, { notes: `Ask kept@client.example, then ${email.toUpperCase()}.` });
  await desk.export({ format: 'json', person: { email } }, join(scratch, 'disparue.json'));
  const tours = await TourStore.open(folder, []);
  await tours.save(tour('hers', 'For Inès Disparue.', { leadId: ines.id }));
  await tours.save(tour('general', `Thank ${email}.`));
  await desk.backUp();
  mkdirSync(folder.path('setAside'));
  const cutOff = formatSegment([{ ...ines, id: 'never-read' }], plainCodec).slice(0, -30);
  writeFileSync(folder.path('setAside', 'cut.damaged'), cutOff);
  return kiosk;
}

const blankedNotes = 'Ask kept@client.example, then [erased].';

test('killed after any step, an erasure has either not begun or is finished whole at the next start', async () => {
  const { desk, folder, disk } = await kioskThatKnowsHer();
  const copies: string[] = [];
  for (const step of ['writeAndFlush', 'rename', 'remove']) {
    const perform = disk[step];
    disk[step] = async (...args) => {
      await perform(...args);
      copies.push(temporaryFolder());
      cpSync(folder.root, copies.at(-1), { recursive: true });
    };
  }
  await desk.erasePerson({ email });

  const [notBegun, ...begun] = copies.map((root) => new DataFolder(root));
  expect((await storedIn(notBegun.root)).leads).toMatchObject([
    ines,
    { notes: expect.stringContaining('INES@') },
  ]);
  expect(begun.length).toBeGreaterThan(10);
  expect((await doctor(begun[0])).store.summary).toContain('An erasure is incomplete');
  for (const copy of begun) {
    // As an export reads it, which repairs nothing.
    expect((await storedIn(copy.root)).leads).toMatchObject([{ id: colleague.id, notes: blankedNotes }]);
    await copy.removeLeftovers();
    await deskOn(copy).overview();
    expect(filesHolding(copy.root, traces)).toEqual([]);
    expect(await notesOfTours(copy)).toEqual(['Thank [erased].']);
    expect((await deskOn(copy).status()).warnings.map(({ kind }) => kind)).not.toContain('erasure');
  }
});

test('what the journal keeps of a mention is the same for any address of that length', async () => {
  async function kept(address: string) {
    const { desk, folder } = await kioskWith([{ ...colleague, notes: `Ask ${address}.` }]);
    await desk.erasePerson({ email: address });
    const [page] = await folder.jsonNames('journal');
    return { ...JSON.parse(readFileSync(folder.path('journal', page), 'utf8')), entry: undefined };
  }
  const page = await kept(email);
  expect(page.mentions).toHaveLength(1);
  expect(await kept('nour@else.example')).toEqual(page);
});

test('tours that could not be written are reported at the desk and by doctor, until a later try cleans them', async () => {
  const { desk, folder, disk } = await kioskThatKnowsHer();
  const { rename } = disk;
  disk.rename = (from, to) =>
    to === folder.path('tours')
      ? Promise.reject(Object.assign(new Error(), { code: 'EIO' }))
      : rename(from, to);
  const leftover =
    'A tour that names the person could not be deleted or cleaned: the disk reported an error.';
  expect(worded(await desk.erasePerson({ email })).value).toMatchObject({
    records: 1,
    leftovers: [leftover],
  });

  const restarted = deskOn(folder);
  const warning = { kind: 'erasure', text: `An erasure is incomplete. ${leftover}` };
  expect((await restarted.overview()).warnings).toContainEqual(warning);
  expect((await doctor(folder)).store).toMatchObject({ status: 'warning', details: [leftover] });
  await restarted.backUp();

  disk.rename = rename;
  await restarted.backUp();
  expect(filesHolding(folder.root, traces)).toEqual([]);
  expect((await restarted.overview()).warnings).not.toContainEqual(warning);
});

test('a damaged file of tours is reported, since it may name the person', async () => {
  const { desk, folder } = await kioskThatKnowsHer();
  writeFileSync(folder.path('tours'), readFileSync(folder.path('tours')).subarray(0, -30));
  expect(worded(await desk.erasePerson({ email })).value.leftovers).toEqual([
    expect.stringContaining('tours.json is damaged'),
  ]);
});

test('a mirror that was away loses the mentions of two erasures, and someone who came back keeps their address', async () => {
  const stick = join(temporaryFolder(), 'stick');
  mkdirSync(stick);
  const settings = { 'backup.mirror': stick };
  const { desk, folder, store, stored } = await kioskThatKnowsHer(settings);
  renameSync(stick, `${stick}-away`);
  await desk.erasePerson({ email: 'kept@client.example' });
  expect((await desk.erasePerson({ email })).value.leftovers).toMatchObject([{ code: 'mirror-not-cleaned' }]);
  expect(filesHolding(folder.root, traces)).toEqual([]);
  const noted = JSON.parse(readFileSync(folder.path('cleanup'), 'utf8'));
  expect(Object.keys(noted)).toEqual(['formatVersion', 'attempted', 'leftovers']);

  renameSync(`${stick}-away`, stick);
  await deskOn(folder, { settings }).backUp();
  expect(filesHolding(stick, [...traces, 'kept@'])).toEqual([]);

  const back = sampleLead({ ...ines, id: 'back' });
  await store.startNewSegment();
  await store.add(back);
  await deskOn(folder, { settings }).erasePerson({ id: colleague.id });
  expect(await stored()).toEqual([back]);
});
