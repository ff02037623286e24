import type { CSSProperties } from 'react';

/** The most columns, up to `max`, that leave no hole in the last row. */
function evenColumns(count: number, max: number): number {
  for (let columns = Math.min(count, max); columns > 1; columns--) {
    if (count % columns === 0) return columns;
  }
  return Math.min(count, max);
}

/** Sets `--wide` and `--medium`: how many columns a list of this length takes on such a page. */
export function columnsFor(count: number, wide: number, medium = 3): CSSProperties {
  return { '--wide': evenColumns(count, wide), '--medium': evenColumns(count, medium) };
}
