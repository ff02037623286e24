import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { readSheet } from 'read-excel-file/node';
import { seriousFindings } from '../support/accessibility';
import {
  answerOpenDialog,
  choose,
  figure,
  leadRows,
  openDesk,
  pick,
  saveAs,
  storeLeads,
  unlock,
} from '../support/desk-window';
import { button, field } from '../support/journeys';
import { typeByTouch } from '../support/keyboard';
import { runCommand } from '../support/launch';
import { sampleLead } from '../support/leads';
import { readPdf } from '../support/pdf';
import { watchMainTimers } from '../support/main-timers';
import { test } from '../support/stand';
import { tap } from '../support/touch';

/** Far enough ahead never to be today, or past retention. */
const showDay = '2099-03-09';

function visitor(firstName: string, changes = {}) {
  const lead = sampleLead({ firstName, lastName: 'Sample' });
  const email = `${lead.id.slice(0, 8)}@client.example`;
  const createdAt = showDay + lead.createdAt.slice(10);
  return { ...lead, email, phoneNumber: '', event: 'Sample Expo', createdAt, ...changes };
}

test('leads are found, rated and noted, exported, and still so after a restart', async ({ stand }) => {
  storeLeads(stand, [
    ...Array.from({ length: 50 }, (_, place) => visitor(`Visitor ${place}`)),
    visitor('Zoé', { company: 'Société Exemple', owner: 'Sami' }),
    visitor('Adam', { urgent: true, event: 'Sample Forum' }),
    visitor('Trial', { isTest: true }),
  ]);
  await stand.setPin();
  const { app, staff, errors } = await openDesk(stand);
  const rows = leadRows(staff);
  const dialog = staff.getByRole('dialog');

  await test.step('page, sort, filter and search', async () => {
    await expect(staff.locator('h1')).toHaveText('52 leads');
    await expect(rows.first()).toContainText('Trial SampleTest');
    await tap(button(staff, 'Next'));
    await expect(rows).toHaveCount(3);
    await tap(button(staff, 'Name'));
    await expect(rows.first()).toContainText('Adam SampleUrgent');
    await pick(staff, 'Event', 'Sample Forum');
    await expect(rows).toHaveText([/Adam/]);
    expect(await seriousFindings(staff)).toEqual([]);
    await tap(staff.getByRole('searchbox'));
    await typeByTouch(staff, 'zoe');
    await expect(staff.getByText('No lead matches')).toBeVisible();
    await pick(staff, 'Event', 'All events');
    await expect(rows).toHaveText([/Zoé/]);
  });

  await test.step('export the filtered, then all', async () => {
    await tap(button(staff, 'Export…'));
    await saveAs(app, dialog, join(stand.scratch, 'one.xlsx'));
    await expect(dialog.getByRole('status')).toContainText('Exported 1 lead');
    await choose(dialog, 'All');
    await saveAs(app, dialog, join(stand.scratch, 'all.xlsx'));
    await expect(dialog.getByRole('status')).toContainText('Exported 52 leads');
    expect(await readSheet(join(stand.scratch, 'all.xlsx'))).toHaveLength(53);
    await choose(dialog, 'New or changed');
    await expect(button(dialog, 'Choose a place…')).toBeDisabled();
    expect(await seriousFindings(staff)).toEqual([]);
    await tap(button(dialog, 'Close'));
    await tap(button(staff, 'Clear filters'));
  });

  await test.step('edit, with a slip that holds nothing else back', async () => {
    await tap(button(staff, 'Adam Sample'));
    await tap(button(dialog, 'Hot'));
    await tap(button(dialog, 'Sami'));
    await field(staff, 'E-mail').fill('adam@');
    await field(staff, 'Notes').fill('Call on Monday');
    await expect(dialog.getByRole('alert')).toHaveText('Not a valid e-mail address.');
    expect(await seriousFindings(staff)).toEqual([]);
    await staff.keyboard.press('Escape');
    await tap(button(staff, 'Keep editing'));
    await field(staff, 'E-mail').fill('adam@client.example');
    await staff.keyboard.press('Escape');
    await expect(dialog).toBeHidden();
  });

  expect(errors).toEqual([]);
  await app.close();
  const again = await openDesk(stand);
  await tap(button(again.staff, 'Not yet exported 1'));
  await expect(leadRows(again.staff)).toHaveText([/adam@client\.example.*HotSami/s]);
  await tap(button(again.staff, 'Export…'));
  await choose(again.staff.getByRole('dialog'), 'New or changed');
  await saveAs(again.app, again.staff.getByRole('dialog'), join(stand.scratch, 'new.xlsx'));
  await expect(again.staff.getByRole('dialog')).toContainText('Exported 1 lead');
  const [, ...changed] = await readSheet(join(stand.scratch, 'new.xlsx'));
  expect(changed).toEqual([expect.arrayContaining(['Adam', 'Call on Monday'])]);
});

test("a list and another kiosk's locked bundle are imported, and reported on", async ({ stand }) => {
  const other = { dataDir: join(stand.scratch, 'other') };
  const bundle = join(stand.scratch, 'stand-2.json.age');
  const list = join(stand.scratch, 'organiser.csv');
  storeLeads(stand, [visitor('Local', { rating: 'hot' })]);
  storeLeads(other, [visitor('Remote', { device: 'stand-2' })]);
  writeFileSync(list, 'Nom;Courriel;Badge\nInès Exemple;ines@client.example;Exemple SA\n;;Personne SA\n');
  const [locked] = await Promise.all([
    runCommand(
      [
        'export',
        '--format',
        'bundle',
        '--passphrase-file',
        '-',
        '--out',
        bundle,
        '--data-dir',
        other.dataDir,
      ],
      {
        input: 'open sesame\n',
      },
    ),
    stand.setPin(),
  ]);
  expect(locked).toMatchObject({ code: 0 });
  const { app, staff, errors } = await openDesk(stand);

  await tap(button(staff, 'Import'));
  await answerOpenDialog(app, list, bundle);
  await tap(button(staff, 'Choose files…'));

  await test.step('the list, with a column remapped', async () => {
    const card = staff.getByRole('region', { name: 'organiser.csv' });
    await pick(staff, 'Take Badge as', 'Company');
    expect(await seriousFindings(staff)).toEqual([]);
    await tap(button(card, 'Import 2 rows'));
    await expect(figure(card, 'Added')).toHaveText('1');
    await expect(card.locator('tbody tr')).toHaveText([/Row 3Skipped.+/]);
  });

  await test.step('the bundle', async () => {
    const card = staff.getByRole('region', { name: 'stand-2.json.age' });
    await field(staff, 'Passphrase').fill('open barley');
    await tap(button(card, 'Open'));
    await expect(card.getByRole('alert')).toHaveText('The passphrase is wrong.');
    await field(staff, 'Passphrase').fill('open sesame');
    await tap(button(card, 'Open'));
    await tap(button(card, 'Merge 1 lead'));
    await expect(figure(card, 'Added')).toHaveText('1');
    await tap(button(staff, 'Leads'));
    await expect(staff.locator('h1')).toHaveText('3 leads');
    await expect(leadRows(staff).filter({ hasText: 'Inès' })).toContainText('Exemple SA');
  });

  await test.step('the report, alone on two sheets of A4', async () => {
    const pdf = join(stand.scratch, 'report.pdf');
    await tap(button(staff, 'Report'));
    await expect(figure(staff, 'Leads')).toHaveText('3');
    await pick(staff, 'Event', 'Sample Expo');
    await expect(figure(staff, 'Leads')).toHaveText('2');
    expect(await seriousFindings(staff)).toEqual([]);
    await tap(button(staff, 'Save as PDF…'));
    await saveAs(app, staff.getByRole('dialog'), pdf);
    await expect(staff.getByRole('dialog')).toContainText('Saved the report');

    const document = await readPdf(readFileSync(pdf));
    const sheet = await document.getPage(1);
    const text = (await sheet.getTextContent()).items.map((item) => 'str' in item && item.str).join('');
    expect([document.numPages, ...sheet.view.slice(2).map(Math.round)]).toEqual([2, 595, 842]);
    expect(text).toMatch(
      /Borjline Security.*Stand report.*Sample Expo.*People met\dRated hot1.*People by unit/,
    );
    expect(text).not.toMatch(/Vitrine staff|Safekeeping|Save|Remote/);
  });
  expect(errors).toEqual([]);
});

test('one of two people at a firm’s address is erased alone, and an incomplete erasure says so', async ({
  stand,
}) => {
  const email = 'contact@firm.example';
  storeLeads(stand, [
    visitor('Karim', { email, phoneNumber: '+216 00 000 002' }),
    visitor('Leila', { email, phoneNumber: '+216 00 000 001' }),
  ]);
  writeFileSync(join(stand.dataDir, 'leads/later.json'), '{"formatVersion":99}');
  await stand.setPin();
  const { staff } = await openDesk(stand);

  await tap(leadRows(staff).filter({ hasText: 'Leila' }));
  await expect(staff.getByRole('region', { name: 'Record' })).toContainText(
    'Is this the same person?Karim Sample',
  );
  await tap(button(staff, 'Erase this person'));
  await tap(button(staff, 'Erase 1 record'));
  const outcome = staff.getByRole('dialog', { name: 'Erasure' });
  await expect(outcome.getByRole('alert')).toContainText(/The erasure is incomplete.*later\.json/);
  await expect(outcome).not.toContainText('Erased 1');
  await tap(button(staff, 'Done'));
  await expect(leadRows(staff)).toHaveText([/Karim.*contact@firm/]);
  await expect(staff.getByRole('alert').filter({ hasText: 'An erasure is incomplete' })).toBeVisible();
});

test('a person is handed their data and erased, and so are leads past retention', async ({ stand }) => {
  const email = 'leaving@client.example';
  storeLeads(stand, [
    visitor('Ancient', { createdAt: '2001-03-09T10:00:00+01:00' }),
    visitor('Staying'),
    visitor('Leaving', { email, subject: 'First visit' }),
    visitor('Leaving', { email }),
  ]);
  await stand.setPin();
  const { app, staff, errors } = await openDesk(stand);
  const dialog = (name: string) => staff.getByRole('dialog', { name });

  await expect(leadRows(staff).first()).toContainText('2 leads');
  await tap(leadRows(staff).first());
  await tap(
    dialog('Leaving')
      .getByRole('button', { name: /^Leaving Sample Form/ })
      .last(),
  );
  await expect(dialog('Leaving')).toContainText('First visit');
  await tap(button(staff, "Export this person's data"));
  await expect(dialog('Export').getByRole('checkbox', { checked: true })).toHaveCount(2);
  await choose(dialog('Export'), 'JSON');
  await saveAs(app, dialog('Export'), join(stand.scratch, 'person.json'));
  await expect(dialog('Export')).toContainText('Exported 2 leads');
  await tap(button(dialog('Export'), 'Close'));
  await tap(button(staff, 'Erase this person'));
  await expect(staff.getByRole('alertdialog')).toContainText('cannot be undone');
  await tap(button(staff, 'Erase 2 records'));
  await expect(dialog('Erasure')).toContainText('Erased 2 records.');
  await tap(button(staff, 'Done'));
  await expect(leadRows(staff)).toHaveText([/Staying/, /Ancient/]);

  await expect(staff.getByRole('alert')).toContainText('1 lead is past the retention period');
  await tap(button(staff, 'Open Safekeeping'));
  await tap(button(staff, 'Review them'));
  await expect(leadRows(staff)).toHaveText([/Ancient/]);
  await tap(button(staff, 'Safekeeping'));
  await tap(button(staff, 'Erase them…'));
  await tap(button(staff, 'Erase 1 record'));
  await tap(button(staff, 'Done'));
  await expect(staff.getByText('Nothing overdue')).toBeVisible();

  await tap(button(staff, 'Save a backup…'));
  await saveAs(app, dialog('Save a backup'), join(stand.scratch, 'backup.zip'));
  await expect(dialog('Save a backup')).toContainText('Saved the backup');
  await staff.keyboard.press('Escape');

  const stick = join(stand.scratch, 'stick');
  mkdirSync(stick);
  await answerOpenDialog(app, stick);
  await tap(button(staff, 'Start mirroring…'));
  await tap(button(staff, 'Choose a place…'));
  await expect(dialog('Mirror')).toContainText('Backups are now mirrored');
  expect(readdirSync(stick)).not.toEqual([]);
  await staff.keyboard.press('Escape');
  await tap(button(staff, 'Stop mirroring'));
  await expect(button(staff, 'Start mirroring…')).toBeVisible();

  const trail = staff.getByRole('table', { name: 'Audit trail' }).locator('tbody tr');
  await expect(trail).toContainText(['backup', 'erasure', 'erasure', 'export']);
  expect(await seriousFindings(staff)).toEqual([]);
  expect(errors).toEqual([]);
});

test('an idle desk locks itself, shows no lead, and loses no typing', async ({ stand }) => {
  storeLeads(stand, [visitor('Private')]);
  await stand.setPin();
  await stand.configure({ 'staff.lockSeconds': 777 });
  const { app, staff, errors } = await openDesk(stand);
  const runOut = await watchMainTimers(app);

  await tap(leadRows(staff));
  await field(staff, 'Notes').fill('Left half typ');
  await runOut(777);
  await expect(staff.locator('h1')).toHaveText('Staff only');
  expect(await staff.content()).not.toMatch(/Private|half typ/);

  await unlock(staff);
  await button(staff, 'Private Sample').press('Enter');
  await expect(field(staff, 'Notes')).toHaveValue('Left half typ');
  await staff.keyboard.press('Escape');
  await expect(button(staff, 'Private Sample')).toBeFocused();
  await tap(button(staff, 'Import'));
  await tap(button(staff, 'Lock'));
  await unlock(staff);
  await expect(staff.locator('h1')).toHaveText('Import');
  expect(errors).toEqual([]);
});

test("a lead's typing that the lock overtook waits for the admin, unseen by a presenter", async ({
  stand,
}) => {
  storeLeads(stand, [visitor('Private')]);
  await stand.setPin();
  const { staff, errors } = await openDesk(stand);
  const presenterPin = '7051';
  await staff.evaluate((pin) => window.vitrine.invoke('pin.setPresenter', { pin }), presenterPin);

  // Main has locked, and the window has not heard yet.
  await tap(leadRows(staff));
  await field(staff, 'E-mail').fill('half@');
  await staff.evaluate(() => window.vitrine.invoke('pin.lock'));
  await field(staff, 'Notes').fill('Left half typ');
  await staff.getByText('Lock', { exact: true }).dispatchEvent('click');

  await field(staff, 'PIN').fill(presenterPin);
  await staff.keyboard.press('Enter');
  await expect(staff.locator('h1')).toContainText('tours');
  expect(await staff.content()).not.toMatch(/Private|half@|half typ/);
  await tap(button(staff, 'Lock'));

  await unlock(staff);
  await expect
    .poll(() =>
      staff.evaluate(() =>
        window.vitrine.invoke('desk.search', {
          filter: { search: 'half typ' },
          order: { by: 'createdAt', isDescending: true },
          offset: 0,
          limit: 1,
        }),
      ),
    )
    .toMatchObject({ matching: 1 });
  await tap(leadRows(staff));
  await expect(field(staff, 'Notes')).toHaveValue('Left half typ');
  await expect(field(staff, 'E-mail')).toHaveValue('half@');
  await expect(staff.getByRole('dialog').getByRole('status')).toHaveText('Not all saved');
  await staff.keyboard.press('Escape');
  await tap(button(staff, 'Leave anyway'));
  await tap(leadRows(staff));
  await expect(field(staff, 'E-mail')).toHaveValue(/@client\.example$/);
  expect(errors).toEqual([]);
});
