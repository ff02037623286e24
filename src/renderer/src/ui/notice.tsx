import { CircleCheck, CircleX, Info, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './notice.module.css';

const kinds = {
  info: { role: 'status', Icon: Info },
  success: { role: 'status', Icon: CircleCheck },
  warning: { role: 'alert', Icon: TriangleAlert },
  failure: { role: 'alert', Icon: CircleX },
};

interface Props {
  kind: keyof typeof kinds;
  /** Further sentences, as a list. */
  points?: string[];
  action?: ReactNode;
  children: ReactNode;
}

/** A message that stays in the page. */
export function Notice({ kind, points = [], action, children }: Props): ReactNode {
  const { role, Icon } = kinds[kind];
  return (
    <div className={styles.notice} data-kind={kind}>
      <Icon />
      <div role={role}>
        {children}
        {points.length > 0 && (
          <ul>
            {points.map((point, place) => (
              <li key={place}>{point}</li>
            ))}
          </ul>
        )}
      </div>
      {action}
    </div>
  );
}
