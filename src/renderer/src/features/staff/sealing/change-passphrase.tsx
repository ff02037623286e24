import { useState, type ReactNode } from 'react';
import { toast } from 'sonner';
import type { Answer } from '@shared/ipc/table';
import { describe, explain } from '@shared/wording/describe';
import { isWrongSecret } from '@/domain/sealing/unlock';
import { call } from '@/platform/ipc/call';
import { useJob } from '@/platform/ipc/job';
import { renew, useMain } from '@/platform/ipc/queries';
import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { Notice } from '@/ui/notice';
import { PassphraseField } from '@/ui/passphrase-field';
import { useNewPassphrase } from './new-passphrase';
import styles from './sealing.module.css';
import { Step } from './step';

const title = 'Change the passphrase';

export function ChangePassphraseDialog({ onClose }: { onClose: () => void }): ReactNode {
  const [secret, setSecret] = useState('');
  const [tried, setTried] = useState<string>();
  const { fields, take } = useNewPassphrase();
  const { isBusy, outcome, run } = useJob<Answer<'sealing.changePassphrase'>>();
  const isInFleet = useMain('sync.fleet').data !== undefined;
  const failure = outcome?.ok === false ? outcome.error : undefined;

  function change(): void {
    const passphrase = take();
    if (passphrase === undefined) return;
    run(async () => {
      setTried(secret);
      const changed = await call('sealing.changePassphrase', { secret, passphrase });
      if (!changed.ok) return changed;
      void renew('sealing.status');
      toast.success('The passphrase is changed');
      onClose();
      return changed;
    });
  }

  function close(): void {
    // Nobody would learn which passphrase counts.
    if (!isBusy) onClose();
  }

  return (
    <Dialog holdsWork label={title} onClose={close} className={styles.dialog}>
      <Step
        title={title}
        text="The recovery key stays the same. Backups that you saved before still open with the old passphrase."
        buttons={
          <Button type="submit" aria-disabled={isBusy}>
            {isBusy ? 'Changing…' : 'Change it'}
          </Button>
        }
        onSubmit={change}
        onClose={close}
      >
        {isInFleet && (
          <Notice kind="info">
            This changes it on this unit only. The fleet’s other units keep the old one until you change it on
            each.
          </Notice>
        )}
        <PassphraseField
          autoFocus
          label="Current passphrase or recovery key"
          enterKeyHint="next"
          error={failure && isWrongSecret(failure) && secret === tried ? describe(failure) : undefined}
          value={secret}
          onChange={setSecret}
        />
        {fields}
        {failure && !isWrongSecret(failure) && (
          <Notice kind="failure">{explain('The passphrase was not changed', failure)}</Notice>
        )}
      </Step>
    </Dialog>
  );
}
