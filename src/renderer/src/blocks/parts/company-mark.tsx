import type { ReactNode } from 'react';
import { GeneratedMark } from '../art/generated-mark';
import styles from './company-mark.module.css';

/** The company's logo, or a generated mark until it has one. Its name is always written beside it. */
export function CompanyMark({ company }: { company: { id: string; logo?: string } }): ReactNode {
  if (company.logo) return <img src={company.logo} alt="" className={styles.logo} />;
  return (
    <span className={styles.mark}>
      <GeneratedMark seed={company.id} />
    </span>
  );
}
