export const ink = {
  primary: 'var(--primary)',
  bright: 'var(--primary-bright)',
  deep: 'var(--primary-deep)',
  white: 'var(--white)',
  mist: 'var(--navy-300)',
  steel: 'var(--navy-400)',
  slate: 'var(--navy-500)',
  navy: 'var(--navy-600)',
  dusk: 'var(--navy-700)',
  night: 'var(--navy-800)',
  black: 'var(--navy-950)',
  amber: 'var(--amber)',
  violet: 'var(--violet)',
  green: 'var(--green)',
  red: 'var(--red)',
  redBright: 'var(--red-bright)',
} as const;

export function mix(colour: string, percent: number, rest: string): string {
  return `color-mix(in oklab, ${colour} ${String(percent)}%, ${rest})`;
}

/** The light is overhead and to the left, so a solid's right face is its darkest. */
type Shades = Record<'top' | 'left' | 'right' | 'edge', string>;

function shadesOf(colour: string): Shades {
  return {
    top: mix(colour, 62, ink.white),
    left: colour,
    right: mix(colour, 52, ink.dusk),
    edge: mix(colour, 35, ink.white),
  };
}

export const tones = {
  navy: { top: ink.slate, left: ink.navy, right: ink.dusk, edge: mix(ink.primary, 75, ink.navy) },
  dark: { top: ink.dusk, left: ink.night, right: ink.black, edge: mix(ink.primary, 45, ink.dusk) },
  pale: { top: ink.white, left: 'var(--navy-200)', right: ink.steel, edge: ink.white },
  lit: shadesOf(ink.primary),
  amber: shadesOf(ink.amber),
  violet: shadesOf(ink.violet),
  red: { top: mix(ink.red, 55, ink.redBright), left: ink.red, right: 'var(--red-deep)', edge: ink.redBright },
} satisfies Record<string, Shades>;

export type Tone = keyof typeof tones;

export type GradientName = 'glow' | 'alarm' | 'fade' | 'beam' | 'glass' | `${Tone}-${'flat' | 'round'}`;

/** A fill or stroke that the enclosing `Canvas` defines. */
export function gradient(name: GradientName): string {
  return `var(--art-${name})`;
}
