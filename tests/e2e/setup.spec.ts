import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, type Page } from '@playwright/test';
import { settingKeys } from '@shared/settings/settings';
import { seriousFindings } from '../support/accessibility';
import { answerOpenDialog, choose, openDesk, pick } from '../support/desk-window';
import { button, enterPin, field, openStaffWindow, toasts } from '../support/journeys';
import { pressKeys, typeByTouch } from '../support/keyboard';
import { projectRoot, runCommand, type Running } from '../support/launch';
import { scanBadge } from '../support/scanner';
import { watchMainTimers } from '../support/main-timers';
import { attractScreen, staffPin, test, type Stand } from '../support/stand';
import { tap } from '../support/touch';

/** Where each system keeps what starts at boot. No test may touch the developer's own. */
const homeVariable = { win32: 'APPDATA', darwin: 'HOME' }[process.platform] ?? 'XDG_CONFIG_HOME';
const ownHome = process.env[homeVariable];

test.beforeEach(({ stand }) => {
  process.env[homeVariable] = join(stand.scratch, 'home');
  mkdirSync(join(stand.scratch, 'home'));
});

test.afterEach(() => {
  if (ownHome === undefined) Reflect.deleteProperty(process.env, homeVariable);
  else process.env[homeVariable] = ownHome;
});

const storedSettings = ({ dataDir }: Stand) =>
  JSON.parse(readFileSync(join(dataDir, 'settings.json'), 'utf8')).values;

async function createPin(running: Running) {
  const { page } = running;
  await page.emulateMedia({ reducedMotion: 'reduce' });
  return openStaffWindow(running, async () => {
    for (const action of ['Continue', 'Save PIN']) {
      await field(page, 'PIN').fill(staffPin);
      await tap(button(page, action));
    }
  });
}

test('a new kiosk is set up by touch alone', async ({ stand }) => {
  const [other, pack] = [join(stand.scratch, 'other'), join(stand.scratch, 'show.zip')];
  mkdirSync(other);
  writeFileSync(join(other, 'settings.json'), '{"formatVersion":1,"values":{"brand.name":"Acme"}}');
  expect(
    await runCommand(['content', 'export', pack, '--name', 'Spring show', '--data-dir', other]),
  ).toMatchObject({ code: 0 });

  const running = await stand.open({ args: ['--kiosk'] });
  const guide = await createPin(running);
  const next = async (title: string) => {
    await tap(button(guide.locator('main'), 'Next'));
    await expect(guide.locator('h1')).toHaveText(title);
  };

  await answerOpenDialog(running.app, pack);
  await tap(button(guide, 'Choose a pack…'));
  await tap(button(guide, 'Apply this pack'));
  await next('Name the event and this device');

  await tap(field(guide, 'Event name'));
  await typeByTouch(guide, 'Expo');
  await field(guide, 'Device name').fill('');
  await next('Name the event and this device');
  await expect(guide.getByRole('alert')).toHaveText('Device name must not be empty.');
  await tap(field(guide, 'Device name'));
  await typeByTouch(guide, 'Left');
  await next('Choose the visitors’ display');

  await choose(guide.locator('main'), 'Display 1');
  await next('Should the kiosk start by itself?');
  await choose(guide.locator('main'), 'Start by itself');
  await expect(guide.getByRole('status')).toContainText('must sign in by itself');
  await next('The stand is set up');
  await expect(guide.getByRole('cell')).toHaveText([
    'Acme',
    'Spring show',
    'Expo',
    'Left',
    'Display 1',
    'On',
  ]);
  expect(await seriousFindings(guide)).toEqual([]);

  // It is gone before the finger has lifted.
  await Promise.all([
    guide.waitForEvent('close'),
    button(guide, 'Open the stand').dispatchEvent('click').catch(String),
  ]);
  await expect(attractScreen(running.page)).toBeVisible();
  expect(JSON.parse((await stand.command(['config', 'get'])).stdout)).toMatchObject({
    'device.name': 'Left',
    'kiosk.startAtBoot': true,
  });
});

test('wrong settings are named and stop nothing, and an abandoned guide closes', async ({ stand }) => {
  await stand.configure({
    'event.name': 7,
    'kiosk.display': 'left',
    'kiosk.idleSeconds': 3600,
    'kiosk.warningSeconds': 600,
    'staff.lockSeconds': 777,
  });
  const running = await stand.open({ args: ['--kiosk'] });
  const runOut = await watchMainTimers(running.app);
  const guide = await createPin(running);
  await guide.locator('h1').waitFor();
  await Promise.all([guide.waitForEvent('close'), runOut(777)]);
  await expect(attractScreen(running.page)).toBeVisible();
  await expect(running.page.evaluate(() => window.vitrine.invoke('staff.openGuide'))).rejects.toThrow(
    'not allowed',
  );

  const log = readFileSync(join(stand.dataDir, 'logs/vitrine.log'), 'utf8');
  expect(log).toContain('event.name must be text');
  expect(log).toContain('kiosk.display must be a number from 0 to 16');
});

test('the guide counts down, and resumes behind the PIN after a restart until it is skipped', async ({
  stand,
}) => {
  await stand.configure({
    'kiosk.idleSeconds': 3600,
    'kiosk.warningSeconds': 600,
    'staff.lockSeconds': 3000,
  });
  const options = { args: ['--kiosk'], size: { width: 1280, height: 720 } };
  const first = await stand.open(options);
  await first.app.context().clock.install();
  const guide = await createPin(first);
  await tap(button(guide.locator('main'), 'Next'));
  await expect(guide.locator('h1')).toHaveText('Name the event and this device');
  await expect
    .poll(() => guide.evaluate(() => window.vitrine.invoke('notes.get')))
    .toMatchObject({ guideStep: 'Names' });

  await guide.clock.fastForward(2_500_000);
  await expect(guide.getByRole('timer')).toHaveText(/^(500|4\d\d)$/);
  await tap(guide.locator('h1'));
  await expect(guide.getByRole('timer')).toHaveCount(0);
  await stand.closeAll();

  const running = await stand.open(options);
  await running.page.emulateMedia({ reducedMotion: 'reduce' });
  await expect(attractScreen(running.page)).toBeVisible();
  const staff = await openStaffWindow(running);
  await fillIn(staff, { PIN: staffPin });
  await expect(staff.locator('h1')).toHaveText('Name the event and this device');
  await tap(button(staff, 'Skip the rest'));
  await expect(staff.locator('h1')).toHaveText('0 leads');
  expect(await staff.evaluate(() => window.vitrine.invoke('notes.get'))).toEqual({ guideStep: null });
});

test('a kiosk starts on a settings file that is not JSON', async ({ stand }) => {
  await stand.setPin();
  writeFileSync(join(stand.dataDir, 'settings.json'), '{"formatVersion":1,"values":{"event.name":"Expo",}}');
  const { page } = await stand.open({ args: ['--kiosk'], size: { width: 800, height: 600 } });
  await expect(attractScreen(page)).toBeVisible();
  expect(readFileSync(join(stand.dataDir, 'logs/vitrine.log'), 'utf8')).toContain('settings.json is damaged');
});

async function fillIn(staff: Page, fields: Record<string, string>) {
  for (const [label, text] of Object.entries(fields)) await field(staff, label).fill(text);
  await staff.keyboard.press('Enter');
}

test('every setting can be changed in the staff window, and so can the PIN', async ({ stand }) => {
  await stand.setPin();
  await stand.configure({ 'kiosk.keyboard': 'dvorak' });
  const { app, staff, errors } = await openDesk(stand);
  const sections = staff.getByRole('navigation', { name: 'Sections' });
  async function follow(section: string) {
    await tap(button(sections, 'Settings'));
    await tap(
      staff
        .getByRole('region', { name: 'More settings' })
        .getByRole('button', { name: new RegExp(`^${section}`) }),
    );
  }

  await tap(button(sections, 'Settings'));
  await expect(staff.getByRole('alert')).toContainText('kiosk.keyboard must be qwerty, azerty or arabic');
  await tap(button(staff, 'Keep the default'));
  await expect(staff.getByRole('alert')).toHaveCount(0);
  await pick(staff, 'First keyboard layout', 'AZERTY');

  await fillIn(staff, { 'Days to keep leads': '0' });
  await expect(staff.getByRole('alert')).toHaveText('Days to keep leads must be a number from 1 to 3650.');
  await tap(field(staff, 'Days to keep leads'));
  await pressKeys(staff, 'Backspace', '9', '0', 'Next');
  await fillIn(staff, {
    'Seconds before a reset': '90',
    'Seconds of warning': '30',
    'Seconds before this window locks': '600',
    'Seconds before an idle tour ends': '1200',
  });
  await field(staff, 'Country of phone numbers').selectOption('France');
  await tap(field(staff, 'Visitors must tick a consent box'));
  await tap(field(staff, 'Use the camera to read badges and paper cards'));
  await pick(staff, 'First language', 'Arabic');
  for (const language of ['Arabic', 'French']) {
    await tap(staff.getByRole('checkbox', { name: language }));
    await expect(staff.getByRole('checkbox', { name: language })).not.toBeChecked();
  }
  await expect(staff.getByRole('checkbox', { name: 'English' }), 'the last one stays').toBeDisabled();
  await expect(field(staff, 'First language')).toHaveValue('en');
  await choose(staff.locator('main'), 'Display 1');
  expect(await seriousFindings(staff)).toEqual([]);

  await follow('Brand');
  await field(staff, 'Add your logo…').setInputFiles(join(projectRoot, 'tests/fixtures/pictures/flag.png'));
  await fillIn(staff, {
    'Company name': 'Acme',
    'Hex code': '#ff9440',
    Phone: '+216 00 111 111',
    Hotline: '+216 00 222 222',
    'E-mail': 'hello@acme.example',
    'Social link': 'https://social.example/acme',
    Address: '1 Example Street',
    Latitude: '48.8',
    Longitude: '2.3',
    'Event name': 'Expo',
    'Device name': 'Left',
  });

  await follow('Safekeeping');
  await answerOpenDialog(app, join(stand.scratch, 'home'));
  await tap(button(staff, 'Start mirroring…'));
  await tap(button(staff, 'Choose a place…'));
  await expect(staff.getByRole('dialog')).toContainText('Backups are now mirrored');
  await staff.keyboard.press('Escape');

  await follow('Tours');
  await field(staff, 'Attract screen').last().selectOption('overview');
  await tap(button(staff, 'Set up the scanner…'));
  await scanBadge(staff, '42|Nour|nour@client.example\n');
  await tap(button(staff, 'Save this order'));
  await tap(button(staff.getByRole('dialog'), 'Close'));

  // follow-up.spec.ts changes each of the others.
  const changedHere = settingKeys.filter((key) => !key.startsWith('followUp.'));
  await expect.poll(() => Object.keys(storedSettings(stand)).sort()).toEqual(changedHere.toSorted());
  expect(storedSettings(stand)).toMatchObject({
    'kiosk.keyboard': 'azerty',
    'leads.retentionDays': 90,
    'site.languages': 'en',
  });

  await tap(button(sections, 'Settings'));
  await tap(button(staff, 'Run the set-up guide'));
  await tap(button(staff, 'Change the staff PIN…'));
  for (const action of ['Continue', 'Save PIN']) await enterPin(staff, action, '0705');
  await expect(toasts(staff)).toContainText('The staff PIN is saved');
  await tap(button(staff, 'Skip the rest'));
  await tap(button(staff, 'Lock'));
  await fillIn(staff, { PIN: '0705' });
  await expect(staff.locator('h1')).toHaveText('Settings');
  expect(errors).toEqual([]);
});
