import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { statusTimes } from '@shared/sync/status';
import { Board } from '../../../src/main/stand/board';
import { Tally } from '../../../src/main/stand/tally';

const [second, minute, hour] = [1000, 60_000, 3_600_000];
const noon = new Date(2027, 2, 9, 12).getTime();
const iso = (time: number) => new Date(time).toISOString();

const label = (id: string, changes = {}) => ({
  id,
  source: 'quick',
  createdAt: iso(noon),
  event: 'Expo',
  device: 'Totem',
  ...changes,
});

const own = { device: 'Counter', event: 'Expo', version: '1.0.0', presence: 'running' } as const;

/** One unit's board, on a clock that the test moves. It joined an hour before noon. */
function unit(earlier = undefined, { startsAt = noon, onDisk = [] } = {}) {
  let now = startsAt;
  let state = { isLive: true };
  const board = new Board('counter-0', noon - hour, earlier);
  const tally = new Tally();
  for (const each of onDisk) tally.take(each);

  function tell(statuses = []) {
    const whole = {
      waiting: 0,
      skipped: [],
      hasTwin: false,
      ...(state.isLive && { syncedAt: iso(now) }),
      ...state,
    };
    board.hear({ state: whole, counts: tally.count('Expo', new Date(now)), statuses }, now);
  }
  tell();

  return {
    board,
    now: () => now,
    /** With a round at each status, as the engine has. */
    wait(ms: number) {
      for (const end = now + ms; now < end; tell()) now = Math.min(end, now + statusTimes.everyMs);
    },
    sleep: (ms: number) => void (now += ms),
    cutOff: () => ((state = { isLive: false, failure: { code: 'fleet-no-answer' } }), tell()),
    reconnect: () => ((state = { isLive: true }), tell()),
    hears: (changes = {}, isFresh = true) =>
      tell([
        {
          status: { ...own, unit: 'totem-00', device: 'Totem', waiting: 0, at: iso(now), ...changes },
          isFresh,
        },
      ]),
    receives: (...labels) => (labels.forEach((each) => tally.take(each, true)), tell()),
    stores: (...labels) => (labels.forEach((each) => tally.take(each)), tell()),
    erases: (id: string) => (tally.erase([id]), tell()),
    view: () => board.view(own, now),
    totem: () => board.view(own, now).units[1],
    alerts: () => board.alerts(own, now),
    dismissAll: () =>
      board.dismiss(
        board.alerts(own, now).map(({ id }) => id),
        own,
        now,
      ),
  };
}

describe('the counts', () => {
  test('leave out tests, erased leads and other events, and keep lists apart', () => {
    const counter = unit();
    counter.receives(
      label('today', { alert: 'urgent' }),
      label('yesterday', { createdAt: iso(noon - 24 * hour) }),
      label('test'),
      label('test', { lastEdit: noon + 1, isTest: true }),
      label('erased'),
      label('elsewhere', { event: 'Another show', createdAt: iso(noon - 900 * hour) }),
      label('listed', { source: 'import', alert: 'hot' }),
    );
    counter.erases('erased');
    counter.receives(label('erased', { lastEdit: noon + 5 }));
    counter.hears();

    expect(counter.view().total).toEqual({ leads: 2, today: 1, urgent: 1, hot: 0, fromLists: 1 });
    expect(counter.totem().leadsToday).toBe(1);
    counter.wait(12 * hour);
    expect(counter.view().total).toMatchObject({ leads: 2, today: 0 });
  });

  test('are the same in any order of arrival', () => {
    const version = fc.record({
      id: fc.constantFrom('a', 'b', 'c'),
      lastEdit: fc.constantFrom(undefined, noon + 1, noon + 2),
      isTest: fc.constantFrom(undefined, true),
      alert: fc.constantFrom(undefined, 'hot', 'urgent'),
    });
    function countsOf(versions) {
      const tally = new Tally();
      for (const { id, ...changes } of versions) tally.take(label(id, changes));
      const { total, today, flagged } = tally.count('Expo', new Date(noon));
      return { total, today, flagged: new Set(flagged) };
    }
    fc.assert(
      fc.property(fc.array(version), (all) => void expect(countsOf(all.toReversed())).toEqual(countsOf(all))),
    );
  });
});

describe('a lead', () => {
  test('raises one alert, which no later edit and no restart brings back', () => {
    const counter = unit();
    counter.receives(label('a', { alert: 'urgent' }));
    expect(counter.alerts()).toEqual([
      { id: 'urgent a', kind: 'urgent', leadId: 'a', device: 'Totem', at: iso(noon) },
    ]);

    counter.dismissAll();
    counter.receives(label('a', { alert: 'urgent', lastEdit: noon + minute }));
    const restarted = unit(counter.board.memory, { onDisk: [label('a', { alert: 'urgent' })] });
    expect([counter.alerts(), restarted.alerts()]).toEqual([[], []]);
  });

  test('that an edit makes hot raises one, which outlasts a restart, and ends with the rating', () => {
    const [old, rated] = [{ createdAt: iso(noon - 50 * hour) }, { alert: 'hot', lastEdit: noon }];
    const counter = unit();
    counter.receives(label('a', old), label('a', { ...old, ...rated }));
    const restarted = unit(counter.board.memory, {
      onDisk: [label('a', old), label('a', { ...old, ...rated })],
    });
    expect(restarted.alerts()).toMatchObject([{ kind: 'hot', leadId: 'a' }]);

    restarted.receives(label('a', { ...old, lastEdit: noon + 1 }));
    expect(restarted.alerts()).toEqual([]);
  });

  test('takes its alert with it when it is erased', () => {
    const counter = unit();
    counter.receives(label('a', { alert: 'urgent' }), label('b', { alert: 'hot' }));
    counter.erases('a');
    expect(counter.alerts()).toMatchObject([{ leadId: 'b' }]);
  });

  test("on this unit raises one only if it is a visitor's emergency", () => {
    const counter = unit();
    counter.stores(label('rated', { alert: 'hot' }), label('typed', { source: 'staff', alert: 'urgent' }));
    counter.receives(label('rated', { alert: 'hot', lastEdit: noon + 1 }));
    counter.stores(label('left', { alert: 'urgent' }));
    expect(counter.alerts()).toMatchObject([{ leadId: 'left' }]);
  });

  test('from before the joining, from a list or from hours ago raises none', () => {
    const counter = unit();
    counter.receives(label('early', { alert: 'urgent', createdAt: iso(noon - 2 * hour) }));
    counter.receives(label('listed', { alert: 'hot', source: 'import' }));
    counter.wait(3 * hour);
    counter.receives(label('late', { alert: 'hot' }));
    expect(counter.alerts()).toEqual([]);
  });

  test('among a hundred is summed up, and the urgent one comes first', () => {
    const counter = unit();
    counter.receives(...Array.from({ length: 99 }, (_, index) => label(`${index}`, { alert: 'hot' })));
    counter.receives(label('attack', { alert: 'urgent', createdAt: iso(noon - minute) }));
    expect(counter.alerts()).toMatchObject([
      { leadId: 'attack' },
      { kind: 'hot' },
      { kind: 'several', hot: 98 },
    ]);
    counter.dismissAll();
    expect(counter.alerts()).toEqual([]);
  });
});

describe('another unit', () => {
  test('goes quiet once for each silence, whatever its clock says', () => {
    const counter = unit();
    counter.hears({ at: iso(noon + 5 * hour) });
    counter.wait(minute);
    expect(counter.totem()).toMatchObject({ state: 'live', lastSeen: iso(noon) });
    counter.wait(2 * minute);
    expect(counter.alerts()).toMatchObject([{ kind: 'quiet', device: 'Totem', at: iso(noon) }]);

    counter.dismissAll();
    counter.wait(hour);
    expect(counter.alerts()).toEqual([]);
    counter.hears();
    counter.wait(3 * minute);
    expect(counter.alerts()).toMatchObject([{ kind: 'quiet' }]);
  });

  test.each(['quit', 'left'])('that has %s is not missed', (presence) => {
    const counter = unit();
    counter.hears({ presence });
    counter.wait(hour);
    expect([counter.totem().state, counter.alerts()]).toEqual([presence, []]);
  });

  test("is not blamed for this unit's link, and gets time to find the server again", () => {
    const counter = unit();
    counter.hears();
    counter.cutOff();
    counter.wait(30 * second);
    expect(counter.alerts()).toEqual([]);
    counter.wait(hour);
    expect(counter.totem().state).toBe('unknown');
    expect(counter.alerts()).toMatchObject([
      { kind: 'cut-off', at: iso(noon), problem: { code: 'fleet-no-answer' } },
    ]);

    counter.reconnect();
    counter.wait(30 * second);
    expect(counter.alerts()).toEqual([]);
    counter.wait(minute);
    expect(counter.alerts()).toMatchObject([{ kind: 'quiet' }]);
  });

  test('is not taken for live by a status that waited on the server', () => {
    const counter = unit();
    counter.hears({ at: iso(noon - 3 * hour) });
    const restarted = unit(counter.board.memory, { startsAt: noon + 2 * hour });
    restarted.hears({ at: iso(noon - 2 * hour) }, false);
    expect(restarted.totem()).toMatchObject({ state: 'unknown', lastSeen: iso(noon + hour) });
  });

  test('is neither missed nor taken for live when this one wakes from sleep', () => {
    const counter = unit();
    counter.hears();
    counter.sleep(hour);
    expect(counter.alerts()).toEqual([]);
    counter.hears({ at: iso(noon + minute) });
    expect([counter.totem().lastSeen, counter.alerts()]).toEqual([iso(noon + minute), []]);
  });

  test('with the same name is told apart, and flagged', () => {
    const counter = unit();
    counter.hears({ device: 'Counter' });
    expect(counter.view().units).toMatchObject([
      { name: 'Counter (coun)', sharesName: true, isThisUnit: true },
      { name: 'Counter (tote)', sharesName: true },
    ]);
  });

  test('that has left and joined again is shown once, and so is this one', () => {
    const counter = unit();
    counter.hears({ unit: 'counter-before', device: 'Counter', presence: 'left' });
    counter.hears({ presence: 'left' });
    counter.wait(minute);
    counter.hears({ unit: 'totem-again' });
    expect(counter.view().units).toMatchObject([
      { name: 'Counter', sharesName: false },
      { name: 'Totem', sharesName: false, state: 'live' },
    ]);
  });

  test('that is forgotten returns only with a new status', () => {
    const counter = unit();
    counter.hears();
    counter.board.forget('totem-00');
    counter.wait(hour);
    counter.hears({ at: iso(noon) }, false);
    expect([counter.totem(), counter.alerts()]).toEqual([undefined, []]);
    counter.hears();
    expect(counter.totem().state).toBe('live');
  });
});
