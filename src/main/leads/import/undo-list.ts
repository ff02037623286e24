// An undo takes the list's versions of leads away, and writes nothing over them. No trace of it reaches another unit, so
// it is refused in a fleet, whose other units would keep them.

import { basename } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { LatestList, UndoSummary } from '@shared/desk/importing';
import { groupBy } from '@shared/group-by';
import type { Lead } from '@shared/leads/lead';
import { mergeLeads } from '@shared/leads/merge';
import { fail, ok, type Result } from '@shared/result';
import type { Message, OnProgress } from '@shared/wording/message';
import { Mirror, reachableCopies } from '../../backups/mirror';
import { readMembership } from '../../fleet/membership';
import { KnownLeads } from '../known-leads';
import { isWithin, segmentName, type ImportedList, type SegmentRange } from '../list-history';
import { LeadReader } from '../reader';
import type { LeadRepository } from '../repository';

export type Undone = Result<UndoSummary, Message>;

interface Version {
  file: string;
  lead: Lead;
}

async function undoableList({ folder, journal }: LeadRepository): Promise<ImportedList | undefined> {
  return journal.lists.undoable(await folder.jsonNames('leads'));
}

export async function latestList(repository: LeadRepository): Promise<LatestList | undefined> {
  const entry = (await undoableList(repository))?.entry;
  return entry && { name: basename(entry.file ?? ''), at: entry.at };
}

/** Each lead as the list wrote it, with every version of it that is on disk. */
async function versionsOfListed({ folder, journal }: LeadRepository, range: SegmentRange) {
  let hasUnopened = false;
  async function read(isWanted: (id: string) => boolean, inFile?: (file: string) => boolean) {
    const reader = LeadReader.ofFolder(folder);
    reader.undone.include(journal.lists.undone);
    const found: Version[] = [];
    for await (const { file, leads, unopened } of reader.segmentsByFile(inFile)) {
      hasUnopened ||= unopened.some(({ id }) => isWanted(id));
      for (const lead of leads)
        if (isWanted(lead.id)) found.push({ file, lead: journal.blanker.blankLead(lead) });
    }
    return found;
  }

  const listed = await read(
    (id) => !journal.erased.has(id),
    (file) => isWithin(range, file),
  );
  const ids = new Set(listed.map(({ lead }) => lead.id));
  const byId = groupBy(await read((id) => ids.has(id)), ({ lead }) => lead.id);
  const all = listed.map(({ lead }) => ({ listed: lead, versions: byId.get(lead.id) ?? [] }));
  return { all, hasUnopened };
}

const holdsAllOf = (lead: Lead, other: Lead) => mergeLeads(lead, other) === lead;

const agreeOn = (field: string, a: Lead, b: Lead) =>
  isDeepStrictEqual(a[field], b[field]) && a.editedAt?.[field] === b.editedAt?.[field];

/** The lead as it would be now without the list: a field goes back, unless someone has changed it since. */
function withoutList(now: Lead, listed: Lead, before: Lead): Lead {
  const sourceOf = (field: string) => (agreeOn(field, now, listed) ? before : now);
  const fields = Object.keys({ ...now, ...before }).filter((field) => field !== 'editedAt');
  const defined = (valueOf: (field: string) => unknown) =>
    fields.map((field) => [field, valueOf(field)] as const).filter(([, value]) => value !== undefined);
  const stamps = defined((field) => sourceOf(field).editedAt?.[field]);
  return {
    ...Object.fromEntries(defined((field) => sourceOf(field)[field])),
    ...(stamps.length > 0 && { editedAt: Object.fromEntries(stamps) }),
  } as Lead;
}

/** Anything else was here before the list, even if the file of its earlier version has been lost. */
const isNewRow = ({ source, listRevision, editedAt }: Lead) =>
  source === 'import' && !listRevision && !editedAt;

async function planUndo(repository: LeadRepository, range: SegmentRange) {
  const counts = { removed: 0, reverted: 0, editsKept: 0, kept: 0 };
  const dropped: Version[] = [];
  const rewritten: Lead[] = [];
  const { all, hasUnopened } = await versionsOfListed(repository, range);
  // Such a version may be an edit that must stay, or may hold the list's values and bring them back.
  if (hasUnopened) return undefined;
  for (const { listed, versions } of all) {
    const since = versions.filter(({ lead }) => holdsAllOf(lead, listed));
    const [first, ...others] = versions.filter((version) => !since.includes(version)).map(({ lead }) => lead);
    const now = since.map(({ lead }) => lead).reduce(mergeLeads, listed);
    const isChangedSince = now !== listed;
    if (!first && (isChangedSince || !isNewRow(listed))) {
      counts.kept += 1;
      continue;
    }
    dropped.push(...since);
    counts[first ? 'reverted' : 'removed'] += 1;
    if (!first || !isChangedSince) continue;
    rewritten.push(withoutList(now, listed, others.reduce(mergeLeads, first)));
    counts.editsKept += 1;
  }
  return { counts, dropped, rewritten };
}

/**
 * A step of a job. Until the journal's page is written, nothing shows. From then on no reader sees those versions, and
 * they are taken out of the files and backups as an erasure's are, at the next start if need be.
 */
export async function undoLatestList(repository: LeadRepository, onProgress: OnProgress): Promise<Undone> {
  const { backups, folder, settings } = repository;
  const list = await undoableList(repository);
  if (!list) return fail('no-list-to-undo');
  if (await readMembership(folder)) return fail('sync-list-stays');
  const stopped = (cause: Message) => fail({ code: 'import-stopped', cause } as const);

  onProgress({ step: 'comparing-leads' });
  const planned = await planUndo(repository, list);
  if (!planned) return fail('list-unopened');
  const { counts, dropped, rewritten } = planned;
  const saved = await repository.putApart(rewritten, onProgress);
  if (!saved.ok) return stopped(saved.error);

  const known = new KnownLeads(folder);
  await known.read(await reachableCopies(backups, await Mirror.at(backups, settings['backup.mirror'])));
  const forgotten = await known.forget(dropped.map(({ lead }) => lead.id));
  if (!forgotten.ok) return stopped(forgotten.error);

  const versions = Object.fromEntries(
    Array.from(
      groupBy(dropped, ({ file }) => segmentName(file)),
      ([segment, inSegment]) => [segment, inSegment.map(({ lead }) => lead.id)],
    ),
  );
  const { file = '' } = list.entry;
  const summary = `${counts.removed} removed, ${counts.reverted} put back, ${counts.kept} kept`;
  const undone = { from: list.from, versions };
  const noted = await repository.record(
    { action: 'import', label: 'Import undone', summary, file },
    { undone },
  );
  if (!noted.ok) return stopped(noted.error);

  onProgress({ step: 'cleaning-backups' });
  await repository.repair();
  return ok({ name: basename(file), ...counts, leftovers: await repository.leftovers() });
}
