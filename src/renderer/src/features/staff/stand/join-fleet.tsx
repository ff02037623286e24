import { FolderOpen, Usb } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { JoinPreview, OfferedFleetFile } from '@shared/ipc/sync';
import type { Answer } from '@shared/ipc/table';
import { explain } from '@shared/wording/describe';
import { counted } from '@shared/wording/words';
import { UnlockForm } from '@/domain/sealing/unlock';
import { call } from '@/platform/ipc/call';
import { useJob } from '@/platform/ipc/job';
import { useMain } from '@/platform/ipc/queries';
import { Button } from '@/ui/button';
import { Dialog, DialogHeading } from '@/ui/dialog';
import { JobProgress } from '@/ui/job-progress';
import { Notice } from '@/ui/notice';
import { Actions } from '@/ui/screen';
import styles from './stand.module.css';

const keyNotes: Record<JoinPreview['sealing'], string | undefined> = {
  seals:
    'Joining seals this unit with the fleet’s key. Only the fleet’s passphrase or recovery key then opens its leads.',
  'changes-key':
    'This unit takes the fleet’s key in place of its own. From then on, the fleet’s passphrase and recovery key open its leads.',
  'keeps-key': undefined,
};

function consequencesOf({ sealing, leads, replaces, address }: JoinPreview): string[] {
  if (replaces === address)
    return ['This unit is in this fleet already. It takes the login from this file, and keeps its leads.'];
  return [
    keyNotes[sealing] ?? [],
    leads > 0
      ? `It sends its ${counted(leads, 'lead')} to the fleet, sealed, and receives the other units’ leads.`
      : 'It receives the other units’ leads, and sends them its own, sealed.',
    'An erasure on any unit erases the lead on all.',
  ].flat();
}

interface Props {
  onJoined?: () => void;
}

interface Chosen {
  file: OfferedFleetFile;
  preview: Answer<'sync.preview'>;
}

function JoinDialog({
  file,
  preview,
  onJoined,
  onClose,
}: Props & Chosen & { onClose: () => void }): ReactNode {
  const { isBusy, progress, outcome, run } = useJob<Answer<'sync.join'>>();
  const isLocked = useMain('sealing.access').data === 'locked';
  const needsUnlock = preview.ok && preview.value.sealing === 'changes-key' && isLocked;
  const failed = preview.ok ? outcome : preview;
  const close = () => isBusy || onClose();

  function join(): void {
    run(async (onProgress) => {
      const joined = await call('sync.join', { token: file.token }, onProgress);
      if (joined.ok) {
        onClose();
        onJoined?.();
      }
      return joined;
    });
  }

  return (
    <Dialog label="Join the fleet" onClose={close} className={styles.dialog}>
      <div className={styles.dialogBody}>
        <DialogHeading title="Join the fleet" text={file.name} onClose={close} />
        {preview.ok && (
          <>
            <p>
              Its server is <bdi className={styles.address}>{preview.value.address}</bdi>
            </p>
            <ul className={styles.points}>
              {consequencesOf(preview.value).map((point) => (
                <li key={point}>{point}</li>
              ))}
            </ul>
          </>
        )}
        {needsUnlock && (
          <>
            <p>First unlock this unit’s leads, with its own passphrase.</p>
            <UnlockForm />
          </>
        )}
        {isBusy && <JobProgress label="Joining" progress={progress} />}
        {failed?.ok === false && (
          <Notice kind="failure">{explain('This unit has not joined', failed.error)}</Notice>
        )}
        {preview.ok && !needsUnlock && (
          <Actions>
            <Button aria-disabled={isBusy} onClick={join}>
              Join
            </Button>
          </Actions>
        )}
      </div>
    </Dialog>
  );
}

/** The fleet files on the drives that are plugged in, and a way to any other. */
export function JoinFleet(props: Props): ReactNode {
  const found = useMain('sync.onDrives').data ?? [];
  const [chosen, setChosen] = useState<Chosen>();

  async function look(file: OfferedFleetFile): Promise<void> {
    setChosen({ file, preview: await call('sync.preview', { token: file.token }) });
  }

  async function choose(): Promise<void> {
    const picked = await call('sync.choose');
    if (picked.ok && picked.value) await look(picked.value);
  }

  return (
    <Actions>
      {found.map((file) => (
        <Button key={file.token} className={styles.found} onClick={() => void look(file)}>
          <Usb />
          <span>
            Join with <bdi>{file.name}</bdi> on <bdi>{file.drive}</bdi>
          </span>
        </Button>
      ))}
      <Button look="outline" onClick={() => void choose()}>
        <FolderOpen />
        Choose a fleet file…
      </Button>
      {chosen && <JoinDialog {...props} {...chosen} onClose={() => setChosen(undefined)} />}
    </Actions>
  );
}
