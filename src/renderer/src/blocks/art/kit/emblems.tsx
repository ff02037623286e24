import type { ReactNode } from 'react';
import { Keyhole, Shape, Tick } from './markings';
import { arc, card, circle, shield, type Outline } from './outlines';
import { gradient, ink } from './palette';
import { At, type Placed, type Scaled } from './placement';
import { closedPath } from './projection';
import { Cylinder } from './round-solids';
import { Prism } from './solids';

export function Shield({ at, height }: Placed & { height: number }): ReactNode {
  const inset = shield(height * 0.8);
  return (
    <Prism at={at} outline={shield(height)} depth={height * 0.11} tone="lit">
      <path d={closedPath(inset)} fill={gradient('navy-flat')} stroke={ink.deep} strokeWidth={2} />
      <Shape outline={inset.slice(0, inset.length / 2)} colour={ink.dusk} />
      <Tick size={height * 0.46} colour={ink.white} />
    </Prism>
  );
}

/** About 170 tall, placed by the centre of its face. */
export function Padlock({ at, scale, tone = 'lit' }: Scaled): ReactNode {
  const shackle: Outline = [
    [-44, 34],
    ...arc([0, 0], 44, 180, 360),
    [44, 34],
    [27, 34],
    ...arc([0, 0], 27, 360, 180),
    [-27, 34],
  ];
  return (
    <At at={at} scale={scale}>
      <Prism at={[0, -12, 80]} outline={shackle} depth={14} tone="pale" />
      <Prism outline={card(120, 96, 14)} depth={36} tone={tone}>
        <Keyhole size={54} />
      </Prism>
    </At>
  );
}

/** A round token that says "checked". */
export function Approval({ radius = 22, tone = 'lit', ...placing }: Placed & { radius?: number }): ReactNode {
  return (
    <Prism outline={circle(radius)} depth={radius / 3} tone={tone} {...placing}>
      <Tick size={radius * 1.15} />
    </Prism>
  );
}

export function Flag({ at, scale }: Scaled): ReactNode {
  return (
    <At at={at} scale={scale}>
      <Prism
        at={[0, 0, 80]}
        outline={[
          [0, 0],
          [58, 0],
          [44, 17],
          [58, 34],
          [0, 34],
        ]}
        facing="right"
        depth={3}
        tone="amber"
      />
      <Cylinder radius={2.2} height={84} tone="pale" />
    </At>
  );
}
