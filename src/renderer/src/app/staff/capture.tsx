import { UserPlus } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { toast } from 'sonner';
import { create } from 'zustand';
import type { Badge } from '@shared/badges/badge';
import { unsavedIn } from '@shared/badges/capture-form';
import { pin } from '@shared/pin';
import { explain } from '@shared/wording/describe';
import { PinGate } from '@/domain/pin/pin-gate';
import { queueScan } from '@/domain/queue-scan';
import { useScanner } from '@/domain/use-scanner';
import { CaptureDialog, dismissUndo } from '@/features/stage/capture/capture-dialog';
import { RapidMark } from '@/features/stage/capture/shift/rapid-mode';
import { call } from '@/platform/ipc/call';
import { renew, useMain } from '@/platform/ipc/queries';
import { DialogBoundary } from '@/ui/boundary';
import { Button } from '@/ui/button';
import { Confirm } from '@/ui/dialog';
import styles from './staff-app.module.css';

/** Outside the page's elements, so that the form is open after an unlock. */
const useIsOpen = create(() => false);
const open = () => useIsOpen.setState(true);
const close = () => useIsOpen.setState(false);

const finishLabel = (unsaved: number) => (unsaved === 1 ? 'Finish the lead' : `Finish ${unsaved} leads`);

/** The header's button and its form, which a scanned badge opens too. */
export function Capture(): ReactNode {
  const isOpen = useIsOpen();
  const view = useMain('capture.view').data;
  const unsaved = view && !isOpen ? unsavedIn(view) : 0;
  const isRapid = useMain('shift.view').data?.isRapid;
  useScanner({ onScan: ({ badge }) => void queueScan(badge).then((isTaken) => isTaken && open()) });
  useEffect(() => dismissUndo, []);

  return (
    <>
      <RapidMark onOpen={open} />
      {(!isRapid || unsaved > 0) && (
        <Button onClick={open}>
          <UserPlus />
          {unsaved > 0 ? finishLabel(unsaved) : 'Capture a lead'}
        </Button>
      )}
      {isOpen && (
        <DialogBoundary onClose={close}>
          <CaptureDialog onOpen={open} onClose={close} />
        </DialogBoundary>
      )}
    </>
  );
}

/** The PIN pad. A badge that is scanned at it waits for the unlock. */
export function LockScreen({ onUnlocked }: { onUnlocked: () => void }): ReactNode {
  // A new PIN cannot be told from a badge's number, so digits are typing until there is one.
  const hasPin = useMain('pin.status').data?.state === 'set';

  async function take(badge: Badge): Promise<void> {
    const digits = Object.keys(badge).length === 1 ? pin.safeParse(badge.badgeId).data : undefined;
    const unlocked = digits === undefined ? undefined : await call('pin.unlockIfPin', { pin: digits });
    if (unlocked?.ok && unlocked.value) onUnlocked();
    else if (await queueScan(badge)) {
      open();
      toast.success('Badge kept', { id: 'badge-kept', description: 'Unlock to finish the lead.' });
    }
  }
  useScanner({ onScan: ({ badge }) => void take(badge) });
  useEffect(() => () => void toast.dismiss('badge-kept'), []);

  return (
    <div className={styles.lock} data-expects-scans={hasPin || undefined}>
      <PinGate onUnlocked={onUnlocked} />
    </div>
  );
}

/** It names nobody, since closing a window takes no PIN. */
export function QuitQuestion(): ReactNode {
  const unsaved = useMain('quit.question').data;
  if (!unsaved) return null;

  async function answer(quits: boolean): Promise<void> {
    const kept = await call('quit.answer', { quits });
    await renew('quit.question');
    if (!kept.ok) toast.error(explain('Vitrine stays open, because a lead could not be kept', kept.error));
    if (!quits || !kept.ok) open();
  }

  const [title, them] =
    unsaved === 1 ? ['A lead is not saved yet', 'it'] : [`${unsaved} leads are not saved yet`, 'them'];
  return (
    <Confirm
      title={title}
      text={`If you quit, Vitrine keeps ${them} in Leads, unchecked and marked as unfinished.`}
      cancel={finishLabel(unsaved)}
      confirm="Quit anyway"
      onCancel={() => void answer(false)}
      onConfirm={() => void answer(true)}
    />
  );
}
