import { clsx } from 'clsx';
import { Siren } from 'lucide-react';
import type { ReactNode } from 'react';
import type { BlockOf } from '@shared/content/blocks';
import { useSite } from '@/domain/site';
import { useT } from '@/platform/language/translate';
import styles from './cta.module.css';
import { Actions } from './parts/actions';
import { Band, Heading } from './parts/section';
import { Points } from './parts/text';

export function Hotline(): ReactNode {
  const t = useT();
  const hotline = useSite(({ settings }) => settings['brand.hotline']);
  return (
    <p className={styles.hotline}>
      <span>
        <Siren />
        {t('blocks.hotline')}
      </span>
      <strong dir="ltr">{hotline}</strong>
    </p>
  );
}

/** Hiding what stood between two leaves them in a row, and the second then gives up its colour. */
function useFollowsBanner(id: string): boolean {
  return useSite(({ site }) =>
    site.pages.some(({ blocks }) =>
      blocks.some(
        (each, at) => each.kind === 'cta' && each.layout !== 'emergency' && blocks[at + 1]?.id === id,
      ),
    ),
  );
}

export function Cta({ block }: { block: BlockOf<'cta'> }): ReactNode {
  const tone = useFollowsBanner(block.id) ? 'raised' : 'bright';
  return (
    <Band block={block} className={clsx(block.layout !== 'banner' && styles.bleed)}>
      <div data-tone={block.layout === 'emergency' ? 'alarm' : tone} className={styles.cta}>
        <Heading block={block} />
        <div className={styles.side}>
          {block.layout === 'emergency' && <Hotline />}
          <Points points={block.points} />
          <Actions links={block.actions} />
        </div>
      </div>
    </Band>
  );
}
