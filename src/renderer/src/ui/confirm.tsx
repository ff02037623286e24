import type { ReactNode } from 'react';
import { Button } from './button';
import styles from './confirm.module.css';
import { Dialog } from './dialog';

interface Props {
  title: string;
  text: string;
  confirm: string;
  cancel: string;
  /** For what can never be brought back. */
  isFinal?: boolean;
  onConfirm: () => void;
  onCancel: () => void;
}

/** Asks before something is thrown away. Keeping it is the default. */
export function Confirm({ title, text, confirm, cancel, isFinal, onConfirm, onCancel }: Props): ReactNode {
  return (
    <Dialog role="alertdialog" label={title} onClose={onCancel}>
      <div className={styles.confirm}>
        <h2>{title}</h2>
        <p>{text}</p>
        <div className={styles.actions}>
          <Button autoFocus look={isFinal ? 'outline' : 'primary'} onClick={onCancel}>
            {cancel}
          </Button>
          <Button look={isFinal ? 'danger' : 'outline'} onClick={onConfirm}>
            {confirm}
          </Button>
        </div>
      </div>
    </Dialog>
  );
}
