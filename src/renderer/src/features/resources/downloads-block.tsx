import type { ReactNode } from 'react';
import type { BlockOf } from '@shared/content/blocks';
import { Section } from '@/blocks/parts/section';

export function DownloadsBlock({ block }: { block: BlockOf<'downloads'> }): ReactNode {
  return <Section block={block} />;
}
