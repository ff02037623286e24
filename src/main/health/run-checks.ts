import { isVideo } from '@shared/content/video';
import type { SaveFailure } from '@shared/data-problems';
import type { CheckId, Finding, HealthReport } from '@shared/health/report';
import type { LeftOfSample } from '@shared/ipc/staff-notes';
import { localTimestamp } from '@shared/local-time';
import type { Result } from '@shared/result';
import { ignoreProgress, type Message, type OnProgress } from '@shared/wording/message';
import { uploadsInUse } from '../backups/backup-file';
import { StoredVideos } from '../content/stored-videos';
import type { DataFolder } from '../storage/data-folder';
import { errorCode } from '../storage/disk';
import type { WriteQueue } from '../storage/durable-write';
import { checkBackups } from './checks/backups';
import { checkContent } from './checks/content';
import { checkSamples } from './checks/samples';
import { checkFolder, checkSpace, checkStore } from './checks/disk';
import { failure, skipped } from './checks/finding';
import { checkFleet } from './checks/fleet';
import { checkPack } from './checks/pack';
import { checkSealing } from './checks/sealing';
import { checkClock, checkDisplays, checkPin, checkSettings, checkStartAtBoot } from './checks/setup';
import { checkTestLead } from './checks/test-lead';
import { checkTranslations } from './checks/translations';
import { CheckContext, type Check, type Host } from './checks/context';
import { leftOfSample } from './left-of-sample';
import { saveSupportFile, type SupportFacts } from './support-file';

/** For a check that has nothing to look at without a data folder. */
function inFolder(check: Check): Check {
  return async (context) =>
    (await context.hasFolder()) ? check(context) : skipped('check-needs-folder', 'fix-folder-first');
}

/** One that finds nothing to check is left out of the report. */
type CheckIfAny = (context: CheckContext) => ReturnType<Check> | Promise<Finding | undefined>;

/** In the order in which they are shown. */
const checks: Record<CheckId, CheckIfAny> = {
  folder: checkFolder,
  space: inFolder(checkSpace),
  store: inFolder(checkStore),
  backups: inFolder(checkBackups),
  'test-lead': inFolder(checkTestLead),
  content: checkContent,
  settings: inFolder(checkSettings),
  pin: inFolder(checkPin),
  clock: checkClock,
  displays: checkDisplays,
  'start-at-boot': checkStartAtBoot,
  samples: checkSamples,
  translations: checkTranslations,
  pack: checkPack,
  sealing: inFolder(checkSealing),
  fleet: checkFleet,
};

const maxDetails = 12;

/** A check that throws fails, and the others still run. The error's message is left out: it could quote a lead. */
async function findingOf(check: CheckIfAny, context: CheckContext): Promise<Finding | undefined> {
  try {
    return await check(context);
  } catch (error) {
    const cause = errorCode(error) ?? (error instanceof Error ? error.name : undefined);
    return failure({ code: 'check-broke', cause }, 'fix-broken-check');
  }
}

function shortened(details: Message[]): Message[] {
  const rest = details.length - maxDetails;
  return rest > 1 ? [...details.slice(0, maxDetails), { code: 'details-left-out', count: rest }] : details;
}

/** Every check that needs no person. It changes no stored data, so it is safe beside the running app. */
export async function runChecks(folder: DataFolder, host: Host): Promise<HealthReport> {
  const context = new CheckContext(folder, host);
  const results: HealthReport['checks'] = [];
  for (const id of Object.keys(checks) as CheckId[]) {
    const finding = await findingOf(checks[id], context);
    if (!finding) continue;
    const { status, summary, details = [], fix, section } = finding;
    const title = { code: 'check-title', id } as const;
    results.push({ id, title, status, summary, details: shortened(details), fix, section });
  }
  return {
    formatVersion: 1,
    ok: results.every(({ status }) => status !== 'failure'),
    version: host.build.version,
    checkedAt: localTimestamp(new Date()),
    checks: results,
  };
}

/** Before the checks, which then read no video: this can take long, so it shows its progress and holds no turn. */
export async function readNewVideos(folder: DataFolder, onProgress: OnProgress): Promise<void> {
  await new StoredVideos(folder).findWhole((await uploadsInUse(folder)).filter(isVideo), onProgress);
}

export class HealthService {
  constructor(
    private readonly folder: DataFolder,
    private readonly turns: WriteQueue,
  ) {}

  /** The checks read every file afresh. They wait their turn, so as not to meet half an erasure. */
  async check(host: Host, onProgress = ignoreProgress): Promise<HealthReport> {
    await readNewVideos(this.folder, onProgress);
    return this.turns.run(() => runChecks(this.folder, host));
  }

  leftOfSample(host: Host): Promise<LeftOfSample> {
    return leftOfSample(new CheckContext(this.folder, host));
  }

  saveSupportFile(facts: SupportFacts, file: string): Promise<Result<{ file: string }, SaveFailure>> {
    return saveSupportFile(this.folder, facts, file);
  }
}
