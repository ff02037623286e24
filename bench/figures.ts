import { expect } from '@playwright/test';

export function percentile(values: number[], share: number) {
  return values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];
}

export const median = (values: number[]) => percentile(values, 0.5);

export function report(name: string, value: number, unit: string) {
  console.log(`    ${name}: ${value.toFixed(2)} ${unit}`);
}

/** Prints a ratio, and fails the run if it misses its target. */
export function hold(name: string, ratio: number, { atLeast = 0, atMost = Infinity }) {
  report(name, ratio, `(target: ${atLeast ? `at least ${atLeast}` : `at most ${atMost}`})`);
  expect.soft(ratio, name).toBeGreaterThanOrEqual(atLeast);
  expect.soft(ratio, name).toBeLessThanOrEqual(atMost);
}
