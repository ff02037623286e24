// The visitor's window against main's real handlers, services and files.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { textLimits } from '@shared/content/parts';
import { timings } from '@shared/timings';
import { leadsPerSegment } from '../../src/main/leads/lead-store';
import { filesHolding, kioskWith } from '../support/desk';
import { chatDraft, consent, contactDraft, quickDraft, sampleLead } from '../support/leads';
import { mainProcess } from '../support/main-process';
import { rowsOf } from '../unit/main/export/jobs';

const done = { ok: true, value: undefined };
const refused = (code: string) => ({ ok: false, error: { code } });
const soon = { id: 'question.timeline', choices: ['question.timeline.quarter'] };
const topics = { id: 'question.interest', choices: ['question.interest.soc', 'question.interest.cloud'] };

async function withQuickLead(changes = {}) {
  const main = await mainProcess();
  const draft = quickDraft(changes);
  await main.visitor('leads.submit', draft);
  const amend = (amendment: object) => main.visitor('leads.amend', { id: draft.id, ...amendment });
  const lead = async () => (await main.stored()).find(({ id }) => id === draft.id);
  return { ...main, draft, id: draft.id, amend, lead };
}

describe('submitting', () => {
  test('a quick lead needs a name and one way to reach it, and knows what brought it', async () => {
    const origin = { interest: '/services/socaas', button: 'menu.contact' };
    const { lead, visitor } = await withQuickLead({ email: '', phoneNumber: '٢٠ 000 000', ...origin });
    expect(await lead()).toMatchObject({
      source: 'quick',
      firstName: '',
      lastName: 'Sample ben Quick',
      email: '',
      phoneNumber: '20 000 000',
      interest: '/services/socaas',
      interestTitle: expect.stringContaining('SOC'),
      button: 'Contact',
    });
    await expect(visitor('leads.submit', quickDraft({ email: '' }))).rejects.toThrow('invalid email');
  });

  test('the longest privacy notice that the editor takes costs no lead', async () => {
    const notice = 'Write to {address}. '
      .repeat(textLimits.text / 20)
      .replaceAll('{address}', 'a'.repeat(60));
    const { lead } = await withQuickLead({ consent: { ...consent, notice } });
    expect((await lead()).consent.notice).toBe(notice);
  });

  test('nor does the longest question of the self-check, once the brand is filled in', async () => {
    const answers = [{ question: 'a'.repeat(textLimits.text + 60), answer: 'Yes' }];
    const selfCheck = { pillars: [{ id: 'data', title: 'Data', score: 100, answers }] };
    const { lead } = await withQuickLead({ selfCheck });
    expect((await lead()).selfCheck).toEqual(selfCheck);
  });

  test('a badge’s two names stay apart until the name is changed', async () => {
    const { lead, amend } = await withQuickLead({ firstName: 'Sample', lastName: 'ben Quick' });
    await amend({ name: 'Sample ben Quick', phoneNumber: '20 000 000' });
    expect(await lead()).toMatchObject({ firstName: 'Sample', lastName: 'ben Quick' });
    await amend({ name: 'Other Name' });
    expect(await lead()).toMatchObject({ firstName: '', lastName: 'Other Name' });
  });

  test('only a job seeker needs no company', async () => {
    const { visitor } = await mainProcess();
    await expect(visitor('leads.submit', contactDraft({ company: '' }))).rejects.toThrow('invalid company');
    expect((await visitor('leads.submit', contactDraft({ company: '', interest: '/careers' }))).ok).toBe(
      true,
    );
  });

  test('a chat is saved with a name and an address, and completed later', async () => {
    const { visitor, staff, stored } = await mainProcess();
    const whole = chatDraft({ category: 'incident' });
    await visitor('leads.submit', {
      ...whole,
      chat: { ...whole.chat, category: undefined, userDetails: '' },
    });
    expect(await stored()).toMatchObject([
      { email: whole.chat.userEmail, urgent: false, chat: { category: '' } },
    ]);

    await staff('desk.edit', { id: whole.id, changes: { email: 'right@client.example' } });
    await visitor('leads.amend', { id: whole.id, chat: whole.chat });
    expect(await stored()).toMatchObject([{ email: 'right@client.example', urgent: true, chat: whole.chat }]);
  });
});

describe('amending', () => {
  test('answers join the lead in English, and each replaces only its own', async () => {
    const { amend, lead } = await withQuickLead({ language: 'ar' });
    expect(await Promise.all([amend({ answers: [topics] }), amend({ answers: [soon] })])).toEqual([
      done,
      done,
    ]);
    expect((await lead()).answers).toEqual([
      {
        ...topics,
        question: 'What are you interested in?',
        answer: 'SOC and monitoring; Cloud and Zero Trust',
      },
      { ...soon, question: 'When do you plan to start?', answer: 'Within three months' },
    ]);
    await amend({ answers: [{ id: topics.id }] });
    expect((await lead()).answers).toMatchObject([soon]);
  });

  test('a corrected address leaves no trace, even in a segment that is full', async () => {
    const { visitor, services, stored } = await mainProcess();
    await services.leads.put(Array.from({ length: leadsPerSegment - 1 }, () => sampleLead()));
    const draft = quickDraft({ email: 'typo@gmial.example' });
    const correction = { id: draft.id, email: 'right@client.example' };
    await Promise.all([visitor('leads.submit', draft), visitor('leads.amend', correction)]);
    expect(await stored()).toContainEqual(expect.objectContaining(correction));
    expect(filesHolding(services.folder.root, [draft.email])).toEqual([]);
  });

  test('the desk hears of it and exports it again, and a repeat changes nothing', async () => {
    const { amend, staff, exported, desktop } = await withQuickLead();
    const notExported = async () => (await staff('desk.overview')).value.notExported;
    await exported('csv');
    desktop.announce.mockClear();
    await amend({ answers: [soon], consent });
    expect(desktop.announce).toHaveBeenCalledWith('leads.changed');
    expect(await notExported()).toBe(1);

    await exported('csv');
    expect(await amend({ answers: [soon], consent })).toEqual(done);
    expect(await notExported()).toBe(0);
  });

  test('a full disk leaves the lead as it was, and a retry stores the change', async () => {
    const { amend, lead, visitor, failAt, clearFaults } = await withQuickLead();
    const before = await lead();
    failAt('writeAndFlush', 'ENOSPC');
    expect(await amend({ name: 'Other Name' })).toEqual(refused('disk-full'));
    clearFaults();
    await visitor('leads.submit', contactDraft());
    expect(await lead()).toEqual(before);
    expect(await amend({ name: 'Other Name' })).toEqual(done);
    expect(await lead()).toMatchObject({ lastName: 'Other Name' });
  });

  test('it cannot withdraw a required tick, or the last way to reach the visitor', async () => {
    const { amend, services } = await withQuickLead();
    expect(await amend({ email: '' })).toEqual(refused('unreachable'));
    await services.settings.set('leads.requireConsent', true);
    expect(await amend({ consent })).toEqual(refused('consent-required'));
  });

  test('another page cannot amend it, even by submitting its id again', async () => {
    const { id, draft, lead, newPage } = await withQuickLead();
    const [before, other] = [await lead(), newPage()];
    await other('leads.submit', draft);
    await other('leads.submit', quickDraft());
    expect(await other('leads.amend', { id, name: 'Other Name' })).toEqual(refused('not-this-visit'));
    expect(await lead()).toEqual(before);
  });

  test('nor can its own page, once its time is up', async () => {
    vi.useFakeTimers({ toFake: ['setTimeout'] });
    onTestFinished(() => void vi.useRealTimers());
    const { visitor } = await mainProcess();
    const { id } = (await visitor('leads.submit', quickDraft())).value;
    vi.advanceTimersByTime(timings.amendable);
    expect(await visitor('leads.amend', { id, answers: [soon] })).toEqual(refused('not-this-visit'));
  });

  test.each([false, true])('staff’s edits stay (someone else erased meanwhile: %s)', async (isErased) => {
    const { id, draft, amend, lead, staff, visitor } = await withQuickLead();
    const other = contactDraft();
    await visitor('leads.submit', other);
    const changes = { lastName: 'As Staff Spell It', rating: 'hot' };
    await staff('desk.edit', { id, changes });
    if (isErased) await staff('desk.erasePerson', { id: other.id });

    expect(await amend({ name: draft.name, email: 'right@client.example' })).toEqual(done);
    expect(await lead()).toMatchObject({ ...changes, email: 'right@client.example' });
  });

  test('amendments during and after an erasure write nothing back', async () => {
    const { id, draft, amend, staff, services } = await withQuickLead();
    let [isErasing, turn] = [true, 0];
    const erasure = staff('desk.erasePerson', { id }).finally(() => (isErasing = false));
    do await amend({ answers: [{ id: soon.id, text: `Secret plan ${++turn}` }] });
    while (isErasing);

    expect(await erasure).toMatchObject({ value: { records: 1, leftovers: [] } });
    expect(await amend({ answers: [soon] })).toEqual(refused('not-this-visit'));
    expect(filesHolding(services.folder.root, [draft.email, draft.name, 'Secret plan'])).toEqual([]);
  });
});

describe('the admin’s questions', () => {
  const shipped = [
    'What are you interested in?',
    'When do you plan to start?',
    'When would you like to meet?',
  ];
  const adding = (id: string, values = {}, parent = 'lead-form', slot = 'questions') => ({
    type: 'add',
    parent,
    slot,
    parts: [{ id, values }],
  });

  test('a new one is asked only once it has its words and a choice, and ten are the most', async () => {
    const { staff, services } = await mainProcess();
    const asked = () => services.content.site.leadForm.questions.slice(shipped.length);
    for (const step of [
      adding('own'),
      adding('own.blank', {}, 'own', 'choices'),
      { type: 'set', id: 'own', values: { question: 'Budget?' } },
    ]) {
      expect(await staff('editor.change', step)).toEqual(done);
      expect(asked()).toEqual([]);
    }
    await staff('editor.change', adding('own.yes', { label: 'Yes' }, 'own', 'choices'));
    expect(asked()).toEqual([
      { id: 'own', question: 'Budget?', type: 'one', choices: [{ id: 'own.yes', label: 'Yes' }] },
    ]);

    for (let count = 5; count <= 10; count++)
      expect(await staff('editor.change', adding(`q${count}`))).toEqual(done);
    expect(await staff('editor.change', adding('q11'))).toEqual(refused('too-many'));
  });

  test('the notice can be reworded, but neither hidden nor emptied', async () => {
    const { staff, services } = await mainProcess();
    const notice = (text: string) =>
      staff('editor.change', { type: 'set', id: 'lead-form', values: { notice: text } });
    expect(await notice('We keep it for a year.')).toEqual(done);
    expect(await notice(' ')).toEqual(refused('invalid'));
    expect(await staff('editor.change', { type: 'hide', ids: ['lead-form'], isHidden: true })).toEqual(
      refused('invalid'),
    );
    expect(services.content.site.leadForm.notice).toBe('We keep it for a year.');
  });

  test('each keeps its column when it is moved, reworded, hidden or removed', async () => {
    const { staff, amend, exported } = await withQuickLead();
    const lastCells = async () => Object.entries(rowsOf(await exported('csv'))[0]).slice(-4);
    await staff('editor.change', adding('own', { question: '=Budget?', type: 'text' }));
    await amend({ answers: [{ id: 'own', text: '=1+1' }, soon] });
    const cells = [
      [shipped[0], ''],
      [shipped[1], 'Within three months'],
      [shipped[2], ''],
      ["'=Budget?", "'=1+1"],
    ];
    expect(await lastCells()).toEqual(cells);

    await staff('editor.change', { type: 'move', id: 'own', to: 0 });
    await staff('editor.change', { type: 'hide', ids: [topics.id], isHidden: true });
    await staff('editor.change', { type: 'set', id: soon.id, values: { question: 'When?' } });
    cells[1][0] = 'When?';
    expect(await lastCells()).toEqual(cells);
    expect(await staff('editor.change', { type: 'revert', id: 'own' })).toEqual(done);
    expect(await lastCells()).toEqual(cells);
  });

  test('one that reads like a field is not taken for it when the export is imported', async () => {
    const { staff, amend, exported } = await withQuickLead();
    await staff('editor.change', adding('own', { question: 'Company', type: 'text' }));
    await amend({ answers: [{ id: 'own', text: 'A rival' }] });
    const elsewhere = await kioskWith();
    await elsewhere.take(elsewhere.write(await exported('csv')));
    const [{ company, extra }] = await elsewhere.stored();
    expect(company).toBe('');
    expect(extra).toContainEqual({ label: 'Company (2)', value: 'A rival' });
  });

  test('a CRM file describes the answers, and is known again', async () => {
    const { amend, exported, stored } = await withQuickLead();
    await amend({ answers: [soon] });
    const file = await exported('salesforce');
    expect(file).toContain('When do you plan to start?: Within three months');
    const same = await kioskWith(await stored());
    expect(await same.take(same.write(file))).toMatchObject({ added: 0, skipped: 1 });
  });
});

describe('the report', () => {
  test('counts a form once a visit, a chat’s lead as one, and no visit from before they were counted', async () => {
    const earlier = readFileSync('tests/fixtures/data-format-1/visits.json');
    const { newPage, staff, services } = await mainProcess({ isKiosk: true });
    await services.visits.fillFrom(earlier);
    const [looker, writer, chatter] = [newPage(), newPage(), newPage()];
    for (const page of [looker, writer, chatter]) await page('visits.count', { kind: 'visit' });
    await writer('visits.count', { kind: 'form' });
    await writer('visits.count', { kind: 'form' });
    await writer('leads.submit', quickDraft());
    await chatter('leads.submit', chatDraft());

    expect((await staff('desk.report', {})).value).toMatchObject({
      visits: 4,
      visitsWithoutFormCount: 1,
      formsOpened: 2,
      kioskLeads: 2,
      bySource: { quick: 1, chat: 1 },
    });
  });

  test('lists what the chat could not answer, until its lead is erased', async () => {
    const { visitor, staff, services } = await mainProcess();
    const [first, second] = [chatDraft(), chatDraft({ userEmail: 'other@client.example' })];
    await visitor('leads.submit', { ...first, unanswered: ['Do you sell drones?'] });
    await visitor('leads.submit', second);
    await visitor('leads.amend', { id: second.id, unanswered: ['Is Zarzis covered?', 'do you sell DRONES'] });
    const listed = async () => (await staff('desk.report', {})).value.unanswered;
    expect(await listed()).toEqual([
      { question: expect.stringMatching(/drones/i), leads: 2 },
      { question: 'Is Zarzis covered?', leads: 1 },
    ]);

    await staff('desk.erasePerson', { id: second.id });
    expect(await listed()).toEqual([{ question: 'Do you sell drones?', leads: 1 }]);
    expect(filesHolding(services.folder.root, ['Zarzis'])).toEqual([]);
  });
});

test('a segment takes format 2 only once it holds a quick lead', async () => {
  const { visitor, services } = await mainProcess();
  const file = join(services.folder.path('leads'), services.leads.openSegment);
  const version = () => JSON.parse(readFileSync(file, 'utf8')).formatVersion;
  await visitor('leads.submit', contactDraft());
  expect(version()).toBe(1);
  await visitor('leads.submit', quickDraft());
  expect(version()).toBe(2);
});
