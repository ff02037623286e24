import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { expect } from '@playwright/test';

/** Starts an X server and a window manager, and points this process's children at them until it is stopped. */
export async function startDisplay(server: string, args: string[]) {
  const x = spawn(server, [...args, '-displayfd', '3', '-noreset', '-nolisten', 'tcp'], {
    stdio: ['ignore', 'ignore', 'ignore', 'pipe'],
  });
  const failed = once(x, 'exit').then(() => Promise.reject(new Error(`${server} did not start`)));
  const [number] = await Promise.race([once(x.stdio[3], 'data'), failed]);

  const before = process.env.DISPLAY;
  Object.assign(process.env, { DISPLAY: `:${String(number).trim()}`, XDG_SESSION_TYPE: 'x11' });
  delete process.env.WAYLAND_DISPLAY;
  const manager = spawn('openbox', { stdio: 'ignore' });
  await expect.poll(() => spawnSync('xdotool', ['get_desktop']).status, { message: 'openbox runs' }).toBe(0);

  return async () => {
    process.env.DISPLAY = before;
    manager.kill();
    x.kill();
    await failed.catch(() => undefined);
  };
}
