import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { seriousFindings } from '../support/accessibility';
import { leadRows, pick, saveAs, unlock } from '../support/desk-window';
import { button, field, openStaffWindow } from '../support/journeys';
import { errorsOf } from '../support/launch';
import { chatDraft, quickDraft } from '../support/leads';
import { readPdf } from '../support/pdf';
import { test } from '../support/stand';
import { tap } from '../support/touch';

test('an admin adds a question, and its answer reaches the desk and the export', async ({ stand }) => {
  await stand.setPin();
  const running = await stand.open({ size: { width: 800, height: 600 } });
  const { app, page } = running;
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const staff = await openStaffWindow(running);
  const errors = errorsOf(staff);
  await unlock(staff);
  const invoke = (channel: string, input?: unknown) =>
    page.evaluate(([name, sent]) => window.vitrine.invoke(name, sent), [channel, input]);

  await test.step('a new question waits for its words', async () => {
    const preview = staff.getByRole('region', { name: 'Preview' });
    await tap(button(staff, 'Content'));
    await tap(button(staff, 'Questions and consent'));
    await tap(button(staff, 'Add a question'));
    await expect(staff.getByText('It still needs its question and a choice.')).toBeVisible();
    await expect(preview).not.toContainText('New question');
    await pick(staff, 'Kind of answer', 'Short text');
    await field(staff, 'Question').fill('How many sites do you run?');
    await expect(staff.getByText('It is ready to be shown.')).toBeVisible();
    await tap(button(staff, 'Show it'));
    await expect(button(staff, 'Hide How many sites do you run?')).toBeVisible();
    await tap(button(staff, 'Questions and consent'));
    await field(staff, 'Privacy notice').fill('{brand} keeps your details for a year.');
    await expect(preview).toContainText(
      /How many sites do you run\?Borjline Security keeps your details for a year/,
    );
    expect(await seriousFindings(staff)).toEqual([]);
  });

  const draft = quickDraft({ interest: '/services/socaas', button: 'Leave my details' });
  await test.step('a page amends its own lead, and the next page cannot', async () => {
    const { id } = (await invoke('site.get')).site.leadForm.questions.at(-1);
    const answers = [
      { id: 'question.interest', choices: ['question.interest.soc', 'question.interest.telecom'] },
      { id, text: 'Fourteen' },
    ];
    await invoke('leads.submit', draft);
    await invoke('leads.submit', {
      ...chatDraft(),
      unanswered: ['Do you sell drones?', 'هل لديكم فرع في صفاقس؟'],
    });
    expect(await invoke('leads.amend', { id: draft.id, answers })).toMatchObject({ ok: true });
    await page.reload();
    expect(await invoke('leads.amend', { id: draft.id, name: 'Other Name' })).toEqual({
      ok: false,
      error: 'not-this-visit',
    });
  });

  await test.step('the desk finds the lead by its answer', async () => {
    await tap(button(staff, 'Leads'));
    await expect(leadRows(staff)).toHaveCount(2);
    await staff.getByRole('searchbox').fill('fourteen');
    await expect(leadRows(staff)).toHaveCount(1);
    await tap(leadRows(staff));
    await expect(staff.getByRole('region', { name: 'Record' })).toContainText(
      'How many sites do you run? Fourteen',
    );
    await staff.keyboard.press('Escape');
  });

  await test.step('the report lists what the chat could not answer, but not on paper', async () => {
    const pdf = join(stand.scratch, 'report.pdf');
    await tap(button(staff, 'Report'));
    await expect(staff.getByText('Do you sell drones?')).toBeVisible();
    await tap(button(staff, 'Save as PDF…'));
    await saveAs(app, staff.getByRole('dialog'), pdf);
    await expect(staff.getByRole('dialog')).toContainText('Saved the report');
    const document = await readPdf(readFileSync(pdf));
    const { items } = await (await document.getPage(2)).getTextContent();
    const text = items.map((item) => 'str' in item && item.str).join('');
    expect(document.numPages).toBe(2);
    expect(text).toContain('Funnel at the kiosks');
    expect(text).not.toContain('drones');
  });

  const csv = join(stand.scratch, 'leads.csv');
  await stand.command(['export', '--format', 'csv', '--source', 'quick', '--out', csv]);
  expect(readFileSync(csv, 'utf8')).toMatch(/meet\?","How many sites do you run\?"\r\n.*"Fourteen"\r\n$/);
  expect(errors).toEqual([]);
});
