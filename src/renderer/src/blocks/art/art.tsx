import type { ReactNode } from 'react';
import type { ArtName } from '@shared/content/pictures';

export function Art({ name }: { name: ArtName }): ReactNode {
  return (
    <svg viewBox="0 0 640 520" width="100%" aria-hidden data-art={name}>
      <path d="M320 100 460 180V340L320 420 180 340V180Z" fill="var(--navy-700)" stroke="var(--primary)" />
    </svg>
  );
}
