import type { ReactNode } from 'react';
import { Icon } from '@/ui/icon';
import { CommandCentre } from '../art/command-centre';
import { screenAreas } from '../art/command-centre-screens';
import type { FigureProps } from './figure';
import styles from './scene.module.css';

/** Each screen on the command centre's wall is a button. */
export function Scene({ block, buttonFor }: FigureProps): ReactNode {
  return (
    <div data-tone="dark" className={styles.scene}>
      <CommandCentre />
      {block.items.map((node, index) => {
        const area = screenAreas[index];
        if (!area) return null;
        const { left, top, width, height } = area;
        return (
          <button
            key={node.id}
            {...buttonFor(node)}
            style={{ left: `${left}%`, top: `${top}%`, width: `${width}%`, height: `${height}%` }}
          >
            <span>
              <Icon name={node.icon} />
              <span className={styles.title}>{node.title}</span>
            </span>
          </button>
        );
      })}
    </div>
  );
}
