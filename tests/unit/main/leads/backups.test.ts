import {
  cpSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmdirSync,
  rmSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { crc32 } from 'node:zlib';
import { zipSync } from 'fflate';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { fail, ok } from '@shared/result';
import { worded } from '@shared/wording/describe';
import { backupKind } from '../../../../src/main/backups/backup-file';
import { surplus } from '../../../../src/main/backups/rotation';
import { BackupSchedule } from '../../../../src/main/ipc/backup-schedule';
import { pack } from '../../../../src/main/storage/archive';
import { uniqueName } from '../../../../src/main/storage/data-folder';
import { deskOn, filesHolding, kioskWith, servicesOn } from '../../../support/desk';
import { temporaryFolder } from '../../../support/folders';
import { sampleLead } from '../../../support/leads';

const leads = ['One', 'Two', 'Three'].map((company) =>
  sampleLead({ company, email: `${company}@client.example`, phoneNumber: '' }),
);
const zipsIn = (folder: string) =>
  readdirSync(folder, { recursive: true }).filter((name) => name.endsWith('.zip'));

describe('automatic backups', () => {
  test('one is made after a change and not otherwise, and only the latest few of a day stay', async () => {
    const { desk, store, folder } = await kioskWith(leads);
    await desk.backUp();
    await desk.backUp();
    expect(zipsIn(folder.path('backups'))).toHaveLength(1);
    for (let round = 0; round < 8; round++) {
      await store.add(sampleLead({ company: `Round ${round}` }));
      await desk.backUp();
    }
    expect(zipsIn(folder.path('backups')).length).toBeLessThanOrEqual(6);
    expect(filesHolding(folder.path('backups'), ['Round 7'])).toHaveLength(1);
  });

  test('the five latest stay, and the last of each of fourteen days in use', () => {
    const name = (day: number, hour: number) => `${uniqueName(new Date(2027, 0, day * 3, hour))}.zip`;
    const days = Array.from({ length: 20 }, (_, day) => [9, 12, 18].map((hour) => name(day + 1, hour)));
    const kept = days.flat().filter((each) => !surplus(days.flat()).includes(each));
    expect(kept).toEqual([...days.slice(6, 18).map((day) => day[2]), ...days.flat().slice(-5)]);
  });

  test('a full disk is reported, and costs no earlier backup', async () => {
    const { desk, store, folder, failAt } = await kioskWith(leads);
    await desk.backUp();
    await store.add(sampleLead());
    failAt('writeAndFlush', 'ENOSPC');
    expect(worded(await desk.backUp()).error).toBe('The latest automatic backup failed: the disk is full.');
    expect(zipsIn(folder.path('backups'))).toHaveLength(1);
  });

  test('a busy stand is backed up once a minute, and once more as it quits', async () => {
    vi.useFakeTimers();
    onTestFinished(() => void vi.useRealTimers());
    const call = vi.fn(async () => ok());
    const schedule = new BackupSchedule(call, () => false);
    for (let second = 0; second < 150; second += 10) {
      schedule.noteChange();
      await vi.advanceTimersByTimeAsync(10_000);
    }
    expect(call).toHaveBeenCalledTimes(2);
    await schedule.finish();
    await schedule.finish();
    expect(call).toHaveBeenCalledTimes(3);
  });

  test('a backup that failed is tried again, and its warning ends', async () => {
    vi.useFakeTimers();
    onTestFinished(() => void vi.useRealTimers());
    const call = vi.fn(async () => ok()).mockResolvedValueOnce(fail('disk-full'));
    const schedule = new BackupSchedule(call, () => false);
    schedule.start();
    await vi.advanceTimersByTimeAsync(3000);
    expect(schedule.failure).toEqual({ code: 'disk-full' });
    await vi.advanceTimersByTimeAsync(3_600_000);
    expect([schedule.failure, call.mock.calls.length]).toEqual([undefined, 2]);
  });
});

describe('the mirror', () => {
  test('follows the backups, waits for a missing stick, and keeps two kiosks apart', async () => {
    const stick = join(temporaryFolder(), 'stick');
    const earlier = [0, 1].map((index) => ({
      ...leads[index],
      createdAt: `2020-01-0${index + 1}T10:00:00Z`,
    }));
    const [one, other] = await Promise.all(
      earlier.map((lead) => kioskWith([lead], { 'backup.mirror': stick })),
    );
    const warnings = async () =>
      (await one.desk.overview()).warnings
        .map(({ kind }) => kind)
        .filter((kind) => /mirror|only-here/.test(kind));

    expect(await one.desk.backUp()).toEqual(ok());
    expect(await warnings()).toEqual(['mirror', 'only-here']);
    mkdirSync(stick);
    await one.desk.backUp();
    await other.desk.backUp();
    expect(await warnings()).toEqual([]);
    expect(readdirSync(stick)).toHaveLength(2);

    const fresh = await kioskWith();
    for (const file of zipsIn(stick)) await fresh.desk.restore(join(stick, file));
    expect(await fresh.stored()).toEqual(earlier);
  });

  test('a kiosk set up from a copy of another’s folder leaves the other’s backups alone', async () => {
    const settings = { 'backup.mirror': temporaryFolder() };
    const [one, copy] = [await kioskWith([leads[0]], settings), await kioskWith([], settings)];
    await one.desk.backUp();
    cpSync(one.folder.root, copy.folder.root, { recursive: true });
    for (const [{ store, desk }, lead] of [
      [one, leads[1]],
      [copy, leads[2]],
    ]) {
      await store.add(lead);
      await desk.backUp();
    }
    for (const lead of leads) expect(filesHolding(settings['backup.mirror'], [lead.email])).not.toEqual([]);
  });

  test('a stick that was away during an erasure is named, and cleaned when it is back', async () => {
    const stick = join(temporaryFolder(), 'stick');
    mkdirSync(stick);
    const { desk } = await kioskWith(leads, { 'backup.mirror': stick });
    await desk.backUp();
    renameSync(stick, `${stick}-away`);
    // Where it was mounted may stay behind, empty.
    mkdirSync(stick);
    expect(worded(await desk.erasePerson({ id: leads[1].id })).value.leftovers).toEqual([
      expect.stringContaining(stick),
    ]);
    expect((await desk.overview()).warnings).toContainEqual({
      kind: 'mirror',
      text: expect.stringContaining('still holds erased'),
    });

    rmdirSync(stick);
    renameSync(`${stick}-away`, stick);
    await desk.backUp();
    expect(filesHolding(stick, ['Two@'])).toEqual([]);
    expect(filesHolding(stick, ['One@'])).not.toEqual([]);
  });
});

describe('repair from a backup', () => {
  test.each([
    ['emptied', () => '', 3],
    ['cut off', (text) => text.slice(0, text.indexOf('Two')), 3],
    ['garbled at its start', (text) => text.replace('"One"', '\0\0'), 4],
    [
      'spoilt in one letter',
      (text) => Buffer.from(text).map((byte, at, all) => (at === all.indexOf(0xc3) ? 0xff : byte)),
      4,
    ],
  ])('a segment that is %s gets its leads back', async (_kind, spoil, count) => {
    const { desk, store, folder, stored } = await kioskWith(leads);
    await desk.backUp();
    const later = sampleLead();
    await store.add(later);
    const file = folder.path('leads', store.openSegment);
    writeFileSync(file, spoil(readFileSync(file, 'utf8')));
    const expected = [...leads, later].slice(0, count);
    expect(await stored()).toEqual(expected);

    const next = deskOn(folder);
    expect(await next.problems()).toMatchObject([{ kind: 'set-aside' }]);
    expect(JSON.parse(readFileSync(file, 'utf8')).leads).toEqual(expected);
    expect(await next.audit()).toMatchObject([{ action: 'repair', by: 'automatic' }]);
  });

  test('a damaged record of an erasure is repaired too, so the lead stays erased', async () => {
    const { desk, folder, exported, stored } = await kioskWith(leads);
    const { file } = await exported();
    await desk.erasePerson({ id: leads[0].id });
    await desk.backUp();
    for (const name of readdirSync(folder.path('journal'))) truncateSync(folder.path('journal', name), 30);
    await deskOn(folder).import({ path: file });
    expect(await stored()).toEqual(leads.slice(1));
  });
});

describe('restore', () => {
  test('brings back what was lost, and keeps newer leads, edits and erasures', async () => {
    const { desk, store, folder, scratch, stored } = await kioskWith(leads);
    const file = join(scratch, 'backup.zip');
    expect(await desk.backUpTo(file)).toMatchObject({ value: { leads: 3, unreadable: [] } });
    await desk.edit(leads[1].id, { notes: 'Newer' });
    await desk.erasePerson({ id: leads[2].id });
    rmSync(folder.path('leads', store.openSegment));
    await store.startNewSegment();
    const newer = sampleLead();
    await store.add(newer);

    expect(await deskOn(folder).restore(file)).toMatchObject({ value: { added: 1, updated: 0, skipped: 2 } });
    expect(await stored()).toMatchObject([leads[0], { notes: 'Newer' }, newer]);
  });

  test('sets up a new PC with the settings, content, visits and export marks, and no PIN', async () => {
    const old = await kioskWith(leads);
    const before = await servicesOn(old.folder.root);
    const [story] = before.content.site.collections.stories;
    await before.settings.set('event.name', 'Expo');
    await before.settings.set('device.name', 'Old PC');
    await before.content.change({ type: 'set', id: story.id, values: { name: 'Renamed' } });
    await before.pin.reset('4829');
    before.visits.count({ kind: 'visit' }, { event: 'Expo', device: 'Old PC' }, new Date());
    await before.visits.save();
    await old.exported();
    await old.desk.backUpTo(join(old.scratch, 'backup.zip'));

    const fresh = await kioskWith();
    await (await servicesOn(fresh.folder.root)).settings.set('device.name', 'New PC');
    await fresh.desk.restore(join(old.scratch, 'backup.zip'));
    const after = await servicesOn(fresh.folder.root);
    expect(after.settings.values).toMatchObject({ 'event.name': 'Expo', 'device.name': 'New PC' });
    expect(after.content.site.collections.stories[0].name).toBe('Renamed');
    expect(after.visits.hours).toEqual(before.visits.hours);
    expect(after.pin.status().state).toBe('unset');
    expect(await fresh.desk.overview()).toMatchObject({ total: 3, notExported: 0 });
  });

  test.each([
    ['cut off', (bytes) => bytes.subarray(0, -100), 'cut off or garbled'],
    ['garbled', (bytes) => bytes.fill(7, 500, 504), 'cut off or garbled'],
    ['newer', () => pack({ ...backupKind, version: 3 }, new Map()), 'newer version'],
    ['no backup', () => '{"leads":[]}', 'not a Vitrine backup'],
  ])('a file that is %s is refused with the cause, and changes nothing', async (_kind, spoil, cause) => {
    const old = await kioskWith(leads);
    await old.desk.backUpTo(join(old.scratch, 'backup.zip'));
    const { desk, write, scratch } = await kioskWith();
    const file = write(await spoil(readFileSync(join(old.scratch, 'backup.zip'))), 'bad.zip');
    expect(worded((await desk.restore(file)).error)).toContain(cause);
    expect(readdirSync(scratch)).toEqual(['bad.zip']);
  });

  test('an entry that points outside the data folder is not written', async () => {
    const { desk, write, scratch } = await kioskWith();
    const paths = ['../out.json', 'uploads/../../out.json', 'journal/..\\..\\out.json', 'pin.json'];
    const planted = Buffer.from('planted');
    const files = Object.fromEntries(paths.map((path) => [path, crc32(planted)]));
    const zip = zipSync({
      'manifest.json': Buffer.from(JSON.stringify({ formatVersion: 1, kind: backupKind.name, files })),
      ...Object.fromEntries(paths.map((path) => [path, planted])),
    });
    expect((await desk.restore(write(zip, 'odd.zip'))).ok).toBe(true);
    expect(filesHolding(scratch, ['planted'])).toEqual([join(scratch, 'odd.zip')]);
  });
});
