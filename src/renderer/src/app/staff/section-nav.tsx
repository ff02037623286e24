import type { ReactNode } from 'react';
import styles from './section-nav.module.css';
import { sections, type SectionName } from './sections';

interface Props {
  current: SectionName;
  onOpen: (name: SectionName) => void;
}

export function SectionNav({ current, onOpen }: Props): ReactNode {
  return (
    <nav aria-label="Sections" data-tone="raised" className={styles.nav}>
      {Object.entries(sections).map(([name, { icon: Icon }]) => (
        <button
          key={name}
          type="button"
          aria-current={name === current && 'page'}
          onClick={() => onOpen(name as SectionName)}
        >
          <Icon />
          {name}
        </button>
      ))}
    </nav>
  );
}
