import { chmodSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, type Browser } from '@playwright/test';
import { projectRoot } from '../support/launch';
import { outputOf, processIds } from '../support/packaged';
import { test as base } from '../support/stand';

export const dist = join(projectRoot, 'dist');

/** The package of this type that the latest run made. */
export function built(type: string) {
  const names = readFileSync(join(dist, 'SHA256SUMS'), 'utf8').split(/\s+/);
  return join(
    dist,
    names.find((name) => name.endsWith(type))!,
  );
}

/** Spawn options for someone at a fresh login: nothing of this checkout's npm, PATH or home comes along. */
function loginAt(home: string) {
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^(npm_|XDG_.*(HOME|DIR)|INIT_CWD|FORCE_COLOR)/.test(name),
  );
  const folders = process.env.PATH!.split(':').filter((folder) => !folder.includes('node_modules'));
  return {
    cwd: home,
    env: { ...Object.fromEntries(inherited), HOME: home, TMPDIR: home, PATH: folders.join(':') },
  };
}

export type Login = ReturnType<typeof loginAt> & { uid?: number; gid?: number };

export const test = base.extend<{ user: Login; root: Login }>({
  async user({ stand }, use) {
    const name = `vitrine-test-${process.pid}`;
    const home = join(stand.scratch, 'home');
    chmodSync(stand.scratch, 0o755);
    await outputOf(['useradd', '--create-home', '--home-dir', home, name]);
    const [, , uid, gid] = (await outputOf(['getent', 'passwd', name])).split(':').map(Number);
    await use({ ...loginAt(home), uid, gid });
    await outputOf(['userdel', '--force', name]);
  },

  async root({ stand }, use) {
    const home = join(stand.scratch, 'root');
    mkdirSync(home);
    await use(loginAt(home));
  },
});

/** Asks the kernel about each page's process: whose it is, and whether both layers of the sandbox hold it. */
export async function expectSandboxed(browser: Browser, { uid }: Login) {
  const renderers = await processIds(browser, 'renderer');
  expect(renderers).not.toEqual([]);
  const statusOf = (id: number) => readFileSync(`/proc/${id}/status`, 'utf8');
  const figures = (id: number, name: string) =>
    new RegExp(`^${name}:\t(.*)`, 'm').exec(statusOf(id))![1].split('\t').map(Number);

  const [main] = await processIds(browser, 'browser');
  for (const id of renderers) {
    expect(figures(id, 'Uid')).toEqual([uid, uid, uid, uid]);
    expect(figures(id, 'NSpid').length, 'a PID namespace of its own').toBeGreaterThan(
      figures(main, 'NSpid').length,
    );
    await expect
      .poll(() => figures(id, 'Seccomp_filters')[0], { message: 'a system-call filter of its own' })
      .toBeGreaterThan(figures(main, 'Seccomp_filters')[0]);
  }
}
