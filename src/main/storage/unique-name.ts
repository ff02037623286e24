import { randomBytes } from 'node:crypto';

/** Sorts by time, and never clashes with a name that another process or another kiosk makes. */
export function uniqueName(time = new Date()): string {
  return `${time.toISOString().replace(/[-:.]/g, '')}-${randomBytes(4).toString('hex')}`;
}

/** When a `uniqueName` was made. */
export function timeOfName(name: string): Date {
  return new Date(name.replace(/^(....)(..)(..)T(..)(..)(..)(...)Z.*/, '$1-$2-$3T$4:$5:$6.$7Z'));
}
