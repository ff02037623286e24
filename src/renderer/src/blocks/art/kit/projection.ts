/** A place in a scene: x runs down to the right, y down to the left, z up. The origin is mid-floor. */
export type Place = readonly [x: number, y: number, z?: number];
export type Point = readonly [x: number, y: number];

/** The three visible faces of a cube, and face-on for shapes that a slant would spoil. */
export type Facing = 'left' | 'right' | 'up' | 'front';

export const origin: Place = [0, 0];

const cos30 = 0.866;

/** A level circle of radius 1 appears as an ellipse with these radii. */
export const levelCircle = { rx: cos30 * Math.SQRT2, ry: Math.SQRT1_2 };

/** On screen: a flat drawing's own x and y axes, and the direction away from its face. */
export const axes: Record<Facing, { across: Point; down: Point; behind: Point }> = {
  left: { across: [cos30, 0.5], down: [0, 1], behind: [cos30, -0.5] },
  right: { across: [cos30, -0.5], down: [0, 1], behind: [-cos30, -0.5] },
  up: { across: [cos30, 0.5], down: [-cos30, 0.5], behind: [0, 1] },
  front: { across: [1, 0], down: [0, 1], behind: [0.6, -0.5] },
};

export function project([x, y, z = 0]: Place): Point {
  return [(x - y) * cos30, (x + y) / 2 - z];
}

export function polar(radius: number, degrees: number): Point {
  const radians = (degrees * Math.PI) / 180;
  return [radius * Math.cos(radians), radius * Math.sin(radians)];
}

/** Painter's order: what is furthest from the viewer comes first. */
export function backToFront<Item extends { at: Place }>(items: readonly Item[]): Item[] {
  return [...items].sort((a, b) => a.at[0] + a.at[1] - (b.at[0] + b.at[1]));
}

export function range(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index);
}

export function openPath(points: readonly Point[]): string {
  return `M${points.map(([x, y]) => `${x.toFixed(1)} ${y.toFixed(1)}`).join(' ')}`;
}

export function closedPath(points: readonly Point[]): string {
  return `${openPath(points)}Z`;
}
