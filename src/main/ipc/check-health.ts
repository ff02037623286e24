import type { HealthReport } from '@shared/health/report';
import type { OnProgress } from '@shared/wording/message';
import { thisBuild } from '../health/checks/build';
import type { Desktop } from './desktop';
import type { Services } from './services';

/** Ready's checks, with what only the running app can tell them. */
export async function checkHealth(
  { resources, worker, leads }: Services,
  desktop: Desktop,
  onProgress: OnProgress,
): Promise<HealthReport> {
  return worker.call.health.check(
    {
      build: thisBuild(),
      resources,
      displays: desktop.displays(),
      canPlaceWindows: desktop.canPlaceWindows,
      boot: await desktop.startAtBoot.status().catch(() => undefined),
      saveFailure: leads.saveFailure,
    },
    onProgress,
  );
}
