import type { HealthReport, Status } from '@shared/health/report';
import type { Settings } from '@shared/settings/settings';
import type { UnitFacts, Verdict } from '@shared/sync/status';

export function verdictOf({ checks, checkedAt }: HealthReport): Verdict {
  const count = (wanted: Status) => checks.filter(({ status }) => status === wanted).length;
  return { failures: count('failure'), warnings: count('warning'), checkedAt };
}

export const namesIn = (settings: Settings): Pick<UnitFacts, 'device' | 'event'> => ({
  device: settings['device.name'],
  event: settings['event.name'],
});
