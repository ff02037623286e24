import type { ImportSummary } from '@shared/desk/importing';
import type { Terminal } from './command';

/** Rows with one outcome and reason share a line, so that a repeated import does not fill the screen. */
export function printSummary(terminal: Terminal, file: string, summary: ImportSummary): void {
  const { added, updated, skipped, erased, remarks, moreRemarks, notices } = summary;
  terminal.print(
    `${file}: ${added} added, ${updated} updated, ${skipped} skipped${erased > 0 ? `, ${erased} erased` : ''}`,
  );

  const places = new Map<string, string[]>();
  for (const { where, outcome, reason } of remarks) {
    const what = `${outcome}. ${reason}`;
    places.set(what, [...(places.get(what) ?? []), where]);
  }
  for (const [what, [first = '', ...others]] of places) {
    terminal.print(
      `  ${[first, ...others.map((where) => where.replace(/^\D+ (?=\d+$)/, ''))].join(', ')}: ${what}`,
    );
  }
  if (moreRemarks > 0) terminal.print(`  And ${moreRemarks} more.`);
  for (const notice of notices) terminal.warn(`Note: ${notice}`);
}
