import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { ignoreProgress } from '@shared/wording/message';
import { eraseRecord } from '../../../../src/main/leads/erasure';
import { LeadStore } from '../../../../src/main/leads/lead-store';
import { parseSegment } from '../../../../src/main/leads/segment-format';
import { sealTo } from '../../../../src/main/sealing/seal-to';
import { DataFolder } from '../../../../src/main/storage/data-folder';
import { TourStore } from '../../../../src/main/tours/tour-store';
import { filesHolding } from '../../../support/desk';
import { Killed, watchedDisk } from '../../../support/folders';
import { passphrase, sampleKey } from '../../../support/sealed';
import { leadOf, names, usedFolder } from './used-folder';

async function sealed(unit, options = {}) {
  const [sample, desk] = [await sampleKey(), await unit.start(options)];
  expect(await sealTo(desk.repository, sample.key, ignoreProgress)).toMatchObject({ ok: true });
  return { ...sample, ...desk };
}

/** The next start, with nobody there. */
async function afterRound(unit, options = {}) {
  const desk = await unit.start(options);
  expect(await desk.safekeeping.backUp()).toMatchObject({ ok: true });
  return desk.sealing.status();
}

/** The bytes that a set-aside file stands for. */
async function setAsideBytes({ folder }) {
  const [name] = readdirSync(folder.path('setAside'));
  const bytes = readFileSync(folder.path('setAside', name));
  await folder.codec.learnKeysIn(bytes);
  const stretches = bytes.toString().split(/(?=^\{)/m);
  const opened = (stretch) => Buffer.from(folder.codec.decode(JSON.parse(stretch)).remains, 'base64');
  return Buffer.concat(
    stretches.map((each) => (each.includes('"holds"') ? opened(each) : Buffer.from(each))),
  );
}

test('nothing here or on the mirror names anyone afterwards, and the passphrase gives it all back', async () => {
  const unit = await usedFolder();
  writeFileSync(join(unit.root, 'leads', '.vitrine-0123.tmp'), names[0]);
  writeFileSync(join(unit.mirror, readdirSync(unit.mirror)[0], '.vitrine-0123.tmp'), names[0]);
  expect(unit.plainFiles()).toHaveLength(11);
  await sealed(unit);

  expect(unit.plainFiles()).toEqual([]);
  expect(await unit.read(passphrase)).toEqual({ leads: unit.leads, problems: [] });
  const desk = await unit.start({ secret: passphrase });
  expect((await TourStore.open(desk.folder, [])).get('for-lead').name).toBe(names[0]);
  expect(await desk.sealing.status()).toMatchObject({
    access: 'open',
    isFinished: true,
    plainCopies: [{ summary: '3 leads as CSV', file: join(unit.outside, `${names[1]}.csv`) }],
  });
  expect((await desk.leads.audit())[0]).toMatchObject({
    label: 'Sealing',
    summary: expect.stringMatching(/^3 leads sealed/),
  });
  for (const { place, name } of await desk.repository.backups.local.copies())
    expect((await place.open(name)).value.has('seal.json')).toBe(true);
});

test('a later round rewrites nothing', async () => {
  const unit = await usedFolder();
  unit.damage();
  await sealed(unit);
  await afterRound(unit);
  const { disk, steps } = watchedDisk();
  await afterRound(unit, { disk });
  const written = steps.filter(([step]) => step === 'rename').map(([, , file]) => file);
  expect(written.filter((file) => !file.endsWith('state.json'))).toEqual([]);
});

describe('a power cut at any step', () => {
  async function cutAtEveryStep(unit, key, secret, check) {
    const putBack = unit.remember();
    for (let steps = 0; ; steps++) {
      putBack();
      const { disk, killAfter } = watchedDisk();
      const { repository } = await unit.start({ disk, secret });
      killAfter(steps);
      const outcome = await sealTo(repository, key, ignoreProgress).catch((error) => error);
      if (!(outcome instanceof Killed)) return expect([outcome.ok, steps > 50]).toEqual([true, true]);
      await check((await unit.start()).folder.codec.keys?.recipient === key.recipient);
    }
  }

  test('loses nothing, and the next start finishes the sealing without the passphrase', async () => {
    const [unit, { key, recoveryKey }] = [await usedFolder(), await sampleKey()];
    unit.damage();
    await (await unit.start()).repository.current();

    await cutAtEveryStep(unit, key, undefined, async (hasKey) => {
      expect((await unit.read(recoveryKey)).leads).toEqual(unit.leads);
      if (!hasKey) return expect(filesHolding(unit.scratch, ['"sealed"'])).toEqual([]);
      expect(await afterRound(unit)).toMatchObject({ access: 'locked', isFinished: true });
      expect(unit.plainFiles()).toEqual([]);
      const { leads, repository } = await unit.start({ secret: recoveryKey });
      expect((await leads.audit()).filter(({ label }) => label === 'Sealing')).toHaveLength(1);
      expect(repository.leads.entries).toHaveLength(3);
    });
  });

  test('of a change of key leaves every lead open to one of the two keys', async () => {
    const unit = await usedFolder();
    const [old, next] = [await sealed(unit), await sampleKey()];

    await cutAtEveryStep(unit, next.key, old.recoveryKey, async (hasKey) => {
      expect((await unit.read((hasKey ? next : old).recoveryKey)).leads).toEqual(unit.leads);
      if (hasKey)
        expect(await afterRound(unit, { secret: next.recoveryKey })).toMatchObject({ isFinished: true });
    });
  });
});

test('another key is taken only while unlocked, and then nothing is left under the old one', async () => {
  const unit = await usedFolder();
  unit.damage();
  const [old, next] = [await sealed(unit), await sampleKey()];
  const locked = await unit.start();
  expect((await sealTo(locked.repository, next.key, ignoreProgress)).error.code).toBe(
    'unlock-before-new-key',
  );

  const open = await unit.start({ secret: old.recoveryKey });
  await sealTo(open.repository, next.key, ignoreProgress);
  expect(await open.sealing.status()).toMatchObject({ access: 'locked', isFinished: true });
  expect(unit.plainFiles([`"${old.key.recipient.slice(-8)}"`, old.key.recipient, ...names])).toEqual([]);
  expect((await unit.read(next.recoveryKey)).leads).toEqual(unit.leads);
  expect((await open.sealing.unlock(old.recoveryKey)).error.code).toBe('wrong-key');
});

test('a mirror that was away is named, and is sealed when it returns', async () => {
  const unit = await usedFolder();
  const away = join(unit.outside, 'away');
  renameSync(unit.mirror, away);
  const { safekeeping } = await sealed(unit);
  const named = { code: 'mirror-not-sealed', mirror: unit.mirror };
  expect(await afterRound(unit)).toMatchObject({ isFinished: false, unsealed: [named] });
  expect((await safekeeping.status()).warnings).toContainEqual({ kind: 'sealing', text: named });

  renameSync(away, unit.mirror);
  expect(await afterRound(unit)).toMatchObject({ isFinished: true });
  expect(unit.plainFiles()).toEqual([]);
});

test('plain leads and backups that appear later are sealed by the next round', async () => {
  const unit = await usedFolder();
  const kept = join(unit.outside, 'backups');
  cpSync(join(unit.root, 'backups'), kept, { recursive: true });
  await sealed(unit);
  await afterRound(unit);
  await new LeadStore(new DataFolder(unit.root)).add(leadOf('Samplelater'));
  cpSync(kept, join(unit.root, 'backups'), { recursive: true });

  expect(await afterRound(unit)).toMatchObject({ isFinished: true });
  expect(unit.plainFiles([...names, 'Samplelater'])).toEqual([]);
  expect((await unit.read(passphrase)).leads).toHaveLength(4);
});

test('a newer segment and a backup that cannot be opened are named and left', async () => {
  const unit = await usedFolder();
  const [newer, text] = [
    join(unit.root, 'leads', 'newer.json'),
    '{"formatVersion":9,"leads":["Samplenewer"]}',
  ];
  writeFileSync(newer, text);
  const spoilt = join(unit.root, 'backups', readdirSync(join(unit.root, 'backups')).sort()[0]);
  writeFileSync(spoilt, readFileSync(spoilt).subarray(0, 200));

  expect((await (await sealed(unit)).sealing.status()).unsealed).toEqual([
    { code: 'not-sealed', file: newer, cause: { code: 'newer-format' } },
    { code: 'not-sealed', file: spoilt, cause: { code: 'backup-unreadable' } },
  ]);
  expect(readFileSync(newer, 'utf8')).toBe(text);
});

test('what a full disk refuses is named, and sealed once there is room', async () => {
  const unit = await usedFolder();
  const { disk, leaveRoom } = watchedDisk();
  leaveRoom(join(unit.root, 'leads'), 10);
  const { unsealed } = await (await sealed(unit, { disk })).sealing.status();
  expect(unsealed).toContainEqual({ code: 'not-sealed', file: unit.segment, cause: { code: 'disk-full' } });
  expect(await afterRound(unit)).toMatchObject({ isFinished: true });
  expect(unit.plainFiles()).toEqual([]);
});

describe('a damaged file', () => {
  test.each(['before', 'after'])('that is set aside %s the sealing keeps every byte', async (when) => {
    const unit = await usedFolder();
    const damaged = Buffer.from(readFileSync(unit.segment, 'utf8'), 'latin1').subarray(0, -100);
    if (when === 'after') await sealed(unit);
    writeFileSync(unit.segment, damaged);
    await (when === 'after' ? (await unit.start()).repository.current() : sealed(unit));

    expect(unit.plainFiles()).toEqual([]);
    expect(await setAsideBytes(await unit.start({ secret: passphrase }))).toEqual(damaged);
  });

  test('gives up an erased lead by its id while locked, and keeps the others', async () => {
    const unit = await usedFolder();
    unit.damage();
    await sealed(unit);
    await eraseRecord((await unit.start()).repository, unit.leads[1].id, 'a sample', ignoreProgress);

    const left = String(await setAsideBytes(await unit.start({ secret: passphrase })));
    expect(names.filter((name) => left.includes(name))).toEqual([names[0]]);
  });

  test('gives up a person whose id it has lost, once unlocked', async () => {
    const unit = await usedFolder();
    writeFileSync(
      unit.segment,
      readFileSync(unit.segment, 'utf8').replace(`"id":"${unit.leads[1].id}"`, '###'),
    );
    await sealed(unit);
    const desk = await unit.start({ secret: passphrase });
    expect(String(await setAsideBytes(desk))).toContain(names[1]);
    await desk.rights.erasePerson({ email: unit.leads[1].email }, ignoreProgress);

    const left = String(await setAsideBytes(desk));
    expect(names.filter((name) => left.includes(name))).toEqual([names[0]]);
  });

  test('in a backup is sealed, and still gives its whole leads', async () => {
    const unit = await usedFolder();
    const { backups } = (await unit.start()).repository;
    const [[name], path] = [
      await backups.local.names(),
      unit.segment.slice(unit.root.length + 1).replace('\\', '/'),
    ];
    await backups.local.clean(name, (files) => Boolean(files.set(path, files.get(path).subarray(0, -100))));
    await sealed(unit);

    expect(unit.plainFiles()).toEqual([]);
    const { repository, folder } = await unit.start({ secret: passphrase });
    const copy = (await repository.backups.local.open(name)).value.get(path);
    expect(parseSegment(copy, folder.codec)).toMatchObject({
      trouble: 'damaged',
      leads: [{ lastName: names[0] }],
    });
  });
});
