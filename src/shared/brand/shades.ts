import { contrast, fitsScreen, toHex, toOklch, type Oklch } from './color-space';

/** WCAG AA, for body text. */
const enough = 4.5;

/** Of the tokens that the colour meets as text or as a background: `--navy-600` and `--navy-200`. */
const lightestNavy = '#1d3a66';
const darkestPaper = '#d3deee';

export interface Shades {
  /** For navy bands, and behind navy text. */
  primary: string;
  /** For light bands, when the colour itself is dark enough. Otherwise the tokens derive one. */
  deep?: string;
}

/** Gives up chroma and never hue. */
function onScreen(color: Oklch): string {
  let { c } = color;
  while (c > 0 && !fitsScreen({ ...color, c })) c = Math.max(0, c - 0.002);
  return toHex({ ...color, c });
}

function lightened(color: string): string {
  const start = toOklch(color);
  let shade = color;
  for (let { l } = start; contrast(shade, lightestNavy) < enough; l += 0.004)
    shade = onScreen({ ...start, l });
  return shade;
}

export function shadesOf(color: string): Shades {
  return { primary: lightened(color), deep: contrast(color, darkestPaper) >= enough ? color : undefined };
}

/** A word to the admin, if the colour cannot be shown as it is. */
export function describeAdjustment(color: string): string | undefined {
  const { primary, deep } = shadesOf(color);
  if (primary === color) return undefined;
  const onPaper = deep ? ' Light backgrounds show it as it is.' : '';
  return `${color} is too dark to read on navy, so it is lightened there to ${primary}.${onPaper}`;
}
