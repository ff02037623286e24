import type { ReactNode } from 'react';
import { useSite } from '@/domain/site';
import styles from './lead-form-preview.module.css';

/** The words of the lead form as visitors get them, and so without the questions that are hidden or unfinished. */
export function LeadFormPreview(): ReactNode {
  const { notice, marketing, agreement, questions } = useSite(({ site }) => site.leadForm);
  const needsAgreement = useSite(({ settings }) => settings['leads.requireConsent']);
  return (
    <div className={styles.form}>
      {questions.map(({ id, question, type, choices }) => (
        <div key={id} className={styles.group}>
          <b>{question}</b>
          {type === 'text' ? (
            <span className={styles.box} />
          ) : (
            <ul className={styles.choices} data-type={type}>
              {choices.map((choice) => (
                <li key={choice.id}>{choice.label}</li>
              ))}
            </ul>
          )}
        </div>
      ))}
      <div className={styles.group}>
        <p>{notice}</p>
        <ul className={styles.ticks}>
          {needsAgreement && <li>{agreement}</li>}
          <li>{marketing}</li>
        </ul>
      </div>
    </div>
  );
}
