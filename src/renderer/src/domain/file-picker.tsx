import { call } from '@/platform/ipc/call';
import { Upload } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ButtonLook } from '@/ui/button';
import { FileButton } from '@/ui/file-button';

interface Props {
  label: string;
  accept: string;
  isBusy: boolean;
  look?: ButtonLook;
  multiple?: boolean;
  onFiles: (files: File[]) => void;
}

/** The system's dialog outlives its window, so a kiosk's reset has to know that one is open. */
const notePicking = (isOpen: boolean) => void call('staff.picking', { isOpen });

/** React hears `cancel` only on dialogs. */
function hearCancel(input: HTMLInputElement | null): () => void {
  const onCancel = () => notePicking(false);
  input?.addEventListener('cancel', onCancel);
  return () => input?.removeEventListener('cancel', onCancel);
}

/** For the staff window and the stage. */
export function FilePicker({ label, isBusy, onFiles, ...input }: Props): ReactNode {
  return (
    <FileButton
      {...input}
      ref={hearCancel}
      onClick={(event) => (isBusy ? event.preventDefault() : notePicking(true))}
      onFiles={(files) => {
        notePicking(false);
        if (files.length > 0) onFiles(files);
      }}
    >
      <Upload />
      {isBusy ? 'Reading…' : label}
    </FileButton>
  );
}
