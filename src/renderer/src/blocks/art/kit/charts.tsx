import type { ReactNode } from 'react';
import type { Sized } from './markings';
import { ink } from './palette';
import { closedPath, openPath, type Point } from './projection';

interface ChartProps extends Sized {
  /** Each from 0 to 1. */
  values?: readonly number[];
}

const rising = [0.2, 0.45, 0.3, 0.65, 0.5, 0.95];

export function Trend({
  x = 0,
  y = 0,
  width,
  height,
  values = rising,
  colour = ink.primary,
}: ChartProps): ReactNode {
  const left = x - width / 2;
  const foot = y + height / 2;
  const points = values.map((value, index): Point => [
    left + (index * width) / (values.length - 1),
    foot - value * height,
  ]);
  return (
    <>
      <path d={closedPath([[left, foot], ...points, [left + width, foot]])} fill={colour} opacity={0.2} />
      <path d={openPath(points)} stroke={colour} strokeWidth={3} />
    </>
  );
}

export function Bars({
  x = 0,
  y = 0,
  width,
  height,
  values = rising,
  colour = ink.primary,
}: ChartProps): ReactNode {
  const pitch = width / values.length;
  const bars = values.map((value, index) => {
    const centre = x - width / 2 + (index + 0.5) * pitch;
    return openPath([
      [centre, y + height / 2],
      [centre, y + height / 2 - value * height],
    ]);
  });
  return <path d={bars.join('')} stroke={colour} strokeWidth={pitch * 0.62} strokeLinecap="butt" />;
}
