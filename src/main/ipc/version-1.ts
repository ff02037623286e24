// The first release answered with sentences where there are now messages. Programs written against it still get them.

import { needsPassphrase } from '@shared/desk/importing';
import { saveFailure } from '@shared/data-problems';
import { canFail } from '@shared/ipc/rule';
import { channels, type Channel } from '@shared/ipc/table';
import { pinStatus } from '@shared/pin';
import { ok, type Coded, type Result } from '@shared/result';
import { describeStep, worded } from '@shared/wording/describe';
import type { Progress } from '@shared/wording/message';

const holdingSentences: Channel[] = [
  'leads.export',
  'desk.overview',
  'desk.previewImport',
  'desk.import',
  'desk.erasePerson',
  'desk.eraseExpired',
  'packs.save',
  'packs.preview',
  'setup.problems',
  'doors.check',
];

function valueOf(channel: Channel, value: unknown): unknown {
  if (holdingSentences.includes(channel)) return worded(value);
  if (channel !== 'desk.progress' || !value) return value;
  const progress = value as Progress;
  return { ...progress, step: describeStep(progress.step) };
}

function errorOf(channel: Channel, failure: Coded): unknown {
  const { code } = failure;
  if (channel === 'pin.unlock') return pinStatus.parse(failure);
  if (channel === 'setup.setBoot') return worded(failure);
  if (channel === 'packs.save' && (code === 'cancelled' || saveFailure.safeParse(code).success)) return code;
  if (channel.startsWith('packs.') || channel === 'desk.import' || channel === 'desk.previewImport') {
    return { message: worded(failure), ...(needsPassphrase(failure) && { needsPassphrase: true }) };
  }
  return code === 'too-many-tours' ? 'too-many' : code;
}

export function inVersion1(channel: Channel, answer: Result<unknown, Coded>): unknown {
  const isResult = canFail(channels[channel].output);
  if (answer.ok) return isResult ? ok(valueOf(channel, answer.value)) : valueOf(channel, answer.value);
  // A program that expects a bare value would take a failure for one.
  if (!isResult) throw new Error(`${channel} failed: ${answer.error.code}`);
  return { ok: false, error: errorOf(channel, answer.error) };
}
