import { useEffect, useState, type ReactNode } from 'react';
import { toast } from 'sonner';
import type { Draft } from '@shared/tours/channels';
import { ask } from '@/lib/staff-calls';
import { Dialog, DialogHeading } from '@/ui/dialog';
import { CaptureForm } from './capture-form';
import styles from './capture.module.css';

/** Main keeps what is typed, so that only Cancel loses it: not a clicker's Escape, a lock, a crash or an unplugged display. */
export function CaptureDialog({ onClose }: { onClose: () => void }): ReactNode {
  const [draft, setDraft] = useState<Draft>();
  useEffect(() => void ask('capture.draft').then(setDraft), []);
  if (!draft) return null;

  const finish = () => void ask('capture.clear').then(onClose);
  return (
    <Dialog label="Capture a lead" holdsWork onClose={onClose} className={styles.dialog}>
      <DialogHeading
        title="Capture a lead"
        text="A name and one way to reach them are enough. Or scan their badge."
        onClose={onClose}
      />
      <CaptureForm
        initial={draft}
        onChange={(fields) => void ask('capture.keep', fields)}
        onSaved={() => {
          toast.success('Lead saved');
          finish();
        }}
        onCancel={finish}
      />
    </Dialog>
  );
}
