import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { message } from '../support/leads';
import { expectCleanCommands, leaveLeadAndReadPdf, outputOf, Packaged, version } from '../support/packaged';
import { xdotool } from '../support/screen';
import { built, expectSandboxed, test } from './machine';

const install = () => outputOf(['dpkg', '--install', built('.deb')]);
const purge = () => outputOf(['dpkg', '--purge', 'vitrine']);
const desktopEntry = '/usr/share/applications/vitrine.desktop';

test.describe.configure({ mode: 'default' });
test.beforeAll(install);
test.afterAll(purge);

test('with no network, an ordinary user takes a lead that outlasts a reinstall and a purge', async ({
  user,
}) => {
  const links = JSON.parse(await outputOf(['ip', '-json', 'link', 'show', 'up'], user));
  expect(links).toMatchObject([{ ifname: 'lo' }]);

  const vitrine = new Packaged(['vitrine'], user);
  await expectCleanCommands(vitrine);
  await vitrine.inWindow(async (page, browser) => {
    await leaveLeadAndReadPdf(page);
    await expectSandboxed(browser, user);
  });
  const leads = await vitrine.exportedLeads();
  expect(leads).toMatchObject([message]);

  await install();
  expect(await vitrine.exportedLeads()).toEqual(leads);

  await purge();
  expect(['/opt/vitrine', '/usr/bin/vitrine', desktopEntry].filter(existsSync)).toEqual([]);
  expect(readdirSync(join(user.cwd, '.config/Vitrine/leads'))).not.toEqual([]);
  await install();
  expect(await vitrine.exportedLeads()).toEqual(leads);
});

test('without user namespaces, as on Ubuntu 24.04, the set-uid helper is the sandbox', async ({ user }) => {
  const vitrine = new Packaged(['vitrine', '--disable-namespace-sandbox'], user);
  await expectCleanCommands(vitrine);
  await vitrine.inWindow((_page, browser) => expectSandboxed(browser, user));
});

test('root needs no switch', async ({ root }) => {
  const vitrine = new Packaged(['vitrine'], root);
  expect(await vitrine.command(['--version'])).toEqual({ code: 0, stdout: `${version}\n`, stderr: '' });
});

test('the desktop entry is valid, and names the window’s class', async ({ user }) => {
  expect(await outputOf(['desktop-file-validate', desktopEntry])).toBe('');
  const [, named] = /^StartupWMClass=(.*)/m.exec(readFileSync(desktopEntry, 'utf8'))!;
  await new Packaged(['vitrine'], user).inWindow(async () => {
    const [window] = xdotool('search', '--sync', '--onlyvisible', '--class', 'vitrine').split('\n');
    expect(String(execFileSync('xprop', ['-id', window, 'WM_CLASS']))).toContain(`"${named}"`);
  });
});

test('its files are whole, and it depends on exactly the libraries that the runtime links to', async () => {
  expect(await outputOf(['dpkg', '--verify', 'vitrine'])).toBe('');

  const linked = [
    ...(await outputOf(['readelf', '--dynamic', '/opt/vitrine/vitrine'])).matchAll(/NEEDED.*\[(.*)]/g),
  ]
    .map(([, library]) => library)
    .filter((library) => !existsSync(join('/opt/vitrine', library)));
  const owners = await outputOf(['dpkg', '--search', ...linked.map((library) => `*-linux-gnu/${library}`)]);
  const depends = await outputOf(['dpkg-deb', '--field', built('.deb'), 'Depends']);
  const names = (list: string, pattern: RegExp) =>
    new Set(list.match(pattern)!.map((name) => name.replace(/t64$/, '')));
  expect(names(depends, /lib[^\s,]+/g)).toEqual(names(owners, /^lib[^:]+/gm));
});
