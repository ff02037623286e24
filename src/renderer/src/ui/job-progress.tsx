import { describeStep } from '@shared/wording/describe';
import type { Progress } from '@shared/wording/message';
import type { ReactNode } from 'react';
import styles from './job-progress.module.css';

/** How far main has come with the job under way. `label` stands in until it names a step. */
export function JobProgress({ label, progress }: { label: string; progress?: Progress }): ReactNode {
  return (
    <label className={styles.progress}>
      {progress ? describeStep(progress.step) : label}…
      <progress value={progress?.share} />
    </label>
  );
}
