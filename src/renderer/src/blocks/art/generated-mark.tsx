import type { ReactNode } from 'react';

export function GeneratedMark({ seed }: { seed: string }): ReactNode {
  return (
    <svg viewBox="0 0 64 64" aria-hidden>
      <circle cx={32} cy={32} r={12 + (seed.length % 16)} fill="var(--blue)" />
    </svg>
  );
}
