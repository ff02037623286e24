import type { ReactNode } from 'react';
import { gradient, tones } from './palette';
import { At, Plane, type Placed } from './placement';
import { levelCircle, origin, project } from './projection';
import { edgeWidth } from './solids';

type Section = readonly [radius: number, z: number];

/** The silhouette of a cut cone: its two rims, joined by their common tangents. */
function frustum([lower, base]: Section, [upper, summit]: Section): string {
  const { rx, ry } = levelCircle;
  const sin = Math.max(-0.999, Math.min(0.999, ((lower - upper) * ry) / (summit - base)));
  const cos = Math.sqrt(1 - sin ** 2);
  const rim = (radius: number, z: number, side: 1 | -1): (string | number)[] => {
    const x = side * radius * rx * cos;
    const y = -z - radius * ry * sin;
    return [-x, y, 'A', radius * rx, radius * ry, 0, Number(sin * side > 0), 0, x, y];
  };
  return ['M', ...rim(lower, base, 1), 'L', ...rim(upper, summit, -1), 'Z'].join(' ');
}

interface LatheProps extends Placed {
  /** Radii at rising heights. */
  profile: readonly Section[];
  /** A flat drawing on the top. */
  children?: ReactNode;
}

/** Anything round about an upright axis: a cone, a cup, a chess piece. */
export function Lathe({ at, profile, tone = 'navy', children }: LatheProps): ReactNode {
  const [radius, height] = profile.at(-1) ?? [0, 0];
  return (
    <At at={at}>
      {profile.slice(1).map((section, index) => (
        <path key={index} d={frustum(profile[index] ?? section, section)} fill={gradient(`${tone}-round`)} />
      ))}
      <ellipse
        cy={-height}
        rx={radius * levelCircle.rx}
        ry={radius * levelCircle.ry}
        fill={tones[tone].top}
        stroke={tones[tone].edge}
        strokeWidth={edgeWidth}
      />
      <Plane at={[0, 0, height]} facing="up">
        {children}
      </Plane>
    </At>
  );
}

export function Cylinder({
  radius,
  height,
  ...rest
}: { radius: number; height: number } & Omit<LatheProps, 'profile'>): ReactNode {
  return (
    <Lathe
      profile={[
        [radius, 0],
        [radius, height],
      ]}
      {...rest}
    />
  );
}

export function Ball({ at = origin, radius, tone = 'lit' }: { radius: number } & Placed): ReactNode {
  const [x, y] = project(at);
  return <circle cx={x} cy={y} r={radius} fill={gradient(`${tone}-round`)} />;
}
