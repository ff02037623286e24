// `vitrine sync now` and `vitrine sync status`, which run the engine in the command's own process.

import { localTimestamp } from '@shared/local-time';
import { fail } from '@shared/result';
import type { StandUnit, StandView } from '@shared/sync/stand';
import type { UnitFacts } from '@shared/sync/status';
import { describe, worded } from '@shared/wording/describe';
import { counted, spokenTime } from '@shared/wording/words';
import { readMembership, type Membership } from '../fleet/membership';
import { thisBuild } from '../health/checks/build';
import { CheckContext } from '../health/checks/context';
import { packOf } from '../health/checks/pack';
import { LeadStore } from '../leads/lead-store';
import { Board } from '../stand/board';
import { namesIn } from '../stand/own-facts';
import { memoryIn, openStandFile } from '../stand/stand-file';
import { openUnitSync, type Keeper } from '../stand/unit-sync';
import { CommandError, type CommandContext } from './command';
import { backUpNow, openDesk } from './open-desk';
import { orFail, requireFolder } from './outcome';

/** The app writes what it knows several times in this long. */
const runningWithinMs = 60_000;

/** A command is no running unit, so the others are not to miss it afterwards. */
async function openBoard({ folder, resources }: CommandContext, { unit }: Membership) {
  const stores = new CheckContext(folder, { build: thisBuild(), resources });
  const file = await openStandFile(folder);
  const memory = memoryIn(file, unit);
  const facts: UnitFacts = {
    ...namesIn((await stores.settings()).values),
    version: thisBuild().version,
    ready: memory?.ready,
    pack: await packOf(stores).catch(() => undefined),
    presence: 'quit',
  };
  return { file, memory, facts, board: new Board(unit, Date.now(), memory) };
}

export async function syncNow(context: CommandContext): Promise<void> {
  const { folder, terminal } = context;
  requireFolder(folder);
  const membership = await readMembership(folder);
  if (!membership) throw new CommandError(describe({ code: 'fleet-not-joined' }));
  const desk = await openDesk(context, 'write', { worksLocked: true });
  const { file, facts, board } = await openBoard(context, membership);

  const store = new LeadStore(folder);
  const received = { leads: new Set<string>(), erased: 0, isAny: false };
  const keeper: Keeper = {
    async storeVersions(versions) {
      const saved = await store.put(versions);
      if (saved.ok) for (const { id } of versions) received.leads.add(id);
      received.isAny = true;
      desk.repository.noteCapture();
      return saved;
    },
    async takeErasures(erasures) {
      // The erasure may rewrite any segment that is not open.
      await store.startNewSegment();
      const taken = await desk.rights.takeErasures(erasures);
      if (taken.ok) received.erased += taken.value.records;
      received.isAny = true;
      return taken;
    },
    takeHours(hours) {
      received.isAny = true;
      return desk.fleet.takeFleetHours(hours);
    },
    hearError: (error) => terminal.warn(`Warning: ${String(error)}`),
  };

  const sync = await openUnitSync(folder, membership, facts, keeper);
  const { engine } = sync;
  const waited = engine.state.waiting;
  engine.publishStatus(facts);
  await sync.shareHours();
  const outcome = await engine.runOnce();
  const news = sync.takeNews();
  await engine.stop();
  board.hear(news, Date.now());
  await file.update(() => ({ memory: { ...board.memory, runningAt: undefined } }));
  if (received.isAny) await backUpNow(desk, context);

  const { clockWarning, skipped, waiting } = news.state;
  for (const warning of [clockWarning ?? [], skipped].flat()) terminal.warn(`Warning: ${describe(warning)}`);
  orFail(
    outcome,
    waiting > 0 ? `Could not sync, and ${counted(waiting, 'change')} must wait` : 'Could not sync',
  );
  const erased = received.erased > 0 ? `, and erased ${counted(received.erased, 'lead')}` : '';
  terminal.print(
    `Sent ${counted(Math.max(0, waited - waiting), 'change')}. Received ${counted(received.leads.size, 'lead')}${erased}.`,
  );
  if (waiting > 0) throw new CommandError(`${counted(waiting, 'change')} could not be sent.`);
}

const when = (moment: string) => spokenTime(localTimestamp(new Date(moment)));

function unitLine({
  name,
  isThisUnit,
  state,
  lastSeen,
  leadsToday,
  waiting,
  ready,
  pack,
}: StandUnit): string {
  const presence = state === 'unknown' || state === 'live' ? '' : `${state}, `;
  const verdict =
    ready && (ready.failures > 0 ? 'not ready' : `ready with ${counted(ready.warnings, 'warning')}`);
  const facts = [
    isThisUnit ? 'this unit' : `${presence}last seen ${when(lastSeen)}`,
    `${counted(leadsToday, 'lead')} today`,
    `${waiting} waiting`,
    verdict,
    pack && `pack ${pack.name}`,
  ];
  // Another unit's words must not steer the terminal.
  return `  ${name}: ${facts.filter(Boolean).join('; ')}`.replace(/\p{Cc}/gu, ' ');
}

function statusLines(
  address: string,
  isRunning: boolean,
  { link, event, total, units }: StandView,
): string[] {
  const states = { live: 'connected', connecting: 'connecting', down: 'cut off' };
  return [
    `Fleet: ${address}`,
    `Sync: ${isRunning ? states[link.state] : 'not running, because Vitrine is closed'}`,
    `Last in sync: ${link.syncedAt ? when(link.syncedAt) : 'never'}`,
    ...(link.problem ? [`Latest problem: ${describe(link.problem)}`] : []),
    `Leads${event && ` at ${event}`}: ${total.leads} (${total.today} today)`,
    'Units:',
    ...units.map(unitLine),
  ];
}

const asJson = (status: object) => JSON.stringify({ formatVersion: 1, ...status }, null, 2);

/** It opens no socket and writes nothing. The leads are counted afresh, and the rest is what sync last noted. */
export async function syncStatus(context: CommandContext, { isJson }: { isJson: boolean }): Promise<void> {
  const { folder, terminal } = context;
  requireFolder(folder);
  const membership = await readMembership(folder);
  if (!membership) {
    terminal.print(isJson ? asJson({ isInFleet: false }) : describe({ code: 'fleet-not-joined' }));
    return;
  }

  const { memory, facts, board } = await openBoard(context, membership);
  const refuse = () => Promise.resolve(fail('read-only'));
  const keeper = { storeVersions: refuse, takeErasures: refuse, takeHours: refuse };
  const sync = await openUnitSync(folder, membership, facts, keeper);
  const now = Date.now();
  board.hear(sync.takeNews(), now);
  await sync.engine.stop();

  const isRunning = Math.abs(now - (memory?.runningAt ?? 0)) < runningWithinMs;
  if (memory) board.takeLinkOf(isRunning ? memory : { ...memory, listening: undefined });
  const view = board.view(facts, now);
  const address = membership.fleet.url;
  const link = { ...worded(view.link), state: isRunning ? view.link.state : 'stopped' };
  const { unit, waiting } = board.memory;
  const status = { isInFleet: true, address, unit, waiting, ...view, link };
  terminal.print(isJson ? asJson(status) : statusLines(address, isRunning, view).join('\n'));
}
