import { clsx } from 'clsx';
import { ImageUp, LoaderCircle } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { toast } from 'sonner';
import { t } from '@/lib/translate';
import { buttonClass } from '@/ui/button';
import { saveLogo } from './changes';
import styles from './editor.module.css';

export function LogoInput({ company }: { company: { id: string; name: string } }): ReactNode {
  const [pending, setPending] = useState(0);
  const queue = useRef(Promise.resolve());

  async function upload(file: File): Promise<void> {
    const saved = await saveLogo(company.id, file);
    setPending((count) => count - 1);
    if (saved.ok) toast.success(t('cases.logo.updated'));
    else toast.error(t('cases.logo.failed'), { description: saved.error });
  }

  function choose(input: HTMLInputElement): void {
    const file = input.files?.[0];
    // Otherwise choosing the same file again would be no change.
    input.value = '';
    if (!file) return;
    setPending((count) => count + 1);
    // In turn, so that a slow photo cannot overwrite the logo chosen after it.
    queue.current = queue.current.then(() => upload(file));
  }

  return (
    <label className={clsx(buttonClass('outline'), styles.small, styles.upload)} aria-busy={pending > 0}>
      {pending > 0 ? <LoaderCircle /> : <ImageUp />}
      {t('cases.logo.change')}
      <input
        type="file"
        accept="image/*"
        title=""
        aria-label={t('cases.logo.changeOf', { name: company.name })}
        onChange={({ target }) => choose(target)}
      />
    </label>
  );
}
