import { family, read, stat } from '../tests/support/processes';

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
