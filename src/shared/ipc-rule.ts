import { z } from 'zod';

export const nothing = z.undefined();

interface Rule<Roles, Level, Input, Output> {
  from: Roles;
  needs: Level;
  input: Input;
  output: Output;
}

/** Makes the entries of the IPC table that share their callers and level. */
export function ruleFor<const Roles extends readonly string[], const Level extends string>(
  from: Roles,
  needs: Level,
): <Input extends z.ZodType, Output extends z.ZodType>(
  input: Input,
  output: Output,
) => Rule<Roles, Level, Input, Output> {
  return (input, output) => ({ from, needs, input, output });
}

export const forAdmin = ruleFor(['staff'], 'admin');
