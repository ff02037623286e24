import { ShieldCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { Icon } from '@/ui/icon';
import type { FigureProps } from './figure';
import styles from './layers.module.css';

/** Domes over what they protect. The inner ones lie on top, and a touch anywhere on a dome presses its button. */
export function Layers({ block, buttonFor }: FigureProps): ReactNode {
  return (
    <div className={styles.layers} style={{ '--count': block.items.length }}>
      {block.items.map((node, depth) => (
        <div key={node.id} className={styles.dome} style={{ '--depth': depth }}>
          <button {...buttonFor(node)}>
            <Icon name={node.icon} />
            {node.title}
          </button>
        </div>
      ))}
      <p className={styles.core} style={{ '--depth': block.items.length }}>
        <ShieldCheck />
        {block.centre}
      </p>
    </div>
  );
}
