import type { ImportSummary, MatchReport, SheetReport } from '@shared/desk/importing';
import { groupBy } from '@shared/group-by';
import { fieldLabels } from '@shared/leads/fields';
import { describe } from '@shared/wording/describe';
import type { Message } from '@shared/wording/message';
import { counted } from '@shared/wording/words';
import type { Terminal } from './command';

const otherEncoding =
  'If letters are wrong, import it again with --encoding NAME, such as utf-8, macintosh, windows-1250 or windows-1256.';

const flagHints: Partial<Record<Message['code'], string>> = {
  'needs-passphrase': 'Give it with --passphrase-file.',
  'backup-sealed': 'Give it with --unlock-file FILE.',
  'backup-lacks-key': 'Give it with --passphrase-file FILE.',
  'backup-of-other-key':
    'Give the backup’s with --passphrase-file FILE, and the data folder’s with --unlock-file FILE.',
  'left-sealed': 'Give it with --passphrase-file FILE.',
  'encoding-assumed': otherEncoding,
  'doubted-as-read': otherEncoding,
};

/** The message, and the flag that answers it. */
export const withFlag = (message: Message): string =>
  [describe(message), flagHints[message.code]].filter(Boolean).join(' ');

const andMore = (more: number) => (more > 0 ? [`  And ${more} more.`] : []);

function matchLines({ completed, alreadyComplete, unmatched, unmatchedPeople }: MatchReport): string[] {
  return [
    `${counted(completed, 'person', 'people')} completed, ${alreadyComplete} already complete, ${unmatched} still unmatched`,
    ...unmatchedPeople.map(({ name, badgeId, why }) => {
      const who = [name, badgeId && `badge ${badgeId}`].filter(Boolean).join(', ');
      return `  ${who || 'No name'}: ${describe(why)}`;
    }),
    ...andMore(unmatched - unmatchedPeople.length),
  ];
}

function sheetLines({ changes, doubts, cells }: SheetReport): string[] {
  const lines = cells.map(({ where, name, field, from, to, doubt }) => {
    const change = `${fieldLabels[field]} from ${JSON.stringify(from)} to ${JSON.stringify(to)}`;
    return `  ${describe(where)}, ${name}: ${change}${doubt ? ` was not taken. ${describe(doubt)}` : ''}`;
  });
  return [...lines, ...andMore(changes + doubts - cells.length)];
}

/** A script must not take such a restore or import for a whole one. */
export const leavesSealed = ({ notices }: ImportSummary): boolean =>
  notices.some(({ code }) => code === 'left-sealed');

/** Rows with one outcome and reason share a line, so that a repeated import does not fill the screen. */
export function printSummary(terminal: Terminal, file: string, summary: ImportSummary): void {
  const { added, updated, skipped, erased, remarks, moreRemarks, notices, match, sheet } = summary;
  terminal.print(
    `${file}: ${added} added, ${updated} updated, ${skipped} skipped${erased > 0 ? `, ${erased} erased` : ''}`,
  );

  for (const [what, rows] of groupBy(remarks, ({ outcome, reason }) => `${outcome}. ${describe(reason)}`)) {
    // "Row 2, 5, 9": only the first says what is counted.
    const places = rows.map(({ where }, index) =>
      index === 0 || 'sheet' in where ? describe(where) : where.number,
    );
    terminal.print(`  ${places.join(', ')}: ${what}`);
  }
  for (const line of [
    ...andMore(moreRemarks),
    ...(sheet ? sheetLines(sheet) : []),
    ...(match ? matchLines(match) : []),
  ])
    terminal.print(line);
  for (const notice of notices) terminal.warn(`Note: ${file}: ${withFlag(notice)}`);
}
