import { cpSync, existsSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { parseLogin, readAuthorityFile } from '../../../src/main/fleet/admin-files';
import {
  findFleetFiles,
  fleetFileBytes,
  issueFleet,
  parseFleetFile,
  readFleetFile,
} from '../../../src/main/fleet/fleet-file';
import { takeNewUnitId } from '../../../src/main/fleet/membership';
import { DataFolder } from '../../../src/main/storage/data-folder';
import { commandUnit } from '../../support/fleet-unit';
import { passphrase, sampleKey } from '../../support/sealed';

/** Nothing here makes a request. */
const url = 'http://127.0.0.1:5984/show';
const newFleet = async () => issueFleet({ url, key: (await sampleKey()).key });
const renewalOf = (fleet: Awaited<ReturnType<typeof newFleet>>) => issueFleet({ url, key: fleet.key }, fleet);

const allTextIn = (root: string) =>
  readdirSync(root, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => readFileSync(join(entry.parentPath, entry.name), 'latin1'))
    .join();

type Unit = ReturnType<typeof commandUnit>;
const unlocking = (unit: Unit, secret = passphrase) => ['--unlock-file', unit.onStick('secret.txt', secret)];
const addLead = (unit: Unit, ...flags: string[]) =>
  unit.run('import', unit.onStick('list.csv', 'Name,Email\nSample Amira,amira@sample.example\n'), ...flags);
async function exported(unit: Unit, secret?: string) {
  const out = join(unit.stick, 'leads.csv');
  await unit.run('export', '--format', 'csv', '--out', out, ...unlocking(unit, secret));
  return readFileSync(out, 'utf8');
}

test("joining seals a unit's leads with the fleet's key, and leaving keeps them and forgets the login", async () => {
  const [unit, fleet] = [commandUnit(), await newFleet()];
  await addLead(unit);
  expect(await unit.join(fleet)).toContain('Its leads are now sealed');
  expect((await unit.membership())?.fleet).toEqual(fleet);
  expect(allTextIn(unit.root)).not.toContain('amira@');

  expect(await unit.run('sync', 'leave')).toMatch(
    /has left the fleet.*1 lead, edit or erasure was not sent yet/s,
  );
  expect(await unit.membership()).toBeUndefined();
  for (const secret of [fleet.login.password, fleet.secret])
    expect(allTextIn(unit.root)).not.toContain(secret);
  expect(await exported(unit)).toContain('amira@sample.example');
  await expect(unit.run('sync', 'leave')).rejects.toThrow('in no fleet');
});

test('a unit with a key of its own joins only when it is unlocked', async () => {
  const [unit, own, theirs] = [commandUnit(), await sampleKey(), await sampleKey()];
  own.putIn(unit.root);
  await addLead(unit, ...unlocking(unit));
  const fleet = issueFleet({ url, key: theirs.key });
  await expect(unit.join(fleet)).rejects.toThrow('--unlock-file');
  expect(await unit.membership()).toBeUndefined();
  await unit.join(fleet, ...unlocking(unit, own.recoveryKey));
  expect(await exported(unit, theirs.recoveryKey)).toContain('amira@sample.example');
});

test("a renewed file keeps the unit's id. An earlier one, and another fleet's, are refused", async () => {
  const [unit, first] = [commandUnit(), await newFleet()];
  const second = renewalOf(first);
  await unit.join(first);
  const id = (await unit.membership())?.unit;
  await unit.join(second);
  await expect(unit.join(first)).rejects.toThrow('replaced by a later one');
  await expect(unit.join(issueFleet({ url, key: first.key }))).rejects.toThrow('in another fleet');
  expect(await unit.membership()).toEqual({ fleet: second, unit: id });
});

test('a copy of the data folder is another unit, a moved one is the same, and a twin can take a new id', async () => {
  const [unit, copy, moved] = [commandUnit(), commandUnit(), commandUnit()];
  await unit.join(await newFleet());
  const before = await unit.membership();
  cpSync(unit.root, copy.root, { recursive: true });
  expect((await copy.membership())?.unit).not.toBe(before?.unit);
  renameSync(unit.root, moved.root);
  expect(await moved.membership()).toEqual(before);
  await takeNewUnitId(new DataFolder(moved.root));
  expect(await moved.membership()).toEqual({
    fleet: before?.fleet,
    unit: expect.not.stringMatching(before!.unit),
  });
});

test("a unit that has lost every seal.json goes on with its fleet's key", async () => {
  const [unit, fleet] = [commandUnit(), await newFleet()];
  await unit.join(fleet);
  for (const name of ['seal.json', 'backups']) rmSync(join(unit.root, name), { recursive: true });
  await addLead(unit, ...unlocking(unit));

  expect(allTextIn(unit.root)).not.toContain('amira@');
  expect(JSON.parse(readFileSync(join(unit.root, 'seal.json'), 'utf8')).key).toEqual(fleet.key);
});

test('a unit whose key is left only in its second copy is asked to unlock before it joins', async () => {
  const [unit, own] = [commandUnit(), await sampleKey()];
  own.putIn(join(unit.root, 'backups'));
  await expect(unit.join(await newFleet())).rejects.toThrow('--unlock-file');
});

test('the key under an earlier passphrase stays nowhere on a unit, even after it joins again', async () => {
  const [unit, fleet] = [commandUnit(), await newFleet()];
  const earlier = JSON.stringify(fleet.key.lockedKey);
  await unit.join(fleet);
  const later = unit.onStick('later.txt', 'another sample phrase');
  await unit.run('seal', '--passphrase-file', later, ...unlocking(unit));
  expect(allTextIn(unit.root).includes(earlier)).toBe(false);

  await unit.join(fleet);
  expect(allTextIn(unit.root).includes(earlier)).toBe(false);
});

test('leaving forgets the login in a damaged file too', async () => {
  const [unit, fleet] = [commandUnit(), await newFleet()];
  await unit.join(fleet);
  const file = join(unit.root, 'fleet.json');
  writeFileSync(file, readFileSync(file).subarray(0, -30));
  await unit.run('sync', 'leave');
  expect(allTextIn(unit.root)).not.toContain(fleet.login.password);
});

test('any unit saves the fleet file again, and it is found on the stick among other files', async () => {
  const [unit, fleet] = [commandUnit(), await newFleet()];
  await unit.join(fleet);
  const again = join(unit.stick, 'Expo (1).JSON');
  await unit.run('sync', 'save', again);
  expect(await readFleetFile(again)).toEqual({ ok: true, value: fleet });
  unit.onStick('stand.json', '{"formatVersion":1,"fleet":"fleet.json"}');
  unit.onStick('._fleet.json', fleetFileBytes(fleet));
  expect(await findFleetFiles(unit.stick)).toEqual([again, join(unit.stick, 'fleet.json')]);
});

test('a provisioning file joins a fleet, twice over, and its check changes nothing', async () => {
  const [unit, fleet] = [commandUnit(), await newFleet()];
  const file = unit.onStick('stand.json', '{"formatVersion":1,"fleet":"show.json"}');
  await expect(unit.run('provision', file)).rejects.toThrow(/fleet: .*show\.json cannot be used/);
  unit.onStick('show.json', fleetFileBytes(fleet));
  expect(await unit.run('provision', file, '--check')).toContain('is in order');
  expect(existsSync(unit.root)).toBe(false);
  await unit.run('provision', file);
  const joined = await unit.membership();
  expect(joined?.fleet).toEqual(fleet);
  await unit.run('provision', file);
  expect(await unit.membership()).toEqual(joined);
});

test('an unsealed unit creates no fleet', async () => {
  const unit = commandUnit();
  await addLead(unit);
  const flags = [
    '--url',
    url,
    '--login-file',
    unit.onStick('admin.txt', 'admin:a'),
    '--out',
    join(unit.stick, 'f'),
  ];
  await expect(unit.run('sync', 'create', ...flags)).rejects.toThrow('Seal the leads first');
});

describe('the files', () => {
  test('a fleet file is read as Notepad saves it, and each fault is named', async () => {
    const fleet = await newFleet();
    const text = fleetFileBytes(fleet).toString();
    const faultOf = (changed: string) => parseFleetFile(Buffer.from(changed)).error;
    expect(parseFleetFile(Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`, 'utf16le')).value).toEqual(
      fleet,
    );
    expect(faultOf('{"formatVersion":1}')).toEqual({ code: 'not-a-fleet-file' });
    expect(faultOf(text.slice(0, 200))).toEqual({ code: 'fleet-file-damaged', part: '' });
    expect(faultOf(text.replace(fleet.secret, 'short'))).toEqual({
      code: 'fleet-file-damaged',
      part: 'secret',
    });
    expect(faultOf(text.replace('"formatVersion": 1', '"formatVersion": 2'))).toEqual({
      code: 'fleet-file-newer',
    });
    expect(faultOf(text.replace('127.0.0.1', '203.0.113.9'))).toEqual({ code: 'fleet-not-private' });
  });

  test('a login is one line, and its password may hold colons', () => {
    expect(parseLogin('\r\n admin : a:b é \r\n').value).toEqual({ name: 'admin', password: 'a:b é' });
    for (const text of ['', 'admin', 'admin:', ':a', 'admin\npassword', 'a:b\nc:d'])
      expect(parseLogin(text).error).toEqual({ code: 'fleet-login-file' });
  });

  test("an authority's file gives its certificates, and never a key that lies beside them", async () => {
    const [certificate, key] = ['authority', 'server-key'].map((name) =>
      readFileSync(`tests/fixtures/certificates/${name}.pem`, 'utf8'),
    );
    const { onStick } = commandUnit();
    const der = Buffer.from(certificate.replace(/-.*-/g, ''), 'base64');
    expect((await readAuthorityFile(onStick('both.pem', key + certificate))).value).toBe(certificate);
    expect((await readAuthorityFile(onStick('ca.cer', der))).value).toBe(certificate);
    expect((await readAuthorityFile(onStick('key.pem', key))).error).toEqual({
      code: 'fleet-authority-file',
    });
  });
});

test('a receipt says that a fleet has still to carry the erasure out, and says nothing of one elsewhere', async () => {
  const [alone, joined] = [commandUnit(), commandUnit()];
  const receiptOf = (unit: Unit) =>
    unit.run('erase', '--email', 'amira@sample.example', '--receipt', ...unlocking(unit));
  for (const unit of [alone, joined]) await addLead(unit);
  await joined.join(await newFleet());
  expect(await receiptOf(joined)).toMatch(/Erased 1 lead.*Fleet: .*does not confirm/s);
  expect(await receiptOf(alone)).not.toContain('Fleet');
});
