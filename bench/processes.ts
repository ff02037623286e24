import { readdirSync, readFileSync } from 'node:fs';

function read(pid: number | string, file: string) {
  try {
    return readFileSync(`/proc/${pid}/${file}`, 'utf8');
  } catch {
    return '';
  }
}

/** The fields after the name in `/proc/PID/stat`. */
const stat = (pid: number | string) => read(pid, 'stat').split(') ').at(-1)!.split(' ').map(Number);

/** Main and everything under it, zygotes included. Linux only. */
function family(main: number) {
  const pids = [main];
  const all = readdirSync('/proc')
    .filter((name) => /^\d+$/.test(name))
    .map((name) => [Number(name), stat(name)[1]]);
  for (const pid of pids) pids.push(...all.filter(([, parent]) => parent === pid).map(([child]) => child));
  return pids;
}

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

export function memoryMb(main: number) {
  return (
    sum(family(main).map((pid) => Number(/^Pss:\s+(\d+)/m.exec(read(pid, 'smaps_rollup'))?.[1] ?? 0))) / 1024
  );
}

/** User and system time, which Linux counts in hundredths of a second. */
export function cpuMs(main: number) {
  return sum(family(main).map((pid) => (stat(pid)[11] + stat(pid)[12]) * 10 || 0));
}
