import { Play } from 'lucide-react';
import { createContext, memo, use, useDeferredValue, type ComponentType, type ReactNode } from 'react';
import { MemoryRouter } from 'react-router-dom';
import type { Block } from '@shared/content/blocks';
import { Art } from '@/blocks/art/art';
import { Section } from '@/blocks/parts/section';
import { Boundary } from '@/ui/boundary';
import styles from './adding.module.css';

export const ViewsContext = createContext<{ onPage: ComponentType<{ block: Block }> } | undefined>(undefined);

/** There is no video to play yet. */
function VideoStill({ block }: { block: Block }): ReactNode {
  return (
    <Section block={block} beside>
      <div className={styles.still}>
        <Art name="training" />
        <span>
          <Play />
        </span>
      </div>
    </Section>
  );
}

/** Blocks as visitors would see them, drawn small. */
export const Miniature = memo(function Miniature({ blocks }: { blocks: Block[] }): ReactNode {
  const View = use(ViewsContext)?.onPage;
  // The dialog opens first, and its pictures follow.
  const drawn = useDeferredValue(blocks, []);
  return (
    <div inert data-branded data-tone="dark" className={styles.miniature}>
      <div className={styles.sheet}>
        <MemoryRouter>
          {drawn.map((block) => (
            <Boundary key={block.id} resetKeys={[block]}>
              {block.kind === 'video' ? <VideoStill block={block} /> : View && <View block={block} />}
            </Boundary>
          ))}
        </MemoryRouter>
      </div>
    </div>
  );
});
