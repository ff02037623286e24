import type { HealthReport } from '@shared/health/report';
import { settingKeys } from '@shared/settings/settings';
import { ignoreProgress, type OnProgress } from '@shared/wording/message';
import { thisBuild } from '../health/checks/build';
import { checkHealth } from './check-health';
import type { Desktop } from './desktop';
import { chooseFile, datedName } from './destination';
import type { Handlers } from './dispatch';
import type { Services } from './services';
import type { LazySync } from './sync-handlers';

/** Setting a unit up, and checking that it is ready. */
export function setupHandlers(
  services: Services,
  desktop: Desktop,
  sync: LazySync,
): Handlers<'setup' | 'doors'> {
  const { worker, settings } = services;

  /** The check of the fleet reads what sync has noted, and the fleet hears the verdict. */
  async function check(onProgress: OnProgress): Promise<HealthReport> {
    await sync.loaded?.run?.save();
    const report = await checkHealth(services, desktop, onProgress);
    sync.loaded?.run?.noteReport(report);
    return report;
  }

  return {
    'setup.boot': () => desktop.startAtBoot.status(),

    async 'setup.setBoot'({ isOn }) {
      const set = await desktop.startAtBoot.set(isOn);
      if (set.ok) desktop.log.info(`Staff turned start at boot ${isOn ? 'on' : 'off'}`);
      else desktop.log.error(`Start at boot was not changed: ${set.error.code}`);
      return set;
    },

    'setup.displays': () => desktop.displays(),
    'setup.numberDisplays': () => desktop.numberDisplays(),

    'setup.problems': () =>
      settings.problems.map((problem) => ({
        key: settingKeys.find((key) => key === problem.setting?.key),
        text: { code: 'data-problem', ...problem },
      })),

    'doors.check': (_input, _caller, onProgress) => check(onProgress),

    async 'doors.saveSupport'({ drive, handsOn }, caller) {
      const name = datedName('vitrine-support', 'txt', settings.values);
      const file = await chooseFile(desktop, caller, drive, name);
      if (!file.ok) return file;
      // The file is needed most when the checks cannot even run.
      const report = await check(ignoreProgress).catch(() => undefined);
      return worker.call.health.saveSupportFile({ build: thisBuild(), report, handsOn }, file.value);
    },

    'doors.fillScreen': ({ isOn }) => desktop.fillScreenWithStaff(isOn),
  };
}
