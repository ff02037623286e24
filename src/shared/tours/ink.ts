import { z } from 'zod';

/** As shares of the slide's width and height. */
const spot = z.tuple([z.number().min(0).max(1), z.number().min(0).max(1)]);
export type Spot = z.infer<typeof spot>;

export const ink = z.object({ laser: spot.optional(), strokes: z.array(z.array(spot)) });
export type Ink = z.infer<typeof ink>;

export const gesture = z.discriminatedUnion('type', [
  z.object({ type: z.literal('point'), at: spot.optional() }),
  z.object({ type: z.enum(['start', 'continue']), at: spot }),
  z.object({ type: z.literal('wipe') }),
]);
export type Gesture = z.infer<typeof gesture>;

/** Minutes of scribbling on one slide. Past it, the pen runs dry until the slide is wiped. */
const maxSpots = 10_000;

export function afterGesture({ laser, strokes }: Ink, made: Gesture): Ink {
  if (made.type === 'wipe') return { strokes: [] };
  if (made.type === 'point') return { laser: made.at, strokes };
  if (strokes.reduce((sum, { length }) => sum + length, 0) >= maxSpots) return { laser, strokes };
  const isNew = made.type === 'start' || strokes.length === 0;
  return {
    strokes: isNew ? [...strokes, [made.at]] : strokes.with(-1, [...(strokes.at(-1) ?? []), made.at]),
  };
}
