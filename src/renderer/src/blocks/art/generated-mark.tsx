import type { ReactNode } from 'react';
import { motifs } from './mark-motifs';

const colourPairs = [
  ['blue', 'teal'],
  ['teal', 'blue'],
  ['green', 'amber'],
  ['amber', 'violet'],
  ['violet', 'pink'],
  ['pink', 'violet'],
  ['blue', 'amber'],
] as const;

const disc = 'M-31 0a31 31 0 1 0 62 0 31 31 0 1 0-62 0';
const tile = 'M-16-30h32q14 0 14 14v32q0 14-14 14h-32q-14 0-14-14v-32q0-14 14-14';
const hexagon = 'M0-32 29-16V16L0 32-29 16V-16Z';
const tag = 'M-30-30H6q24 0 24 24V30H-6q-24 0-24-24Z';

/** Half of all marks stand free, and the rest are reversed out of a badge. */
const badges = [null, disc, null, tile, null, hexagon, null, tag] as const;

/** The accent tokens are pale, for navy. Darkened, they also hold up on white. */
function accent(token: string, lightness: number): string {
  return `oklch(from var(--${token}) ${String(lightness)} calc(c * 1.2) h)`;
}

/** Any start is valid. This one spreads the bundled companies evenly over the motifs. */
const hashStart = 121458;

/** Returns a function whose run of choices depends on the seed alone. */
function chooser(seed: string): <Option>(options: readonly Option[]) => Option {
  let state = hashStart;
  const stir = (value: number): number => {
    state = Math.imul(state ^ value, 0x9e3779b1);
    state = (state ^ (state >>> 15)) >>> 0;
    return state;
  };
  for (const byte of new TextEncoder().encode(seed)) stir(byte);
  return <Option,>(options: readonly Option[]) => options[stir(options.length) % options.length] as Option;
}

/** A logo symbol for a company that has not supplied one. The same seed always gives the same symbol. */
export function GeneratedMark({ seed }: { seed: string }): ReactNode {
  const choose = chooser(seed);
  const motif = choose(Object.values(motifs));
  const variant = choose([0, 1, 2] as const);
  const badge = choose(badges);
  const [main, second] = choose(colourPairs);
  return (
    <svg viewBox="0 0 64 64" aria-hidden>
      {badge ? (
        <>
          <path d={badge} transform="translate(32 32)" fill={accent(main, 0.6)} />
          <g transform="translate(32 32) scale(0.66)">
            {motif({ main: 'var(--white)', second: accent(main, 0.87), variant })}
          </g>
        </>
      ) : (
        <g transform="translate(32 32)">
          {motif({ main: accent(main, 0.62), second: accent(second, 0.76), variant })}
        </g>
      )}
    </svg>
  );
}
