import type { ReactNode } from 'react';
import type { BlockOf } from '@shared/content/blocks';
import { Section } from '../parts/section';
import { Player } from './player';
import styles from './video.module.css';

export function Video({ block }: { block: BlockOf<'video'> }): ReactNode {
  return (
    <Section block={block} className={styles.video}>
      <Player key={block.video} clip={block} title={block.title} />
    </Section>
  );
}
