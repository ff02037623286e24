import type { ReactNode } from 'react';
import type { Block, BlockOf } from '@shared/content/blocks';
import { Agenda } from '@/blocks/agenda';
import { BlockView, type BlockViews } from '@/blocks/block-view';
import { Section } from '@/blocks/parts/section';
import { plainViews } from '@/blocks/plain-views';
import { Table } from '@/blocks/table';
import { Poster } from '@/blocks/video/film';
import { Closing, Cover } from './bookends';
import styles from './printed-block.module.css';
import { UnfoldedDiagram, UnfoldedPanels } from './unfolded';

/** A row with fewer cells than columns leaves room to write. */
function Worksheet({ block }: { block: BlockOf<'table'> }): ReactNode {
  const rows = block.rows.map((row) => ({
    ...row,
    cells: block.columns.map(({ id }, index) => row.cells[index] ?? { id, text: '' }),
  }));
  return <Table block={{ ...block, rows }} />;
}

function Still({ block }: { block: BlockOf<'video'> }): ReactNode {
  return <Section block={block}>{block.poster && <Poster clip={block} />}</Section>;
}

/** Paper has no use for the kinds that must be touched. */
const views: Omit<BlockViews, 'downloads' | 'self-check' | 'take-away'> = {
  ...plainViews,
  hero: Cover,
  table: Worksheet,
  panels: UnfoldedPanels,
  diagram: UnfoldedDiagram,
  agenda: ({ block }) => <Agenda block={block} isOnPaper />,
  video: Still,
  contact: Closing,
};

export function PrintedBlock({ block, zoom }: { block: Block; zoom?: number }): ReactNode {
  return (
    <div
      data-kind={block.kind}
      data-layout={'layout' in block ? block.layout : undefined}
      className={styles.block}
      style={{ zoom }}
    >
      <BlockView block={{ ...block, tone: 'light', actions: undefined }} views={views} />
    </div>
  );
}
