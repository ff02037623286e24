import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { ignoreProgress } from '@shared/wording/message';
import { startAtBoot } from '../../src/main/autostart/start-at-boot';
import { backupKind, openBackup, packBackup } from '../../src/main/backups/backup-file';
import { parseCommandLine } from '../../src/main/cli/command-line';
import { LeadStore } from '../../src/main/leads/lead-store';
import { unpack } from '../../src/main/storage/archive';
import { DataFolder } from '../../src/main/storage/data-folder';
import { TourStore } from '../../src/main/tours/tour-store';
import { readBundledTours } from '../../src/main/content/bundled-site';
import { deskOn, filesHolding, storedIn } from '../support/desk';
import { temporaryFolder } from '../support/folders';
import { contactDraft, sampleLead } from '../support/leads';
import { mainProcess } from '../support/main-process';
import { hasOtherDrive, otherDrive } from '../support/other-drive';
import { passphrase, sampleKey } from '../support/sealed';

const person = (name: string, place: number) =>
  sampleLead({ firstName: name, email: `${name}@client.example`, phoneNumber: `+216 20 000 10${place}` });
const leads = ['amel-sample', 'bilel-sample', 'cyrine-sample'].map(person);
const [amel, bilel] = leads;
const local = person('dora-sample', 4);
const names = [...leads, local].map(({ firstName }) => firstName);

const [ours, theirs] = await Promise.all([sampleKey(), sampleKey('another sample passphrase')]);
type Key = typeof ours;

const nowhere = () => join(temporaryFolder(), 'data');

function fileOf(content: string | Uint8Array, name = 'file') {
  const file = join(temporaryFolder(), name);
  writeFileSync(file, content);
  return file;
}

const unlockWith = (secret = passphrase) => ['--unlock-file', fileOf(`${secret}\n`)];
const backupWith = (secret: string) => ['--passphrase-file', fileOf(`${secret}\n`)];

/** Each is a new run, which holds no key but from its flags. */
async function vitrine(root: string, ...args: string[]) {
  const lines = [];
  const terminal = { print: (line) => lines.push(line), warn: (line) => lines.push(line) };
  const account = { platform: 'linux', home: temporaryFolder(), env: {}, run: async () => '' };
  const error = await parseCommandLine(args, '1.0.0')
    .job({
      folder: new DataFolder(root),
      terminal,
      startAtBoot: startAtBoot({ program: ['/opt/vitrine'], dataFolder: root, isSandboxed: true }, account),
      claimFolder: async () => undefined,
    })
    .catch((thrown) => thrown);
  return { hasFailed: error !== undefined, said: [...lines, error?.message].join('\n') };
}

const done = (words: string) => ({ hasFailed: false, said: expect.stringContaining(words) });
const refused = (words: string) => ({ hasFailed: true, said: expect.stringContaining(words) });

async function unitWith(captured = leads, key?: Key, settings = {}) {
  const root = nowhere();
  mkdirSync(root);
  key?.putIn(root);
  const folder = new DataFolder(root, undefined, await key?.open());
  const store = new LeadStore(folder);
  for (const lead of captured) await store.add(lead);
  const desk = deskOn(folder, { settings });

  async function backup(place = temporaryFolder()) {
    const file = join(place, `${randomUUID()}.zip`);
    await desk.backUpTo(file);
    return file;
  }

  /** A tour and an entry of the audit trail that name someone. */
  async function mention({ id, firstName }) {
    const tour = {
      ...readBundledTours('resources')[0],
      id: randomUUID(),
      leadId: id,
      name: `For ${firstName}`,
    };
    await (await TourStore.open(folder, [])).save(tour);
    await desk.export({ format: 'json', person: { id } }, join(temporaryFolder(), `${firstName}.json`));
  }

  return { root, folder, store, desk, backup, mention };
}

const leadsIn = async (root: string, key?: Key) => (await storedIn(root, await key?.open())).leads;
const keyOf = (root: string) => JSON.parse(readFileSync(join(root, 'seal.json'), 'utf8')).key;

const versionsIn = (root: string): string[] =>
  readdirSync(join(root, 'leads'))
    .flatMap((name) => JSON.parse(readFileSync(join(root, 'leads', name), 'utf8')).leads)
    .map(({ sealed }) => sealed.iv)
    .sort();

async function mentionsIn(root: string, key: Key) {
  const folder = new DataFolder(root, undefined, await key.open());
  const [tours, audit] = [await TourStore.open(folder, []), await deskOn(folder).audit()];
  return [tours.all.map(({ name }) => name), JSON.stringify(audit).includes('amel-sample.json')];
}

async function changed(backup: string, change: (files: Map<string, Uint8Array>) => unknown) {
  const { value: files } = await openBackup(backup);
  change(files);
  return fileOf(await packBackup(files));
}

describe('a backup of a sealed folder', () => {
  const zipsIn = (...places: string[]) =>
    places.flatMap((place) =>
      readdirSync(place, { recursive: true }).flatMap((name) =>
        name.endsWith('.zip') ? join(place, name) : [],
      ),
    );
  const keyIn = (zip: string) => JSON.parse(strFromU8(unzipSync(readFileSync(zip))['seal.json'])).key;

  test('holds seal.json and no login, however it is made, and an older release refuses it by name', async () => {
    const mirror = temporaryFolder();
    const { root, desk } = await unitWith(leads, ours, { 'backup.mirror': mirror });
    writeFileSync(join(root, 'fleet.json'), '{"formatVersion":1,"password":"a-fleet-login"}');
    await desk.backUp();
    const saved = join(mirror, 'saved.zip');
    expect(await vitrine(root, 'backup', '--out', saved)).toEqual(done('Backed up 3 leads'));

    const zips = zipsIn(root, mirror);
    expect(zips).toHaveLength(3);
    for (const zip of zips) {
      expect(keyIn(zip)).toEqual(ours.key);
      expect((await unpack({ ...backupKind, version: 1 }, zip)).error).toEqual({ code: 'newer' });
    }
    expect(filesHolding(mirror, [...names, 'a-fleet-login', ours.recoveryKey])).toEqual([]);
  });

  test('follows a change of passphrase, which leaves the old one in no automatic backup', async () => {
    const mirror = temporaryFolder();
    const { root, desk } = await unitWith(leads, ours, { 'backup.mirror': mirror });
    await desk.backUp();
    await desk.backUp();
    const renewed = await ours.under('a later sample passphrase');
    renewed.putIn(root);
    await desk.backUp();
    expect(zipsIn(root, mirror).map(keyIn)).toEqual(Array(4).fill(renewed.key));
  });

  test('is the only kind that an older release refuses', async () => {
    const plain = await (await unitWith()).backup();
    expect((await unpack({ ...backupKind, version: 1 }, plain)).ok).toBe(true);
  });
});

describe.each(['restore', 'import'])('%s', (command) => {
  test.each([
    ['its passphrase', () => unlockWith()],
    ['its recovery key', () => unlockWith(ours.recoveryKey)],
    ['no key', () => []],
  ])('with %s seals a missing folder, and stores each version once and as it is', async (_, flags) => {
    const [unit, spare] = [await unitWith(leads, ours), nowhere()];
    const first = await unit.backup();
    expect(await vitrine(spare, command, first, ...flags())).toEqual(done('3 added, 0 updated, 0 skipped'));
    expect(await vitrine(spare, command, first, ...flags())).toEqual(done('0 added, 0 updated, 3 skipped'));
    expect(keyOf(spare)).toEqual(ours.key);
    expect(versionsIn(spare)).toEqual(versionsIn(unit.root));

    await unit.desk.edit(amel.id, { rating: 'hot' });
    await unit.desk.erasePerson({ id: bilel.id });
    expect(await vitrine(spare, command, await unit.backup(), ...flags())).toEqual(
      done('0 added, 1 updated, 1 skipped, 1 erased'),
    );
    expect(await vitrine(spare, command, first, ...flags())).toEqual(done('stays erased'));
    expect(versionsIn(spare)).toEqual(versionsIn(unit.root));
    expect(await leadsIn(spare, ours)).toEqual(await leadsIn(unit.root, ours));
    expect(filesHolding(spare, names)).toEqual([]);
  });

  test.each([passphrase.toUpperCase(), theirs.recoveryKey])(
    'with a wrong key changes nothing',
    async (secret) => {
      const spare = nowhere();
      const backup = await (await unitWith(leads, ours)).backup();
      expect(await vitrine(spare, command, backup, ...unlockWith(secret))).toEqual(
        refused('neither the passphrase'),
      );
      expect(existsSync(spare)).toBe(false);
    },
  );

  test('of another key says which passphrase is wanted, and seals the leads anew', async () => {
    const [backup, { root }] = [
      await (await unitWith(leads, theirs)).backup(),
      await unitWith([local], ours),
    ];
    const before = versionsIn(root);
    const run = (...flags) => vitrine(root, command, backup, ...flags);
    expect(await run(...unlockWith())).toEqual(refused('Give the backup’s with --passphrase-file'));
    expect(await run(...backupWith(theirs.passphrase))).toEqual(refused('Add --unlock-file'));
    expect(await run(...unlockWith(), ...backupWith('a guess'))).toEqual(refused('key of this backup'));
    expect(versionsIn(root)).toEqual(before);

    const both = [...unlockWith(), ...backupWith(theirs.passphrase)];
    expect(await run(...both)).toEqual(done('3 added'));
    expect(await run(...both)).toEqual(done('0 added, 0 updated, 3 skipped'));
    expect(keyOf(root)).toEqual(ours.key);
    expect(await leadsIn(root, ours)).toEqual([...leads, local]);
  });

  test.each([
    ['missing', (files) => files.delete('seal.json')],
    ['damaged', (files) => files.set('seal.json', files.get('seal.json').subarray(0, 150))],
  ])('of a backup whose seal.json is %s takes the recovery key alone', async (_, spoil) => {
    const [backup, spare] = [await changed(await (await unitWith(leads, ours)).backup(), spoil), nowhere()];
    for (const flags of [[], unlockWith()])
      expect(await vitrine(spare, command, backup, ...flags)).toEqual(refused('Only its own recovery key'));
    const recovery = unlockWith(ours.recoveryKey);
    expect(await vitrine(spare, command, backup, ...recovery)).toEqual(done('only the recovery key unlocks'));
    expect(await vitrine(spare, command, backup, ...recovery)).toEqual(done('3 skipped'));
    expect(await leadsIn(spare, ours)).toEqual(leads);
    expect(filesHolding(spare, names)).toEqual([]);
  });

  test('loses only the record that is damaged, and says so', async () => {
    const backup = await changed(await (await unitWith(leads, ours)).backup(), (files) => {
      const [path, bytes] = [...files].find(([each]) => each.startsWith('leads/'));
      files.set(path, Buffer.from(bytes.toString().replace('"data":"', '"data":"AAAA')));
    });
    const spare = nowhere();
    expect(await vitrine(spare, command, backup)).toEqual(done('was damaged before the backup'));
    expect(await leadsIn(spare, ours)).toEqual(leads.slice(1));
  });
});

describe('a plain folder that has leads', () => {
  test('takes no sealed backup without its key', async () => {
    const [backup, { root }] = [await (await unitWith(leads, ours)).backup(), await unitWith([local])];
    for (const command of ['restore', 'import'])
      expect(await vitrine(root, command, backup)).toEqual(refused('Give it with --unlock-file'));
    expect(readdirSync(root)).toEqual(['leads']);
  });

  test('is sealed by a restore, with its own leads and backups', async () => {
    const [backup, { root, desk }] = [await (await unitWith(leads, ours)).backup(), await unitWith([local])];
    await desk.backUp();
    expect(await vitrine(root, 'restore', backup, ...unlockWith())).toEqual(done('is sealed from then on'));
    expect(await leadsIn(root, ours)).toEqual([...leads, local]);
    expect(filesHolding(root, names)).toEqual([]);
  });

  test('stays plain in an import, which says so before and after', async () => {
    const [path, { root, desk }] = [await (await unitWith(leads, ours)).backup(), await unitWith([local])];
    expect((await desk.preview({ path, passphrase })).value).toMatchObject({
      leads: 3,
      notices: [{ code: 'stored-in-plain' }],
    });
    expect(await vitrine(root, 'import', path, ...unlockWith())).toEqual(done('stored here in plain text'));
    expect(await leadsIn(root)).toEqual([...leads, local]);
    expect(existsSync(join(root, 'seal.json'))).toBe(false);
  });
});

test.each([
  ['a plain backup', 'locked', undefined],
  ['a plain backup', 'open', undefined],
  ['a backup of the same key', 'locked', ours],
  ['a backup of another key', 'open', theirs],
])('tours and the audit trail of %s arrive sealed in a folder that is %s', async (_, access, key) => {
  const [unit, { root }] = [await unitWith(leads, key), await unitWith([local], ours)];
  await unit.mention(amel);
  // Not the command, whose backup round would seal whatever had been left plain.
  const desk = deskOn(new DataFolder(root, undefined, await ours[access]()));
  const restored = await desk.restore(await unit.backup(), ignoreProgress, { passphrase: key?.recoveryKey });
  expect(restored.value).toMatchObject({ added: 3, notices: [] });
  expect(filesHolding(root, names)).toEqual([]);
  expect(await mentionsIn(root, ours)).toEqual([['For amel-sample'], true]);
});

test('a locked folder says what it cannot compare, and takes no list or export', async () => {
  const [plain, { root }] = [await unitWith(), await unitWith(leads, ours)];
  await plain.desk.edit(amel.id, { rating: 'hot' });
  const result = await vitrine(root, 'restore', await plain.backup());
  expect(result).toEqual(done('0 added, 1 updated, 2 skipped'));
  expect(result).toEqual(done('here, but locked'));
  expect((await leadsIn(root, ours))[0].rating).toBe('hot');

  for (const text of ['Name,Email\nSample,s@client.example\n', JSON.stringify({ leads: [local] })])
    expect(await vitrine(root, 'import', fileOf(text))).toEqual(refused('Add --unlock-file'));
});

test('a locked restore does not bring back a version that mentions someone who was erased', async () => {
  const { root, desk, backup } = await unitWith(leads, ours);
  await desk.edit(amel.id, { notes: `Came with ${bilel.email}` });
  const earlier = await backup();
  await desk.erasePerson({ id: bilel.id });
  const versions = versionsIn(root);
  expect(await vitrine(root, 'restore', earlier)).toEqual(done('0 added, 0 updated, 3 skipped'));
  expect(versionsIn(root)).toEqual(versions);
});

describe('a folder of backups', () => {
  /** One automatic backup of each unit, as if one unit had made them in this order. */
  async function mirrorOf(...units) {
    const place = temporaryFolder();
    for (const [serial, { backup }] of units.entries())
      cpSync(await backup(), join(place, `20270301T08000000${serial}Z-0123abcd-${serial + 1}.zip`));
    return place;
  }

  test.each([() => [], () => unlockWith()])('may hold plain and sealed copies', async (flags) => {
    const [sealed, spare] = [await unitWith(leads, ours), nowhere()];
    const place = await mirrorOf(await unitWith([amel, local]), sealed);
    expect(await vitrine(spare, 'restore', place, ...flags())).toEqual(done('4 added, 0 updated'));
    expect(await vitrine(spare, 'restore', place, ...flags())).toEqual(done('0 added, 0 updated, 4 skipped'));
    expect(versionsIn(spare)).toHaveLength(4);
    expect(versionsIn(spare)).toEqual(expect.arrayContaining(versionsIn(sealed.root)));
    expect(await leadsIn(spare, ours)).toEqual([...leads, local]);
    expect(filesHolding(spare, names)).toEqual([]);
  });

  test('gives the latest passphrase, or else the one that was given', async () => {
    const renewed = await ours.under('a later sample passphrase');
    const place = await mirrorOf(await unitWith([amel], ours), await unitWith(leads, renewed));
    for (const [flags, { key }, words] of [
      [[], renewed, 'takes the backup’s key'],
      [unlockWith(renewed.passphrase), renewed, 'takes the backup’s key'],
      [unlockWith(), ours, 'have another passphrase'],
    ]) {
      const spare = nowhere();
      expect(await vitrine(spare, 'restore', place, ...flags)).toEqual(done(words));
      expect(keyOf(spare)).toEqual(key);
      expect(await leadsIn(spare, ours)).toEqual(leads);
    }
  });

  test('names the leads that only another key opens, and takes them once it is given', async () => {
    const place = await mirrorOf(await unitWith([amel, local], theirs), await unitWith(leads, ours));
    const spare = nowhere();
    expect(await vitrine(spare, 'restore', place, ...unlockWith())).toEqual(refused('1 lead is left out'));
    expect(await vitrine(spare, 'restore', place, ...unlockWith(), ...backupWith(theirs.passphrase))).toEqual(
      done('1 added'),
    );
    expect(await leadsIn(spare, ours)).toEqual([...leads, local]);
  });
});

test('the desk of an empty unit asks for the passphrase, and then captures sealed', async () => {
  const path = await (await unitWith(leads, ours)).backup();
  const { services, desktop, staff, visitor } = await mainProcess();
  desktop.askWhatToOpen = async () => [path];
  const [{ token }] = (await staff('desk.chooseFiles')).value;
  expect((await staff('desk.previewImport', { token })).error).toEqual({ code: 'backup-sealed' });
  expect((await staff('desk.import', { token, passphrase: 'a guess' })).error.code).toBe('wrong-backup-key');
  expect((await staff('desk.previewImport', { token, passphrase })).value.leads).toBe(3);
  expect(services.folder.codec.access).toBe('plain');

  expect((await staff('desk.import', { token, passphrase })).value).toMatchObject({ added: 3 });
  expect(services.folder.codec.access).toBe('open');
  expect((await visitor('leads.submit', contactDraft({ firstName: local.firstName }))).ok).toBe(true);
  expect(await leadsIn(services.folder.root, ours)).toHaveLength(4);
  expect(filesHolding(services.folder.root, names)).toEqual([]);
});

test.each(['locked', 'open'])('lost leads come back as they were, in a folder that is %s', async (access) => {
  const { root, desk } = await unitWith(leads, ours);
  await desk.edit(amel.id, { rating: 'hot' });
  await desk.backUp();
  const [before, versions] = [await leadsIn(root, ours), versionsIn(root)];
  rmSync(join(root, 'leads'), { recursive: true });

  const later = deskOn(new DataFolder(root, undefined, await ours[access]()));
  expect((await later.recoverLost()).value).toMatchObject({ recovered: 3, stillLost: 0 });
  expect(await leadsIn(root, ours)).toEqual(before);
  expect(versions).toEqual(expect.arrayContaining(versionsIn(root)));
});

describe('undoing a list', () => {
  const list = () => fileOf('Name,Email\nElyes Sample,elyes@client.example\n');

  test('leaves the other versions as they were', async () => {
    const { root } = await unitWith(leads, ours);
    const before = versionsIn(root);
    expect(await vitrine(root, 'import', list(), ...unlockWith())).toEqual(done('1 added'));
    expect(await vitrine(root, 'import', '--undo')).toEqual(refused('Add --unlock-file'));
    expect(await vitrine(root, 'import', '--undo', ...unlockWith())).toEqual(done('1 lead removed'));
    expect(versionsIn(root)).toEqual(before);
  });

  test('is refused while a version of one of its leads cannot be opened', async () => {
    const { root, desk } = await unitWith([], ours);
    await desk.import({ path: list() });
    const [listed] = await leadsIn(root, ours);
    await new LeadStore(new DataFolder(root, undefined, await theirs.locked())).add({
      ...listed,
      notes: 'Call',
    });
    expect((await desk.undoList()).error).toEqual({ code: 'list-unopened' });
  });
});

describe.runIf(hasOtherDrive)('a wipe', () => {
  function stick() {
    const { path, remove } = otherDrive();
    onTestFinished(remove);
    return path;
  }

  test('asks for the key, reads sealed copies back, and leaves no key or login', async () => {
    const { root, desk, backup } = await unitWith(leads, ours);
    writeFileSync(join(root, 'fleet.json'), '{}');
    await desk.backUp();
    const copy = await backup(stick());
    expect(await vitrine(root, 'wipe')).toEqual(refused('Add --unlock-file'));
    const locked = deskOn(new DataFolder(root, undefined, await ours.locked()));
    expect(await locked.check()).toMatchObject({ missing: 3, obstacles: [{ code: 'wipe-needs-key' }] });

    const wiped = await vitrine(root, 'wipe', ...unlockWith());
    expect(wiped).toEqual(done(`Read 3 leads back from ${copy}`));
    expect(wiped).toEqual(done('useless without the passphrase'));
    expect(readdirSync(root)).toEqual([]);
  });

  test('works locked when it is forced', async () => {
    const { root } = await unitWith(leads, ours);
    expect(await vitrine(root, 'wipe', '--force')).toEqual(done('useless without the passphrase'));
    expect(readdirSync(root)).toEqual([]);
  });

  test('trusts no copy that the present passphrase would not open', async () => {
    const { root, backup } = await unitWith(leads, ours);
    await backup(stick());
    const renewed = await ours.under('a later sample passphrase');
    renewed.putIn(root);
    expect(await vitrine(root, 'wipe', ...unlockWith(renewed.passphrase))).toEqual(
      refused('does not open with the present passphrase'),
    );
  });

  test('is stopped by a lead that the key does not open', async () => {
    const { root, backup } = await unitWith(leads, ours);
    await new LeadStore(new DataFolder(root, undefined, await theirs.locked())).add(local);
    await backup(stick());
    expect(await vitrine(root, 'wipe', ...unlockWith())).toEqual(refused('1 lead is sealed to a key'));
  });

  test('leaves the app with no key, and no worker', async () => {
    const path = await (await unitWith(leads, ours)).backup(stick());
    const { services, desktop, staff } = await mainProcess();
    const account = { platform: 'linux', home: temporaryFolder(), env: {}, run: async () => '' };
    const boot = startAtBoot({ program: ['/opt/vitrine'], dataFolder: services.folder.root }, account);
    Object.assign(desktop, { startAtBoot: boot, quitAfterWipe: vi.fn() });
    await services.worker.call.imports.import({ path, passphrase }, ignoreProgress);

    expect((await staff('handBack.wipe')).value.failures).toEqual([]);
    expect(services.folder.codec.keys).toBeUndefined();
    expect(services.worker.isRunning).toBe(false);
    expect(readdirSync(services.folder.root)).toEqual([]);
  });
});
