import { ArrowLeft, Power, RefreshCw } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { isSafeToWipe, reliesOnSealed, type CopyCheck, type WipeReceipt } from '@shared/desk/hand-back';
import type { Answer } from '@shared/ipc/table';
import { describe, explain, worded } from '@shared/wording/describe';
import type { Message } from '@shared/wording/message';
import { counted } from '@shared/wording/words';
import { SaveDialog } from '@/domain/save-dialog';
import { OnceUnlocked } from '@/domain/sealing/unlock';
import { call } from '@/platform/ipc/call';
import { useJob } from '@/platform/ipc/job';
import { useMain } from '@/platform/ipc/queries';
import { Button } from '@/ui/button';
import { Confirm, Dialog } from '@/ui/dialog';
import { JobProgress } from '@/ui/job-progress';
import { Notice } from '@/ui/notice';
import { once } from '@/ui/repeated-clicks';
import { Actions, Card, Screen } from '@/ui/screen';
import { useBackupCaution } from './backups';
import styles from './safekeeping.module.css';

const sealedCaution = describe({ code: 'copies-are-sealed' });

function Verdict(check: CopyCheck): ReactNode {
  const { leads, missing, copies, passedOver, obstacles } = check;
  const readBack = copies.map((copy) => `${counted(copy.leads, 'lead')} in ${copy.file}`);
  return (
    <>
      {missing > 0 && (
        <Notice kind="warning" points={passedOver.map(describe)}>
          <strong>{describe({ code: 'leads-not-copied', count: missing })}</strong>
        </Notice>
      )}
      {missing === 0 && (
        <Notice kind={leads > 0 ? 'success' : 'info'} points={readBack}>
          <strong>
            {leads > 0 ? 'Every lead was read back from another drive.' : 'There are no leads to copy.'}
          </strong>
        </Notice>
      )}
      {missing === 0 && reliesOnSealed(check) && <Notice kind="warning">{sealedCaution}</Notice>}
      {obstacles.length > 0 && (
        <Notice kind="warning" points={obstacles.map(describe)}>
          <strong>Settle this first.</strong>
        </Notice>
      )}
    </>
  );
}

function Steps({ refusal, onWipe }: { refusal?: Message; onWipe: () => void }): ReactNode {
  const { data, isFetching, refetch } = useMain('handBack.check');
  const [dialog, setDialog] = useState<'save' | 'confirm'>();
  const caution = useBackupCaution();
  const check = isFetching ? undefined : data;
  const close = () => setDialog(undefined);
  // A lead may arrive while the question is open.
  if (dialog === 'confirm' && check && !isSafeToWipe(check)) close();

  // A refusal is of its moment, and would contradict a later check.
  const [isRefusalOld, setRefusalOld] = useState(false);
  const afresh = (action: () => unknown) => () => {
    setRefusalOld(true);
    void action();
  };

  return (
    <>
      {refusal && !isRefusalOld && <Notice kind="failure">{explain('Nothing was removed', refusal)}</Notice>}
      <Card title="1. Keep the leads">
        {isFetching && <JobProgress label="Reading the copies" />}
        {check && <Verdict {...check} />}
        <Actions>
          <Button look={data?.missing ? 'primary' : 'outline'} onClick={afresh(() => setDialog('save'))}>
            Save a copy…
          </Button>
          <Button look="quiet" aria-disabled={isFetching} onClick={afresh(refetch)}>
            <RefreshCw />
            Check again
          </Button>
        </Actions>
      </Card>
      <Card title="2. Wipe this PC">
        <p>
          This removes the leads, backups, settings, content, tours and PINs from this PC, and ends start at
          boot. Vitrine then quits. The mirror and your copies are not touched.
        </p>
        {data && (
          <Notice kind="info" points={data.leftBehind.map(describe)}>
            <strong>What a wipe does not do</strong>
          </Notice>
        )}
        <Actions>
          <Button
            look="danger"
            aria-disabled={!check || !isSafeToWipe(check)}
            onClick={once(() => setDialog('confirm'))}
          >
            Wipe this PC…
          </Button>
          {check && !isSafeToWipe(check) && <p>Finish step 1 first.</p>}
        </Actions>
      </Card>
      {dialog === 'save' && (
        <SaveDialog
          title="Save a copy"
          text={`A backup of everything but the PINs. Save it to another drive. ${caution}`}
          save={(destination, onProgress) => call('desk.backUp', destination, onProgress)}
          describe={(saved) => ({
            headline: 'Saved the copy',
            ...worded(saved),
            isPartial: saved.notices.length > 0,
          })}
          onClose={close}
        />
      )}
      {dialog === 'confirm' && (
        <Confirm
          isFinal
          title="Wipe this PC?"
          text={`${counted(data?.leads ?? 0, 'lead')} and all else that Vitrine keeps here will be removed. This cannot be undone.${data && reliesOnSealed(data) ? ` ${sealedCaution}` : ''}`}
          confirm="Wipe"
          cancel="Cancel"
          onConfirm={once(onWipe)}
          onCancel={close}
        />
      )}
    </>
  );
}

function Wiped({ failures, leftBehind }: WipeReceipt): ReactNode {
  return (
    <>
      {failures.length === 0 ? (
        <Notice kind="success">
          <strong>This PC is wiped.</strong>
        </Notice>
      ) : (
        <Notice kind="failure" points={failures.map(describe)}>
          <strong>The wipe is incomplete. Delete these yourself.</strong>
        </Notice>
      )}
      <Notice kind="info" points={leftBehind.map(describe)}>
        <strong>What was not done</strong>
      </Notice>
      <p>
        Vitrine stores nothing more, and quits by itself in a minute. Eject your drive before you pull it out.
      </p>
      <Actions>
        <Button autoFocus onClick={() => void call('kiosk.quit')}>
          <Power />
          Quit now
        </Button>
      </Actions>
    </>
  );
}

export function HandBackScreen({ onBack }: { onBack: () => void }): ReactNode {
  const { isBusy, progress, outcome, run } = useJob<Answer<'handBack.wipe'>>();
  const back = (
    <Button look="quiet" onClick={onBack}>
      <ArrowLeft />
      Back to Safekeeping
    </Button>
  );

  return (
    <Screen title="Hand back this PC" tools={back} className={styles.handBack}>
      {isBusy || outcome?.ok ? (
        // It covers the other sections, which have nothing left to read.
        <Dialog holdsWork label="Wipe" onClose={() => outcome && void call('kiosk.quit')}>
          <div className={styles.wipe}>
            <h2>Wipe</h2>
            {outcome?.ok ? (
              <Wiped {...outcome.value} />
            ) : (
              <JobProgress label="Checking" progress={progress} />
            )}
          </div>
        </Dialog>
      ) : (
        <OnceUnlocked>
          <Steps
            refusal={outcome?.error}
            onWipe={() => run((onProgress) => call('handBack.wipe', undefined, onProgress))}
          />
        </OnceUnlocked>
      )}
    </Screen>
  );
}
