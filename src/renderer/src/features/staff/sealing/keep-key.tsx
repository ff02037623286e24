import { FileDown, Printer } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Answer } from '@shared/ipc/table';
import { explain } from '@shared/wording/describe';
import { SaveDialog } from '@/domain/save-dialog';
import { call } from '@/platform/ipc/call';
import { useJob } from '@/platform/ipc/job';
import { Button } from '@/ui/button';
import { Notice } from '@/ui/notice';
import { Actions } from '@/ui/screen';
import { RevealButton, useStaffOnly } from '@/ui/staff-only';
import { Choices, type Choice } from '@/ui/toggles';
import { KeyGroups, RecoverySheet } from './recovery-sheet';
import styles from './sealing.module.css';
import { Step } from './step';

type Format = 'txt' | 'pdf';

const formats: Choice<Format>[] = [
  { value: 'txt', label: 'Text file', hint: 'For a password manager, or a command' },
  { value: 'pdf', label: 'PDF sheet', hint: 'To print on another computer' },
];

function SaveKeyDialog({
  onSaved,
  onClose,
}: {
  onSaved: (file: string) => void;
  onClose: () => void;
}): ReactNode {
  const [format, setFormat] = useState<Format>('txt');
  return (
    <SaveDialog
      title="Save the recovery key"
      text="Choose a drive that you will take away. On this PC or its backups’ drive, a thief would get the key too."
      save={async (destination) => {
        const saved = await call('sealing.saveRecoveryKey', { ...destination, format });
        if (saved.ok) onSaved(saved.value.file);
        return saved;
      }}
      describe={({ file }) => ({ headline: 'Saved the recovery key', file })}
      onClose={onClose}
    >
      <Choices label="Format" choices={formats} value={format} onChange={setFormat} />
    </SaveDialog>
  );
}

interface Props {
  recoveryKey: string;
  /** Where it has gone so far, in words. */
  copies: string[];
  onCopied: (copy: string) => void;
  onContinue: () => void;
  onClose: () => void;
}

/** There is no way on until the key has been saved or printed. */
export function KeepKey({ recoveryKey, copies, onCopied, onContinue, onClose }: Props): ReactNode {
  const [isSaving, setSaving] = useState(false);
  const printing = useJob<Answer<'sealing.printRecoveryKey'>>();
  // A kiosk's screen faces the hall.
  const staffOnly = useStaffOnly(undefined);
  const isKept = copies.length > 0;
  const look = isKept ? 'outline' : 'primary';

  async function print(): Promise<Answer<'sealing.printRecoveryKey'>> {
    const printed = await call('sealing.printRecoveryKey');
    if (printed.ok) onCopied('Sent to the printer');
    return printed;
  }

  return (
    <>
      <Step
        title="Keep the recovery key"
        text="It unlocks the leads if the passphrase is forgotten, and is never shown again. Keep it away from this PC."
        buttons={
          <>
            <p>Step 2 of 3{!isKept && ': save or print the key to go on'}</p>
            <Button type="submit" look={isKept ? 'primary' : 'outline'} aria-disabled={!isKept}>
              Continue
            </Button>
          </>
        }
        onSubmit={() => isKept && onContinue()}
        onClose={onClose}
      >
        <div role="group" aria-label="Recovery key" className={styles.key}>
          <KeyGroups recoveryKey={staffOnly.isHidden ? recoveryKey.replace(/./g, '•') : recoveryKey} />
        </div>
        <Actions>
          <Button look={look} onClick={() => setSaving(true)}>
            <FileDown />
            Save…
          </Button>
          <Button look={look} aria-disabled={printing.isBusy} onClick={() => printing.run(print)}>
            <Printer />
            Print…
          </Button>
          <RevealButton staffOnly={staffOnly} label={staffOnly.isHidden ? 'Show the key' : 'Hide the key'} />
        </Actions>
        {printing.outcome?.ok === false && printing.outcome.error.code !== 'cancelled' && (
          <Notice kind="failure">{explain('Nothing was printed', printing.outcome.error)}</Notice>
        )}
        {isKept && (
          <Notice kind="success">
            {copies.map((copy) => (
              <p key={copy}>{copy}</p>
            ))}
          </Notice>
        )}
      </Step>
      {isSaving && (
        <SaveKeyDialog
          onSaved={(file) => {
            onCopied(`Saved as ${file}`);
            setSaving(false);
          }}
          onClose={() => setSaving(false)}
        />
      )}
      <RecoverySheet recoveryKey={recoveryKey} />
    </>
  );
}
