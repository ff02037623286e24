// Every confirmed lead that is not erased can be restored, and no erased one.
//
// A lead has up to three homes: the store from its confirmation, this disk's backups from the next round that
// succeeds, and the mirror from the next one that succeeds with the stick plugged in. Vitrine may never take it out
// of any. Only a loss may, and the model then gives up that home alone:
//
// - a deleted file of leads, for the leads in it;
// - a deleted or cut-off backup, for all the leads in that place;
// - the whole data folder, for the store and this disk's backups. The record of an unfinished erasure goes with it.
//
// Full disks, kills, wrong clocks and an unplugged stick excuse nothing. Nor does sealing: a sealed unit starts locked,
// and is given its key only to erase or to bring leads back.

import { createDecipheriv } from 'node:crypto';
import fs from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { unzipSync } from 'fflate';
import { expect, onTestFinished, test, vi } from 'vitest';
import { LeadStore } from '../../src/main/leads/lead-store';
import { DataFolder } from '../../src/main/storage/data-folder';
import { deskOn, storedIn } from '../support/desk';
import { Killed, temporaryFolder, watchedDisk } from '../support/folders';
import { huntSize, huntTimeoutMs } from '../support/hunt';
import { sampleLead } from '../support/leads';
import { sampleKey } from '../support/sealed';

const key = await sampleKey();

const hourMs = 3_600_000;
const cutLength = 100;
const clockErrors = { right: 0, ahead: 5 * 365 * 24 * hourMs, 'in 1970': -Date.parse('2027-03-01T00:00Z') };

const filesIn = (folder: string, ending = '') =>
  (fs.existsSync(folder) ? fs.readdirSync(folder, { recursive: true, withFileTypes: true }) : [])
    .filter((entry) => entry.isFile() && entry.name.endsWith(ending))
    .map((entry) => join(entry.parentPath, entry.name))
    .sort();

const pick = (list, index: number) => list[index % list.length];

/** One PC and its stick, on real files. */
class Unit {
  scratch = temporaryFolder();
  root = join(this.scratch, 'data');
  mirror = join(this.scratch, 'stick');
  stick = this.mirror;
  room = new Map<string, number>();
  time = Date.parse('2027-03-01T09:00Z');
  clockError = 0;

  /** Each run's data key, by its wrapped form. */
  secrets = new Map<string, string>();

  constructor(readonly isSealed: boolean) {}

  get isPlugged() {
    return this.stick === this.mirror;
  }

  async start() {
    this.watched = watchedDisk();
    for (const [folder, bytes] of this.room) this.watched.leaveRoom(folder, bytes);
    if (this.isSealed && !fs.existsSync(this.root)) key.putIn(this.root);
    const folder = new DataFolder(
      this.root,
      this.watched.disk,
      this.isSealed ? await key.locked() : undefined,
    );
    this.codec = folder.codec;
    const { runKey } = folder.codec.keys ?? {};
    if (runKey) this.secrets.set(runKey.wrapped, runKey.secret);
    await folder.removeLeftovers();
    this.store = new LeadStore(folder);
    this.desk = deskOn(folder, { settings: { 'backup.mirror': this.mirror } });
  }

  unlock() {
    if (this.isSealed) this.codec.keys = { ...this.codec.keys, identities: [key.recoveryKey] };
  }

  opener() {
    return this.isSealed ? key.open() : undefined;
  }

  /** With each sealed record opened, even one that is cut off. */
  opened(text: string) {
    return text.replace(/"key":"([^"]+)","iv":"([^"]+)","data":"([^"]+)/g, (_seal, wrapped, iv, data) => {
      const [secret, nonce] = [this.secrets.get(wrapped), iv].map((part) => Buffer.from(part, 'base64'));
      return createDecipheriv('aes-256-gcm', secret, nonce).update(data, 'base64').toString();
    });
  }

  pass(ms: number) {
    vi.setSystemTime((this.time += ms) + this.clockError);
  }

  /** Resolves to nothing if the process was killed first. It is then started again. */
  async attempt(work, killedAfter: number | null) {
    if (killedAfter === null) return work();
    this.watched.killAfter(killedAfter);
    const outcome = await work().catch((error) => void expect(error).toBeInstanceOf(Killed));
    await this.start();
    return outcome;
  }

  /** A cut-off backup is no home for a lead, and Vitrine has named it if an erasure met it. */
  textUnder(folder: string, ending = '') {
    const texts = filesIn(folder, ending).flatMap((file) => {
      const bytes = fs.readFileSync(file);
      if (!file.endsWith('.zip')) return bytes.toString();
      return bytes.length === cutLength
        ? []
        : Object.values(unzipSync(bytes)).map((part) => Buffer.from(part).toString());
    });
    return this.opened(texts.join());
  }

  cutOffUnder(...folders: string[]) {
    return folders
      .flatMap((folder) => filesIn(folder, '.zip'))
      .filter((file) => fs.statSync(file).size === cutLength);
  }

  async storedIds() {
    return new Set((await storedIn(this.root, await this.opener())).leads.map(({ id }) => id));
  }

  hasRecordedErasureOf(id: string) {
    const pages = filesIn(join(this.root, 'journal'), '.json').map((file) =>
      JSON.parse(fs.readFileSync(file, 'utf8')),
    );
    return pages.some(({ erased = [] }) => erased.some((record) => record.id === id));
  }
}

/** A fate is `kept`, `erasing`, `erased`, or `unknown` where nothing is promised. */
const withFate = (people, ...fates: string[]) => people.filter(({ fate }) => fates.includes(fate));

const leave = (people, ...homes: string[]) =>
  people.forEach((person) => homes.forEach((home) => person.homes.delete(home)));

const isWithinReach = ({ homes }, unit: Unit) =>
  homes.has('store') || homes.has('backups') || (homes.has('mirror') && unit.isPlugged);

async function add(people, unit: Unit, killedAfter = null) {
  const name = `Visitor${people.length}x`;
  const lead = sampleLead({ lastName: name, email: `${name}@client.example`, phoneNumber: '' });
  // As in the app, where an erasure first moves capture on.
  await unit.store.startNewSegment();
  const saved = await unit.attempt(() => unit.store.add(lead), killedAfter);
  await unit.desk.noteCapture();
  people.push({
    ...lead,
    name,
    fate: saved?.ok ? 'kept' : 'unknown',
    homes: new Set(saved?.ok ? ['store'] : []),
  });
}

async function backUp(people, unit: Unit, killedAfter = null) {
  const outcome = await unit.attempt(() => unit.desk.backUp(), killedAfter);
  const isUnhindered = killedAfter === null && unit.room.size === 0;
  if (isUnhindered && unit.cutOffUnder(unit.root, unit.stick).length === 0)
    expect(outcome).toEqual({ ok: true });
  if (!outcome?.ok) return;
  for (const { homes } of people.filter((person) => person.homes.has('store'))) {
    homes.add('backups');
    if (unit.isPlugged) homes.add('mirror');
  }
  if (isUnhindered && unit.isPlugged)
    for (const person of withFate(people, 'erasing')) person.fate = 'erased';
}

async function erase(people, unit: Unit, index: number, killedAfter) {
  const person = pick(
    withFate(people, 'kept').filter((each) => isWithinReach(each, unit)),
    index,
  );
  if (!person) return;
  unit.unlock();
  const outcome = await unit.attempt(() => unit.desk.erasePerson({ email: person.email }), killedAfter);
  if (outcome?.ok) {
    expect(outcome.value.records).toBe(1);
    const named = outcome.value.leftovers.map(({ file }) => file);
    expect(named).toEqual(expect.arrayContaining(unit.cutOffUnder(unit.root, unit.mirror)));
  }
  if (outcome?.ok && outcome.value.leftovers.length === 0) person.fate = 'erased';
  else if (unit.hasRecordedErasureOf(person.id)) person.fate = 'erasing';
}

async function recover(people, unit: Unit, killedAfter) {
  unit.unlock();
  const outcome = await unit.attempt(() => unit.desk.recoverLost(), killedAfter);
  if (outcome?.ok)
    for (const person of withFate(people, 'kept')) if (isWithinReach(person, unit)) person.homes.add('store');
}

const losses = {
  'a file of leads'(people, unit: Unit, index: number) {
    const file = pick(filesIn(join(unit.root, 'leads'), '.json'), index);
    if (!file) return;
    const text = fs.readFileSync(file, 'utf8');
    leave(
      people.filter(({ id }) => text.includes(id)),
      'store',
    );
    fs.rmSync(file);
  },
  'all leads and backups'(people, unit: Unit) {
    for (const file of [...filesIn(join(unit.root, 'leads')), ...filesIn(unit.root, '.zip')]) fs.rmSync(file);
    leave(people, 'store', 'backups');
  },
  'the folder of backups'(people, unit: Unit) {
    fs.rmSync(join(unit.root, 'backups'), { recursive: true, force: true });
    leave(people, 'backups');
  },
  'the end of a backup'(people, unit: Unit, index: number) {
    const file = pick(filesIn(unit.root, '.zip'), index);
    if (file) fs.truncateSync(file, cutLength);
    leave(people, 'backups');
  },
  'the end of a copy on the mirror'(people, unit: Unit, index: number) {
    const file = pick(filesIn(unit.stick, '.zip'), index);
    if (file) fs.truncateSync(file, cutLength);
    leave(people, 'mirror');
  },
  async 'the data folder'(people, unit: Unit) {
    fs.rmSync(unit.root, { recursive: true, force: true });
    leave(people, 'store', 'backups');
    for (const person of withFate(people, 'erasing')) person.fate = 'unknown';
    await unit.start();
  },
};

/** It reads the files with its own tools, and so owes nothing to the code that it checks. */
async function checkHomes(people, unit: Unit) {
  const stored = await unit.storedIds();
  const copies = { backups: unit.textUnder(unit.root, '.zip'), mirror: unit.textUnder(unit.stick, '.zip') };
  for (const { id, name, email, homes } of withFate(people, 'kept'))
    for (const home of homes)
      expect(home === 'store' ? stored.has(id) : copies[home].includes(email), `${name} in ${home}`).toBe(
        true,
      );

  for (const { id, name } of withFate(people, 'erasing', 'erased')) expect(stored.has(id), name).toBe(false);
  const everything = unit.textUnder(unit.scratch);
  for (const { name } of withFate(people, 'erased'))
    expect(everything.includes(name), `erased ${name}`).toBe(false);
}

async function checkWarning(people, unit: Unit) {
  await unit.start();
  const stored = await unit.storedIds();
  const missing = withFate(people, 'kept', 'unknown').filter(({ id }) => !stored.has(id));
  const isWarned = (await unit.desk.overview()).warnings.some(({ kind }) => kind === 'lost');
  if (missing.length === 0) expect(isWarned, 'a false alarm').toBe(false);
  if (withFate(missing, 'kept').some((person) => isWithinReach(person, unit)))
    expect(isWarned, 'a warning').toBe(true);
}

async function checkRestore(people, unit: Unit) {
  const places = fs.readdirSync(unit.stick).map((name) => join(unit.stick, name));
  for (const [home, sources] of Object.entries({ backups: [join(unit.root, 'backups')], mirror: places })) {
    const spare = new DataFolder(temporaryFolder(), undefined, await unit.opener());
    if (unit.isSealed) key.putIn(spare.root);
    for (const source of sources) await deskOn(spare).restore(source);
    const ids = (await storedIn(spare.root, await unit.opener())).leads.map(({ id }) => id);
    for (const { id, homes } of withFate(people, 'kept')) if (homes.has(home)) expect(ids).toContain(id);
    for (const { id } of withFate(people, 'erased')) expect(ids).not.toContain(id);
  }
}

/** A command for fast-check, which prints its name and values when it fails. */
const command = (name: string, values: fc.Arbitrary<unknown>[], act) =>
  fc.tuple(...values).map((chosen) => ({
    check: () => true,
    async run(people, unit: Unit) {
      unit.pass(60_000);
      await act(people, unit, ...chosen);
      await checkHomes(people, unit);
    },
    toString: () => `${name}(${chosen.map(String).join(', ')})`,
  }));

const index = fc.nat(20);
const kill = fc.oneof({ arbitrary: fc.constant(null), weight: 3 }, fc.nat(24));

const work = command(
  'work',
  [fc.constantFrom(1, 2, 6), fc.constantFrom(0, 0, 24)],
  async (people, unit, rounds, hours) => {
    for (let round = 0; round < rounds; round++) {
      unit.pass(hours * hourMs);
      await add(people, unit);
      await backUp(people, unit);
    }
  },
);
const lose = command('lose', [fc.constantFrom(...Object.keys(losses)), index], (people, unit, what, which) =>
  losses[what](people, unit, which),
);

const commands = [
  ...[work, work, lose, lose, lose, lose],
  command('add', [kill], add),
  command('backUp', [kill], backUp),
  command('erase', [index, kill], erase),
  command('erase', [index, fc.constant(null)], erase),
  command('recover', [kill], recover),
  command('restart', [], checkWarning),
  command('plugOrUnplug', [], (_people, unit) => {
    const to = unit.isPlugged ? `${unit.mirror}-away` : unit.mirror;
    fs.renameSync(unit.stick, to);
    unit.stick = to;
  }),
  command(
    'leaveRoom',
    [fc.constantFrom('root', 'mirror'), fc.constantFrom(0, 1200)],
    (_people, unit, where, bytes) => {
      unit.room.set(unit[where], bytes);
      unit.watched.leaveRoom(unit[where], bytes);
    },
  ),
  command('makeRoom', [], (_people, unit) => (unit.room.clear(), unit.watched.clearFaults())),
  command('setClock', [fc.constantFrom(...Object.keys(clockErrors))], (_people, unit, clock) => {
    unit.clockError = clockErrors[clock];
  }),
];

test.for([
  { kind: 'plain', runs: huntSize({ short: 20, long: 130 }) },
  { kind: 'sealed', runs: huntSize({ short: 4, long: 20 }) },
])(
  'every confirmed lead that is not erased can be restored, and no erased one: $kind',
  { timeout: huntTimeoutMs },
  async ({ kind, runs }) => {
    vi.useFakeTimers({ toFake: ['Date'] });
    onTestFinished(() => void vi.useRealTimers());

    const property = fc.asyncProperty(
      fc.commands(commands, { maxCommands: 24, size: 'max' }),
      async (steps) => {
        const [people, unit] = [[], new Unit(kind === 'sealed')];
        fs.mkdirSync(unit.stick);
        unit.pass(0);
        await unit.start();
        // So that there is something to lose from the first command on.
        await add(people, unit);
        await add(people, unit);
        await backUp(people, unit);
        await fc.asyncModelRun(() => ({ model: people, real: unit }), steps);
        await checkWarning(people, unit);
        await checkRestore(people, unit);
      },
    );
    await fc.assert(property, { numRuns: runs });
  },
);
