import type { ReactNode } from 'react';
import { Dot, Lines, Panes, Patch } from './markings';
import { card } from './outlines';
import { gradient, ink, mix, tones } from './palette';
import { At, type Placed, type Scaled } from './placement';
import { range, type Facing } from './projection';
import { Ball, Cylinder, Lathe } from './round-solids';
import { Box, Prism } from './solids';

/** A figure about 100 tall. */
export function Person({
  at,
  scale,
  tone = 'lit',
  pointing = false,
}: Scaled & { pointing?: boolean }): ReactNode {
  const { left, right } = tones[tone];
  return (
    <At at={at} scale={scale}>
      <ellipse rx={20} ry={9} fill={ink.black} opacity={0.45} />
      <path d="M-6-44V-3" stroke={ink.steel} strokeWidth={10} />
      <path d="M6-44V-1" stroke={ink.slate} strokeWidth={10} />
      <path d="M-12-71l-6 14v14" stroke={left} strokeWidth={7.5} />
      <path
        d={pointing ? 'M12-71l15-3 13-13' : 'M12-71l6 14v14'}
        stroke={mix(left, 45, right)}
        strokeWidth={7.5}
      />
      <path d="M-14-68q0-10 14-10t14 10l-2 27q-12 6-24 0Z" fill={gradient(`${tone}-round`)} />
      <Ball at={[0, 0, 90]} radius={10.5} tone="pale" />
    </At>
  );
}

export function Building({
  at,
  size: [width, depth, height],
}: Placed & { size: readonly [number, number, number] }): ReactNode {
  const windows = (span: number, colour: string): ReactNode => (
    <Panes
      width={span - 10}
      height={height - 14}
      columns={Math.round(span / 14)}
      rows={Math.round(height / 15)}
      colour={colour}
      where={(column, row) => (column * 3 + row * row + height) % 5 > 0}
    />
  );
  return (
    <Box
      at={at}
      size={[width, depth, height]}
      left={windows(width, ink.bright)}
      right={windows(depth, ink.deep)}
      top={<Patch width={width - 14} height={depth - 14} colour={ink.navy} />}
    />
  );
}

export function Sheet({
  width,
  height,
  ...placing
}: Placed & { width: number; height: number; facing?: Facing }): ReactNode {
  return (
    <Prism outline={card(width, height, 5)} depth={3} tone="pale" {...placing}>
      <Dot x={-width * 0.26} y={-height * 0.3} radius={width * 0.1} colour={ink.deep} />
      <Lines x={width * 0.12} y={-height * 0.3} width={width * 0.42} count={1} colour={ink.navy} />
      <Lines y={height * 0.12} width={width * 0.68} count={4} gap={height / 7.5} />
    </Prism>
  );
}

/** A book lying flat, its spine to the left. */
export function Book({
  size: [width, depth, height],
  ...placing
}: Placed & { size: readonly [number, number, number] }): ReactNode {
  return (
    <Box
      size={[width, depth, height]}
      {...placing}
      left={<Lines width={width * 0.5} count={1} colour={ink.white} />}
      right={
        <>
          <Patch x={2} width={depth - 8} height={height - 9} colour={ink.mist} />
          <Panes x={2} width={depth - 14} height={height - 12} columns={1} rows={3} colour={ink.white} />
        </>
      }
    />
  );
}

export function Coins({ at, count }: Placed & { count: number }): ReactNode {
  return (
    <At at={at}>
      {range(count).map((coin) => (
        <Cylinder key={coin} at={[(coin % 2) * 3, 0, coin * 10]} radius={20} height={8} tone="amber" />
      ))}
    </At>
  );
}

export function Tree({ at, scale }: Scaled): ReactNode {
  return (
    <At at={at} scale={scale}>
      <Cylinder radius={3} height={16} tone="pale" />
      <Lathe
        profile={[
          [17, 20],
          [4, 48],
        ]}
        tone="lit"
      />
      <Lathe
        profile={[
          [12, 42],
          [0, 72],
        ]}
        tone="lit"
      />
    </At>
  );
}
