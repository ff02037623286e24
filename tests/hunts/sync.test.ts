import { rmSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { Lead } from '@shared/leads/lead';
import { mergeLeads } from '@shared/leads/merge';
import { Documents } from '../../src/main/sync/documents';
import { huntSize, huntTimeoutMs } from '../support/hunt';
import { sampleLead } from '../support/leads';
import { cutOff, fleetInMemory, MemoryServer } from '../support/memory-database';
import { settle } from '../support/sync-unit';

const weights = {
  capture: 5,
  amend: 1,
  edit: 4,
  erase: 2,
  status: 2,
  sync: 6,
  cutMidRound: 3,
  restoreMidRound: 4,
  otherUnitMidRound: 2,
  restart: 2,
  snapshot: 3,
  restore: 2,
  recreate: 1,
  deleteOnServer: 1,
  loseCheckpoint: 1,
  loseSegment: 1,
};
type Action = keyof typeof weights;

const step = fc.record({
  action: fc.oneof(
    ...Object.entries(weights).map(([action, weight]) => ({ weight, arbitrary: fc.constant(action) })),
  ),
  who: fc.nat(2),
  pick: fc.noBias(fc.nat(999)),
});

async function play(steps: { action: string; who: number; pick: number }[], seed: number) {
  const server = new MemoryServer((below) => (seed = (seed * 48271) % 2147483647) % below);
  const { fleet, unit: join } = await fleetInMemory(server);
  const units = [await join('a'), await join('b'), await join('c')];
  const made = new Map<string, Lead>();
  const erased = new Set<string>();
  const snapshots = [server.snapshot()];

  for (const { action, who, pick } of steps) {
    const [unit, other] = [units[who], units[(who + 1) % units.length]];
    const oneOf = <Item>(items: Item[]): Item | undefined => items[pick % items.length];

    async function onALead(act: (id: string) => Promise<unknown>) {
      const id = oneOf(Object.keys(await unit.leads()).sort((a, b) => order(a) - order(b)));
      if (!id) return;
      await act(id);
      const lead = (await unit.leads())[id];
      if (lead) made.set(id, mergeLeads(made.get(id)!, lead));
    }
    const order = (id: string) => [...made.keys()].indexOf(id);

    /** Just before or just after any one call. */
    async function midRound(happen: () => unknown) {
      let left = pick % 32;
      server.meanwhile = () => left-- === 0 && happen();
      await unit.engine.runOnce();
      server.meanwhile = undefined;
    }

    const actions: Record<Action, () => unknown> = {
      async capture() {
        const lead = sampleLead();
        made.set(lead.id, lead);
        await unit.store.add(lead);
      },
      amend: () => onALead((id) => unit.store.amend(id, { jobTitle: `Title ${pick}` }, new Date())),
      edit: () =>
        onALead((id) => unit.repository.edit(id, { [pick % 2 ? 'notes' : 'company']: `Edit ${pick}` })),
      erase: () => onALead((id) => (erased.add(id), unit.erase(id))),
      status() {
        unit.engine.publishStatus({ device: `${who}`, event: '', version: '1', presence: 'running' });
        return unit.sync();
      },
      sync: () => unit.sync(),
      cutMidRound: () => midRound(cutOff),
      restoreMidRound: () => midRound(snapshots.at(-1)!),
      otherUnitMidRound: () => midRound(() => other.sync()),
      restart: () => unit.restart(),
      snapshot: () => snapshots.push(server.snapshot()),
      restore: () => oneOf(snapshots)!(),
      recreate: () => server.recreate(),
      deleteOnServer() {
        const _id = oneOf(server.ids());
        if (_id) server.put({ _id, _deleted: true, by: pick });
      },
      loseCheckpoint: () => (rmSync(unit.folder.path('sync'), { force: true }), unit.restart()),
      async loseSegment() {
        // Once the others have all of it. What only one disk ever held is the backups' to bring back.
        await settle(units);
        await unit.repository.releaseFiles();
        const name = oneOf(await unit.folder.jsonNames('leads'));
        if (name) rmSync(unit.folder.path('leads', name));
        if (pick % 2) await unit.restart();
      },
    };
    await actions[action as Action]();
  }

  await settle(units);
  const newcomer = await join('d');
  await newcomer.sync();
  const expected = Object.fromEntries([...made].filter(([id]) => !erased.has(id)));
  for (const unit of [...units, newcomer]) {
    expect(await unit.leads()).toEqual(expected);
    expect(new Set(unit.repository.journal.erased.keys())).toEqual(erased);
    const ivs = (await unit.versions()).map(({ sealed }) => sealed.iv);
    expect(ivs).toHaveLength(new Set(ivs).size);
    expect(unit.engine.state).toMatchObject({ waiting: 0, skipped: [] });
    expect(unit.heard.errors).toEqual([]);
  }
  const prefixes = [...erased].flatMap((id) => new Documents(fleet).prefixesOf(id));
  expect(prefixes.flatMap((prefix) => server.ids(prefix))).toEqual([]);

  server.sent.length = 0;
  await settle([...units, newcomer]);
  expect(server.sent.filter((id) => !id.startsWith('unit:'))).toEqual([]);
}

test(
  'whatever happens to the link, the server and the folders, every unit ends with every edit and no erased lead',
  () =>
    fc.assert(
      fc.asyncProperty(
        fc.array(step, { minLength: 15, maxLength: 50, size: 'max' }),
        fc.integer({ min: 1, max: 2 ** 30 }),
        play,
      ),
      { numRuns: huntSize({ short: 25, long: 120 }), endOnFailure: true },
    ),
  huntTimeoutMs,
);
