import type { ReactNode } from 'react';
import { screenAreas } from './command-centre-screens';

export function CommandCentre(): ReactNode {
  return (
    <svg viewBox="0 0 1200 620" width="100%" aria-hidden>
      {screenAreas.map(({ left, top, width, height }, index) => (
        <rect
          key={index}
          x={left * 12}
          y={top * 6.2}
          width={width * 12}
          height={height * 6.2}
          fill="var(--navy-700)"
        />
      ))}
    </svg>
  );
}
