/** A spreadsheet may run a cell that starts like this as a formula, even in quotes. */
const formulaStart = /^[=+\-@\t\r\n＝＋－＠]/;

export const guarded = (cell = ''): string => (formulaStart.test(cell) ? `'${cell}` : cell);

/** The `'=1+1` that Vitrine writes and the `="+216…"` that others do both mean "this is text". */
export function withoutGuard(cell: string): string {
  if (cell.startsWith("'") && formulaStart.test(cell.slice(1))) return cell.slice(1);
  return /^="(.*)"$/s.exec(cell)?.[1]?.replaceAll('""', '"') ?? cell;
}

/** 0 is A, 26 is AA. */
export const columnLetters = (index: number): string =>
  (index < 26 ? '' : columnLetters(Math.floor(index / 26) - 1)) + String.fromCharCode(65 + (index % 26));

/** Counts UTF-16 units, as Excel does, and never leaves half of a pair. */
export function shortened(text: string, limit: number): string {
  if (text.length <= limit) return text;
  const kept = text.slice(0, limit - 1);
  return `${/[\ud800-\udbff]/.test(kept.slice(-1)) ? kept.slice(0, -1) : kept}…`;
}
