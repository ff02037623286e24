import { ArrowLeft } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { toast } from 'sonner';
import type { Answer } from '@shared/ipc/table';
import { isLastGroupOf } from '@shared/sealing/secrets';
import { describe, explain } from '@shared/wording/describe';
import { IdleWarning } from '@/domain/idle-warning';
import { call } from '@/platform/ipc/call';
import { useJob } from '@/platform/ipc/job';
import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { TextField } from '@/ui/field';
import { JobProgress } from '@/ui/job-progress';
import { Notice } from '@/ui/notice';
import { KeepKey } from './keep-key';
import { useNewPassphrase } from './new-passphrase';
import styles from './sealing.module.css';
import { Step } from './step';
import { WhatIsSealed } from './what-is-sealed';

interface ChooseProps {
  onPrepared: (recoveryKey: string) => void;
  onClose: () => void;
}

function ChoosePassphrase({ onPrepared, onClose }: ChooseProps): ReactNode {
  const { fields, take } = useNewPassphrase({ autoFocus: true });
  const { isBusy, outcome, run } = useJob<Answer<'sealing.prepare'>>();

  function prepare(): void {
    const passphrase = take();
    if (passphrase === undefined) return;
    run(async () => {
      const prepared = await call('sealing.prepare', { passphrase });
      if (prepared.ok) onPrepared(prepared.value.recoveryKey);
      return prepared;
    });
  }

  return (
    <Step
      title="Choose a passphrase"
      text="It is asked for once after each start, and only to read the leads. Sealing cannot be switched off again."
      buttons={
        <>
          <p>Step 1 of 3</p>
          <Button type="submit" aria-disabled={isBusy}>
            {isBusy ? 'Making the key…' : 'Continue'}
          </Button>
        </>
      }
      onSubmit={prepare}
      onClose={onClose}
    >
      {fields}
      {outcome?.ok === false && <Notice kind="failure">{explain('No key was made', outcome.error)}</Notice>}
    </Step>
  );
}

interface ConfirmProps {
  recoveryKey: string;
  sealing: ReturnType<typeof useJob<Answer<'sealing.confirm'>>>;
  onBack: () => void;
  onClose: () => void;
}

/** The key is no longer on the screen, so the answer comes from the copy. */
function ConfirmKey({ recoveryKey, sealing, onBack, onClose }: ConfirmProps): ReactNode {
  const { isBusy, progress, outcome, run } = sealing;
  const [lastGroup, setLastGroup] = useState('');
  const [isWrong, setWrong] = useState(false);

  function seal(): void {
    if (isLastGroupOf(recoveryKey, lastGroup))
      run((onProgress) => call('sealing.confirm', { lastGroup }, onProgress));
    else setWrong(true);
  }

  return (
    <Step
      title="Confirm the recovery key"
      text="If both the passphrase and this key are lost, nobody can read the leads again."
      buttons={
        <>
          <p>Step 3 of 3</p>
          <Button look="outline" aria-disabled={isBusy} onClick={onBack}>
            <ArrowLeft />
            Back to the key
          </Button>
          <Button type="submit" aria-disabled={isBusy}>
            Seal the leads
          </Button>
        </>
      }
      onSubmit={seal}
      onClose={onClose}
    >
      {isBusy ? (
        <JobProgress label="Sealing" progress={progress} />
      ) : (
        <TextField
          autoFocus
          label="Its last 6 characters, from your copy"
          autoCapitalize="none"
          enterKeyHint="done"
          maxLength={20}
          className={styles.lastGroup}
          error={isWrong ? describe({ code: 'wrong-last-group' }) : undefined}
          value={lastGroup}
          onChange={({ target }) => {
            setLastGroup(target.value);
            setWrong(false);
          }}
        />
      )}
      {outcome?.ok === false && (
        <Notice kind="failure">{explain('The leads were not sealed', outcome.error)}</Notice>
      )}
    </Step>
  );
}

/** The passphrase and the key live in its state alone, so closing it or the lock leaves neither behind. */
export function SealDialog({ onClose }: { onClose: () => void }): ReactNode {
  const [recoveryKey, setRecoveryKey] = useState<string>();
  const [copies, setCopies] = useState<string[]>([]);
  const [isConfirming, setConfirming] = useState(false);
  const sealing = useJob<Answer<'sealing.confirm'>>();
  const sealed = sealing.outcome?.ok ? sealing.outcome.value : undefined;

  function close(): void {
    // Nobody would learn what is left to do.
    if (sealing.isBusy) return;
    if (copies.length > 0 && !sealing.outcome)
      toast.warning('Nothing was sealed', {
        description: 'Throw that recovery key away. Starting again makes a new one.',
      });
    onClose();
  }

  function step(): ReactNode {
    if (sealed) return <WhatIsSealed status={sealed} onClose={close} />;
    if (recoveryKey === undefined) return <ChoosePassphrase onPrepared={setRecoveryKey} onClose={close} />;
    if (isConfirming)
      return <ConfirmKey {...{ recoveryKey, sealing }} onBack={() => setConfirming(false)} onClose={close} />;
    return (
      <KeepKey
        {...{ recoveryKey, copies }}
        onCopied={(copy) => setCopies((before) => [...new Set([...before, copy])])}
        onContinue={() => setConfirming(true)}
        onClose={close}
      />
    );
  }

  return (
    <Dialog holdsWork label="Seal the leads" onClose={close} className={styles.dialog}>
      {step()}
      {!sealed && !sealing.isBusy && (
        <IdleWarning
          title="This is about to close. Touch the screen to keep it open."
          text="Otherwise nothing is sealed, and you start again with a new recovery key."
        />
      )}
    </Dialog>
  );
}
