import { KeyRound } from 'lucide-react';
import { useState, type ReactNode, type SyntheticEvent } from 'react';
import type { Answer } from '@shared/ipc/table';
import { describe, explain } from '@shared/wording/describe';
import type { Message } from '@shared/wording/message';
import { counted } from '@shared/wording/words';
import { call } from '@/platform/ipc/call';
import { useJob } from '@/platform/ipc/job';
import { renew, useMain } from '@/platform/ipc/queries';
import { Button } from '@/ui/button';
import { Dialog, DialogHeading } from '@/ui/dialog';
import { Notice } from '@/ui/notice';
import { PassphraseField } from '@/ui/passphrase-field';
import styles from './unlock.module.css';

/** What was typed is at fault, so the words belong under its field. */
export const isWrongSecret = ({ code }: Message): boolean =>
  code === 'wrong-key' || code === 'recovery-key-mistyped';

const refusalOf = (error: Message) =>
  isWrongSecret(error) ? describe(error) : explain('The leads were not unlocked', error);

/** Takes the passphrase or the recovery key. */
export function UnlockForm({ onUnlocked }: { onUnlocked?: () => void }): ReactNode {
  const [secret, setSecret] = useState('');
  const [tried, setTried] = useState<string>();
  const { isBusy, outcome, run } = useJob<Answer<'sealing.unlock'>>();

  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    if (secret === '') return;
    run(async () => {
      setTried(secret);
      const unlocked = await call('sealing.unlock', { secret });
      if (unlocked.ok) {
        await renew('sealing.access');
        onUnlocked?.();
      }
      return unlocked;
    });
  }

  return (
    <form className={styles.form} onSubmit={submit}>
      {/* A wrong one stays, since a long key is slow to type again by touch. */}
      <PassphraseField
        autoFocus
        label="Passphrase or recovery key"
        error={outcome?.ok === false && secret === tried ? refusalOf(outcome.error) : undefined}
        value={secret}
        onChange={setSecret}
      />
      <Button type="submit" aria-disabled={isBusy || secret === ''}>
        {isBusy ? 'Unlocking…' : 'Unlock the leads'}
      </Button>
    </form>
  );
}

export function UnlockDialog({ onClose }: { onClose: () => void }): ReactNode {
  const title = 'Unlock the leads';
  return (
    <Dialog holdsWork label={title} onClose={onClose}>
      <div className={styles.dialog}>
        <DialogHeading title={title} text="They then stay unlocked until Vitrine quits." onClose={onClose} />
        <UnlockForm onUnlocked={onClose} />
      </div>
    </Dialog>
  );
}

function Prompt(): ReactNode {
  const { leads = 0, problem } = useMain('sealing.status').data ?? {};
  return (
    <div className={styles.prompt}>
      <KeyRound />
      <h1>The leads are locked</h1>
      <p>
        {leads > 0
          ? `${counted(leads, 'lead waits', 'leads wait')} for the passphrase.`
          : 'They need the passphrase.'}{' '}
        It is asked for once after each start. Without it, you can still take leads, present and back up.
      </p>
      {problem && <Notice kind="warning">{describe(problem)}</Notice>}
      <UnlockForm />
    </div>
  );
}

/** For a screen that reads leads. Until they are unlocked, the prompt takes its place. */
export function OnceUnlocked({ children }: { children: ReactNode }): ReactNode {
  const { data: access, isPending } = useMain('sealing.access');
  if (isPending) return null;
  return access === 'locked' ? <Prompt /> : children;
}
