import type { ComponentType, ReactNode } from 'react';
import type { Block, BlockOf } from '@shared/content/blocks';

export type BlockViews = { [Kind in Block['kind']]: ComponentType<{ block: BlockOf<Kind> }> };

export function BlockView({ block, views }: { block: Block; views: Partial<BlockViews> }): ReactNode {
  const View = views[block.kind] as ComponentType<{ block: Block }> | undefined;
  return View && <View block={block} />;
}
