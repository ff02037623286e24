import type { BlockOf } from '@shared/content/blocks';

type DiagramNode = BlockOf<'diagram'>['items'][number];

export interface FigureProps {
  block: BlockOf<'diagram'>;
  chosenIndex: number;
  /** Makes a button choose its node. */
  buttonFor: (node: DiagramNode) => { type: 'button'; 'aria-pressed': boolean; onClick: () => void };
}
