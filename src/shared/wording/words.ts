import type { Coded } from '../result';

/** Words a message that stands inside another. */
export type Describe = (inner: Coded) => string;

/** English for each code of a subject. */
export type Wording = Record<string, string | ((params: never, describe: Describe) => string)>;

/** The messages that a table has words for, each with the parameters that its words take. */
export type MessageOf<Table extends Wording> = {
  [Code in keyof Table]: Table[Code] extends (params: infer Params, ...rest: never[]) => string
    ? { code: Code } & Params
    : { code: Code };
}[keyof Table];

/** "1 lead", "1,200 leads". */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count.toLocaleString('en')} ${count === 1 ? one : many}`;
}

/** "350 MB", "4.3 GB", "20 GB". */
export const fileSize = (bytes: number): string =>
  bytes < 1e9 ? megabytes(bytes) : `${Math.round(bytes / 1e8) / 10} GB`;

export const megabytes = (bytes: number): string => `${Math.round(bytes / 1e6).toLocaleString('en')} MB`;

/** From a `localTimestamp`, so that it reads as the clock that made it did, whatever the reader's time zone. */
export const spokenTime = (timestamp: string): string =>
  new Date(timestamp.replace(/(Z|[+-]\d\d:\d\d)$/, 'Z')).toLocaleString('en-GB', {
    dateStyle: 'medium',
    timeStyle: 'short',
    timeZone: 'UTC',
  });
