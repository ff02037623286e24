import { clsx } from 'clsx';
import { Upload } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Result } from '@shared/result';
import { useJob } from '@/lib/job';
import { buttonClass } from '@/ui/button';
import styles from './uploads.module.css';

interface PickerProps {
  label: string;
  accept: string;
  isBusy: boolean;
  multiple?: boolean;
  onFiles: (files: File[]) => void;
}

export function FilePicker({ label, isBusy, onFiles, ...input }: PickerProps): ReactNode {
  return (
    <label className={clsx(buttonClass('outline'), styles.picker)}>
      <Upload />
      {isBusy ? 'Reading…' : label}
      <input
        {...input}
        type="file"
        title=""
        onClick={(event) => isBusy && event.preventDefault()}
        onChange={({ target }) => {
          const files = [...(target.files ?? [])];
          // Otherwise choosing the same file again would be no change.
          target.value = '';
          if (files.length > 0) onFiles(files);
        }}
      />
    </label>
  );
}

interface Props {
  label: string;
  accept: string;
  upload: (file: File) => Promise<Result<string, string>>;
  onUploaded: (stored: string, file: File) => void;
}

/** Takes one file. The cause of a refusal stays beside it until the next try. */
export function UploadButton({ label, accept, upload, onUploaded }: Props): ReactNode {
  const { isBusy, run } = useJob();
  const [refusal, setRefusal] = useState<string>();

  async function take(file: File): Promise<void> {
    setRefusal(undefined);
    const stored = await upload(file);
    if (stored.ok) onUploaded(stored.value, file);
    else setRefusal(`${file.name} was not used. ${stored.error}`);
  }

  return (
    <>
      <FilePicker
        label={label}
        accept={accept}
        isBusy={isBusy}
        onFiles={([file]) => file && run(() => take(file))}
      />
      {refusal && (
        <p role="alert" className={styles.refusal}>
          {refusal}
        </p>
      )}
    </>
  );
}
