/** A spreadsheet may run a cell that starts like this as a formula, even in quotes. */
const formulaStart = /^[=+\-@\t\r\n＝＋－＠]/;

export const guarded = (cell = ''): string => (formulaStart.test(cell) ? `'${cell}` : cell);

/** Counts UTF-16 units, as Excel does, and never leaves half of a pair. */
export function shortened(text: string, limit: number): string {
  if (text.length <= limit) return text;
  const kept = text.slice(0, limit - 1);
  return `${/[\ud800-\udbff]/.test(kept.slice(-1)) ? kept.slice(0, -1) : kept}…`;
}
