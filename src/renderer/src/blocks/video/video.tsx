import type { ReactNode } from 'react';
import type { BlockOf } from '@shared/content/blocks';
import { Section } from '../parts/section';
import { Player } from './player';

export function Video({ block }: { block: BlockOf<'video'> }): ReactNode {
  return (
    <Section block={block}>
      <Player key={block.video} clip={block} title={block.title} />
    </Section>
  );
}
