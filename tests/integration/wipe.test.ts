import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { startAtBoot } from '../../src/main/autostart/start-at-boot';
import { parseCommandLine } from '../../src/main/cli/command-line';
import { SettingsStore } from '../../src/main/settings/settings-store';
import { DataFolder, storedNames } from '../../src/main/storage/data-folder';
import { deskOn, kioskWith, storedIn } from '../support/desk';
import { temporaryFolder } from '../support/folders';
import { contactDraft, sampleLead } from '../support/leads';
import { mainProcess } from '../support/main-process';
import { hasOtherDrive, otherDrive } from '../support/other-drive';

const leads = ['amel', 'bilel', 'cyrine'].map((name, n) =>
  sampleLead({ firstName: name, email: `${name}@client.example`, phoneNumber: `+216 20 000 10${n}` }),
);

function stick() {
  const { path, remove } = otherDrive();
  onTestFinished(remove);
  return path;
}

function bootFor(dataFolder: string, home = temporaryFolder(), program = '/opt/vitrine') {
  const account = { platform: 'linux', home, env: {}, run: async () => '' };
  return startAtBoot({ program: [program], dataFolder, isSandboxed: true }, account);
}

/** Resolves to all that it said, with whether it failed. */
async function wipe(folder: DataFolder, flags = [], boot = bootFor(folder.root)) {
  const lines = [];
  const terminal = { print: (line) => lines.push(line), warn: (line) => lines.push(line) };
  const { job } = parseCommandLine(['wipe', ...flags], '1.0.0');
  const error = await job({ folder, terminal, startAtBoot: boot, claimFolder: async () => undefined }).catch(
    (thrown) => thrown,
  );
  return { hasFailed: error !== undefined, said: [...lines, error?.message].join('\n') };
}

function put(file: string, text = 'mine') {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, text);
  return file;
}

const filesIn = (root: string) =>
  Object.fromEntries(
    readdirSync(root, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map(({ parentPath, name }) => [
        join(parentPath, name),
        readFileSync(join(parentPath, name), 'base64'),
      ]),
  );

describe.runIf(hasOtherDrive)('the check', () => {
  test('passes for a backup on another drive, which then restores whole', async () => {
    const [{ folder, desk, stored }, backup] = [await kioskWith(leads), join(stick(), 'all.zip')];
    await desk.edit(leads[0].id, { rating: 'hot' });
    await desk.backUp();
    const before = await stored();
    await desk.backUpTo(backup);
    const boot = bootFor(folder.root);
    await boot.set(true);

    expect(await wipe(folder, [], boot)).toEqual({
      hasFailed: false,
      said: expect.stringContaining(`Read 3 leads back from ${backup}`),
    });
    expect(readdirSync(folder.root)).toEqual([]);
    expect((await boot.status()).state).toBe('off');
    expect((await wipe(folder)).hasFailed).toBe(false);

    const fresh = await kioskWith();
    await fresh.desk.restore(backup);
    expect(await fresh.stored()).toEqual(before);
    expect((await fresh.exported()).erased).toEqual([]);
  });

  test.each([
    ['a CSV', { format: 'csv' }, undefined, 'is not a whole copy'],
    [
      'a locked bundle',
      { format: 'bundle', passphrase: 'sample words' },
      undefined,
      'without its passphrase',
    ],
    ['a bundle that has gone', { format: 'bundle' }, (file) => rmSync(file), 'is not there'],
    ['a bundle that is cut off', { format: 'bundle' }, (file) => truncateSync(file, 900), 'is damaged'],
  ])('does not count %s', async (_name, options, spoil, reason) => {
    const [{ folder, desk }, file] = [await kioskWith(leads), join(stick(), 'copy')];
    await desk.export(options, file);
    spoil?.(file);
    const before = filesIn(folder.root);
    expect(await wipe(folder)).toEqual({
      hasFailed: true,
      said: expect.stringMatching(`(?<=3 leads are in no copy.*\\n.*)${reason}`),
    });
    expect(filesIn(folder.root)).toEqual(before);
  });

  test('does not count a copy on this drive, even through a link on another', async () => {
    const [{ folder, desk, scratch }, file] = [await kioskWith(leads), join(stick(), 'copy.json')];
    await desk.export({ format: 'json' }, file);
    cpSync(file, join(scratch, 'copy.json'));
    rmSync(file);
    symlinkSync(join(scratch, 'copy.json'), file);
    expect(await wipe(folder)).toEqual({
      hasFailed: true,
      said: expect.stringContaining('on the same drive'),
    });
  });

  test('wants the latest version of each lead but tests, from as many files as it takes', async () => {
    const [{ folder, desk }, drive] = [
      await kioskWith([...leads, { ...sampleLead(), isTest: true }]),
      stick(),
    ];
    await desk.export({ format: 'bundle' }, join(drive, 'monday.json'));
    await desk.edit(leads[1].id, { notes: 'Call on Friday' });
    expect((await wipe(folder)).said).toContain('1 lead is in no copy');
    await desk.export({ format: 'bundle', search: 'friday' }, join(drive, 'tuesday.json'));
    await desk.erasePerson({ id: leads[2].id });
    expect(await wipe(folder)).toEqual({
      hasFailed: false,
      said: expect.stringContaining('monday.json still holds someone'),
    });
  });

  test('is stopped by a file that was set aside, and by leads that have gone missing', async () => {
    const { folder, desk } = await kioskWith(leads);
    await desk.backUp();
    rmSync(folder.path('leads'), { recursive: true });
    put(folder.path('setAside', 'a.json.0.damaged'));
    expect(await wipe(folder)).toEqual({
      hasFailed: true,
      said: expect.stringMatching(/3 leads have gone missing.*\n.*0\.damaged is damaged/),
    });
    expect((await wipe(folder, ['--force'])).hasFailed).toBe(false);
    expect(readdirSync(folder.root)).toEqual([]);
  });

  test('passes for the mirror, which neither the wipe nor a later use of the PC harms', async () => {
    const settings = { 'backup.mirror': stick() };
    const { folder, desk, store } = await kioskWith(leads, settings);
    await (await SettingsStore.open(folder)).set('backup.mirror', settings['backup.mirror']);
    await desk.backUp();
    const before = filesIn(settings['backup.mirror']);
    expect((await wipe(folder)).hasFailed).toBe(false);
    expect(filesIn(settings['backup.mirror'])).toEqual(before);

    await store.startNewSegment();
    const later = deskOn(folder, { settings });
    for (let round = 0; round < 7; round++) {
      await store.add(sampleLead());
      await later.backUp();
    }
    expect(filesIn(settings['backup.mirror'])).toMatchObject(before);
  });
});

describe('the removal', () => {
  test.each([
    'data-format-1',
    'data-format-1-full',
    'data-format-1-every-record',
    'data-format-2-decks',
    'data-format-3-videos',
    'data-format-3-pack-in-place',
  ])('leaves nothing of %s', async (fixture) => {
    const folder = new DataFolder(temporaryFolder());
    cpSync(join('tests/fixtures', fixture), folder.root, { recursive: true });
    put(folder.path('profile', 'Cache', 'data_0'));
    put(join(folder.root, '.vitrine-0a.tmp'));
    for (const name of Object.values(storedNames).filter((each) => each.endsWith('.json')))
      if (!existsSync(join(folder.root, name))) put(join(folder.root, name), '{');
    expect((await wipe(folder, ['--force'])).hasFailed).toBe(false);
    expect(readdirSync(folder.root, { recursive: true })).toEqual([]);
  });

  test('keeps and names a user’s files, exports on this drive and whatever a link leads to', async () => {
    const { folder, scratch, exported } = await kioskWith(leads);
    const { file: exportHere } = await exported();
    const own = [put(join(folder.root, 'notes.txt')), put(folder.path('backups', 'holiday.zip'))];
    const linked = put(join(scratch, 'elsewhere', 'vitrine.log'));
    symlinkSync(dirname(linked), folder.path('logs'));

    const { hasFailed, said } = await wipe(folder, ['--force']);
    expect(hasFailed).toBe(false);
    expect(Object.keys(filesIn(scratch)).sort()).toEqual([...own, linked, exportHere].sort());
    for (const named of [...own, exportHere, `${folder.path('logs')} links to`, 'not overwritten'])
      expect(said).toContain(named);
  });

  test('refuses a folder that is not Vitrine’s, and a home folder even if Vitrine has run on it', async () => {
    const foreign = new DataFolder(temporaryFolder());
    for (const name of ['settings.json', 'leads/mine.json', 'profile/photo.png'])
      put(join(foreign.root, name), '{}');
    const { folder: home } = await kioskWith(leads);
    vi.stubEnv(process.platform === 'win32' ? 'USERPROFILE' : 'HOME', home.root);
    onTestFinished(() => void vi.unstubAllEnvs());

    for (const [folder, reason] of [
      [foreign, 'not a Vitrine data folder'],
      [home, 'your home folder'],
    ]) {
      const before = filesIn(folder.root);
      expect(await wipe(folder, ['--force'])).toEqual({
        hasFailed: true,
        said: expect.stringContaining(reason),
      });
      expect(filesIn(folder.root)).toEqual(before);
    }
  });

  test('ends start at boot for this folder, whichever program it starts, and for no other', async () => {
    const [{ folder }, home] = [await kioskWith(leads), temporaryFolder()];
    const boot = bootFor(folder.root, home);
    await bootFor(`${folder.root}-2`, home).set(true);
    expect((await wipe(folder, ['--force'], boot)).said).toContain('Start at boot stays');
    expect((await boot.status()).state).toBe('elsewhere');
    await bootFor(folder.root, home, '/opt/older/vitrine').set(true);
    await wipe(folder, ['--force'], boot);
    expect((await boot.status()).state).toBe('off');
  });

  test('fails and names what the disk would not let go, and a second one finishes', async () => {
    const { folder, failAt } = await kioskWith(leads);
    failAt('remove', 'EACCES', 1);
    expect(await wipe(folder, ['--force'])).toEqual({
      hasFailed: true,
      said: expect.stringMatching(/incomplete\.\n.*json could not be removed/),
    });
    expect((await wipe(folder, ['--force'])).hasFailed).toBe(false);
    expect(readdirSync(folder.root)).toEqual([]);
  });
});

describe.runIf(hasOtherDrive)('in the running app', () => {
  async function copiedStand() {
    const main = await mainProcess({ isKiosk: true });
    const { root } = main.services.folder;
    Object.assign(main.desktop, { startAtBoot: bootFor(root), quitAfterWipe: vi.fn() });
    await main.visitor('leads.submit', contactDraft());
    main.desktop.askWhereToSave.mockResolvedValueOnce(join(stick(), 'all.zip'));
    await main.staff('desk.backUp', {});
    expect((await main.staff('handBack.check')).value).toMatchObject({ leads: 1, missing: 0, obstacles: [] });
    return { ...main, root };
  }

  test('a lead that came after the check stops the wipe, and the stand goes on', async () => {
    const { staff, visitor, root } = await copiedStand();
    await visitor('leads.submit', contactDraft());
    expect(await staff('handBack.wipe')).toEqual({
      ok: false,
      error: { code: 'leads-not-copied', count: 1 },
    });
    expect((await visitor('leads.submit', contactDraft())).ok).toBe(true);
    expect((await storedIn(root)).leads).toHaveLength(3);
    expect((await staff('handBack.check')).value.missing).toBe(2);
  });

  test('so does a capture form that is not saved', async () => {
    const { staff } = await copiedStand();
    await staff('capture.edit', {
      id: (await staff('capture.view')).value.id,
      changes: { lastName: 'Sample' },
    });
    expect((await staff('handBack.wipe')).error).toEqual({ code: 'wipe-forms-unsaved', count: 1 });
  });

  test('nobody is thanked once it has begun, and nothing is written back', async () => {
    const { staff, visitor, services, desktop, root } = await copiedStand();
    await visitor('visits.count', { kind: 'visit' });
    const [wiped, during] = await Promise.all([
      staff('handBack.wipe'),
      visitor('leads.submit', contactDraft()),
    ]);
    expect([wiped.ok, during.ok]).toEqual([true, false]);
    expect(desktop.quitAfterWipe).toHaveBeenCalledOnce();

    expect((await visitor('leads.submit', contactDraft())).ok).toBe(false);
    await services.visits.save();
    await services.backupSchedule.finish();
    expect(readdirSync(root)).toEqual([]);
  });
});
