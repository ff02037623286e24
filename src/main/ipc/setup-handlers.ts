import type { HealthReport } from '@shared/health/report';
import { settingKeys } from '@shared/settings/settings';
import { ignoreProgress, type OnProgress } from '@shared/wording/message';
import { thisBuild } from '../health/checks/build';
import type { Desktop } from './desktop';
import { chooseFile, datedName } from './destination';
import type { Handlers } from './dispatch';
import type { Services } from './services';

/** Setting a unit up, and checking that it is ready. */
export function setupHandlers(
  { resources, worker, leads, settings }: Services,
  desktop: Desktop,
): Handlers<'setup' | 'doors'> {
  async function check(onProgress: OnProgress): Promise<HealthReport> {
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
