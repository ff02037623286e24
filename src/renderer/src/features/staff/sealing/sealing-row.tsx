import { useState, type ReactNode } from 'react';
import type { SealingStatus } from '@shared/desk/sealing';
import { describe } from '@shared/wording/describe';
import { UnlockDialog } from '@/domain/sealing/unlock';
import { useMain } from '@/platform/ipc/queries';
import { localMoment } from '@/platform/language/local-moment';
import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { StateRow } from '@/ui/state-row';
import { ChangePassphraseDialog } from './change-passphrase';
import { SealDialog } from './seal-dialog';
import styles from './sealing.module.css';
import { WhatIsSealed } from './what-is-sealed';

function stateOf({ access, isFinished, problem }: SealingStatus): string {
  if (problem) return 'Needs attention';
  if (access === 'plain') return 'Not sealed';
  return `${isFinished ? 'Sealed' : 'Partly sealed'}, and ${access === 'locked' ? 'locked' : 'unlocked'}`;
}

function meaningOf({ access, problem, unsealed, passphraseSetAt }: SealingStatus): string {
  const [trouble] = problem ? [problem] : unsealed;
  if (trouble) return describe(trouble);
  if (access === 'plain')
    return 'Whoever takes this PC or a backup can read the leads. We recommend sealing them with a passphrase.';
  const since = passphraseSetAt ? ` It was set on ${localMoment(passphraseSetAt)}.` : '';
  return `Reading the leads takes the passphrase, once after each start.${since}`;
}

/** How the leads stand, and the way to seal them. `otherWay` is offered beside that. */
export function SealingRow({ otherWay }: { otherWay?: ReactNode }): ReactNode {
  const status = useMain('sealing.status').data;
  const [dialog, setDialog] = useState<'seal' | 'unlock' | 'change' | 'details'>();
  const close = () => setDialog(undefined);
  const opening = (name: typeof dialog, label: string) => (
    <Button look={name === 'seal' ? 'primary' : 'outline'} onClick={() => setDialog(name)}>
      {label}
    </Button>
  );

  function actionsFor({ access, problem }: SealingStatus): ReactNode {
    const [unlock, change] = [opening('unlock', 'Unlock…'), opening('change', 'Change the passphrase…')];
    if (access === 'open') return change;
    if (access === 'locked')
      return (
        <>
          {unlock}
          {change}
        </>
      );
    // A folder that has lost its key passes for a plain one.
    if (problem) return unlock;
    return (
      <>
        {otherWay}
        {opening('seal', 'Seal the leads…')}
      </>
    );
  }

  return (
    <StateRow
      title="Sealing"
      state={status ? stateOf(status) : 'Checking…'}
      isDue={status && (status.problem !== undefined || status.unsealed.length > 0)}
      actions={status && actionsFor(status)}
    >
      {status && <p>{meaningOf(status)}</p>}
      {status && status.access !== 'plain' && (
        <Button look="quiet" className={styles.details} onClick={() => setDialog('details')}>
          What is sealed, and what is not
        </Button>
      )}
      {dialog === 'seal' && <SealDialog onClose={close} />}
      {dialog === 'unlock' && <UnlockDialog onClose={close} />}
      {dialog === 'change' && <ChangePassphraseDialog onClose={close} />}
      {dialog === 'details' && status && (
        <Dialog label="What is sealed" onClose={close} className={styles.dialog}>
          <WhatIsSealed status={status} onClose={close} />
        </Dialog>
      )}
    </StateRow>
  );
}
