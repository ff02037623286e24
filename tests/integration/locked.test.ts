// Main's real handlers on a sealed folder, before anybody has given the passphrase.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { channels, type Channel } from '@shared/ipc/table';
import { Mentions } from '@shared/leads/mentions';
import { withChanges } from '@shared/leads/merge';
import { worded } from '@shared/wording/describe';
import { dispatch } from '../../src/main/ipc/dispatch';
import { LeadStore } from '../../src/main/leads/lead-store';
import { stored as sealedBy } from '../../src/main/leads/version';
import { DataFolder } from '../../src/main/storage/data-folder';
import { filesHolding, storedIn } from '../support/desk';
import { temporaryFolder } from '../support/folders';
import { quickDraft, sampleLead } from '../support/leads';
import { mainProcess } from '../support/main-process';
import { passphrase, sampleKey } from '../support/sealed';

const key = await sampleKey();
const done = { ok: true, value: undefined };
const sealed = { ok: false, error: { code: 'sealed' } };
const admin = { role: 'staff', level: 'admin' } as const;

/** A unit that took `earlier` in another run, and has just started. */
async function lockedUnit(earlier = []) {
  const root = temporaryFolder();
  key.putIn(root);
  if (earlier.length > 0)
    await new LeadStore(new DataFolder(root, undefined, await key.locked())).put(earlier);
  const main = await mainProcess({ root });
  return { ...main, root, opened: async () => (await storedIn(root, await key.open())).leads };
}

describe('the gate', () => {
  /** Written out apart from the IPC table, so that letting a call through takes two edits. */
  const ofLeads = /^(leads|desk|table|person|rights|followUp|handBack)\.|^tours\.buildForLead$/;
  const workLocked = [
    ...['leads.submit', 'leads.amend', 'leads.capture', 'desk.drives', 'desk.progress'],
    ...[
      'desk.safekeeping',
      'desk.audit',
      'desk.backUp',
      'desk.videoBackup',
      'desk.startMirror',
      'desk.stopMirror',
    ],
  ];

  test('stops every call that reads leads before its handler, and no other', async () => {
    const stopped = [];
    for (const [channel, { from }] of Object.entries(channels)) {
      // No call takes a symbol, so one that gets through stops at the input check.
      const ask = (access) =>
        dispatch({}, channel, { role: from[0], level: 'admin' }, Symbol(), { version: 2, access }).catch(
          String,
        );
      const answer = await ask('locked');
      if (typeof answer !== 'string') stopped.push([channel, answer]);
      for (const access of ['plain', 'open']) expect(await ask(access)).toContain('invalid');
    }
    const expected = Object.keys(channels).filter((name) => ofLeads.test(name) && !workLocked.includes(name));
    expect(stopped).toEqual(expected.map((channel) => [channel, sealed]));
  });

  test('tells a window without the PIN only that, and a released program in the shapes that it knows', async () => {
    const ask = (channel: Channel, caller, version) =>
      dispatch({}, channel, caller, {}, { version, access: 'locked' });
    expect(await ask('leads.list', { ...admin, level: 'anyone' }, 2)).toEqual({
      ok: false,
      error: { code: 'locked' },
    });
    expect(await ask('leads.export', admin, 1)).toEqual({ ok: false, error: 'sealed' });
    await expect(ask('leads.list', admin, 1)).rejects.toThrow('leads.list failed: sealed');
  });
});

test('the warnings count the leads of every run, and the backups, the mirror and the support file need no key', async () => {
  const longAgo = { ...sampleLead(), createdAt: '2001-01-01T00:00:00+00:00' };
  const { staff, visitor, services, desktop } = await lockedUnit([
    longAgo,
    sampleLead(),
    { ...sampleLead(), isTest: true },
  ]);
  await visitor('leads.submit', quickDraft());
  expect(await staff('leads.list', { offset: 0, limit: 10 })).toEqual(sealed);
  const warnings = async () =>
    worded((await staff('desk.safekeeping')).value.warnings).flatMap(({ kind, text }) =>
      kind === 'low-disk' ? [] : text,
    );
  expect(await warnings()).toEqual([
    expect.stringContaining('1 lead is past the retention period'),
    '3 leads have never left this machine.',
  ]);

  const stick = temporaryFolder();
  expect(await staff('settings.set', { 'backup.mirror': stick })).toEqual(done);
  expect(await services.worker.call.safekeeping.backUp()).toEqual(done);
  desktop.askWhereToSave.mockResolvedValueOnce(join(stick, 'saved.zip'));
  expect(await staff('desk.backUp', {})).toMatchObject({ ok: true });
  expect((await staff('desk.audit')).value).toMatchObject([{ action: 'backup', summary: '4 leads' }]);

  Object.assign(desktop, { displays: () => [], startAtBoot: { status: vi.fn().mockRejectedValue(null) } });
  desktop.askWhereToSave.mockResolvedValueOnce(join(stick, 'support.txt'));
  await staff('doors.saveSupport', { handsOn: {} });
  expect(readFileSync(join(stick, 'support.txt'), 'utf8')).toContain('4 leads checked by checksum');
  expect(filesHolding(stick, ['client.example'])).toEqual([]);
});

describe('once capture has moved to a new segment', () => {
  test('a visitor still amends their lead, beside a version from a unit whose clock runs ahead', async () => {
    const { visitor, services, opened } = await lockedUnit();
    const draft = quickDraft();
    await visitor('leads.submit', draft);
    const tomorrow = new Date(Date.now() + 86_400_000);
    const theirs = withChanges(
      (await opened())[0],
      { rating: 'hot', email: 'theirs@client.example' },
      tomorrow,
    );
    await services.leads.put([sealedBy(theirs, await key.locked())]);
    await services.leads.startNewSegment();

    expect(await visitor('leads.amend', { id: draft.id, email: 'right@client.example' })).toEqual(done);
    expect(await opened()).toMatchObject([{ rating: 'hot', email: 'right@client.example' }]);
  });

  test('staff still rate, correct and undo the leads of their shift, with a worker that has restarted', async () => {
    const earlier = sampleLead();
    const { staff, services, opened, root } = await lockedUnit([earlier]);
    await staff('shift.setRapid', { isOn: true });
    for (const badgeId of ['EXPO-1', 'EXPO-2']) await staff('capture.addScan', { badgeId });
    const [second, first] = (await staff('shift.view')).value.leads;
    await services.leads.startNewSegment();

    expect(await staff('shift.rate', { id: first.id, rating: 'hot' })).toEqual(done);
    services.endWorker();
    await staff('capture.edit', { id: first.id, changes: { notes: 'Call back' } });
    expect(await staff('capture.save', { id: first.id })).toEqual(done);
    services.endWorker();
    expect(await staff('shift.undo', { id: second.id })).toEqual(done);

    const byId = Object.fromEntries((await opened()).map((lead) => [lead.id, lead]));
    expect(byId).toEqual({
      [earlier.id]: earlier,
      [first.id]: expect.objectContaining({ rating: 'hot', notes: 'Call back' }),
    });
    expect(filesHolding(join(root, 'leads'), [second.id])).toEqual([]);
  });

  test('a lead from before this run took a fleet’s key is amended too, though the unit never had the passphrase', async () => {
    const { visitor, services } = await mainProcess();
    const [{ folder }, draft] = [services, quickDraft()];
    await visitor('leads.submit', draft);
    await services.leads.startNewSegment();
    key.putIn(folder.root);
    await services.keyring.take();
    await services.worker.call.safekeeping.backUp();
    services.endWorker();

    expect(folder.codec.access).toBe('locked');
    expect(await visitor('leads.amend', { id: draft.id, phoneNumber: '20 000 000' })).toEqual(done);
    expect((await storedIn(folder.root, await key.open())).leads).toMatchObject([
      { email: draft.email, phoneNumber: '20 000 000' },
    ]);
    expect(filesHolding(folder.root, [draft.email, '20 000 000'])).toEqual([]);
  });
});

test('a version that comes after its erasure leaves even the segment that capture is writing', async () => {
  const { services, root, visitor, opened } = await lockedUnit();
  const [late, { rights, leads, safekeeping }] = [sampleLead(), services.worker.call];
  await rights.takeErasures({ erased: [{ id: late.id, erasedAt: new Date().toISOString() }], mentions: [] });
  await services.leads.put([sealedBy(late, await key.locked())]);
  await leads.noteCapture();
  const draft = quickDraft();
  await visitor('leads.submit', draft);

  expect(await safekeeping.backUp()).toEqual(done);
  expect(filesHolding(root, [`{"id":"${late.id}","source"`])).toEqual([]);
  expect(await opened()).toMatchObject([{ id: draft.id }]);
});

test('the unlock opens the leads of every run, and finishes an erasure that was waiting for it', async () => {
  const colleague = { ...sampleLead(), notes: 'Ask gone@client.example' };
  const { services, staff, opened } = await lockedUnit([colleague]);
  const mentions = new Mentions([], ['gone@client.example']);
  const blanked = mentions.blankLead(colleague);
  await services.worker.call.rights.takeErasures({ erased: [], mentions: mentions.found });
  const kinds = async () => (await staff('desk.safekeeping')).value.warnings.map(({ kind }) => kind);
  expect(await kinds()).toContain('erasure');

  expect(await staff('sealing.unlock', { secret: passphrase })).toEqual(done);
  expect(await kinds()).not.toContain('erasure');
  expect((await staff('leads.list', { offset: 0, limit: 10 })).value.leads).toEqual([blanked]);
  expect(await opened()).toEqual([blanked]);
});
