// What Linux says of the app's own processes.

import { readdirSync, readFileSync, readlinkSync } from 'node:fs';
import type { ElectronApplication } from '@playwright/test';

/** A process may end at any moment. */
function unlessGone<Value>(read: () => Value, otherwise: Value): Value {
  try {
    return read();
  } catch {
    return otherwise;
  }
}

export const read = (pid: number | string, file: string) =>
  unlessGone(() => readFileSync(`/proc/${pid}/${file}`, 'utf8'), '');

/** The fields after the name in `/proc/PID/stat`. */
export const stat = (pid: number | string) => read(pid, 'stat').split(') ').at(-1)!.split(' ').map(Number);

/** Main and everything under it, zygotes included. */
export function family(main: number) {
  const pids = [main];
  const all = readdirSync('/proc')
    .filter((name) => /^\d+$/.test(name))
    .map((name) => [Number(name), stat(name)[1]]);
  for (const pid of pids) pids.push(...all.filter(([, parent]) => parent === pid).map(([child]) => child));
  return pids;
}

/** `0100007F:1F90` is 127.0.0.1:8080. One of IPv6 stays in hexadecimal. */
function endpoint(text: string) {
  const [host, port] = text.split(':');
  const address = host.length === 8 ? [...Buffer.from(host, 'hex')].reverse().join('.') : host;
  return { address, port: parseInt(port, 16) };
}

function socketsOf(pid: number) {
  const links = unlessGone(() => readdirSync(`/proc/${pid}/fd`), []).map((fd) =>
    unlessGone(() => readlinkSync(`/proc/${pid}/fd/${fd}`), ''),
  );
  return ['tcp', 'tcp6', 'udp', 'udp6']
    .flatMap((table) => read(pid, `net/${table}`).trim().split('\n').slice(1))
    .map((row) => row.trim().split(/\s+/))
    .filter((fields) => links.includes(`socket:[${fields[9]}]`))
    .map(([, local, remote]) => ({ pid, local: endpoint(local), remote: endpoint(remote) }));
}

/** Every TCP and UDP socket of the app, but for the two ports through which Playwright drives it. */
export async function networkSockets(app: ElectronApplication) {
  const { main, inspector, profile } = await app.evaluate((electron) => ({
    main: process.pid,
    inspector: process.getBuiltinModule('node:inspector').url(),
    profile: electron.app.getPath('sessionData'),
  }));
  const driven = [new URL(inspector).port, readFileSync(`${profile}/DevToolsActivePort`, 'utf8')].map(
    (port) => parseInt(port),
  );
  return family(main)
    .flatMap(socketsOf)
    .filter(({ local }) => !driven.includes(local.port))
    .map(({ pid, remote }) => ({ pid, to: `${remote.address}:${remote.port}` }));
}

/** Their ids. */
export const syncProcesses = (app: ElectronApplication) =>
  app.evaluate((electron) =>
    electron.app.getAppMetrics().flatMap(({ name, pid }) => (name === 'Vitrine sync' ? pid : [])),
  );
