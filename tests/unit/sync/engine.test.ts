import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { describe as wordsFor } from '@shared/wording/describe';
import { issueFleet } from '../../../src/main/fleet/fleet-file';
import { storeMembership } from '../../../src/main/fleet/membership';
import { LeadStore } from '../../../src/main/leads/lead-store';
import { labelOf } from '../../../src/main/leads/version';
import { DataFolder } from '../../../src/main/storage/data-folder';
import { Documents, keyOfIv } from '../../../src/main/sync/documents';
import { hoursOfAllUnits } from '../../../src/main/visits/merged-visits';
import { badDocuments } from '../../support/bad-documents';
import { deskOn } from '../../support/desk';
import { watchedDisk } from '../../support/folders';
import { sampleLead } from '../../support/leads';
import { cutOff, fleetInMemory } from '../../support/memory-database';
import { sampleKey } from '../../support/sealed';
import { settle } from '../../support/sync-unit';

const facts = { device: 'Entrance', event: 'Sample Expo', version: '1.0.0', presence: 'running' } as const;
const hour = {
  id: 'h1',
  device: 'a',
  hour: '2027-03-01T09:00+01:00',
  event: '',
  visits: 1,
  pages: {},
  pdfs: {},
};

/** Two units that share one lead. */
async function pair() {
  const fleet = await fleetInMemory();
  const [a, b, lead] = [await fleet.unit('a'), await fleet.unit('b'), sampleLead()];
  await a.store.add(lead);
  await settle([a, b]);
  return { ...fleet, a, b, lead };
}

describe('sending and receiving', () => {
  test('a version is sent once, and nothing that was received is sent back, even after a restart', async () => {
    const { server, a, b, lead } = await pair();
    await Promise.all([a.restart(), b.restart()]);
    await settle([a, b]);

    expect(await b.leads()).toEqual({ [lead.id]: lead });
    expect(server.sent).toHaveLength(1);
    expect(server.data.stamps.size).toBe(2);
  });

  test('a locked unit passes leads on, and hears their labels', async () => {
    const { server, keys, unit, a, lead } = await pair();
    const locked = await unit('locked', { codec: await keys.locked() });
    await locked.sync();
    await a.repository.edit(lead.id, { rating: 'hot' });
    const own = sampleLead();
    await settle([a, locked]);
    await locked.store.add(own);
    server.recreate();
    const late = await unit('late');
    await settle([locked, late]);

    expect(await late.leads()).toEqual({ ...(await a.leads()), [own.id]: own });
    expect(locked.heard.labels).toMatchObject([
      { label: { id: lead.id }, origin: 'fleet', isNew: true },
      { label: { id: lead.id, alert: 'hot' }, origin: 'fleet', isNew: false },
      { label: { id: own.id }, origin: 'this-unit', isNew: true },
    ]);
  });

  test('a plain record is never sent, and one under another key is reported', async () => {
    const { server, unit } = await fleetInMemory();
    const a = await unit('a');
    await new LeadStore(new DataFolder(a.folder.root)).add(sampleLead());
    await new LeadStore(new DataFolder(a.folder.root, undefined, await (await sampleKey()).open())).add(
      sampleLead(),
    );
    await a.sync();

    expect(server.sent).toEqual([]);
    expect(a.engine.state).toMatchObject({ waiting: 1, skipped: [{ reason: 'other-key', count: 1 }] });
  });

  test('what is waiting is counted with the server away, across a restart', async () => {
    const { server, a } = await pair();
    server.meanwhile = cutOff;
    await a.store.add(sampleLead());
    await a.restart();

    expect(await a.engine.runOnce()).toEqual({ ok: false, error: { code: 'fleet-no-answer' } });
    expect(a.engine.state).toMatchObject({ waiting: 1, isLive: false, syncedAt: expect.any(String) });
  });

  test('a version that the server refuses holds up no other, and goes at the next start', async () => {
    const { server, a, b } = await pair();
    let refusals = 1;
    server.refuses = () => refusals-- > 0;
    await a.store.put([sampleLead(), sampleLead()]);
    await settle([a, b]);
    expect(await b.versions()).toHaveLength(2);
    expect(a.engine.state).toMatchObject({ waiting: 1, skipped: [{ reason: 'refused', count: 1 }] });

    await a.restart();
    await settle([a, b]);
    expect(await b.versions()).toHaveLength(3);
    expect(a.engine.state).toMatchObject({ waiting: 0, skipped: [] });
  });

  test('a full disk is named, still lets the unit send, and loses nothing', async () => {
    const { unit, a, lead } = await pair();
    const { disk, failAt, clearFaults } = watchedDisk();
    const [full, own] = [await unit('full', { disk }), sampleLead()];
    await full.store.add(own);
    failAt('writeAndFlush', 'ENOSPC');

    const { error } = await full.engine.runOnce();
    expect(wordsFor(error)).toMatch(/could not be stored here: the disk is full\.$/);
    await a.sync();
    expect(await a.leads()).toHaveProperty([own.id]);

    clearFaults();
    await full.restart();
    await full.sync();
    expect(await full.leads()).toEqual({ [lead.id]: lead, [own.id]: own });
  });

  test('a lead with a card arrives whole, and no request holds many of them', async () => {
    const { server, fleet, unit, b } = await pair();
    const sizes: number[] = [];
    const database = server.connect();
    const write = (documents) => (sizes.push(JSON.stringify(documents).length), database.write(documents));
    const cards = await unit('cards', { fleet, database: () => ({ ...database, write }) });
    await cards.store.put(
      Array.from({ length: 60 }, () => ({ ...sampleLead(), cardPicture: 'U'.repeat(80_000) })),
    );
    await settle([cards, b]);

    expect(await b.leads()).toEqual(await cards.leads());
    expect(Math.max(...sizes)).toBeLessThan(4_200_000);
  });

  test('in the background a lead arrives unasked, and again after the server was away', async () => {
    const { server, a, b } = await pair();
    onTestFinished(async () => void (await Promise.all([a.engine.stop(), b.engine.stop()])));
    for (const { engine } of [a, b]) engine.start();
    server.meanwhile = cutOff;
    const lead = sampleLead();
    await a.store.add(lead);
    a.engine.noteChange();
    await a.until(() => a.engine.state.failure && a.engine.state.waiting === 1);

    server.meanwhile = undefined;
    await b.until(() => b.heard.labels.some(({ label }) => label.id === lead.id));
    expect(await b.leads()).toHaveProperty([lead.id]);
  });
});

describe('going back', () => {
  test('a restore is noticed between any two calls of a round, on the unit that writes and the one that reads', async () => {
    for (const disturbed of [0, 1]) {
      for (let moment = 0, isReached = true; isReached; moment++) {
        const { server, a, b } = await pair();
        const restore = server.snapshot();
        await a.store.put([sampleLead(), sampleLead()]);
        if (disturbed === 1) await a.sync();
        let left = moment;
        server.meanwhile = () => left-- === 0 && restore();
        await [a, b][disturbed].sync();
        [isReached, server.meanwhile] = [left < 0, undefined];

        // These take the places in the feed that the lost ones had.
        await a.store.put([sampleLead(), sampleLead()]);
        await settle([a, b]);
        expect(await b.leads(), `at moment ${moment}`).toEqual(await a.leads());
        expect(server.ids('lead:')).toHaveLength(5);
      }
    }
  });

  test('a clone of a folder, an older copy of it, and one with a damaged checkpoint all catch up', async () => {
    const { scratch, unit, a, b } = await pair();
    cpSync(b.folder.root, join(scratch, 'clone'), { recursive: true });
    await b.store.add(sampleLead());
    await settle([a, b]);
    writeFileSync(a.folder.path('sync'), readFileSync(a.folder.path('sync')).subarray(0, 90));
    await a.restart();
    const clone = await unit('clone');
    await clone.store.add(sampleLead());
    await settle([clone, a, b]);

    for (const each of [a, b, clone]) expect(await each.versions()).toHaveLength(3);
  });

  test('an erasure comes back to a unit that has lost its journal', async () => {
    const { unit, a, b, lead } = await pair();
    await a.erase(lead.id);
    await settle([a, b]);
    rmSync(b.folder.path('journal'), { recursive: true });
    const again = await unit('b');
    await again.sync();

    expect(again.heard.erased).toEqual([lead.id]);
  });
});

describe('erasures', () => {
  test('a version that is sent after the erasure leaves the server too', async () => {
    const { server, fleet, a, b, lead } = await pair();
    await b.repository.edit(lead.id, { notes: 'Late' });
    const late = new Documents(fleet).seal({ kind: 'lead', value: (await b.versions()).at(-1) });
    await a.erase(lead.id);
    await a.sync();
    server.put(late);
    await a.sync();

    expect(server.ids('lead:')).toEqual([]);
    expect(await a.versions()).toEqual([]);
  });

  test('a version that named the person leaves the server, though a locked unit still holds it', async () => {
    const { server, keys, unit, a, lead } = await pair();
    const colleague = sampleLead({
      email: 'karim@other.example',
      firstName: 'Karim',
      phoneNumber: '+216 20 000 001',
    });
    await a.store.add({ ...colleague, notes: `Came with ${lead.email}` });
    const locked = await unit('locked', { codec: await keys.locked() });
    await settle([a, locked]);
    const restore = server.snapshot();
    await a.erasePerson(lead.email);

    for (const before of [() => {}, restore, () => server.recreate()]) {
      before();
      await settle([locked, a]);
      const [blanked] = await a.versions();
      expect(server.ids('lead:')).toEqual([expect.stringContaining(keyOfIv(blanked.sealed.iv))]);
    }
    expect((await locked.leads(await keys.open()))[colleague.id].notes).toBe('Came with [erased]');
  });

  test('so does one that was sent, and then edited on the unit that erases', async () => {
    const { server, fleet, a, b, lead } = await pair();
    const colleague = sampleLead({ email: 'karim@other.example', firstName: 'Karim', phoneNumber: '' });
    await a.store.add(colleague);
    for (const notes of [`Came with ${lead.email}`, 'Came alone']) {
      await a.store.amend(colleague.id, { notes }, new Date());
      await settle([a, b]);
    }
    for (const notes of [`Knows ${lead.email}`, 'Knows nobody']) {
      await a.repository.edit(colleague.id, { notes });
      await settle([a, b]);
    }
    await a.erasePerson(lead.email);
    await settle([a, b]);

    const { codec } = b.folder;
    const documents = new Documents(fleet);
    const onServer = await Promise.all(
      server.ids('lead:').map(async (id) => documents.open(id, await server.connect().read(id)).value),
    );
    const everywhere = [...onServer, ...(await a.versions()), ...(await b.versions())];
    await codec.learnKeysIn(Buffer.from(JSON.stringify(everywhere)));
    const notes = everywhere.map((version) => codec.decode(version).notes);
    expect(notes).toEqual(expect.arrayContaining(['Knows nobody']));
    expect(notes.join()).not.toContain(lead.email);
  });

  test('after a renewal the former secret erases nothing, and the units say their own erasures again', async () => {
    const { server, fleet, unit, a, b, lead } = await pair();
    const gone = sampleLead();
    await a.store.add(gone);
    await settle([a, b]);
    await a.erase(gone.id);
    await a.sync();
    const former = new Documents(fleet);
    server.put(former.seal({ kind: 'erased', value: { id: lead.id, erasedAt: '2027-03-01T09:00:00Z' } }));

    const renewed = issueFleet(fleet, fleet);
    await Promise.all([a.restart(renewed), b.restart(renewed)]);
    const late = await unit('late', { fleet: renewed });
    await settle([b, a, late]);
    for (const each of [a, b, late]) expect(await each.leads()).toEqual({ [lead.id]: lead });
    expect(server.ids('lead:')).toEqual(server.ids(former.prefixesOf(lead.id)[0]));

    await late.erase(lead.id);
    await late.sync();
    expect(server.ids('lead:')).toEqual([]);
  });

  test('a list cannot be undone in a fleet, and one that was undone before is not sent', async () => {
    const { server, scratch, fleet, unit } = await fleetInMemory();
    const a = await unit('a');
    rmSync(a.folder.path('fleet'));
    const [desk, path] = [deskOn(a.folder), join(scratch, 'list.csv')];
    writeFileSync(path, 'First Name,Last Name,Email\nNour,Sample,nour@client.example\n');
    await desk.import({ path });
    await a.restart();
    expect(a.engine.state.waiting).toBe(1);
    expect(await desk.undoList()).toMatchObject({ ok: true });
    await a.sync();
    expect(server.sent).toEqual([]);

    await storeMembership(a.folder, fleet);
    await desk.import({ path });
    expect(await desk.undoList()).toEqual({ ok: false, error: { code: 'sync-list-stays' } });
    expect(await a.versions()).toHaveLength(1);
  });
});

describe('bad documents', () => {
  test('each is skipped and reported, also after a restart, until it is deleted', async () => {
    const { server, fleet, a, b, lead } = await pair();
    const bad = await badDocuments(fleet, (await a.versions())[0]);
    for (const { document } of bad) server.put(document);
    const next = sampleLead();
    await a.store.add(next);
    await settle([a, b]);
    await b.restart();

    expect(await b.leads()).toEqual({ [lead.id]: lead, [next.id]: next });
    const reasons = b.engine.state.skipped.flatMap(({ reason, count }) => Array(count).fill(reason));
    expect(reasons.sort()).toEqual(bad.map(({ reason }) => reason).sort());

    for (const { document } of bad) server.put({ _id: document._id, _deleted: true });
    await b.sync();
    expect(b.engine.state.skipped).toEqual([]);
  });

  test('a version with a sound checksum that will not open is repaired away once, and not fetched again', async () => {
    const { server, fleet, keys, a, lead } = await pair();
    const spoilt = (await keys.open()).encode({ not: 'a lead' }, labelOf(sampleLead()));
    server.put(new Documents(fleet).seal({ kind: 'lead', value: spoilt }));
    for (let day = 0; day < 3; day++) {
      await a.sync();
      await a.store.startNewSegment();
      await a.repository.change(() => a.repository.repair());
      await a.sync();
      await a.restart();
    }

    expect(a.repository.journal.entries.map(({ action }) => action)).toEqual(['repair']);
    expect((await a.versions()).map(({ id }) => id)).toEqual([lead.id]);
  });

  test('a version that was overwritten on the server is put right', async () => {
    const { server, unit, a, lead } = await pair();
    server.put({ _id: server.ids('lead:')[0], data: 'Overwritten' });
    const late = await unit('late');
    await settle([a, late]);

    expect(await late.leads()).toEqual({ [lead.id]: lead });
    expect(a.engine.state.skipped).toEqual([]);
  });
});

describe('statuses and visit hours', () => {
  test("a unit's latest status is heard as it comes, and again at the next start", async () => {
    const { server, a, b } = await pair();
    for (const presence of ['running', 'quit'] as const) {
      await a.restart();
      a.engine.publishStatus({ ...facts, presence });
      await settle([a, b]);
    }
    await b.restart();
    await b.sync();

    expect(b.heard.statuses.slice(0, 3)).toMatchObject([
      { ...facts, unit: 'unit-id-a', waiting: 0, isFresh: true },
      { presence: 'quit', isFresh: true },
      { presence: 'quit', isFresh: false },
    ]);
    expect(a.heard.statuses).toEqual([]);
    expect(server.ids('unit:')).toHaveLength(1);
  });

  test('two units with one id find that out', async () => {
    const { scratch, unit, a } = await pair();
    const twin = await unit('a', { root: join(scratch, 'twin') });
    for (let turn = 0; turn < 4; turn++) {
      expect(a.engine.state.hasTwin).toBe(false);
      for (const each of [a, twin]) await (each.engine.publishStatus(facts), each.sync());
    }
    expect(a.engine.state.hasTwin).toBe(true);
  });

  test("an hour's fullest count reaches every unit, even from a unit that only received it", async () => {
    const { server, unit, a, b } = await pair();
    for (const visits of [1, 4]) {
      a.engine.publishHours([{ ...hour, visits }]);
      await settle([a, b]);
    }
    expect(server.sent.filter((id) => id.startsWith('hours:'))).toHaveLength(2);
    server.recreate();
    const late = await unit('late');
    await settle([b, late]);

    expect(await hoursOfAllUnits(late.folder, [], 'late')).toMatchObject([{ id: 'h1', visits: 4 }]);
  });
});
