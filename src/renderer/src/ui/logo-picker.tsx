import { clsx } from 'clsx';
import { ImageUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { toast } from 'sonner';
import { writeFailureText } from '@shared/data-problems';
import { fail, type Result } from '@shared/result';
import { useJob } from '@/lib/job';
import { pictureLimits } from '@/lib/pictures/inspect';
import { redrawAsPng } from '@/lib/pictures/redraw';
import { ask } from '@/lib/staff-calls';
import { t } from '@/lib/translate';
import { Button, buttonClass } from './button';
import styles from './logo-picker.module.css';

const storeFailureText = { ...writeFailureText, 'not-png': 'it is damaged', 'too-large': 'it is too large' };

/** A failure is its cause, as a sentence. */
async function upload(file: File): Promise<Result<{ url: string }, string>> {
  const png = await redrawAsPng(file);
  if (!png.ok) return fail(t(`cases.pictureFailure.${png.error}`, pictureLimits));
  const stored = await ask('staff.uploadPicture', { bytes: png.value });
  return stored.ok ? stored : fail(`It could not be stored: ${storeFailureText[stored.error]}.`);
}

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
      const logo = await upload(file);
      if (logo.ok) onChange(logo.value.url);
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
