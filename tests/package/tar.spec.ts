import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { message } from '../support/leads';
import { finish, leaveLeadAndReadPdf, outputOf, Packaged } from '../support/packaged';
import { built, dist, expectSandboxed, test, type Login } from './machine';

/** By way of standard input, because the checkout may be closed to an ordinary user. */
async function unpack(folder: string, { uid = 0, gid = 0 }: Partial<Login> = {}) {
  const script = `setpriv --reuid=${uid} --regid=${gid} --clear-groups tar -xz < "$0"`;
  await outputOf(['sh', '-c', script, built('.tar.gz')], { cwd: folder });
  return join(folder, 'vitrine/bin/vitrine');
}

test('the checksums match', async () => {
  expect(await outputOf(['sha256sum', '--check', 'SHA256SUMS'], { cwd: dist })).toMatch(
    /^\S+\.deb: OK\n\S+\.tar\.gz: OK\n$/,
  );
});

test('unpacked by root, it is sandboxed with no user namespaces', async ({ stand, user }) => {
  const vitrine = new Packaged([await unpack(stand.scratch), '--disable-namespace-sandbox'], user);
  await vitrine.inWindow(async (page, browser) => {
    await leaveLeadAndReadPdf(page);
    await expectSandboxed(browser, user);
  });
  expect(await vitrine.exportedLeads()).toMatchObject([message]);
});

test('unpacked by its user, it needs user namespaces, and says what to do without them', async ({ user }) => {
  const program = await unpack(user.cwd, user);

  writeFileSync(join(user.cwd, 'unshare'), '#!/bin/sh\nexit 1\n', { mode: 0o755 });
  const restricted = { ...user, env: { ...user.env, PATH: `${user.cwd}:${user.env.PATH}` } };
  expect(await new Packaged([program], restricted).command(['--version'])).toEqual({
    code: 1,
    stdout: '',
    stderr: expect.stringContaining(`sudo chmod 4755 '${user.cwd}/vitrine/chrome-sandbox'`),
  });

  const { code } = await finish(['unshare', '-Ur', 'true'], user);
  test.skip(code !== 0, 'This system allows no user namespaces.');
  await new Packaged([program], user).inWindow((_page, browser) => expectSandboxed(browser, user));
});
