import { ShieldCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { Icon } from '@/ui/icon';
import type { FigureProps } from './figure';
import styles from './layers.module.css';

/** Domes over what they protect. Each dome is a button, and the inner ones lie on top. */
export function Layers({ block, buttonFor }: FigureProps): ReactNode {
  return (
    <div className={styles.layers} style={{ '--count': block.items.length }}>
      {block.items.map((node, depth) => (
        <button key={node.id} {...buttonFor(node)} className={styles.dome} style={{ '--depth': depth }}>
          <span>
            <Icon name={node.icon} />
            {node.title}
          </span>
        </button>
      ))}
      <p className={styles.core} style={{ '--depth': block.items.length }}>
        <ShieldCheck />
        {block.centre}
      </p>
    </div>
  );
}
