import { useState, type ReactNode } from 'react';
import { toast } from 'sonner';
import type { Keepable, OfferedPack } from '@shared/ipc/packs';
import type { Answer } from '@shared/ipc/table';
import { describe } from '@shared/wording/describe';
import type { OnProgress, Progress } from '@shared/wording/message';
import { call } from '@/platform/ipc/call';
import { useJob } from '@/platform/ipc/job';
import { Button } from '@/ui/button';
import { JobProgress } from '@/ui/job-progress';
import { Notice } from '@/ui/notice';
import { Actions, Card } from '@/ui/screen';
import { Summary } from './pack-summary';
import styles from './packs.module.css';

interface Props {
  pack: OfferedPack;
  /** Nothing while the pack is being read. */
  preview?: Answer<'packs.preview'>;
  reading?: Progress;
  onClose: () => void;
}

/** `chosen` is for `PackPreview`, from the choice of a pack until its preview is closed. */
export function usePackChoice(): { chosen?: Props; choose: (pack: OfferedPack) => void } {
  const [pack, setPack] = useState<OfferedPack>();
  const { progress, outcome, run } = useJob<Answer<'packs.preview'>>();
  return {
    chosen: pack && { pack, preview: outcome, reading: progress, onClose: () => setPack(undefined) },
    choose(offered) {
      setPack(offered);
      run((onProgress) => call('packs.preview', { token: offered.token }, onProgress));
    },
  };
}

export function PackPreview({ pack: { token, name }, preview, reading, onClose }: Props): ReactNode {
  const { isBusy, progress, outcome, run } = useJob<Answer<'packs.apply'>>();
  const [keep, setKeep] = useState<Keepable[]>([]);

  async function apply(onProgress: OnProgress): Promise<Answer<'packs.apply'>> {
    const applied = await call('packs.apply', { token, keep }, onProgress);
    if (applied.ok && applied.value?.isUnchanged) toast(describe({ code: 'pack-unchanged' }));
    if (applied.ok) onClose();
    return applied;
  }

  return (
    <Card title={<bdi>{name}</bdi>}>
      {!preview && <JobProgress label="Reading the pack" progress={reading} />}
      {preview?.ok === false && (
        <Notice kind="failure">{describe(preview.error)} Nothing was changed.</Notice>
      )}
      {preview?.ok && <Summary summary={preview.value} keep={keep} isLocked={isBusy} onKeep={setKeep} />}
      {preview && (
        <div className={styles.decision}>
          {isBusy && <JobProgress label="Applying the pack" progress={progress} />}
          {outcome?.ok === false && <Notice kind="failure">{describe(outcome.error)}</Notice>}
          <Actions>
            {preview.ok && (
              <Button aria-disabled={isBusy} onClick={() => run(apply)}>
                Apply this pack
              </Button>
            )}
            <Button look="outline" disabled={isBusy} onClick={onClose}>
              {preview.ok ? 'Cancel' : 'Back'}
            </Button>
          </Actions>
        </div>
      )}
    </Card>
  );
}
