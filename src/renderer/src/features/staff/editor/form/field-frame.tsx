import { RotateCcw } from 'lucide-react';
import type { ReactNode } from 'react';
import { takesTranslation } from '@shared/content/set-values';
import { Button } from '@/ui/button';
import { revertBox, useTyped, type Box } from '../editing/changes';
import styles from './form.module.css';
import { useMarked } from '../editing/place';

interface Props {
  /** Of the control. */
  id: string;
  box: Box;
  label: string;
  isEdited: boolean;
  /** A few words after the label. */
  note?: ReactNode;
  above?: ReactNode;
  below?: ReactNode;
  children: ReactNode;
}

/** A control with its label, its Revert, and why it is not saved. */
export function FieldFrame({ id, box, label, isEdited, note, above, below, children }: Props): ReactNode {
  const { part, field, language } = box;
  const { problem } = useTyped(box);
  const canRevert =
    part.bundled !== undefined ||
    takesTranslation(part, field, language) ||
    part.overrides?.includes(field.name);
  return (
    <div
      {...useMarked(part.id, field.name)}
      role="group"
      aria-label={`${label} field`}
      className={styles.field}
      data-field
    >
      <div className={styles.label}>
        <label htmlFor={id}>{label}</label>
        {isEdited && <small>Edited</small>}
        {note && <small className={styles.note}>{note}</small>}
      </div>
      {above}
      {children}
      {canRevert && (isEdited || problem) && (
        <Button
          look="quiet"
          aria-label={`Revert ${label}`}
          className={styles.revert}
          onClick={() => revertBox(box)}
        >
          <RotateCcw />
        </Button>
      )}
      {problem && (
        <p id={`${id}-problem`} role="alert" className={styles.problem}>
          {problem}
        </p>
      )}
      {below}
    </div>
  );
}
