import { X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { toast } from 'sonner';
import { pinFailureText } from '@shared/pin';
import { ask, askAgain, useAnswer } from '@/lib/staff-calls';
import { Button, IconButton } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { Actions, Card } from '@/ui/screen';
import { NewPin } from './new-pin';
import styles from './pin.module.css';

export function PresenterPin(): ReactNode {
  const isSet = useAnswer('staff.access', undefined)?.hasPresenterPin;
  const [isChoosing, setChoosing] = useState(false);

  async function save(pin: string): Promise<string | undefined> {
    const saved = await ask('pin.setPresenter', { pin });
    if (!saved.ok) return `The PIN was not saved: ${pinFailureText[saved.error]}.`;
    setChoosing(false);
    toast.success('The presenter PIN is saved');
    askAgain();
    return undefined;
  }

  async function remove(): Promise<void> {
    const removed = await ask('pin.setPresenter', {});
    if (removed.ok) askAgain();
    else toast.error(`The PIN was not removed: ${pinFailureText[removed.error]}.`);
  }

  return (
    <Card title="Presenter PIN">
      <p>
        {isSet ? 'A second PIN is set. It opens' : 'None is set. A second PIN would open'} tours and capture,
        but no leads or settings.
      </p>
      <Actions>
        <Button look="outline" onClick={() => setChoosing(true)}>
          {isSet ? 'Change the PIN…' : 'Set a PIN…'}
        </Button>
        {isSet && (
          <Button look="quiet" onClick={() => void remove()}>
            Remove the PIN
          </Button>
        )}
      </Actions>
      {isChoosing && (
        <Dialog label="Presenter PIN" onClose={() => setChoosing(false)}>
          <NewPin title="Presenter PIN" purpose="It opens tours and capture." save={save} />
          <IconButton label="Close" className={styles.close} onClick={() => setChoosing(false)}>
            <X />
          </IconButton>
        </Dialog>
      )}
    </Card>
  );
}
