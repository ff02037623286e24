import type { ReactNode } from 'react';
import type { Block } from '@shared/content/blocks';
import type { Page } from '@shared/content/site';
import { blockTitle } from '@shared/tours/slides';
import { useT } from '@/platform/language/translate';
import { Closing } from './bookends';
import { Leaflet } from './leaflet';
import { PrintedBlock } from './printed-block';

/** What a block becomes where nothing can be touched, and a wide screen's layouts have no room. */
function onPaper(block: Block, page: Page): Block[] {
  switch (block.kind) {
    case 'hero': {
      const cover = { ...block, title: blockTitle(block, page), intro: block.intro ?? block.tagline };
      return block.facts?.length
        ? [cover, { id: `${block.id}.facts`, kind: 'stats', items: block.facts }]
        : [cover];
    }
    case 'cards':
      return [block.layout === 'bento' ? { ...block, layout: 'register' } : block];
    case 'steps':
      return [
        block.layout === 'funnel' || block.layout === 'track' ? { ...block, layout: 'columns' } : block,
      ];
    case 'checklist':
      return [block.layout === 'receipt' ? { ...block, layout: 'split' } : block];
    case 'faq':
      return [{ ...block, layout: 'cards' }];
    case 'logos':
      return [{ ...block, layout: 'grid' }];
    case 'contact':
    case 'directory':
    case 'downloads':
    case 'self-check':
    case 'take-away':
      return [];
    case 'agenda':
    case 'cta':
    case 'diagram':
    case 'emergency':
    case 'media':
    case 'panels':
    case 'pricing':
    case 'prose':
    case 'stats':
    case 'stories':
    case 'table':
    case 'testimonials':
    case 'video':
      return [block];
  }
}

/** A service or a case. Its closing invitation gives the provider's contacts in place of its buttons. */
export function PrintedPage({ page }: { page: Page }): ReactNode {
  const t = useT();
  const blocks = page.blocks.flatMap((block) => onPaper(block, page));
  const last = blocks.at(-1);
  const invitation =
    last?.kind === 'cta' && last.layout === 'banner' && !last.points?.length ? last : undefined;
  // The words over a case's title are what marks it as a sample, so each page repeats them.
  const footer = (page.path.startsWith('/case-study/') ? blocks[0]?.eyebrow : undefined) ?? page.title;

  return (
    <Leaflet footer={footer}>
      {blocks.map((block) => block !== invitation && <PrintedBlock key={block.id} block={block} />)}
      <Closing block={invitation ?? { title: t('paper.talk') }} />
    </Leaflet>
  );
}
