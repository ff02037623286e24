import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ignoreProgress } from '@shared/wording/message';
import { LeadStore } from '../../../../src/main/leads/lead-store';
import { sealTo } from '../../../../src/main/sealing/seal-to';
import { passphrase, sampleKey } from '../../../support/sealed';
import { fileOf, leadOf, usedFolder, vitrine } from './used-folder';

async function sealedUnit() {
  const [unit, sample] = [await usedFolder(), await sampleKey()];
  await sealTo((await unit.start()).repository, sample.key, ignoreProgress);
  const files = [join(unit.root, 'seal.json'), join(unit.root, 'backups', 'seal.json')];

  /** At a new start, before any backup round. */
  async function capture() {
    expect(await new LeadStore((await unit.start()).folder).add(leadOf('Samplelater'))).toMatchObject({
      ok: true,
    });
  }
  async function round(options = {}) {
    const desk = await unit.start(options);
    await desk.safekeeping.backUp();
    return desk;
  }
  const dropBackups = () =>
    [join(unit.root, 'backups'), unit.mirror].forEach((path) => rmSync(path, { recursive: true }));
  const isLaterLeadPlain = () => unit.plainFiles(['Samplelater']).length > 0;
  return { ...unit, ...sample, files, capture, round, dropBackups, isLaterLeadPlain };
}

const change = (file: string, edit: (text: string) => string) =>
  writeFileSync(file, edit(readFileSync(file, 'utf8')));
const flipAfter = (start: string) => (text: string) =>
  text.replace(new RegExp(`(?<=${start}.{20}).`), (letter) => (letter === 'q' ? 'p' : 'q'));

test.each([
  ['missing', (file) => rmSync(file)],
  ['zeroed', (file) => writeFileSync(file, Buffer.alloc(700))],
  ['cut off', (file) => change(file, (text) => text.slice(0, 300))],
  ['wrong in one letter of its public key', (file) => change(file, flipAfter('age1'))],
])('a seal.json that is %s is stood in for by its copy, and put back', async (_what, spoil) => {
  const unit = await sealedUnit();
  const whole = readFileSync(unit.files[0], 'utf8');
  spoil(unit.files[0]);
  await unit.capture();
  expect(unit.isLaterLeadPlain()).toBe(false);
  expect((await unit.read(passphrase)).leads).toHaveLength(4);
  await unit.round();
  expect(readFileSync(unit.files[0], 'utf8')).toBe(whole);
});

test('the passphrase still works when one letter of the locked key is wrong', async () => {
  const unit = await sealedUnit();
  change(unit.files[0], flipAfter('BEGIN AGE ENCRYPTED FILE'));
  await unit.round();
  expect((await unit.read(passphrase)).leads).toEqual(unit.leads);
});

test('with both copies gone, the next round takes it from a backup, and seals what came meanwhile', async () => {
  const unit = await sealedUnit();
  unit.files.forEach((file) => rmSync(file));
  await unit.capture();
  expect(await (await unit.round()).sealing.status()).toMatchObject({ isFinished: true, problem: undefined });
  expect(unit.isLaterLeadPlain()).toBe(false);
  expect((await unit.read(passphrase)).leads).toHaveLength(4);
});

test('with no copy anywhere, capture goes on, everyone is told, and the recovery key puts it right', async () => {
  const unit = await sealedUnit();
  rmSync(unit.files[0]);
  unit.dropBackups();
  await unit.capture();
  const { sealing, safekeeping, repository } = await unit.round();
  const lost = { code: 'seal-key-lost', file: unit.files[0] };
  expect((await safekeeping.status()).warnings).toContainEqual({ kind: 'sealing', text: lost });
  expect((await sealing.prepare(passphrase)).error).toEqual(lost);
  expect((await sealTo(repository, (await sampleKey()).key, ignoreProgress)).error).toEqual(lost);
  const exporting = ['export', '--format', 'csv', '--out', join(unit.outside, 'leads.csv')];
  expect(JSON.stringify(await vitrine(unit.root, exporting))).toContain(
    'new leads are being stored unsealed',
  );
  const opened = await vitrine(unit.root, [...exporting, '--unlock-file', fileOf(unit.recoveryKey)]);
  expect(opened.printed.join()).toContain('4 leads');

  expect((await sealing.unlock((await sampleKey()).recoveryKey)).error.code).toBe('wrong-key');
  expect(await sealing.unlock(unit.recoveryKey)).toMatchObject({ ok: true });
  await safekeeping.backUp();
  expect(unit.isLaterLeadPlain()).toBe(false);
  const restarted = await unit.start();
  expect(await restarted.sealing.status()).toMatchObject({
    access: 'locked',
    problem: { code: 'seal-passphrase-lost' },
  });

  await restarted.sealing.changePassphrase(unit.recoveryKey, 'another sample passphrase');
  expect(await restarted.sealing.status()).toMatchObject({ access: 'open', problem: undefined });
});

test('a newer one is never written to, and new leads are sealed all the same', async () => {
  const unit = await sealedUnit();
  const newer = JSON.stringify({ formatVersion: 2, keys: [unit.key.recipient] });
  unit.files.forEach((file) => writeFileSync(file, newer));
  await unit.capture();
  const { sealing } = await unit.round();

  expect((await sealing.status()).problem.code).toBe('seal-newer');
  expect(unit.files.map((file) => readFileSync(file, 'utf8'))).toEqual([newer, newer]);
  expect(unit.isLaterLeadPlain()).toBe(false);
  expect((await unit.read(unit.recoveryKey)).leads).toHaveLength(4);
});
