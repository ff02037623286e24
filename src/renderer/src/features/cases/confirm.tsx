import type { ReactNode } from 'react';
import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import styles from './editor.module.css';

interface Props {
  title: string;
  text: string;
  confirm: string;
  cancel: string;
  onConfirm: () => void;
  onCancel: () => void;
}

/** Asks before work is thrown away. Keeping it is the default. */
export function Confirm({ title, text, confirm, cancel, onConfirm, onCancel }: Props): ReactNode {
  return (
    <Dialog role="alertdialog" label={title} onClose={onCancel}>
      <div className={styles.confirm}>
        <h2>{title}</h2>
        <p>{text}</p>
        <div className={styles.actions}>
          <Button autoFocus onClick={onCancel}>
            {cancel}
          </Button>
          <Button look="outline" onClick={onConfirm}>
            {confirm}
          </Button>
        </div>
      </div>
    </Dialog>
  );
}
