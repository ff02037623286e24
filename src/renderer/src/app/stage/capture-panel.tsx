import { useEffect, useState, type ReactNode } from 'react';
import { toast } from 'sonner';
import type { Draft } from '@shared/tours/channels';
import { CaptureForm } from '@/features/capture/capture-form';
import { act } from '@/features/stage/stage-view';
import { invoke } from '@/lib/bridge';
import { Dialog, DialogHeading } from '@/ui/dialog';
import styles from './capture-panel.module.css';

const close = () => act({ type: 'panel' });

/** The same colleague is likely to take the next lead too. */
async function startAfresh(): Promise<void> {
  const { owner = '' } = await invoke('stage.draft');
  await invoke('stage.keepDraft', { owner });
  close();
}

function onSaved(): void {
  toast.success('Lead saved');
  void startAfresh();
}

/** Main keeps what is typed, so that only Cancel loses it: not a clicker's Escape, a crash or an unplugged display. */
export function CapturePanel(): ReactNode {
  const [draft, setDraft] = useState<Draft>();
  useEffect(() => void invoke('stage.draft').then(setDraft), []);
  return (
    draft && (
      <Dialog label="Capture a lead" onClose={close} className={styles.capture}>
        <DialogHeading
          title="Capture a lead"
          text="A name and one way to reach them are enough."
          onClose={close}
        />
        <CaptureForm
          initial={draft}
          onChange={(fields) => void invoke('stage.keepDraft', fields)}
          onSaved={onSaved}
          onCancel={() => void startAfresh()}
        />
      </Dialog>
    )
  );
}
