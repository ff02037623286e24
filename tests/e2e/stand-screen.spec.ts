import { join } from 'node:path';
import { expect } from '@playwright/test';
import { seriousFindings } from '../support/accessibility';
import { startCouch, type OwnCouch } from '../support/couchdb';
import { answerOpenDialog, figure, openDesk, saveAs, unlock } from '../support/desk-window';
import { button, field } from '../support/journeys';
import { visit } from '../support/launch';
import { contactDraft } from '../support/leads';
import { passphrase, sampleKey } from '../support/sealed';
import { handOverLaunch, windowOf } from '../support/stage';
import { Stand, test } from '../support/stand';
import { tap } from '../support/touch';
import { onTwoDisplays } from '../support/two-displays';

const alertIn = (page) => page.getByRole('alert', { name: 'From the stand' });
const openSection = (staff, name: string) =>
  tap(button(staff.getByRole('navigation', { name: 'Sections' }), name));
const submit = (page, draft) => page.evaluate((lead) => window.vitrine.invoke('leads.submit', lead), draft);

test.describe('with a laptop and a projector', () => {
  let [couch, counter]: [OwnCouch, Stand] = [];
  onTwoDisplays();
  test.beforeEach(async () => void ([couch, counter] = [await startCouch(), new Stand()]));
  test.afterEach(async () => {
    await counter.tearDown();
    await couch.stop();
  });

  test('two units become a fleet through the screens, and only staff hear of an urgent lead', async ({
    stand,
  }) => {
    (await sampleKey()).putIn(stand.dataDir);
    for (const [unit, name] of [
      [stand, 'Stage'],
      [counter, 'Counter'],
    ] as const) {
      await unit.setPin();
      await unit.configure({ 'device.name': name, 'event.name': 'Sample Expo' });
    }
    const fleetFile = join(stand.scratch, 'fleet.json');
    const { app, page, staff, errors } = await openDesk(stand);

    await test.step('the first unit creates the fleet, and its privacy page follows', async () => {
      await visit(page, '/privacy-policy');
      await expect(page.getByText('It sends nothing over a network')).toBeVisible();
      await openSection(staff, 'Stand');
      await tap(button(staff, 'Create a fleet…'));
      const dialog = staff.getByRole('dialog', { name: 'Create a fleet' });
      await field(staff, 'Database address').fill(couch.newDatabaseUrl());
      await field(staff, 'Admin’s name').fill(couch.admin.name);
      await field(staff, 'Admin’s password').fill('mistyped');
      await saveAs(app, dialog, fleetFile);
      await expect(dialog.getByRole('alert')).toContainText('The server refused that name and password.');

      await couch.ask('PUT', 'unguarded');
      await couch.ask('PUT', 'unguarded/_security', {});
      await field(staff, 'Admin’s password').fill(couch.admin.password);
      await saveAs(app, dialog, fleetFile);
      await expect(dialog.getByText('The fleet is ready.')).toBeVisible();
      await expect(dialog).toContainText("open to the fleet's login: unguarded.");
      await tap(button(dialog, 'Close'));
      await expect(staff.getByText('Connected', { exact: true })).toBeVisible();
      await expect(page.getByText('This screen sends your details, encrypted')).toBeVisible();
    });

    const other = await openDesk(counter);
    await test.step('the second joins with the file', async () => {
      await openSection(other.staff, 'Stand');
      await answerOpenDialog(other.app, fleetFile);
      await tap(button(other.staff, 'Choose a fleet file…'));
      await expect(other.staff.getByText('Joining seals this unit with the fleet’s key.')).toBeVisible();
      await tap(button(other.staff, 'Join'));
      await expect(other.staff.getByRole('table', { name: 'Units' }).getByRole('rowheader')).toHaveText([
        /^Counter/,
        /^Stage/,
      ]);
    });

    await test.step('an urgent lead is counted while locked, and its alert leads through the passphrase to it', async () => {
      await submit(other.page, contactDraft({ urgent: true }));
      await expect(alertIn(staff)).toContainText('Urgent lead from Counter');
      await expect(figure(staff, 'Leads at this show')).toHaveText('1');
      await expect(
        staff
          .getByRole('row', { name: /^Counter/ })
          .getByRole('cell')
          .nth(1),
      ).toHaveText('1');
      expect(await seriousFindings(staff)).toEqual([]);

      await tap(button(alertIn(staff), 'Open'));
      await field(staff, 'Passphrase or recovery key').fill(passphrase);
      await tap(button(staff, 'Unlock the leads'));
      await expect(staff.getByRole('dialog').getByLabel('Last name', { exact: true })).toHaveValue(
        "O'Sample",
      );
      await staff.keyboard.press('Escape');
      await expect(staff.getByRole('dialog')).toHaveCount(0);
      await expect(alertIn(staff)).toHaveCount(0);
    });

    await test.step('during a tour, the speaker sees the next one, and neither the audience nor a visitor does', async () => {
      await handOverLaunch(app, { kiosk: false, present: 'overview' });
      const [audience, speaker] = [await windowOf(app, 'audience'), await windowOf(app, 'speaker')];
      await submit(other.page, contactDraft({ urgent: true }));
      await expect(alertIn(speaker)).toContainText('Urgent lead from Counter');
      for (const facing of [audience, page]) {
        await expect(facing.getByText('Urgent lead')).toHaveCount(0);
        await expect(facing.evaluate(() => window.vitrine.invoke('stand.alerts'))).rejects.toThrow(
          'not allowed',
        );
      }
      await button(speaker, 'Dismiss the alert').click();
      await expect(alertIn(speaker)).toHaveCount(0);
    });

    await test.step('a window that locks on Stand goes on showing it, and one that locks elsewhere does not', async () => {
      const units = other.staff.getByRole('table', { name: 'Units' });
      await tap(button(other.staff, 'Lock'));
      await field(other.staff, 'PIN').waitFor();
      await submit(other.page, contactDraft());
      await expect(figure(other.staff, 'Leads at this show')).toHaveText('3');
      await expect(alertIn(other.staff)).toContainText('Urgent lead');
      await unlock(other.staff);

      await openSection(other.staff, 'Packs');
      await other.staff.getByRole('heading', { name: 'Content packs' }).waitFor();
      await tap(button(other.staff, 'Lock'));
      await field(other.staff, 'PIN').waitFor();
      expect(await other.staff.evaluate(() => window.vitrine.invoke('stand.watched'))).toBeUndefined();
      await unlock(other.staff);
      await openSection(other.staff, 'Stand');
      await units.waitFor();
    });

    await test.step('a unit that leaves is alone again, and says so to visitors', async () => {
      await visit(other.page, '/privacy-policy');
      await tap(button(other.staff, 'Leave the fleet…'));
      await tap(button(other.staff.getByRole('alertdialog'), 'Leave the fleet'));
      await expect(other.staff.getByText('This unit works alone')).toBeVisible();
      await expect(other.page.getByText('It sends nothing over a network')).toBeVisible();
    });
    expect([...errors, ...other.errors]).toEqual([]);
  });
});
