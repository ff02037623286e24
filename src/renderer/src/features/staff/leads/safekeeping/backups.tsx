import { call } from '@/platform/ipc/call';
import { useState, type ReactNode } from 'react';
import type { BackupStatus } from '@shared/desk/overview';
import type { Answer } from '@shared/ipc/table';
import { describe, worded } from '@shared/wording/describe';
import { counted } from '@shared/wording/words';
import { SaveDialog } from '@/domain/save-dialog';
import { useJob } from '@/platform/ipc/job';
import { useMain } from '@/platform/ipc/queries';
import { localMoment } from '@/platform/language/local-moment';
import { Button } from '@/ui/button';
import { JobProgress } from '@/ui/job-progress';
import { Notice } from '@/ui/notice';
import { StateRow } from '@/ui/state-row';

/** Whoever saves a backup must know what its finder could read. */
export function useBackupCaution(): string {
  const access = useMain('sealing.access').data ?? 'plain';
  return access === 'plain'
    ? 'A backup holds personal data and is not encrypted, so keep the drive safe.'
    : 'A backup’s leads are sealed. Reading them takes the passphrase or the recovery key.';
}

export function Backups({ status: { count, latestAt } }: { status: BackupStatus }): ReactNode {
  const [isSaving, setSaving] = useState(false);
  const caution = useBackupCaution();
  return (
    <StateRow
      title="Backups"
      state={latestAt ? `Latest: ${localMoment(latestAt)}` : 'None yet'}
      actions={
        <Button look="outline" onClick={() => setSaving(true)}>
          Save a backup…
        </Button>
      }
    >
      <p>
        Vitrine backs up by itself{count > 0 && `, and has ${counted(count, 'backup')} on this disk`}. To
        bring leads back from a saved backup, import it.
      </p>
      {isSaving && (
        <SaveDialog
          title="Save a backup"
          text={caution}
          save={(destination, onProgress) => call('desk.backUp', destination, onProgress)}
          describe={(saved) => ({
            headline: 'Saved the backup',
            ...worded(saved),
            isPartial: saved.notices.length > 0,
          })}
          onClose={() => setSaving(false)}
        />
      )}
    </StateRow>
  );
}

function mirrorState(mirror: BackupStatus['mirror']): string {
  if (!mirror) return 'Off';
  if (!mirror.isPresent) return 'Waiting for its folder';
  return mirror.copiedAt ? `Copied: ${localMoment(mirror.copiedAt)}` : 'Nothing copied yet';
}

export function Mirror({ mirror }: Pick<BackupStatus, 'mirror'>): ReactNode {
  const [isStarting, setStarting] = useState(false);
  const { progress, failure } = useMain('desk.videoBackup').data ?? {};
  const stopping = useJob<Answer<'desk.stopMirror'>>();
  const caution = useBackupCaution();
  return (
    <StateRow
      title="Mirror"
      state={mirrorState(mirror)}
      actions={
        <Button
          look="outline"
          onClick={() => (mirror ? stopping.run(() => call('desk.stopMirror')) : setStarting(true))}
        >
          {mirror ? 'Stop mirroring' : 'Start mirroring…'}
        </Button>
      }
    >
      {mirror ? (
        <p>
          Backups are copied to <bdi>{mirror.folder}</bdi>. If you stop, the copies stay there.
        </p>
      ) : (
        <p>Copy every backup to a USB drive or a second folder, so that leads outlive this computer.</p>
      )}
      {progress && <JobProgress label="Copying videos" progress={progress} />}
      {failure && <Notice kind="warning">{describe(failure)}</Notice>}
      {stopping.outcome?.ok === false && (
        <Notice kind="failure">The mirror was not stopped: {describe(stopping.outcome.error)}.</Notice>
      )}
      {isStarting && (
        <SaveDialog
          title="Mirror the backups"
          text={caution}
          save={(destination, onProgress) => call('desk.startMirror', destination, onProgress)}
          describe={() => ({ headline: 'Backups are now mirrored', file: mirror?.folder })}
          onClose={() => setStarting(false)}
        />
      )}
    </StateRow>
  );
}
