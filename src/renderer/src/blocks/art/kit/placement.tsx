import type { ReactNode } from 'react';
import type { Tone } from './palette';
import { axes, origin, project, type Facing, type Place } from './projection';

export interface Placed {
  at?: Place;
  tone?: Tone;
}

/** Moves its children, as one, to a place in the scene. */
export function At({
  at = origin,
  scale = 1,
  children,
}: {
  at?: Place;
  scale?: number;
  children: ReactNode;
}): ReactNode {
  return <g transform={`matrix(${[scale, 0, 0, scale, ...project(at)].join(' ')})`}>{children}</g>;
}

/** Lays an ordinary flat drawing on a wall or a floor. */
export function Plane({
  at = origin,
  facing,
  children,
}: {
  at?: Place;
  facing: Facing;
  children: ReactNode;
}): ReactNode {
  if (!children) return null;
  const { across, down } = axes[facing];
  return <g transform={`matrix(${[...across, ...down, ...project(at)].join(' ')})`}>{children}</g>;
}

export interface Scaled extends Placed {
  scale?: number;
}
