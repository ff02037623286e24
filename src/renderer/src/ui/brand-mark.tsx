import type { ReactNode } from 'react';

/** The sample provider's symbol: a watchtower (borj) with its lamp lit. */
export function BrandMark(): ReactNode {
  return (
    <svg viewBox="0 0 64 64" aria-hidden>
      <path d="M32 3h5v8h6V3h10v17l-7 7 3 25-17 10V42l7-9-7-9Z" fill="var(--primary)" />
      <path d="M32 3h-5v8h-6V3H11v17l7 7-3 25 17 10V42l-7-9 7-9Z" fill="var(--primary-bright)" />
      <path d="m32 29 3 4-3 4-3-4Z" fill="var(--primary-bright)" />
    </svg>
  );
}
