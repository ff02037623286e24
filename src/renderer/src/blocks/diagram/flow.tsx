import type { ReactNode } from 'react';
import { Icon } from '@/ui/icon';
import type { FigureProps } from './figure';
import styles from './flow.module.css';

/** The signal is lit as far as the chosen stage. */
export function Flow({ block, chosenIndex, buttonFor }: FigureProps): ReactNode {
  return (
    <ol className={styles.flow}>
      {block.items.map((node, index) => (
        <li key={node.id} data-reached={index <= chosenIndex}>
          <button {...buttonFor(node)}>
            <span>
              <Icon name={node.icon} />
            </span>
            {node.title}
          </button>
        </li>
      ))}
    </ol>
  );
}
