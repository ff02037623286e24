import { readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { Mentions } from '@shared/leads/mentions';
import { parseCommandLine } from '../../../../src/main/cli/command-line';
import { LeadStore } from '../../../../src/main/leads/lead-store';
import { Scrubber } from '../../../../src/main/leads/scrubber';
import { parseSegment } from '../../../../src/main/leads/segment-format';
import { DataFolder } from '../../../../src/main/storage/data-folder';
import { deskOn, filesHolding, kioskWith, storedIn } from '../../../support/desk';
import { temporaryFolder } from '../../../support/folders';
import { doctor } from '../../../support/health';
import { sampleLead } from '../../../support/leads';
import { passphrase, sampleKey } from '../../../support/sealed';

const person = (name: string) =>
  sampleLead({ firstName: name, lastName: `${name}son`, email: `${name}@client.example`, phoneNumber: '' });
const [ines, inesAgain, nour] = ['ines', 'ines', 'nour'].map(person);
const karim = { ...person('karim'), notes: `Came with ${ines.email}` };
const [key, otherKey] = [await sampleKey(), await sampleKey()];

const recordOf = ({ id }) => `{"id":"${id}","source"`;

/** A sealed folder that has taken `leads`, backed them up and mirrored them. */
async function unitWith(leads) {
  const settings = { 'backup.mirror': temporaryFolder() };
  const unit = await kioskWith(leads, settings, await key.locked());
  const { root } = unit.folder;
  key.putIn(root);
  writeFileSync(join(root, 'settings.json'), JSON.stringify({ formatVersion: 1, values: settings }));
  await unit.desk.backUp();
  const folderAs = async (access: 'locked' | 'open') => new DataFolder(root, unit.disk, await key[access]());

  /** Resolves to all that it said, and whether it failed. */
  async function run(...words: string[]) {
    const lines = [];
    const terminal = { print: (line) => lines.push(line), warn: (line) => lines.push(line) };
    const context = {
      folder: new DataFolder(root),
      resources: 'resources',
      terminal,
      claimFolder: async () => {},
    };
    const error = await parseCommandLine(words, '1.0.0')
      .job(context)
      .catch((thrown) => thrown);
    return { hasFailed: error !== undefined, said: [...lines, error?.message].join('\n') };
  }

  /** Every copy of every lead here and on the mirror, opened, as one text. */
  async function everything() {
    const [codec, copies] = [await key.open(), []];
    for (const file of [root, settings['backup.mirror']].flatMap((place) =>
      filesHolding(place, ['"sealed"']),
    )) {
      const bytes = readFileSync(file);
      for (const part of file.endsWith('.zip') ? Object.values(unzipSync(bytes)) : [bytes]) {
        await codec.learnKeysIn(part);
        copies.push(parseSegment(part, codec).leads);
      }
    }
    return JSON.stringify(copies);
  }

  return {
    ...{ ...unit, root, run, everything, folderAs, stick: settings['backup.mirror'] },
    segment: unit.folder.path('leads', unit.store.openSegment),
    unlockFile: unit.write(passphrase),
    start: async (access) => deskOn(await folderAs(access), { settings }),
    opened: async () => (await storedIn(root, await key.open())).leads,
  };
}

describe('vitrine erase, without the key', () => {
  test('takes one record out of every place, and says what it did not search', async () => {
    const { run, root, stick, segment, opened } = await unitWith([ines, inesAgain, nour, karim]);
    writeFileSync(segment, readFileSync(segment).subarray(0, -3));

    const { hasFailed, said } = await run('erase', '--id', ines.id, '--receipt');
    expect(said).toContain(
      "Erased 1 lead.\nThe person's other records, and mentions of them, were not searched for in what is sealed: 3 leads could not be opened.",
    );
    expect(said).toMatch(/Covers: 1 record of 1 person\n.*mirror\.\nNot searched: /);
    expect(hasFailed).toBe(false);
    expect([root, stick].flatMap((place) => filesHolding(place, [recordOf(ines)]))).toEqual([]);
    expect(filesHolding(join(root, 'set-aside'), [recordOf(nour)])).toHaveLength(1);
    expect(await opened()).toEqual([inesAgain, nour, karim]);
  });

  test('reaches a lead that only the backups still hold, and none by an id that is wrong', async () => {
    const { run, root, stick, segment, everything } = await unitWith([ines, nour]);
    rmSync(segment);
    expect((await run('erase', '--id', 'mistyped')).said).toContain('Erased 0 leads: none has that id.');
    expect((await run('erase', '--id', ines.id)).said).toContain('Erased 1 lead.');
    expect([root, stick].flatMap((place) => filesHolding(place, [recordOf(ines)]))).toEqual([]);
    expect(await everything()).toContain(nour.email);
  });

  test('asks for the key to find an address', async () => {
    const { run, unlockFile, everything } = await unitWith([ines, inesAgain, karim]);
    expect(await run('erase', '--email', ines.email)).toEqual({
      hasFailed: true,
      said: expect.stringContaining('--unlock-file'),
    });
    expect(await run('erase', '--email', ines.email, '--unlock-file', unlockFile)).toEqual({
      hasFailed: false,
      said: 'Erased 2 leads.\n',
    });
    expect(await everything()).not.toContain(ines.email);
  });
});

describe('mentions', () => {
  const awaitingKey = [{ code: 'mentions-sealed' }];

  /** What a unit that has erased Ines tells the others. */
  async function erasureOfInes() {
    const { start, folder } = await unitWith([ines, karim]);
    await (await start('open')).erasePerson({ email: ines.email });
    const pages = (await folder.jsonNames('journal')).map((name) =>
      JSON.parse(readFileSync(folder.path('journal', name), 'utf8')),
    );
    const { erased, mentions } = pages.find((page) => page.erased);
    return { erased, mentions };
  }

  test("another unit's erasure is recorded once, its record goes at once, and its mentions at the next unlock", async () => {
    const theirs = await erasureOfInes();
    const { start, folder, folderAs, steps, everything, opened } = await unitWith([ines, karim]);
    const locked = await start('locked');
    expect(await locked.takeErasures(theirs)).toEqual({
      ok: true,
      value: { records: 1, leftovers: awaitingKey },
    });
    expect(await everything()).not.toContain(ines.lastName);
    expect((await doctor(await folderAs('locked'))).store).toMatchObject({
      status: 'warning',
      fix: expect.stringContaining('Unlock'),
    });

    await locked.backUp();
    const [pages, before] = [await folder.jsonNames('journal'), steps.length];
    expect(await locked.takeErasures(theirs)).toMatchObject({ value: { records: 0 } });
    await (await start('locked')).backUp();
    expect(await folder.jsonNames('journal')).toEqual(pages);
    expect(steps.slice(before).filter(([, file]) => file.includes('cleanup'))).toEqual([]);

    const unlocked = await start('open');
    expect((await unlocked.overview()).warnings.map(({ kind }) => kind)).not.toContain('erasure');
    expect(await everything()).not.toContain(ines.email);
    expect(await opened()).toEqual([{ ...karim, notes: 'Came with [erased]' }]);
  });

  test('those on a mirror that comes back while the leads are locked are not taken for blanked', async () => {
    const { start, stick, everything } = await unitWith([ines, karim]);
    renameSync(stick, `${stick}-away`);
    await (await start('open')).erasePerson({ email: ines.email });
    renameSync(`${stick}-away`, stick);

    const locked = await start('locked');
    await locked.backUp();
    expect((await locked.overview()).warnings).toContainEqual({
      kind: 'erasure',
      text: expect.stringContaining('once the leads are unlocked'),
    });
    await (await start('open')).backUp();
    expect(await everything()).not.toContain(ines.email);
  });

  test('nor are those on a former mirror that is chosen again', async () => {
    const { start, folderAs, everything } = await unitWith([ines, karim]);
    await deskOn(await folderAs('open')).erasePerson({ email: ines.email });
    await (await start('locked')).backUp();
    expect(await everything()).toContain(ines.email);
    await (await start('open')).backUp();
    expect(await everything()).not.toContain(ines.email);
  });

  test('one in a version that came later is blanked at the next unlock', async () => {
    const { start, folderAs, everything } = await unitWith([ines]);
    await (await start('open')).takeErasures(await erasureOfInes());
    await new LeadStore(await folderAs('locked')).put([karim]);
    await (await start('locked')).backUp();
    await (await start('open')).backUp();
    expect(await everything()).toContain('Came with [erased]');
    expect(await everything()).not.toContain(ines.email);
  });

  test('those that were blanked long ago leave a later erasure by id complete', async () => {
    const { start } = await unitWith([ines, karim, nour]);
    await (await start('open')).erasePerson({ email: ines.email });
    expect(await (await start('locked')).eraseUnopened(nour.id)).toMatchObject({ value: { leftovers: [] } });
  });

  test("a file's name in the audit trail is blanked at the unlock, if its erasure was cut short", async () => {
    const { start, scratch, failAt, clearFaults, disk, root } = await unitWith([ines, nour]);
    const open = await start('open');
    await open.export({ format: 'json' }, join(scratch, 'for-inesson.json'));
    const [page] = readdirSync(join(root, 'journal')).slice(-1);
    const { rename } = disk;
    disk.rename = (from, to) => (to.endsWith(page) && failAt('rename', 'EIO', 1), rename(from, to));
    await open.erasePerson({ email: ines.email });
    disk.rename = rename;
    clearFaults();

    const fileNamed = async (access) =>
      (await (await start(access)).audit()).find(({ action }) => action === 'export').file;
    expect(await fileNamed('locked')).toBeUndefined();
    expect((await (await start('locked')).overview()).warnings.map(({ kind }) => kind)).toContain('erasure');
    expect(await fileNamed('open')).toBe('[erased]');
  });
});

describe.each(['locked', 'open'])('a damaged sealed record, with the leads %s', (access) => {
  const dataOf = (line: string) => /"data":"([^"]+)/.exec(line)[1].slice(-100);
  const flipped = (id: string) => (id.startsWith('a') ? 'b' : 'a') + id.slice(1);

  test.each([
    ['one character of its id', (text) => text.replace(ines.id, flipped(ines.id))],
    ['its whole start', (text) => text.replace(`\n${recordOf(ines)}`, '\0'.repeat(54))],
  ])('goes with its lead though damage took %s, and its neighbours stay', async (_name, damage) => {
    const { start, segment, root, opened } = await unitWith([nour, ines, karim]);
    const [, ofNour, ofInes, ofKarim] = readFileSync(segment, 'utf8').split('\n');
    const damaged = damage(readFileSync(segment, 'utf8'));

    // As in a backup, where no repair comes first.
    const target = { ids: new Set([ines.id]), mentions: new Mentions() };
    const clean = new Scrubber(await key[access](), target).scrub('leads', Buffer.from(damaged));
    expect(clean).not.toContain(dataOf(ofInes));
    for (const line of [ofNour, ofKarim]) expect(clean).toContain(line.replace(/,$/, ''));

    writeFileSync(segment, damaged);
    await (await start(access)).eraseRecord(ines.id, 'deleted at the desk');
    expect(filesHolding(root, [dataOf(ofInes), 'brokenSeal'])).toEqual([]);
    expect(filesHolding(join(root, 'set-aside'), [dataOf(ofKarim)])).toHaveLength(1);
    expect(await opened()).toEqual([nour, karim]);
  });

  test("stays set aside if it is plainly someone else's", async () => {
    const { start, segment, root } = await unitWith([nour, ines]);
    const [, ofNour] = readFileSync(segment, 'utf8').split('\n');
    writeFileSync(segment, readFileSync(segment, 'utf8').replace('"contact"', '"contacx"'));
    await (await start(access)).eraseRecord(ines.id, 'deleted at the desk');
    expect(filesHolding(join(root, 'set-aside'), [dataOf(ofNour)])).toHaveLength(1);
  });
});

describe('leads that are sealed to another key', () => {
  async function withStranger() {
    const unit = await unitWith([nour]);
    const store = new LeadStore(new DataFolder(unit.root, undefined, await otherKey.locked()));
    await store.put([ines, karim]);
    return { ...unit, file: unit.folder.path('leads', store.openSegment) };
  }

  test('are named with their file, locked or not, and no export or erasure claims to be whole', async () => {
    const { start, run, file, scratch, unlockFile, folderAs } = await withStranger();
    for (const access of ['locked', 'open']) {
      expect(await (await start(access)).problems()).toEqual([{ kind: 'other-key', file }]);
      expect((await doctor(await folderAs(access))).store).toMatchObject({
        status: 'failure',
        details: [`${file} is sealed to another key`],
      });
    }

    const exported = await run(
      'export',
      '--format',
      'csv',
      '--out',
      join(scratch, 'all.csv'),
      '--unlock-file',
      unlockFile,
    );
    expect(exported.hasFailed).toBe(true);
    for (const words of [
      `${file} holds leads that are sealed to another key`,
      '2 leads are left out',
      'The export is incomplete',
    ])
      expect(exported.said).toContain(words);

    const desk = await start('open');
    expect(await desk.erasePerson({ email: ines.email })).toMatchObject({
      value: { records: 0, unsearched: 2 },
    });
    expect(await desk.erasePerson({ id: ines.id })).toMatchObject({ value: { records: 1, unsearched: 1 } });
    expect(filesHolding(join(file, '..'), [recordOf(karim)])).toEqual([file]);
  });

  test('are named as such in a folder that has no key at all', async () => {
    const { folder, store } = await kioskWith([ines], {}, await key.locked());
    const file = folder.path('leads', store.openSegment);
    expect(await storedIn(folder.root)).toEqual({ leads: [], problems: [{ kind: 'no-key', file }] });
  });
});
