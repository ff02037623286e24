import type { Finding } from '@shared/health/report';
import { localTimestamp } from '@shared/local-time';
import { openMembershipFile, readMembership } from '../../fleet/membership';
import { memoryIn, openStandFile } from '../../stand/stand-file';
import type { CheckContext } from './context';
import { fileDetail, passed, quoted, warning } from './finding';

/** By what sync last noted, so it makes no request. It never fails: leads are safe without the server. */
export async function checkFleet({ folder, hasFolder }: CheckContext): Promise<Finding | undefined> {
  if (!(await hasFolder())) return undefined;
  const { problems } = await openMembershipFile(folder);
  if (problems.length > 0)
    return warning('fleet-unreadable', 'fix-join-again', { details: problems.map(fileDetail) });
  const membership = await readMembership(folder);
  if (!membership) return undefined;

  const { link, waiting = 0 } = memoryIn(await openStandFile(folder), membership.unit) ?? {};
  const details = quoted([membership.fleet.url]);
  if (link?.problem) {
    const summary = { code: 'fleet-troubled', isDown: link.state === 'down', waiting } as const;
    return warning(summary, 'fix-fleet', { details: [link.problem, ...details] });
  }
  if (!link?.syncedAt) return warning('fleet-never-synced', 'fix-fleet', { details });
  return passed(
    { code: 'fleet-synced', syncedAt: localTimestamp(new Date(link.syncedAt)), waiting },
    details,
  );
}
