import {
  clampChroma,
  formatHex,
  modeLrgb,
  modeOklch,
  modeRgb,
  useMode,
  wcagContrast,
  wcagLuminance,
  type Oklch,
} from 'culori/fn';
import type { Message } from '../wording/message';

// `culori/fn` knows only the colour spaces that it is given, which keeps the rest out of the first screen.
useMode(modeRgb);
useMode(modeLrgb);
const oklch = useMode(modeOklch) as (hex: string) => Oklch;

/** As WCAG defines it, of channels from 0 to 255. */
export const luminance = (red: number, green: number, blue: number): number =>
  wcagLuminance({ mode: 'rgb', r: red / 255, g: green / 255, b: blue / 255 });

/** WCAG AA. Icons need as much as large text. */
const enough = { text: 4.5, large: 3 };

/** The tokens that the colour meets. */
const navy = { 100: '#eef3fa', 200: '#d3deee', 600: '#1d3a66', 800: '#0c1b36', 900: '#071226' };
const [white, ink] = ['#ffffff', navy[900]];

/** Vitrine's own, whose shades are in tokens.css. */
const ownColor = '#2fd8f2';

export interface Shades {
  /** Buttons, rules and art on navy, and the band that is all colour. */
  primary: string;
  /** Small text on navy. */
  navyText: string;
  /** Buttons, tiles and rules on light bands. */
  fill: string;
  onFill: string;
  /** Icons and large figures on light bands. */
  mark: string;
  /** Small text on light bands. */
  paperText: string;
}

/** The nearest shade that will do, lighter or darker. It gives up chroma and never hue. */
function shifted(color: string, way: 1 | -1, willDo: (shade: string) => boolean): string {
  const start = oklch(color);
  let shade = color;
  for (let { l } = start; !willDo(shade); l += way * 0.004)
    shade = formatHex(clampChroma({ ...start, l }, 'oklch'));
  return shade;
}

/** A dark blue is still blue. A dark orange, yellow or lime is brown or olive, and ink looks better. */
function darkened(color: string, paper: string, contrast: number): string {
  const shade = shifted(color, -1, (each) => wcagContrast(each, paper) >= contrast);
  const { l, c, h = 0 } = oklch(color);
  const turnsToMud = c > 0.03 && h > 33 && h < 138 && l - oklch(shade).l > 0.07;
  return turnsToMud ? ink : shade;
}

function fillOf(color: string): Pick<Shades, 'fill' | 'onFill'> {
  const { l, c } = oklch(color);
  // A button that is all but white would be lost on paper.
  if (l > 0.88 && c < 0.05) return { fill: ink, onFill: white };
  if (wcagContrast(color, white) >= enough.text) return { fill: color, onFill: white };
  return { fill: shifted(color, 1, (each) => wcagContrast(each, ink) >= enough.text), onFill: ink };
}

export function shadesOf(color: string): Shades {
  const showsOnNavy = (shade: string) =>
    wcagContrast(shade, navy[800]) >= enough.text && wcagContrast(shade, navy[600]) >= enough.large;
  return {
    primary: shifted(color, 1, showsOnNavy),
    navyText: shifted(color, 1, (shade) => wcagContrast(shade, navy[600]) >= enough.text),
    ...fillOf(color),
    mark: darkened(color, navy[100], enough.large),
    paperText: darkened(color, navy[200], enough.text),
  };
}

/** The declarations that put a brand's colour in place of Vitrine's. tokens.css says what each is for. */
export function brandTokens(color: string): string {
  if (color === ownColor) return '';
  const { primary, navyText, fill, onFill, mark, paperText } = shadesOf(color);
  return `
    --primary: ${primary};
    --primary-text: ${navyText};
    --paper-text: ${paperText};
    --paper-mark: ${mark};
    --paper-fill: ${fill};
    --on-paper-fill: ${onFill};
    --paper-tile: ${fill};
    --on-paper-tile: ${onFill};
    --paper-fade: ${onFill === white ? ink : white};
    --paper-underline: ${mark === ink ? `underline ${fill} 0.1em` : 'none'};`;
}

/** What to tell the admin, if the colour cannot be shown as it is. */
export function adjustmentOf(color: string): Message | undefined {
  const { primary, navyText, fill } = shadesOf(color);
  if (primary !== color) return { code: 'color-lightened', color, primary, isKeptOnPaper: fill === color };
  return navyText === color ? undefined : { code: 'color-lightened-for-text', color, navyText };
}
