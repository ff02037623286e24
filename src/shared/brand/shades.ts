import { contrast, fitsScreen, toHex, toOklch, type Oklch } from './color-space';

/** WCAG AA, for body text. */
const enough = 4.5;

/** Of the tokens that the colour meets as text or as a background: `--navy-600` and `--navy-200`. */
const lightestNavy = '#1d3a66';
const darkestPaper = '#d3deee';

export interface Shades {
  /** For navy bands, and behind navy text. */
  primary: string;
  /** For light bands, where the one that the tokens derive will not do. */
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

function deepened(color: string, primary: string): string | undefined {
  if (contrast(color, darkestPaper) >= enough) return color;
  const { c, h } = toOklch(primary);
  // As `--primary-deep` is derived. A vivid green is clipped, which leaves it too light.
  const derived = { l: 0.46, c: c * 0.8, h };
  return contrast(toHex(derived), darkestPaper) >= enough ? undefined : onScreen(derived);
}

export function shadesOf(color: string): Shades {
  const primary = lightened(color);
  return { primary, deep: deepened(color, primary) };
}

/** A word to the admin, if the colour cannot be shown as it is. */
export function describeAdjustment(color: string): string | undefined {
  const { primary, deep } = shadesOf(color);
  if (primary === color) return undefined;
  const onPaper = deep === color ? ' Light backgrounds show it as it is.' : '';
  return `${color} is too dark to read on navy, so it is lightened there to ${primary}.${onPaper}`;
}
