import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Point } from '@shared/content/parts';
import styles from './points.module.css';

export function Points({ points }: { points?: Point[] }): ReactNode {
  if (!points?.length) return null;
  return (
    <ul className={styles.points}>
      {points.map(({ id, text }) => (
        <li key={id}>
          <Check />
          {text}
        </li>
      ))}
    </ul>
  );
}
