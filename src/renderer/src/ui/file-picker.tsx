import { clsx } from 'clsx';
import { Upload } from 'lucide-react';
import type { ReactNode } from 'react';
import { invoke } from '@/lib/bridge';
import { buttonClass } from './button';
import styles from './file-picker.module.css';

interface Props {
  label: string;
  accept: string;
  isBusy: boolean;
  multiple?: boolean;
  onFiles: (files: File[]) => void;
}

/** The system's dialog outlives its window, so a kiosk's reset has to know that one is open. */
const notePicking = (isOpen: boolean) => void invoke('staff.picking', { isOpen });

/** React hears `cancel` only on dialogs. */
function hearCancel(input: HTMLInputElement | null): () => void {
  const onCancel = () => notePicking(false);
  input?.addEventListener('cancel', onCancel);
  return () => input?.removeEventListener('cancel', onCancel);
}

/** For the staff window. */
export function FilePicker({ label, isBusy, onFiles, ...input }: Props): ReactNode {
  return (
    <label className={clsx(buttonClass('outline'), styles.picker)}>
      <Upload />
      {isBusy ? 'Reading…' : label}
      <input
        {...input}
        ref={hearCancel}
        type="file"
        title=""
        onClick={(event) => (isBusy ? event.preventDefault() : notePicking(true))}
        onChange={({ target }) => {
          notePicking(false);
          const files = [...(target.files ?? [])];
          // Otherwise choosing the same file again would be no change.
          target.value = '';
          if (files.length > 0) onFiles(files);
        }}
      />
    </label>
  );
}
