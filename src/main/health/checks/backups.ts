import { readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { Finding } from '@shared/health/report';
import { localTimestamp } from '@shared/local-time';
import { openBackup } from '../../backups/backup-file';
import type { Copy } from '../../backups/backup-folder';
import { Backups } from '../../backups/backups';
import { Mirror, reachableCopies } from '../../backups/mirror';
import { videosLacking } from '../../backups/video-copies';
import { KnownLeads, lacks, type Holdings } from '../../leads/known-leads';
import { lastEditOf } from '../../leads/version';
import type { Files } from '../../storage/archive';
import { storedNames, timeOfName, type DataFolder } from '../../storage/data-folder';
import { errorCode } from '../../storage/disk';
import type { Check } from './context';
import { failure, passed, quoted, warning } from './finding';

/** The app backs up a minute after a lead, and tries a mirror again after five. */
const patienceMs = 10 * 60_000;

/** Older backups are opened until this much has been read, so that a huge store is still checked in seconds. */
const maxBytesRead = 50_000_000;

const isOverdue = (time: number) => Math.abs(Date.now() - time) > patienceMs;

/** Every trouble with backups is put right under Safekeeping. */
const about = (...paths: string[]) => ({ details: quoted(paths), section: 'Safekeeping' as const });

/** Checks each backup against its checksums, newest first. `latest` is absent if the newest is damaged. */
async function openEach(place: string, names: string[]): Promise<{ latest?: Files; damaged: string[] }> {
  const damaged: string[] = [];
  let latest: Files | undefined;
  let bytesRead = 0;
  for (const name of names.toReversed()) {
    if (bytesRead > maxBytesRead) break;
    const bytes = await readFile(join(place, name)).catch(errorCode);
    // The running app has rotated it away.
    if (bytes === 'ENOENT') continue;
    const opened = typeof bytes === 'object' ? await openBackup(bytes) : undefined;
    if (!opened?.ok) damaged.push(join(place, name));
    else if (damaged.length === 0) latest ??= opened.value;
    bytesRead += bytes?.length ?? 0;
  }
  return { latest, damaged };
}

/** Compares contents, since dates mislead after a folder is copied or the clock is corrected. */
async function lacksLeads(folder: DataFolder, backup?: Files): Promise<boolean> {
  for (const name of await folder.jsonNames('leads').catch(() => [])) {
    const file = folder.path('leads', name);
    const copy = backup?.get(`${storedNames.leads}/${name}`);
    const bytes = await readFile(file).catch(() => undefined);
    if (bytes && !(copy && bytes.equals(copy)) && isOverdue((await stat(file)).mtimeMs)) return true;
  }
  return false;
}

/** Names the folder of backups that can bring lost leads back, and the files of theirs that have gone. */
async function lossOf(folder: DataFolder, copies: Copy[], store: Holdings): Promise<Finding | undefined> {
  const known = new KnownLeads(folder);
  await known.read(copies);
  const { length: count } = known.lostFrom(store);
  if (count === 0) return undefined;

  const summary = { code: 'leads-lost', count } as const;
  for (const copy of copies.toReversed()) {
    const files = await known.leadsIn(copy);
    if (typeof files !== 'object') continue;
    const holding = [...files].filter(([, leads]) =>
      leads.some((lead) => lacks(store, lead.id, lastEditOf(lead))),
    );
    if (holding.length === 0) continue;
    const details = quoted(holding.map(([path]) => join(folder.root, path)));
    return warning(
      summary,
      { code: 'fix-lost-leads', place: copy.place.path },
      { details, section: 'Leads' },
    );
  }
  return warning(summary, { code: 'leads-beyond-backups', count, list: known.file }, about());
}

async function mirrorTrouble(
  backups: Backups,
  mirror: Mirror,
  latest?: string,
): Promise<Finding | undefined> {
  if (!(await mirror.isPresent()))
    return warning('backups-mirror-absent', 'fix-absent-mirror', about(mirror.path));

  const copies = await mirror.place.names();
  const { damaged } = await openEach(mirror.place.path, copies.slice(-1));
  if (damaged.length > 0) return warning('backups-mirror-damaged', 'fix-damaged-mirror', about(...damaged));
  if (latest && !copies.includes(latest) && isOverdue(timeOfName(latest).getTime()))
    return warning('backups-mirror-behind', 'fix-mirror-behind', about(mirror.path));
  const { size: count } = await videosLacking(backups, mirror.place);
  if (count === 0) return undefined;
  return warning({ code: 'backups-mirror-lacks-videos', count }, 'fix-mirror-videos', about(mirror.path));
}

export const checkBackups: Check = async ({ folder, settings, store }) => {
  const { values } = await settings();
  const backups = new Backups(folder, () => values['device.name']);
  const [names, mirror] = await Promise.all([
    backups.local.names(),
    Mirror.at(backups, values['backup.mirror']),
  ]);
  const { latest, damaged } = await openEach(backups.local.path, names);
  const loss = await lossOf(folder, await reachableCopies(backups, mirror), (await store()).holdings);
  const fix = 'fix-unreadable-backups';
  // A loss comes first, since the cure for a damaged backup is to delete it.
  if (damaged.length > 0 && !latest)
    return loss
      ? { ...loss, status: 'failure' }
      : failure('backups-latest-unreadable', fix, about(...damaged));
  if (loss) return loss;
  if (damaged.length > 0)
    return warning({ code: 'backups-older-unreadable', count: damaged.length }, fix, about(...damaged));
  if (await lacksLeads(folder, latest)) return warning('backups-lack-leads', 'fix-lacking-backup', about());

  const newest = names.at(-1);
  const trouble = mirror && (await mirrorTrouble(backups, mirror, newest));
  const time = newest && localTimestamp(timeOfName(newest));
  const held = { code: 'backups-held', count: names.length, time, hasMirror: mirror !== undefined } as const;
  const wasUnopened = names.length > 0 && folder.codec.access === 'locked';
  return trouble ?? passed(held, wasUnopened ? [{ code: 'detail-backups-locked' }] : []);
};
