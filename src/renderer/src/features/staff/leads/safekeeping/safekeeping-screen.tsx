import { useState, type ReactNode } from 'react';
import type { DeskWarning } from '@shared/desk/overview';
import { describe } from '@shared/wording/describe';
import type { Message } from '@shared/wording/message';
import { call } from '@/platform/ipc/call';
import { useMain } from '@/platform/ipc/queries';
import { Button } from '@/ui/button';
import { Notice } from '@/ui/notice';
import { Screen } from '@/ui/screen';
import { StateRow, StateRows } from '@/ui/state-row';
import { EraseDialog } from '../erase-dialog';
import { showOnly } from '../view';
import { AuditTrail } from './audit-trail';
import { Backups, Mirror } from './backups';
import { HandBackScreen } from './hand-back-screen';

function Retention({ reminder, onOpenLeads }: { reminder?: Message; onOpenLeads: () => void }): ReactNode {
  const [isErasing, setErasing] = useState(false);
  const isLocked = useMain('sealing.access').data === 'locked';
  const expired = reminder?.code === 'past-retention' ? reminder.count : 0;

  function review(): void {
    showOnly({ onlyExpired: true });
    onOpenLeads();
  }

  const actions = (
    <>
      <Button look="outline" onClick={review}>
        Review them
      </Button>
      {!isLocked && (
        <Button look="outline" onClick={() => setErasing(true)}>
          Erase them…
        </Button>
      )}
    </>
  );
  return (
    <StateRow
      title="Retention"
      state={expired > 0 ? 'Erasure is due' : 'Nothing overdue'}
      isDue={expired > 0}
      actions={expired > 0 && actions}
    >
      <p>
        {reminder
          ? describe(reminder)
          : 'You are reminded here when leads pass the retention period. None is ever erased unasked.'}
      </p>
      {isErasing && (
        <EraseDialog
          question="Erase the leads past retention?"
          records={expired}
          erase={(onProgress) => call('desk.eraseExpired', undefined, onProgress)}
          onClose={() => setErasing(false)}
        />
      )}
    </StateRow>
  );
}

/** Their rows say as much. */
const toldBelow: DeskWarning['kind'][] = ['retention', 'only-here', 'sealing'];

interface Props {
  sealingRow: ReactNode;
  onOpenLeads: () => void;
}

function Safekeeping({ sealingRow, onOpenLeads, onHandBack }: Props & { onHandBack: () => void }): ReactNode {
  const status = useMain('desk.safekeeping').data;
  if (!status) return null;
  const { backups, warnings } = status;
  return (
    <Screen
      title="Safekeeping"
      tools={
        <Button look="outline" onClick={onHandBack}>
          Hand back this PC…
        </Button>
      }
    >
      {warnings
        .filter(({ kind }) => !toldBelow.includes(kind))
        .map(({ text }) => (
          <Notice key={describe(text)} kind="warning">
            {describe(text)}
          </Notice>
        ))}
      <StateRows>
        <Backups status={backups} />
        <Mirror mirror={backups.mirror} />
        <Retention
          reminder={warnings.find(({ kind }) => kind === 'retention')?.text}
          onOpenLeads={onOpenLeads}
        />
        {sealingRow}
      </StateRows>
      <AuditTrail />
    </Screen>
  );
}

export function SafekeepingScreen(props: Props): ReactNode {
  const [isHandingBack, setHandingBack] = useState(false);
  if (isHandingBack) return <HandBackScreen onBack={() => setHandingBack(false)} />;
  return <Safekeeping {...props} onHandBack={() => setHandingBack(true)} />;
}
