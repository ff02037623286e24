import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { readFleetFile } from '../../src/main/fleet/fleet-file';
import { dataProblems } from '../../src/main/ipc/services';
import { packInPlace } from '../../src/main/packs/pack-in-place';
import { openStandFile } from '../../src/main/stand/stand-file';
import { filesHolding, kioskWith, servicesOn, storedIn } from '../support/desk';
import { commandUnit } from '../support/fleet-unit';
import { temporaryFolder } from '../support/folders';
import { content as contentCommand } from '../unit/main/packs/kiosks';

// A fixture is a sample data folder as a release wrote it. Never edit one: add the next beside it.
test('a data folder of format 1 opens whole', async () => {
  const fixture = resolve('tests/fixtures/data-format-1');
  const root = temporaryFolder();
  cpSync(fixture, root, { recursive: true });
  const { settings, pin, content, uploads, visits } = await servicesOn(root);

  const [segment] = readdirSync(join(fixture, 'leads'));
  const stored = JSON.parse(readFileSync(join(fixture, 'leads', segment), 'utf8')).leads;
  expect(stored).toMatchObject([{ firstName: 'Amélie' }, { source: 'chat', urgent: true }]);
  expect(await storedIn(root)).toEqual({ leads: stored, problems: [] });

  expect(settings.values).toMatchObject({ 'event.name': 'Sample Expo', 'kiosk.idleSeconds': 90 });
  expect(await pin.verify('482913')).toMatchObject({ ok: true });
  expect(visits.hours).toMatchObject([{ hour: '2026-12-01T10:00+01:00', visits: 1, pages: { home: 1 } }]);

  const story = content.site.collections.stories.find(({ name }) => name === 'Sample Rename');
  expect(await uploads.read(basename(story.logo))).toEqual(readFileSync(join(fixture, story.logo)));
  expect([...settings.problems, ...content.problems, ...visits.problems]).toEqual([]);
});

test('so does one with every kind of record: edits, an erasure, tours, a pack and backups', async () => {
  const fixture = resolve('tests/fixtures/data-format-1-full');
  const root = temporaryFolder();
  cpSync(fixture, root, { recursive: true });
  const services = await servicesOn(root);
  const { worker, pin, tours, content, settings, packs } = services;

  const stored = await storedIn(root);
  expect(stored).toMatchObject({
    problems: [],
    leads: [
      { source: 'import', lastName: 'Zoé Sample', extra: [{ label: 'Hall', value: 'B' }] },
      { source: 'contact', rating: 'hot', notes: 'Call on Monday' },
      { source: 'chat' },
      { source: 'staff', badgeId: 'EXPO-42917', nextStep: 'Call back' },
    ],
  });
  expect(await worker.call.leads.overview()).toMatchObject({ notExported: 1 });
  expect((await worker.call.safekeeping.status()).backups).toMatchObject({ count: 2 });
  expect((await worker.call.leads.audit()).map(({ action }) => action)).toEqual([
    'export',
    'erasure',
    'import',
  ]);

  expect(await pin.verify('7777', { orPresenter: true })).toEqual({ ok: true, value: 'presenter' });
  expect(tours.get('own').stops[0].notes).toBe('Say hello');
  expect(tours.get('telecom')).toBeUndefined();
  expect(content.site.collections.clients[0]).toMatchObject({ name: 'Sample Client', sample: false });
  expect(content.site.pages.map(({ path }) => path)).not.toContain('/careers');
  expect(await dataProblems(services)).toEqual([]);
  expect(await packs.undo()).toMatchObject({ ok: true });
  expect(settings.values['brand.color']).toBe('#5fe0a0');

  const fresh = await kioskWith();
  await fresh.desk.restore(join(fixture, 'backups/20261225T130700978Z-bc2de709.zip'));
  expect(await fresh.stored()).toEqual(stored.leads);
  expect((await fresh.exported()).erased).toHaveLength(1);
});

test('a data folder of format 2 opens whole: a quick lead with answers, half a chat, and a question', async () => {
  const root = temporaryFolder();
  cpSync(resolve('tests/fixtures/data-format-2'), root, { recursive: true });
  const services = await servicesOn(root);

  expect(await storedIn(root)).toMatchObject({
    problems: [],
    leads: [
      {
        source: 'quick',
        email: 'corrected@client.example',
        answers: [{ answer: 'Within three months' }, { answer: 'Two' }],
      },
      { source: 'chat', chat: { category: '' }, unanswered: ['Do you sell drones?'] },
    ],
  });
  expect(services.content.site.leadForm.questions.at(-1)).toMatchObject({ id: 'own-question', type: 'text' });
  expect(services.visits.hours).toMatchObject([{ visits: 1, forms: 1 }]);
  expect(await dataProblems(services)).toEqual([]);
});

test('so does one whose tours are of format 2: a deck, and a text slide with a translation', async () => {
  const root = temporaryFolder();
  cpSync(resolve('tests/fixtures/data-format-2-decks'), root, { recursive: true });
  const services = await servicesOn(root);
  const { tours, uploads } = services;

  expect(tours.decks).toMatchObject([{ title: 'Sample Offer' }]);
  expect((await uploads.readPdf(tours.decks[0].fileName)).ok).toBe(true);
  expect(tours.find('Sample Offer').stops).toMatchObject([
    { source: { kind: 'deck', page: 1, ...tours.decks[0] } },
    { source: { kind: 'text', title: 'What we heard' }, titleIn: { ar: { was: 'What we heard' } } },
    { source: { kind: 'deck', page: 2 } },
  ]);
  expect(await dataProblems(services)).toEqual([]);
});

test('and one with a video on a page, in the attract loop and in tours of format 3', async () => {
  const root = temporaryFolder();
  cpSync(resolve('tests/fixtures/data-format-3-videos'), root, { recursive: true });
  const services = await servicesOn(root);
  const { pages, navigation } = services.content.site;
  const { video, poster, captionsFr } = services.tours.find('Sample Film').stops[0].source;

  expect(readdirSync(join(root, 'uploads')).sort()).toEqual(
    [video, poster, captionsFr].map((url) => basename(url)).sort(),
  );
  expect(pages.find(({ id }) => id === 'careers').blocks.at(-1)).toMatchObject({ video, poster, captionsFr });
  expect(navigation.attract.at(-1)).toMatchObject({ video, poster, captionsFr });
  expect(await dataProblems(services)).toEqual([]);
});

test('and one with a named pack in place, a confirmed claim, staff notes and a lead of format 3', async () => {
  const root = temporaryFolder();
  cpSync(resolve('tests/fixtures/data-format-3-pack-in-place'), root, { recursive: true });
  const services = await servicesOn(root);
  const { packs, notes, tours, content } = services;

  const { leads, problems } = await storedIn(root);
  expect([leads[0].consent.notice.length, problems]).toEqual([2249, []]);
  expect(packInPlace(packs)).toMatchObject({ name: 'Sample Expo pack', edited: [] });
  expect(content.outline.conflicts).toEqual([]);
  expect(tours.get('overview').name).toBe('Security that never clocks off');
  expect(await notes.read()).toMatchObject({ drafts: [{ text: 'hello@' }], firstSteps: 'over' });
  expect(await packs.undo()).toMatchObject({ ok: true });
  expect(await dataProblems(services)).toEqual([]);
});

test.each(['passphrase.txt', 'recovery-key.txt'])(
  'a sealed one of format 4 opens with its %s',
  async (name) => {
    const root = temporaryFolder();
    cpSync(resolve('tests/fixtures/data-format-4-sealed'), root, { recursive: true });
    const services = await servicesOn(root);
    const { worker, folder, tours } = services;
    expect(filesHolding(root, ['Samplefirst', 'Samplesecond', 'client.example'])).toEqual([]);
    expect([folder.codec.access, tours.unopened]).toEqual(['locked', 1]);

    await worker.call.sealing.unlock(readFileSync(join('tests/fixtures/sealed-keys', name), 'utf8').trim());
    const { leads } = await storedIn(root, folder.codec);
    expect(leads).toMatchObject([
      { lastName: 'Samplefirst', rating: 'hot', notes: 'Call on Monday' },
      { source: 'chat', email: 'visitor@client.example' },
      { lastName: 'Samplesecond' },
    ]);
    expect(tours.all.filter(({ leadId }) => leadId === leads[0].id)).toHaveLength(1);
    expect((await worker.call.leads.audit()).map(({ label, action }) => label ?? action)).toEqual([
      'erasure',
      'Sealing',
    ]);
    expect((await worker.call.safekeeping.status()).backups).toMatchObject({ count: 2 });
    expect(await worker.call.sealing.status()).toMatchObject({ isFinished: true });
    expect(await dataProblems(services)).toEqual([]);
  },
);

// Its server does not exist, so nothing here may start sync. `sync status` and `sync join` make no request.
test('that of a unit in a fleet opens whole, and its fleet file still joins another', async () => {
  const [unit, other, file] = [commandUnit(), commandUnit(), 'tests/fixtures/fleet-format-1.json'];
  cpSync(resolve('tests/fixtures/data-format-4-in-a-fleet'), unit.root, { recursive: true });
  expect(JSON.parse(await unit.run('sync', 'status', '--json'))).toMatchObject({
    address: 'https://couch.example:6984/show',
    waiting: 1,
  });

  const services = await servicesOn(unit.root);
  const { worker, folder } = services;
  await worker.call.sealing.unlock(readFileSync('tests/fixtures/sealed-keys/recovery-key.txt', 'utf8'));
  const { leads } = await storedIn(unit.root, folder.codec);
  expect(leads.toSorted((a, b) => a.email.localeCompare(b.email))).toMatchObject([
    { firstName: 'Amira' },
    { firstName: 'Karim', notes: 'Came with [erased]' },
    { firstName: 'Nour', rating: 'hot' },
  ]);
  expect((await openStandFile(folder)).data.memory.others).toMatchObject([{ status: { device: 'Counter' } }]);
  expect(await dataProblems(services)).toEqual([]);

  await other.run('sync', 'join', file);
  const { value: fleet } = await readFleetFile(file);
  for (const each of [unit, other]) expect((await each.membership()).fleet).toEqual(fleet);
});

test('a pack of format 3 applies whole', async () => {
  const [root, fixture] = [temporaryFolder(), 'tests/fixtures/data-format-3-pack-in-place'];
  await contentCommand(root, ['import', 'tests/fixtures/pack-format-3.zip']);
  const { edits } = JSON.parse(readFileSync(join(fixture, 'content.json'), 'utf8'));

  expect((await servicesOn(root)).content.edits).toEqual(edits);
  expect(readdirSync(join(root, 'uploads'))).toEqual(readdirSync(join(fixture, 'uploads')));
});
