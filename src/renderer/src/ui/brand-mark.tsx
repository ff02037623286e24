import type { ReactNode } from 'react';

/** Borjline's watchtower, cut from a shield. */
export function BrandMark(): ReactNode {
  return (
    <svg viewBox="0 0 64 64" aria-hidden>
      <path d="M9 4h11v8h6.5V4h11v8H44V4h11v19l-7 7v19L32 61 16 49V30l-7-7Z" fill="var(--primary)" />
      <path d="M32 4h5.5v8H44V4h11v19l-7 7v19L32 61Z" fill="var(--primary-deep)" opacity={0.45} />
      <path d="M26 42V30a6 6 0 0 1 12 0v12l-6 4.5Z" fill="var(--navy-900)" />
    </svg>
  );
}
