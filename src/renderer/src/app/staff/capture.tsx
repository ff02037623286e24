import { UserPlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { toast } from 'sonner';
import { create } from 'zustand';
import { withBadge, type CaptureFields } from '@shared/leads/capture';
import { CaptureForm } from '@/features/capture/capture-form';
import { useScanner } from '@/lib/scanner/use-scanner';
import { Button } from '@/ui/button';
import { Dialog, DialogHeading } from '@/ui/dialog';
import styles from './dialogs.module.css';

interface Draft {
  isOpen: boolean;
  fields: Partial<CaptureFields>;
  /** The form reads its fields once, so each scan makes it anew. */
  scans: number;
}

/** Outside the page's elements, so that it outlasts the lock. */
const useDraft = create<Draft>(() => ({ isOpen: false, fields: {}, scans: 0 }));

const putAside = () => useDraft.setState({ isOpen: false });
const discard = () => useDraft.setState({ isOpen: false, fields: {} });

function finish(): void {
  discard();
  toast.success('Lead saved');
}

/** The header's button and its form, which a scanned badge opens too. */
export function Capture(): ReactNode {
  const { isOpen, fields, scans } = useDraft();
  useScanner({
    onScan: ({ badge }) =>
      useDraft.setState((draft) => ({
        isOpen: true,
        fields: withBadge(draft.fields, badge),
        scans: draft.scans + 1,
      })),
  });
  const isBegun = Object.values(fields).some(Boolean);

  return (
    <>
      <Button onClick={() => useDraft.setState({ isOpen: true })}>
        <UserPlus />
        {isBegun && !isOpen ? 'Finish the lead' : 'Capture a lead'}
      </Button>
      {isOpen && (
        <Dialog label="Capture a lead" holdsWork onClose={putAside}>
          <div className={styles.capture}>
            <DialogHeading
              title="Capture a lead"
              text="A name and one way to reach them are enough. Or scan their badge."
              onClose={putAside}
            />
            <CaptureForm
              key={scans}
              initial={fields}
              onChange={(typed) => useDraft.setState({ fields: typed })}
              onSaved={finish}
              onCancel={discard}
            />
          </div>
        </Dialog>
      )}
    </>
  );
}
