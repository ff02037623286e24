import { LogOut, Save, ShieldAlert } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { toast } from 'sonner';
import { explain } from '@shared/wording/describe';
import { counted } from '@shared/wording/words';
import { call } from '@/platform/ipc/call';
import { useMain } from '@/platform/ipc/queries';
import { Button } from '@/ui/button';
import { Confirm } from '@/ui/dialog';
import { Actions, Card } from '@/ui/screen';
import { RenewDialog, SaveFileDialog } from './fleet-file';
import styles from './stand.module.css';

async function leave(): Promise<void> {
  const left = await call('sync.leave');
  if (!left.ok) toast.error(explain('This unit is still in the fleet', left.error));
}

/** What is done to a fleet once or twice in a show. `children` is the way to join it again. */
export function FleetCard({ waiting, children }: { waiting: number; children: ReactNode }): ReactNode {
  const address = useMain('sync.fleet').data?.address;
  const [task, setTask] = useState<'save' | 'renew' | 'leave'>();
  const endTask = () => setTask(undefined);
  return (
    <Card title="Fleet">
      <p>
        Its server is <bdi className={styles.address}>{address}</bdi>
      </p>
      <Actions>
        <Button look="outline" onClick={() => setTask('save')}>
          <Save />
          Save the fleet file…
        </Button>
        <Button look="outline" onClick={() => setTask('renew')}>
          <ShieldAlert />
          Shut a lost unit out…
        </Button>
        <Button look="outline" onClick={() => setTask('leave')}>
          <LogOut />
          Leave the fleet…
        </Button>
      </Actions>
      {children}
      {task === 'save' && <SaveFileDialog onClose={endTask} />}
      {task === 'renew' && <RenewDialog onClose={endTask} />}
      {task === 'leave' && (
        <Confirm
          title="Leave the fleet?"
          text="This unit keeps all the leads that it has, still sealed, and makes no more network requests. Later erasures no longer reach it."
          points={
            waiting > 0 ? [`${counted(waiting, 'change')} made here would not reach the other units.`] : []
          }
          confirm="Leave the fleet"
          cancel="Stay"
          onConfirm={() => {
            endTask();
            void leave();
          }}
          onCancel={endTask}
        />
      )}
    </Card>
  );
}
