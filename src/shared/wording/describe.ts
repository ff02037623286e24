import type { DataProblem } from '../data-problems';
import type { Coded } from '../result';
import { causes } from './causes';
import { content } from './content';
import { desk } from './desk';
import { exporting } from './exporting';
import { fleet } from './fleet';
import { followUp } from './follow-up';
import { handBack } from './hand-back';
import { health } from './health';
import { importing } from './importing';
import { lists } from './lists';
import { packs } from './packs';
import { replication } from './replication';
import { sealing } from './sealing';
import { setup } from './setup';
import { stand } from './stand';
import { steps, storage } from './storage';
import { video } from './video';
import { texts } from './texts';
import type { MessageOf, Wording } from './words';

const catalogue = {
  ...causes,
  ...storage,
  ...steps,
  ...content,
  ...desk,
  ...exporting,
  ...fleet,
  ...replication,
  ...followUp,
  ...importing,
  ...lists,
  ...texts,
  ...packs,
  ...health,
  ...handBack,
  ...sealing,
  ...setup,
  ...stand,
  ...video,
};

/** Anything that main can tell staff or an installer. A code that has no words does not compile. */
export type Message = MessageOf<typeof catalogue>;

function wordsFor(message: Coded): string {
  const words = (catalogue as Wording)[message.code] ?? message.code;
  return typeof words === 'string' ? words : words(message as never, wordsFor);
}

export const describe: (message: Message) => string = wordsFor;

export const describeStep = (step: keyof typeof steps): string => steps[step];

/** What was not done, then why: "Nothing was saved: the disk is full." */
export function explain(outcome: string, failure: Message): string {
  return failure.code in causes ? `${outcome}: ${describe(failure)}.` : `${outcome}. ${describe(failure)}`;
}

export const describeProblem = (problem: DataProblem): string =>
  describe({ code: 'data-problem', ...problem });

/** `Value` with a sentence in place of each message. */
export type Worded<Value> = Value extends Coded
  ? string
  : Value extends object
    ? { [Key in keyof Value]: Worded<Value[Key]> }
    : Value;

/** For plain data of Vitrine's own making. A lead may hold a field called `code`. */
export function worded<Value>(value: Value): Worded<Value>;
export function worded(value: unknown): unknown {
  if (Array.isArray(value)) return (value as unknown[]).map(worded);
  if (typeof value !== 'object' || value === null) return value;
  if ('code' in value) return wordsFor(value as Coded);
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, worded(inner)]));
}
