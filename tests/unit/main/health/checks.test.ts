import { spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import { statfs } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { openClaims } from '@shared/claims/claims';
import { hiding } from '@shared/claims/answers';
import { outlineOf } from '@shared/content/outline';
import { samplesIn } from '@shared/brand/samples';
import { healthReport } from '@shared/health/report';
import { thisBuild } from '../../../../src/main/health/checks/build';
import { bundledTranslations } from '../../../../src/main/content/bundled-site';
import { SettingsStore } from '../../../../src/main/settings/settings-store';
import { DataFolder } from '../../../../src/main/storage/data-folder';
import { deskOn, servicesOn } from '../../../support/desk';
import { display, doctor, standWith } from '../../../support/health';
import { temporaryFolder } from '../../../support/folders';
import { sampleLead } from '../../../support/leads';

vi.mock('node:fs/promises', async (original) => {
  const real = await original();
  return { ...real, statfs: vi.fn(real.statfs) };
});

const hourMs = 3_600_000;
const leadAt = (time = Date.now()) => ({ ...sampleLead(), createdAt: new Date(time).toISOString() });
const firstIn = (place: string) => join(place, fs.readdirSync(place).sort()[0]);
const cut = (file: string) => fs.truncateSync(file, Math.floor(fs.statSync(file).size / 10));
const statuses = ({ checks }) => Object.fromEntries(checks.map(({ id, status }) => [id, status]));
const naming = (words: string) => [expect.stringContaining(words)];

function contentsOf(root: string) {
  const paths = fs.readdirSync(root, { recursive: true }).map((name) => join(root, name));
  return paths.sort().map((path) => [path, fs.statSync(path).isFile() && fs.readFileSync(path, 'hex')]);
}

test('a fresh folder with a PIN is ready, and all that is not ok says what to do', async () => {
  const { report } = await (await standWith()).check({ boot: { state: 'off', restarts: false } });
  expect(healthReport.parse(report)).toMatchObject({ formatVersion: 1, ok: true });
  expect(statuses(report)).toEqual({
    ...{ folder: 'ok', space: 'ok', store: 'ok', backups: 'ok', 'test-lead': 'ok', content: 'ok' },
    ...{ settings: 'ok', pin: 'ok', clock: 'ok', displays: 'skipped' },
    ...{ 'start-at-boot': 'warning', samples: 'warning', translations: 'ok', pack: 'ok', sealing: 'ok' },
  });
  for (const { status, fix } of report.checks) expect(Boolean(fix)).toBe(status !== 'ok');
});

describe('the data folder', () => {
  test.each([
    ['missing', 'does not exist', () => undefined],
    ['a file', 'not a folder', (root: string) => fs.writeFileSync(root, 'text')],
  ])('one that is %s fails, stays so, and hides no other check', async (_state, words, make) => {
    const parent = temporaryFolder();
    make(join(parent, 'data'));
    const before = contentsOf(parent);
    const { report, folder } = await doctor(new DataFolder(join(parent, 'data')));
    expect(folder).toMatchObject({ status: 'failure', summary: expect.stringContaining(words) });
    expect(report.ok).toBe(false);
    expect(statuses(report)).toMatchObject({ store: 'skipped', content: 'ok', clock: 'ok' });
    expect(contentsOf(parent)).toEqual(before);
  });

  test.each([
    ['makeFolder', 'EROFS', 'read-only'],
    ['writeAndFlush', 'ENOSPC', 'full'],
  ])('%s refused with %s fails it and the test lead, and leaves nothing', async (step, code, words) => {
    const stand = await standWith([leadAt()]);
    const before = contentsOf(stand.folder.root);
    stand.failAt(step, code);
    const failure = { status: 'failure', summary: expect.stringContaining(words) };
    expect(await stand.check()).toMatchObject({
      folder: failure,
      'test-lead': failure,
      store: { status: 'ok' },
    });
    expect(contentsOf(stand.folder.root)).toEqual(before);
  });

  test.each([
    [400, 'warning'],
    [20, 'failure'],
  ])('%i MB of free space is a %s', async (free, status) => {
    vi.mocked(statfs).mockResolvedValueOnce({ bavail: free, bsize: 1e6 });
    expect((await (await standWith()).check()).space).toMatchObject({
      status,
      summary: `Only ${free} MB is free.`,
    });
  });

  test('a check that throws fails alone, and quotes nothing', async () => {
    vi.mocked(statfs).mockRejectedValueOnce(new TypeError('about Amélie'));
    const { space, pin } = await (await standWith()).check();
    expect(space).toMatchObject({ status: 'failure', summary: 'The check itself broke off (TypeError).' });
    expect(pin.status).toBe('ok');
  });
});

describe('the test lead', () => {
  test('goes through the real store on the same disk, and changes no file', async () => {
    const stand = await standWith([leadAt()]);
    await stand.desk.backUp();
    const before = contentsOf(stand.folder.root);
    stand.steps.length = 0;
    expect(await stand.check()).toMatchObject({
      'test-lead': { status: 'ok' },
      store: { summary: '1 lead read, with no damage.' },
    });
    const written = stand.steps.filter(([step]) => step === 'rename').map(([, , file]) => file);
    expect(written.join()).toMatch(/leads.\S+\.json,.*export\.xlsx.*export\.json/);
    for (const file of written) expect(file).toContain(join(stand.folder.root, '.vitrine-scratch-'));
    expect(contentsOf(stand.folder.root)).toEqual(before);
  });

  test('fails on a disk that gives back other bytes', async () => {
    const stand = await standWith();
    stand.disk.read = async () => Buffer.from('other');
    expect((await stand.check())['test-lead']).toMatchObject({
      status: 'failure',
      summary: expect.stringContaining('differs from what was written'),
    });
  });

  test.each(['the next check', 'the next start'])(
    'one cut short by a kill is gone after %s',
    async (next) => {
      const { folder, check, stored } = await standWith();
      const { pid: dead } = spawnSync(process.execPath, ['--version']);
      const makers = [`${dead}-${Date.now()}`, `${process.pid}-1000`, `${process.pid}-${Date.now()}`];
      const left = makers.map((maker) => join(folder.root, `.vitrine-scratch-${maker}-0a`));
      for (const scratch of left) fs.cpSync('tests/fixtures/data-format-1', scratch, { recursive: true });
      expect(await stored()).toEqual([]);

      await (next === 'the next check' ? check() : folder.removeLeftovers());
      // The last belongs to a check that is still running.
      expect(left.map((scratch) => fs.existsSync(scratch))).toEqual([false, false, true]);
    },
  );
});

describe('the store', () => {
  test('damage fails and is left as it is; once mended, it is a warning', async () => {
    const { folder, desk, check } = await standWith([leadAt(), leadAt()]);
    await desk.backUp();
    const segment = firstIn(folder.path('leads'));
    cut(segment);
    const before = contentsOf(folder.root);
    expect(await check()).toMatchObject({
      report: { ok: false },
      store: { status: 'failure', details: [`${segment} is damaged`] },
    });
    expect(contentsOf(folder.root)).toEqual(before);

    await deskOn(folder).backUp();
    expect((await check()).store).toMatchObject({
      status: 'warning',
      summary: expect.stringMatching(/^2 leads/),
    });
  });

  test.each([
    ['leads/later.json', 'store'],
    ['journal/later.json', 'store'],
    ['settings.json', 'settings'],
    ['content.json', 'content'],
    ['tours.json', 'content'],
  ])('%s from a newer version fails', async (name, id) => {
    const { folder, check } = await standWith([leadAt()]);
    fs.mkdirSync(folder.path('journal'));
    fs.writeFileSync(join(folder.root, name), '{"formatVersion":99}');
    expect((await check())[id]).toMatchObject({
      status: 'failure',
      details: naming(basename(name)),
      fix: expect.stringContaining('newer version'),
    });
  });

  test('a lead that the running app could not save fails it', async () => {
    const { store } = await (await standWith()).check({ saveFailure: 'disk-full' });
    expect(store).toMatchObject({ status: 'failure', summary: expect.stringContaining('disk is full') });
  });
});

describe('backups', () => {
  test('a lead may wait for its backup, but not for long', async () => {
    const { folder, desk, check } = await standWith([leadAt()]);
    expect((await check()).backups.status).toBe('ok');
    const earlier = new Date(Date.now() - hourMs);
    fs.utimesSync(firstIn(folder.path('leads')), earlier, earlier);
    expect((await check()).backups).toMatchObject({ status: 'warning', section: 'Safekeeping' });
    await desk.backUp();
    expect((await check()).backups).toMatchObject({
      status: 'ok',
      summary: expect.stringMatching(/^1 backup/),
    });
  });

  test('leads that only a backup still has are named', async () => {
    const { folder, desk, check } = await standWith([leadAt()]);
    await desk.backUp();
    const segment = firstIn(folder.path('leads'));
    fs.rmSync(segment);
    expect((await check()).backups).toMatchObject({ status: 'warning', details: [segment] });
  });

  test('a spoilt one fails while it is the latest, and then warns', async () => {
    const { folder, desk, store, check } = await standWith([leadAt()]);
    await desk.backUp();
    const first = firstIn(folder.path('backups'));
    cut(first);
    expect((await check()).backups).toMatchObject({ status: 'failure', details: [first] });
    await store.add(leadAt());
    await desk.backUp();
    expect((await check()).backups).toMatchObject({ status: 'warning', details: [first] });
  });

  test('a mirror that is spoilt, behind or unplugged warns', async () => {
    const { folder, desk, check } = await standWith([leadAt()]);
    const stick = temporaryFolder();
    await desk.mirrorTo(stick);
    await (await SettingsStore.open(folder)).set('backup.mirror', stick);
    const summary = async () => (await check()).backups.summary;
    expect(await summary()).toContain('The mirror is there');

    const copy = firstIn(firstIn(stick));
    cut(copy);
    expect(await summary()).toContain('on the mirror is damaged');
    fs.rmSync(copy);
    vi.spyOn(Date, 'now').mockReturnValue(Date.now() + hourMs);
    expect(await summary()).toContain('lacks the latest');
    fs.rmSync(firstIn(stick), { recursive: true });
    expect((await check()).backups).toMatchObject({ status: 'warning', details: [stick] });
  });
});

describe('content', () => {
  test.each([
    ['content/pages/careers.json', fs.rmSync, 'careers.json is missing'],
    ['content/tours/telecom.json', cut, 'telecom.json is damaged'],
    ['content/navigation.json', (file: string) => fs.writeFileSync(file, '{}'), 'navigation.main'],
    ['content/translations/fr/home.json', cut, 'home.json is damaged'],
    [
      'content/translations/ar/home.json',
      (file: string) => fs.writeFileSync(file, '{"A":1}'),
      'files.home.A',
    ],
    ['uploads/soc-buyers-guide.pdf', fs.rmSync, 'soc-buyers-guide.pdf is missing'],
    ['uploads/soc-buyers-guide-ar.pdf', fs.rmSync, 'soc-buyers-guide-ar.pdf is missing'],
    ['uploads/zero-trust-roadmap.pdf', cut, 'zero-trust-roadmap.pdf is damaged'],
  ])('a spoilt %s is named', async (name, spoil, words) => {
    const resources = temporaryFolder();
    fs.cpSync(resolve('resources'), resources, { recursive: true });
    spoil(join(resources, name));
    const { content, pin } = await (await standWith()).check({ resources });
    expect(content).toMatchObject({ status: 'failure', details: expect.arrayContaining(naming(words)) });
    expect(pin.status).toBe('ok');
  });

  test('a picture with one wrong byte is named, with all that shows it', async () => {
    const folder = new DataFolder(temporaryFolder());
    fs.cpSync('tests/fixtures/data-format-1-full', folder.root, { recursive: true });
    const picture = firstIn(folder.path('uploads'));
    fs.writeFileSync(picture, fs.readFileSync(picture).fill(1, 60, 61));
    expect((await doctor(folder)).content).toMatchObject({
      status: 'failure',
      details: ['Sample Client', 'Sample Tour'].map((owner) => `${owner}: ${basename(picture)} is damaged`),
      section: 'Content',
    });
  });

  test('samples and claims are counted until the last is replaced or hidden', async () => {
    const { folder, check } = await standWith();
    expect((await check()).samples.summary).toMatch(/9 brand settings, \d+ clients.*5 case studies/);

    const { content, settings } = await servicesOn(folder.root);
    const samples = samplesIn(outlineOf(content.bundled, {}), settings.values);
    const ids = samples.filter(({ kind }) => kind !== 'brand').map(({ id }) => id);
    expect(await content.change({ type: 'hide', ids, isHidden: true })).toMatchObject({ ok: true });
    expect((await check()).samples).toMatchObject({
      summary: expect.stringMatching(/^Visitors see \d+ unconfirmed claims about your firm/),
      section: 'Content',
    });

    const shipped = ['fr', 'ar'].map(bundledTranslations('resources'));
    await content.change(hiding(openClaims(content.outline, ['en'], shipped), shipped));
    expect((await check()).samples).toMatchObject({ status: 'warning', section: 'Brand' });

    await settings.setAll({
      ...{ 'brand.name': 'Other', 'brand.logo': '/uploads/gone.png', 'brand.color': '#ff9440' },
      ...{ 'brand.phone': '1', 'brand.email': 'a@other.example', 'brand.address': 'A', 'brand.latitude': 1 },
    });
    expect(await check()).toMatchObject({
      samples: { status: 'ok' },
      content: { status: 'failure', details: ['Brand logo: gone.png is missing'], section: 'Brand' },
    });
  });
});

test('a wrong setting warns and names its key; a garbled file fails', async () => {
  const { folder, check } = await standWith();
  fs.writeFileSync(folder.path('settings'), '{"formatVersion":1,"values":{"kiosk.idleSeconds":"soon"}}');
  expect((await check()).settings).toMatchObject({
    status: 'warning',
    details: ['kiosk.idleSeconds must be a number from 5 to 3600, without quotes'],
    section: 'Settings',
  });
  cut(folder.path('settings'));
  expect((await check()).settings.status).toBe('failure');
});

test.each([
  ['overview', 'ok'],
  ['gone', 'warning'],
])('the attract tour "%s" is %s', async (id, status) => {
  const { folder, check } = await standWith();
  fs.writeFileSync(folder.path('settings'), `{"formatVersion":1,"values":{"kiosk.attractTour":"${id}"}}`);
  expect((await check()).settings.status).toBe(status);
});

test.each([
  ['missing', fs.rmSync],
  ['damaged', cut],
])('a PIN that is %s fails', async (_state, spoil) => {
  const { folder, check } = await standWith();
  spoil(folder.path('pin'));
  expect(await check()).toMatchObject({
    report: { ok: false },
    pin: { status: 'failure', fix: expect.stringContaining('set-pin') },
  });
});

test.each([
  ['before the build', 48, 0, 'failure', 'before this version was built'],
  ['years after it', -4 * 365 * 24, 0, 'warning', 'over three years'],
  ['before the newest lead', 0, 1, 'warning', 'before the newest stored record'],
  ['just after both', -1, -1, 'ok', new Intl.DateTimeFormat().resolvedOptions().timeZone],
])('a clock %s', async (_when, builtIn, leadIn, status, words) => {
  const { check } = await standWith([leadAt(Date.now() + leadIn * hourMs)]);
  const { clock } = await check({ build: { ...thisBuild(), time: Date.now() + builtIn * hourMs } });
  expect(clock).toMatchObject({ status, summary: expect.stringContaining(words) });
});

test('displays and start at boot follow what the system reports', async () => {
  const { folder, check } = await standWith();
  expect(await check({ displays: [display], boot: { state: 'on', restarts: true } })).toMatchObject({
    displays: { status: 'ok', summary: '1 display: 1920×1080.' },
    'start-at-boot': { status: 'ok' },
  });
  const boot = { state: 'elsewhere', restarts: true, command: '/old/vitrine --kiosk' };
  expect(await check({ displays: [{ ...display, height: 600 }], boot })).toMatchObject({
    displays: { status: 'warning' },
    'start-at-boot': { status: 'warning', details: [boot.command] },
  });
  await (await SettingsStore.open(folder)).set('kiosk.display', 2);
  expect((await check({ displays: [display] })).displays.summary).toContain('set to display 2');
});
