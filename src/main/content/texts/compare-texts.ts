// A three-way comparison of each cell: as it was exported, as it came back, and as Vitrine has it now.

import { checkText } from '@shared/content/form';
import { placeOfText } from '@shared/texts/labels';
import type { SheetSummary, SkippedCell } from '@shared/texts/sheet';
import { placeholdersIn, shippedPhrase } from '@shared/content/translation';
import {
  rewording,
  textId,
  versionId,
  versionsOf,
  type ManyChanges,
  type Rewording,
  type Shipped,
  type Version,
} from '@shared/texts/versions';
import type { Outline } from '@shared/content/outline';
import { groupBy } from '@shared/group-by';
import type { Settings } from '@shared/settings/settings';
import type { Message } from '@shared/wording/message';
import { shortened } from '../../spreadsheets/cells';
import type { ReturnedTexts, TextRow } from './read-texts';
import { asStored, digestOf } from './record';

export interface Texts {
  outline: Outline;
  shipped: Shipped;
  settings: Settings;
}

/** Each is said once, with its rows. */
const remarks = [
  'texts-unchecked',
  'texts-replace-edits',
  'texts-newer-here',
  'texts-emptied',
  'texts-read-as-shown',
] as const;

/** `agreed` was changed in the sheet, to what Vitrine has too. `outdated` was changed only in Vitrine. */
type Verdict =
  | { is: 'same' | 'agreed' | 'emptied' | 'outdated' }
  | { is: 'changed'; text: string }
  | { is: 'refused'; reason: Message };

const refused = (reason: Message): Verdict => ({ is: 'refused', reason });
const quoted = (text: string) => shortened(text, 120);

function bundledText({ part, field, language }: Version, shipped: Shipped): string | undefined {
  const english = part.bundled?.[field.name] as string | undefined;
  return language === 'en' ? english : shippedPhrase(part, english, shipped[language]);
}

function judge({ cells, exported }: TextRow, version: Version, shipped: Shipped): Verdict {
  const { field, language } = version;
  const [cell, digest] = [cells[language], exported?.[language]];
  if (cell?.kind === 'unreadable') return refused({ code: 'text-not-text' });
  const now = asStored(field, version.text);
  const isNewerHere = digest !== undefined && digest !== digestOf(field, now);
  const text = asStored(field, cell?.text ?? '');
  if (text === '') return { is: isNewerHere ? 'outdated' : cell && now !== '' ? 'emptied' : 'same' };
  // A program that takes "007" for a number has dropped its zeros.
  if (text === now || (cell?.kind === 'number' && now !== '' && Number(now) === Number(text)))
    return { is: isNewerHere ? 'agreed' : 'same' };
  if (digest === digestOf(field, text)) return { is: 'outdated' };
  if (isNewerHere) return refused({ code: 'text-changed-meanwhile', text: quoted(now) });
  // With no record, that is far more likely an old sheet than a wish to go back.
  if (!digest && text === bundledText(version, shipped))
    return refused({ code: 'text-would-revert', text: quoted(now) });
  return { is: 'changed', text };
}

function checked(verdict: Verdict, { field }: Version, needed: string[]): Verdict {
  if (verdict.is !== 'changed') return verdict;
  const valid = checkText(field, verdict.text);
  if (!valid.ok && valid.error.code === 'too-long') return refused({ ...valid.error, code: 'text-too-long' });
  const placeholders = needed.filter((each) => !verdict.text.includes(each));
  return placeholders.length > 0 ? refused({ code: 'text-lost-placeholder', placeholders }) : verdict;
}

/** A translation stands or falls with the original beside it. */
function judgeRow(
  row: TextRow,
  versions: Version[],
  original: Version,
  shipped: Shipped,
): [Version, Verdict][] {
  const { language } = original;
  const lead = checked(judge(row, original, shipped), original, placeholdersIn(original.text));
  const source = lead.is === 'changed' ? lead.text : original.text;

  return versions.map((version) => {
    if (version === original) return [version, lead];
    const own = judge(row, version, shipped);
    const verdict: Verdict =
      own.is === 'agreed' && lead.is === 'changed' ? { is: 'changed', text: version.text } : own;
    if (verdict.is !== 'changed') return [version, verdict];
    if (lead.is === 'refused') return [version, refused({ code: 'text-original-skipped', language })];
    if (lead.is === 'outdated')
      return [version, refused({ code: 'text-original-changed', language, text: quoted(source) })];
    // The editor lets a translation do without one.
    const isWaived = (each: string) =>
      version.state === 'current' && original.text.includes(each) && !version.text.includes(each);
    return [
      version,
      checked(
        verdict,
        version,
        placeholdersIn(source).filter((each) => !isWaived(each)),
      ),
    ];
  });
}

function idFault({ id }: TextRow, isKnown: boolean, alike: TextRow[] = []): Message | undefined {
  if (id === '') return { code: 'text-no-id' };
  if (!isKnown) return { code: 'text-unknown-id', id: quoted(id) };
  // The first few are enough to find the rest, and a column that was filled down has thousands.
  const rows = alike.slice(0, 10).map(({ number }) => number);
  return rows.length > 1 ? { code: 'text-id-repeated', id, rows } : undefined;
}

export function compareTexts(
  { rows, hasRecord, notices }: ReturnedTexts,
  { outline, shipped, settings }: Texts,
): { summary: SheetSummary; change: ManyChanges } {
  const texts = groupBy(versionsOf(outline, shipped), textId);
  const rowsById = groupBy(rows, ({ id }) => id);
  const wanted: (Rewording & { row: number; where: string })[] = [];
  const skipped: SkippedCell[] = [];
  const remarked = new Map(remarks.map((code) => [code, new Set<number>()]));
  let staleCount = 0;

  for (const row of rows) {
    if (row.id === '' && Object.values(row.cells).every(({ text }) => text === '')) continue;
    const versions = texts.get(row.id) ?? [];
    const original = versions.find(({ state }) => state === 'original');
    const fault = idFault(row, original !== undefined, rowsById.get(row.id));
    if (fault) skipped.push({ row: row.number, reason: fault });
    if (fault || !original) continue;

    const place = { row: row.number, where: placeOfText(original, settings) };
    const remark = (code: (typeof remarks)[number]) => remarked.get(code)?.add(row.number);
    const verdicts = judgeRow(row, versions, original, shipped);
    const isReworded = verdicts.some(([version, { is }]) => version === original && is === 'changed');
    for (const [version, verdict] of verdicts) {
      const { language } = version;
      if (verdict.is === 'refused') skipped.push({ ...place, language, reason: verdict.reason });
      if (verdict.is === 'emptied') remark('texts-emptied');
      if (verdict.is === 'outdated' && row.cells[language]) remark('texts-newer-here');
      if (verdict.is !== 'changed') {
        if (isReworded && version.state === 'current') staleCount += 1;
        continue;
      }
      wanted.push({ ...place, version, text: verdict.text });
      if (row.cells[language]?.kind === 'number') remark('texts-read-as-shown');
      if (row.exported) continue;
      if (hasRecord) remark('texts-unchecked');
      if (version.text !== '' && version.text !== bundledText(version, shipped))
        remark('texts-replace-edits');
    }
  }

  const { change, overtaken } = rewording(outline, shipped, wanted);
  const lost = new Set(overtaken.map(({ version }) => versionId(version)));
  const changes: SheetSummary['changes'] = [];
  for (const { version, text, ...place } of wanted) {
    const cell = { ...place, language: version.language };
    if (lost.has(versionId(version))) skipped.push({ ...cell, reason: { code: 'text-follows-page' } });
    else changes.push({ ...cell, before: version.text, after: text });
  }
  const summary: SheetSummary = {
    changes,
    skipped: skipped.sort((a, b) => a.row - b.row),
    notices: [...notices],
  };
  if (!hasRecord) summary.notices.push({ code: 'texts-unchecked' });
  for (const [code, numbers] of remarked)
    if (numbers.size > 0) summary.notices.push({ code, rows: [...numbers] });
  if (staleCount > 0) summary.notices.push({ code: 'texts-go-stale', count: staleCount });
  return { summary, change };
}
