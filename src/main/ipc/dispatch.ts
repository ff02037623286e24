import { canFail, levels, type Level, type Role } from '@shared/ipc/rule';
import { channels, type Channel, type CheckedInput, type Output } from '@shared/ipc/table';
import { fail, ok, type Coded, type Result } from '@shared/result';
import type { OnProgress } from '@shared/wording/message';
import type { NewKey } from '../keys/new-key';
import type { VisitLeads } from '../leads/visit-leads';
import type { Access } from '../storage/codec';
import { inVersion1 } from './version-1';

/** What main knows about the window that is calling. */
export interface Caller {
  readonly role: Role;
  level: Level;
  /** What its page has done so far. A new page starts without. */
  visit?: { leads?: VisitLeads; hasOpenedForm?: boolean };
  /** A key that an admin has made and not yet confirmed. */
  preparedKey?: NewKey;
  /** An admin has left its page on Stand. It outlasts the lock. */
  isWatching?: boolean;
}

/** Ends an unlock, and forgets what only that unlock could use. */
export function lock(caller: Caller, level: Level): void {
  caller.level = level;
  caller.preparedKey = undefined;
}

type Silence<Value> = Value extends undefined ? void | Promise<void> : never;

type Handler<Name extends Channel> = (
  input: CheckedInput<Name>,
  caller: Caller,
  onProgress: OnProgress,
) => Output<Name> | Promise<Output<Name>> | Silence<Output<Name>>;

export type Handlers<Subject extends string = string> = {
  [Name in Channel as Name extends `${Subject}.${string}` ? Name : never]: Handler<Name>;
};

interface DispatchOptions {
  version?: 1 | 2;
  onProgress?: OnProgress;
  /** Of the data folder. */
  access?: Access;
}

/** Applies the IPC table to one call. Errors name fields and never values, because they are logged. */
export async function dispatch(
  handlers: Handlers,
  channel: Channel,
  caller: Caller,
  input: unknown,
  { version = 1, onProgress = () => undefined, access }: DispatchOptions = {},
): Promise<unknown> {
  const rule = channels[channel];
  const isLocked = levels.indexOf(caller.level) < levels.indexOf(rule.needs);
  if (!rule.from.includes(caller.role) || (isLocked && version === 1))
    throw new Error(`${channel} is not allowed from this window`);
  if (isLocked) return fail('locked');
  if (rule.readsLeads && access === 'locked')
    return version === 1 ? inVersion1(channel, fail('sealed')) : fail('sealed');

  const checked = rule.input.safeParse(input);
  if (!checked.success) {
    const fields = checked.error.issues.map(({ path }) => path.join('.') || 'input');
    throw new Error(`${channel} was given an invalid ${[...new Set(fields)].join(', ')}`);
  }

  const handle = handlers[channel] as (input: unknown, caller: Caller, onProgress: OnProgress) => unknown;
  const output = rule.output.parse(await handle(checked.data, caller, onProgress));
  const answer = canFail(rule.output) ? (output as Result<unknown, Coded>) : ok(output);
  return version === 1 ? inVersion1(channel, answer) : answer;
}
