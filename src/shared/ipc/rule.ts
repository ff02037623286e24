import { z } from 'zod';
import { writeFailure, type WriteFailure } from '../data-problems';
import type { Result } from '../result';
import { message, type Message } from '../wording/message';

/** Fixed when main creates the window. */
export type Role = 'visitor' | 'staff' | 'audience' | 'speaker' | 'print';

/** Raised by a correct PIN. Each level includes those before it. */
export const levels = ['anyone', 'presenter', 'editor', 'admin'] as const;
export type Level = (typeof levels)[number];

interface Rule<Input, Output> {
  from: readonly Role[];
  needs: Level;
  /** It fails with `sealed` until a sealed folder's passphrase has been given. */
  readsLeads: boolean;
  input: Input;
  output: Output;
}

/** Makes the entries of the IPC table that share their callers and level. */
export function ruleFor(
  from: readonly Role[],
  needs: Level,
): <Input extends z.ZodType, Output extends z.ZodType>(input: Input, output: Output) => Rule<Input, Output> {
  // Only an admin is ever shown stored leads. Their calls are taken to read some, unless `evenSealed` says otherwise.
  return (input, output) => ({ from, needs, readsLeads: needs === 'admin', input, output });
}

/** For calls that need no more of the stored leads than their labels, and so work before the passphrase. */
export function evenSealed<Table extends Record<string, Rule<unknown, unknown>>>(table: Table): Table {
  const rules = Object.entries(table).map(([name, rule]) => [name, { ...rule, readsLeads: false }]);
  return Object.fromEntries(rules) as Table;
}

export const forAdmin = ruleFor(['staff'], 'admin');
export const forPresenter = ruleFor(['staff'], 'presenter');
export const forVisitor = ruleFor(['visitor'], 'anyone');

export const nothing = z.undefined();

const resultSchemas = new WeakSet<z.ZodType>();

/** The output of a call that can fail: with one of `codes`, or else with any message. */
export function result<Value, Failure = Message>(
  value: z.ZodType<Value>,
  failure: z.ZodType<Failure> | typeof message = message,
): z.ZodType<Result<Value, Failure>> {
  const error = failure instanceof z.ZodEnum ? z.object({ code: failure }) : failure;
  const schema = z.union([
    z.object({ ok: z.literal(true), value }),
    z.object({ ok: z.literal(false), error }),
  ]);
  resultSchemas.add(schema);
  return schema as z.ZodType<Result<Value, Failure>>;
}

/** The output of a call that writes: the disk may refuse it, or it may fail with one of `codes`. */
export function written<Value, Code extends string = never>(
  value: z.ZodType<Value>,
  ...codes: Code[]
): z.ZodType<Result<Value, WriteFailure | NoInfer<Code>>> {
  return result(value, z.enum([...writeFailure.options, ...codes]) as z.ZodType<WriteFailure | Code>);
}

export const canFail = (output: z.ZodType): boolean => resultSchemas.has(output);
