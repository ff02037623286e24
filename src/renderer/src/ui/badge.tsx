import type { ReactNode } from 'react';
import styles from './badge.module.css';

export type BadgeLook = 'plain' | 'alarm' | 'orange' | 'yellow' | 'blue' | 'violet';

export function Badge({ look = 'plain', children }: { look?: BadgeLook; children: ReactNode }): ReactNode {
  return (
    <span className={styles.badge} data-look={look}>
      {children}
    </span>
  );
}
