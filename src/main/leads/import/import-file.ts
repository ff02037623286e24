import type { AuditEntry } from '@shared/desk/audit';
import { canMatch, type ColumnMapping, type ImportPreview, type ImportSummary } from '@shared/desk/importing';
import { fail, ok, type Result } from '@shared/result';
import type { Message, OnProgress } from '@shared/wording/message';
import { plainCodec, type Codec } from '../../storage/codec';
import { takeHours } from '../../visits/merged-visits';
import type { LeadRepository } from '../repository';
import { codecFor, openingFor, takeKey, type BackupToOpen, type Secrets } from './backup-keys';
import { idsIn, leadsInBackup, planBackup } from './backup-leads';
import { withScannedIds } from './badge-ids';
import { isVisit } from './find-rows';
import { planMerge } from './lead-file';
import { planList } from './list-leads';
import { entriesOf } from './lists/entries';
import type { List } from './lists/list';
import { fieldsNotFound } from './lists/mapping';
import { planMatch } from './match-list';
import { openFile, type ChosenFile } from './open-file';
import { planOwnRows } from './own-sheet';
import { Plan } from './plan';

export type Imported = Result<ImportSummary, Message>;

export interface ImportRequest extends ChosenFile {
  /** The admin's own choice, which also settles a list's doubt. */
  mapping?: ColumnMapping;
  /** Completes the people whom the stand met, and adds nobody. */
  matchOnly?: boolean;
}

/** Nothing if the list is in Unicode, or the admin chose its encoding. */
function encodingAssumed({ encoding, tellingWords = [] }: List, file: ChosenFile): Message | undefined {
  return encoding && !file.encoding ? { code: 'encoding-assumed', encoding, words: tellingWords } : undefined;
}

/** Missing fields go unsaid once the admin has mapped the columns, or while a doubt makes them do so. */
function noticesOf(list: List, request: ImportRequest): Message[] {
  const assumed = encodingAssumed(list, request);
  const missing = request.mapping || list.doubt ? [] : fieldsNotFound(list);
  return [...list.notices, ...missing, ...(assumed ? [assumed] : [])];
}

/** What Vitrine's own spreadsheet would change, or else whom "match only" would complete. */
function outlookOf(
  repository: LeadRepository,
  list: List,
  mapping: ColumnMapping,
  onProgress: OnProgress,
): Plan {
  const plan = new Plan();
  planOwnRows(repository, list, mapping, plan);
  const hasMetAnyone = repository.leads.entries.some(({ lead }) => isVisit(lead));
  if (!plan.reports.sheet && hasMetAnyone) planMatch(repository, entriesOf(list, mapping), plan, onProgress);
  return plan;
}

async function previewBackup(
  repository: LeadRepository,
  backup: BackupToOpen,
  secrets: Secrets,
): Promise<Result<ImportPreview, Message>> {
  const opening = await openingFor(repository, backup, secrets, 'import');
  if (!opening.ok) return opening;
  // Labels are enough for a count.
  const found = await leadsInBackup(backup.files, plainCodec, repository.journal.lists.undone);
  const { notices } = opening.value;
  const counts = { leads: idsIn(found).size, erasures: found.erased.length };
  return ok({ kind: 'leads', ...counts, ...(notices.length > 0 && { notices }) });
}

export async function previewFile(
  repository: LeadRepository,
  file: ImportRequest,
  onProgress: OnProgress,
): Promise<Result<ImportPreview, Message>> {
  const opened = await openFile(file, onProgress);
  if (!opened.ok) return opened;
  if (opened.value.kind === 'backup') return previewBackup(repository, opened.value.backup, file);
  if (opened.value.kind === 'leads') {
    const { leads, erased } = opened.value.file;
    return ok({ kind: 'leads', leads: leads.length, erasures: erased.length });
  }

  const { list } = opened.value;
  const { headings, rows, doubt, encoding } = list;
  const { mapping, holdsScannedIds } = withScannedIds(list, repository);
  const outlook = outlookOf(repository, list, file.mapping ?? mapping, onProgress);
  const firstRows = rows.slice(0, 200);
  const columns = headings.map((heading, column) => ({
    heading,
    samples: firstRows
      .map(({ cells }) => cells[column]?.slice(0, 100) ?? '')
      .filter(Boolean)
      .slice(0, 3),
  }));
  // They are of the guessed columns, so that nothing moves on the screen while the admin chooses others.
  const notices = [...noticesOf({ ...list, mapping }, { ...file, mapping: undefined }), ...outlook.notices];
  return ok({
    kind: 'list',
    rows: rows.length,
    columns,
    mapping,
    doubt,
    encoding,
    ...(notices.length > 0 && { notices }),
    ...(holdsScannedIds && { holdsScannedIds }),
    ...outlook.reports,
  });
}

const countsIn = ({ added, updated, skipped, erased }: ImportSummary) =>
  `${added} added, ${updated} updated, ${skipped} skipped, ${erased} erased`;

/** If the disk refuses part-way, what was stored stays, and the same import can be run again. */
async function carryOut(
  repository: LeadRepository,
  plan: Plan,
  source: Pick<AuditEntry, 'action' | 'file'>,
  onProgress: OnProgress,
): Promise<Imported> {
  const entryFor = (erased: number) => ({ ...source, summary: countsIn(plan.summary(erased)) });
  const merged = await repository.merge(plan.versions, plan.erasures, entryFor, onProgress);
  if (!merged.ok) return fail({ code: 'import-stopped', cause: merged.error });
  const counted = await takeHours(repository.folder, plan.visits);
  if (!counted.ok) plan.notices.push({ code: 'visits-not-merged', cause: counted.error });
  plan.notices.push(...merged.value.leftovers);
  return ok(plan.summary(merged.value.records));
}

/** It also resolves to a codec that opens the backup's other files. */
export async function mergeBackup(
  repository: LeadRepository,
  backup: BackupToOpen,
  secrets: Secrets,
  source: { action: 'import' | 'restore'; file: string },
  onProgress: OnProgress,
): Promise<Result<{ summary: ImportSummary; codec: Codec }, Message>> {
  const opening = await openingFor(repository, backup, secrets, source.action);
  if (!opening.ok) return opening;
  const { takes, notices } = opening.value;
  const taken = takes && (await takeKey(repository, takes));
  if (taken?.ok === false) return fail({ code: 'import-stopped', cause: taken.error });

  const codec = codecFor(repository, opening.value);
  const found = await leadsInBackup(backup.files, codec, repository.journal.lists.undone);
  const plan = await planBackup(repository, found, onProgress);
  plan.notices.unshift(...notices);
  const merged = await carryOut(repository, plan, source, onProgress);
  return merged.ok ? ok({ summary: merged.value, codec }) : merged;
}

/** In segments of its own, which is all that an undo needs to know. */
async function storeList(
  repository: LeadRepository,
  plan: Plan,
  file: string,
  onProgress: OnProgress,
): Promise<Imported> {
  const leads = [...plan.leads.values()];
  const stored = await repository.putApart(leads, onProgress);
  if (!stored.ok) return fail({ code: 'import-stopped', cause: stored.error });

  const summary = plan.summary(0);
  const marks = {
    // Someone whom a list has only completed may still be nowhere but on this PC.
    imported: leads.flatMap(({ id, source }) => (source === 'import' ? id : [])),
    ...(leads.length > 0 && { list: { ...stored.value, number: repository.journal.lists.nextNumber } }),
  };
  const noted = await repository.record({ action: 'import', summary: countsIn(summary), file }, marks);
  return noted.ok ? ok(summary) : fail({ code: 'import-stopped', cause: noted.error });
}

export async function importFile(
  repository: LeadRepository,
  request: ImportRequest,
  onProgress: OnProgress,
): Promise<Imported> {
  const opened = await openFile(request, onProgress);
  if (!opened.ok) return opened;
  if (request.matchOnly && opened.value.kind !== 'list') return fail('match-needs-list');
  const source = { action: 'import', file: request.path } as const;
  if (opened.value.kind === 'backup') {
    const merged = await mergeBackup(repository, opened.value.backup, request, source, onProgress);
    return merged.ok ? ok(merged.value.summary) : merged;
  }
  // Only a backup's versions can be told from those that are here without opening them.
  if (repository.folder.codec.access === 'locked') return fail('needs-unlock-file');
  if (opened.value.kind === 'leads')
    return carryOut(repository, planMerge(repository, opened.value.file, onProgress), source, onProgress);

  const { list } = opened.value;
  const assumed = encodingAssumed(list, request);
  // Headings may be unknown only because they were misread.
  if (list.doubt && !request.mapping)
    return fail(assumed ? { code: 'doubted-as-read', doubt: list.doubt, assumed } : list.doubt);
  const mapping =
    request.mapping ?? (request.matchOnly ? withScannedIds(list, repository).mapping : list.mapping);
  if (request.matchOnly && !canMatch(mapping)) return fail('nothing-to-match-by');

  const plan = new Plan();
  if (request.matchOnly) {
    planMatch(repository, entriesOf(list, mapping), plan, onProgress);
  } else {
    const entries = entriesOf({ ...list, rows: planOwnRows(repository, list, mapping, plan) }, mapping);
    planList(repository, { entries, isEncodingAssumed: assumed !== undefined }, plan, onProgress);
  }
  plan.notices.push(...noticesOf({ ...list, mapping }, request));
  return storeList(repository, plan, request.path, onProgress);
}
