import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { storedIn } from '../../../support/desk';
import { temporaryFolder, watchedDisk } from '../../../support/folders';
import { passphrase, sampleKey } from '../../../support/sealed';
import { newRoot } from '../packs/kiosks';
import { fileOf, started, usedFolder, vitrine } from './used-folder';

const aKey = /^AGE-SECRET-KEY-1[0-9A-Z]{58}$/;
const seal = (typed: string, ...more: string[]) => [
  'seal',
  '--passphrase-file',
  fileOf(`${typed}\n`),
  ...more,
];
const sealFileOf = (root: string) => readFileSync(join(root, 'seal.json'), 'utf8');

describe('vitrine seal', () => {
  test('seals a used folder, names an earlier export, and its whole output unlocks the leads', async () => {
    const unit = await usedFolder();
    await vitrine(unit.root, ['config', 'set', 'backup.mirror', unit.mirror]);
    const { printed, warned, error } = await vitrine(unit.root, seal(passphrase));
    expect([printed.at(-1), error]).toEqual([expect.stringMatching(aKey), undefined]);
    expect(warned).toEqual([
      expect.stringContaining('saved earlier'),
      expect.stringContaining(`3 leads as CSV, ${unit.outside}`),
    ]);
    expect(unit.plainFiles()).toEqual([]);

    const unlocking = ['--unlock-file', fileOf(printed.join('\r\n'))];
    const out = join(unit.outside, 'leads.json');
    await vitrine(unit.root, ['export', '--format', 'json', '--out', out, ...unlocking]);
    expect(JSON.parse(readFileSync(out, 'utf8')).leads).toHaveLength(3);
  });

  test('starts a folder that does not exist, and prints the key before it writes anything', async () => {
    const [root, { disk, steps }, writtenBefore] = [newRoot(), watchedDisk(), []];
    const onPrint = (line: string) => line.includes('AGE-SECRET') && writtenBefore.push(steps.length);
    const { printed } = await vitrine(root, seal(passphrase), { disk, onPrint });
    expect(writtenBefore[0]).toBe(0);
    expect((await started(root, { secret: printed.at(-1) })).folder.codec.access).toBe('open');
  });

  test('refuses a short passphrase, and makes no folder', async () => {
    const root = newRoot();
    expect((await vitrine(root, seal('elevenchars'))).error).toContain('12 characters');
    expect(existsSync(root)).toBe(false);
  });

  test('does not count a BOM, or the space that `echo` leaves on Windows', async () => {
    const root = newRoot();
    await vitrine(root, seal(`${passphrase} \r`));
    expect((await started(root, { secret: `\ufeff${passphrase}` })).folder.codec.access).toBe('open');
  });

  test('takes a recovery key as it is read from paper, names a slip in it, and never makes it a passphrase', async () => {
    const [root, { putIn, recoveryKey }] = [temporaryFolder(), await sampleKey()];
    putIn(root);
    const errorOf = async (key: string) =>
      (await vitrine(root, ['sync', 'status', '--unlock-file', fileOf(key)])).error;
    const misread = recoveryKey.replace(/[018L]/g, (each) => ({ 0: 'O', 1: 'l', 8: 'B', L: '1' })[each]);
    expect(await errorOf(misread)).toBeUndefined();
    for (const last of ['', recoveryKey.endsWith('Q') ? 'P' : 'Q'])
      expect(await errorOf(recoveryKey.slice(0, -1) + last)).toContain('a character wrong or missing');
    expect((await vitrine(newRoot(), seal(recoveryKey))).error).toContain('That is a recovery key');
  });

  test('finishes a run that was cut short, and prints the same key', async () => {
    const [unit, { putIn, recoveryKey }] = [await usedFolder(), await sampleKey()];
    putIn(unit.root);
    const before = sealFileOf(unit.root);
    expect((await vitrine(unit.root, seal('not the passphrase'))).error).toContain('Nothing was changed');
    expect([sealFileOf(unit.root), (await storedIn(unit.root)).leads]).toEqual([before, unit.leads]);

    expect((await vitrine(unit.root, seal(passphrase))).printed.at(-1)).toBe(recoveryKey);
    expect(unit.plainFiles().filter((file) => file.startsWith(unit.root))).toEqual([]);
  });

  test('changes the passphrase without rewriting a lead, and é may be typed either way', async () => {
    const [unit, { putIn }] = [await usedFolder(), await sampleKey()];
    putIn(unit.root);
    await vitrine(unit.root, seal(passphrase.normalize('NFD')));
    const [before, next] = [readFileSync(unit.segment, 'utf8'), 'un été à Sousse'];
    expect(before).toContain('"sealed"');

    await vitrine(unit.root, seal(next.normalize('NFD'), '--unlock-file', fileOf(passphrase)));
    expect(readFileSync(unit.segment, 'utf8')).toBe(before);
    expect((await unit.read(next)).leads).toEqual(unit.leads);
    await expect(unit.read(passphrase)).rejects.toThrow('refused');
  });
});

describe('a provisioning file', () => {
  function provision(sealing: unknown, typed = passphrase) {
    const file = fileOf(JSON.stringify({ formatVersion: 1, pin: '4821', sealing }), 'unit.json');
    writeFileSync(join(dirname(file), 'passphrase.txt'), typed);
    return ['provision', file];
  }

  test('seals the unit once, after saving its recovery key', async () => {
    const [root, keys] = [newRoot(), temporaryFolder()];
    const args = provision({ passphraseFile: 'passphrase.txt', recoveryKeyFolder: keys });
    expect(await vitrine(root, args)).toMatchObject({ warned: [], error: undefined });
    const before = sealFileOf(root);
    expect(await vitrine(root, args)).toMatchObject({ warned: [], error: undefined });

    const saved = readdirSync(keys).map((name) => readFileSync(join(keys, name), 'utf8'));
    expect([saved.length, sealFileOf(root)]).toEqual([1, before]);
    expect((await started(root, { secret: saved[0] })).folder.codec.access).toBe('open');
  });

  test('names each fault, and changes nothing', async () => {
    const root = temporaryFolder();
    const { error } = await vitrine(
      root,
      provision({ passphraseFile: 'passphrase.txt', recoveryKeyFolder: root }, 'short'),
    );
    expect(error).toMatch(
      /recoveryKeyFolder: The recovery key must not be in the data folder[^]*12 characters/,
    );
    expect((await vitrine(root, provision({ passphrase }))).error).toContain(
      'sealing must be { "passphraseFile"',
    );
    expect(readdirSync(root)).toEqual([]);
  });
});
