import { useId, type ReactNode } from 'react';
import { ink, mix, tones } from './palette';

type Stop = readonly [offset: number, colour: string, opacity?: number];

interface Gradient {
  name: string;
  direction: 'outward' | 'down' | 'across';
  stops: readonly Stop[];
}

function halo(name: string, colour: string): Gradient {
  return {
    name,
    direction: 'outward',
    stops: [
      [0, colour, 0.6],
      [0.45, colour, 0.2],
      [1, colour, 0],
    ],
  };
}

const gradients: readonly Gradient[] = [
  halo('glow', ink.primary),
  halo('alarm', ink.red),
  {
    name: 'fade',
    direction: 'outward',
    stops: [
      [0.2, ink.primary, 0.45],
      [0.72, ink.primary, 0],
    ],
  },
  {
    name: 'glass',
    direction: 'outward',
    stops: [
      [0.6, ink.primary, 0.03],
      [1, ink.primary, 0.26],
    ],
  },
  {
    name: 'beam',
    direction: 'down',
    stops: [
      [0, ink.primary, 0],
      [1, ink.primary, 0.5],
    ],
  },
  ...Object.entries(tones).flatMap(([tone, { top, left, right }]): Gradient[] => [
    {
      name: `${tone}-flat`,
      direction: 'down',
      stops: [
        [0, mix(left, 70, top)],
        [1, mix(left, 65, right)],
      ],
    },
    {
      name: `${tone}-round`,
      direction: 'across',
      stops: [
        [0, left],
        [0.25, top],
        [0.55, left],
        [1, right],
      ],
    },
  ]),
];

function Definition({ id, direction, stops }: { id: string } & Omit<Gradient, 'name'>): ReactNode {
  const children = stops.map(([offset, colour, opacity]) => (
    <stop key={offset} offset={offset} stopColor={colour} stopOpacity={opacity} />
  ));
  if (direction === 'outward') return <radialGradient id={id}>{children}</radialGradient>;
  return (
    <linearGradient id={id} x2={direction === 'across' ? 1 : 0} y2={direction === 'down' ? 1 : 0}>
      {children}
    </linearGradient>
  );
}

/**
 * The root of every picture. Gradient ids are unique to it and reach the shapes as custom properties,
 * so pictures can share a page and no shape needs a hook.
 */
export function Canvas({ viewBox, children }: { viewBox: string; children: ReactNode }): ReactNode {
  const id = useId();
  const paints = Object.fromEntries(gradients.map(({ name }) => [`--art-${name}`, `url(#${id}${name})`]));
  return (
    <svg
      data-branded
      viewBox={viewBox}
      width="100%"
      fill="none"
      strokeLinecap="round"
      strokeLinejoin="round"
      style={{ display: 'block', ...paints }}
      aria-hidden
    >
      <defs>
        {gradients.map(({ name, direction, stops }) => (
          <Definition key={name} id={id + name} direction={direction} stops={stops} />
        ))}
      </defs>
      {children}
    </svg>
  );
}
