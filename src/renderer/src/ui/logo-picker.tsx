import { clsx } from 'clsx';
import { ImageUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { toast } from 'sonner';
import { useJob } from '@/lib/job';
import { uploadPicture } from '@/lib/pictures/upload';
import { Button, buttonClass } from './button';
import styles from './logo-picker.module.css';

interface Props {
  addLabel: string;
  hasLogo: boolean;
  onChange: (url?: string) => void;
}

export function LogoPicker({ addLabel, hasLogo, onChange }: Props): ReactNode {
  const { isBusy, run } = useJob();

  function choose(input: HTMLInputElement): void {
    const file = input.files?.[0];
    // Otherwise choosing the same file again would be no change.
    input.value = '';
    if (!file) return;
    run(async () => {
      const logo = await uploadPicture(file);
      if (logo.ok) onChange(logo.value);
      else toast.error('The logo was not added', { description: logo.error });
    });
  }

  return (
    <div className={styles.logo}>
      <label className={clsx(buttonClass('outline'), styles.upload)}>
        <ImageUp />
        {isBusy ? 'Adding the logo…' : hasLogo ? 'Change logo…' : addLabel}
        <input
          type="file"
          accept="image/*"
          title=""
          onClick={(event) => isBusy && event.preventDefault()}
          onChange={({ target }) => choose(target)}
        />
      </label>
      {hasLogo && (
        <Button look="quiet" onClick={() => onChange()}>
          Remove logo
        </Button>
      )}
    </div>
  );
}
