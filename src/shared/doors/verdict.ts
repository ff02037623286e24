import { counted } from '../leads/describe';
import type { Status } from './report';

export interface Verdict {
  status: Status;
  headline: string;
  /** Such as "1 failure, 2 warnings". */
  tally: string;
}

/** `untried` counts the hands-on tests that were neither done nor skipped. */
export function verdictOf(findings: { status: Status }[], untried = 0): Verdict {
  const count = (wanted: Status) => findings.filter(({ status }) => status === wanted).length;
  const tally = [
    counted(count('failure'), 'failure'),
    counted(count('warning'), 'warning'),
    `${count('ok')} passed`,
    `${count('skipped')} not checked`,
    `${counted(untried, 'hands-on test')} to try or skip`,
  ]
    .filter((part) => !part.startsWith('0'))
    .join(', ');

  if (count('failure') > 0) return { status: 'failure', headline: 'Not ready', tally };
  if (untried > 0) return { status: 'skipped', headline: 'Nearly ready', tally };
  if (count('warning') > 0) return { status: 'warning', headline: 'Ready, with warnings', tally };
  return { status: 'ok', headline: 'Ready', tally };
}
