import { useEffect, useLayoutEffect, useRef, type ReactNode } from 'react';
import { DialogHeading } from '@/ui/dialog';
import styles from './sealing.module.css';

interface Props {
  title: string;
  text: string;
  /** They stay in view, however little room the keyboard leaves. */
  buttons: ReactNode;
  onSubmit: () => void;
  onClose: () => void;
  children: ReactNode;
}

/** What one of the sealing's dialogs shows at a time. */
export function Step({ title, text, buttons, onSubmit, onClose, children }: Props): ReactNode {
  const form = useRef<HTMLFormElement>(null);
  // The button that led here has gone, and the focus with it.
  useLayoutEffect(() => {
    if (!form.current?.contains(document.activeElement)) form.current?.focus();
  }, []);

  // Typing goes on in the field that has just been refused.
  const refused = useRef<HTMLElement>(undefined);
  useEffect(() => {
    const field = form.current?.querySelector<HTMLElement>('[aria-invalid=true]') ?? undefined;
    if (field !== refused.current) field?.focus();
    refused.current = field;
  });

  return (
    <form
      ref={form}
      tabIndex={-1}
      className={styles.step}
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit();
      }}
    >
      <div className={styles.body}>
        <DialogHeading title={title} text={text} onClose={onClose} />
        {children}
      </div>
      <div className={styles.buttons}>{buttons}</div>
    </form>
  );
}
