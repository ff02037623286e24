import { useId, type ReactNode } from 'react';
import styles from './state-row.module.css';

interface Props {
  title: string;
  /** In a few words. */
  state: string;
  /** It asks for attention. */
  isDue?: boolean;
  actions?: ReactNode;
  children: ReactNode;
}

/** One line of `StateRows`: how a thing stands, what that means, and what can be done. */
export function StateRow({ title, state, isDue, actions, children }: Props): ReactNode {
  const id = useId();
  return (
    <section aria-labelledby={id} data-due={isDue} className={styles.row}>
      <div>
        <h2 id={id}>{title}</h2>
        <div className={styles.state}>{state}</div>
      </div>
      <div className={styles.meaning}>{children}</div>
      <div className={styles.actions}>{actions}</div>
    </section>
  );
}

export function StateRows({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.rows}>{children}</div>;
}
