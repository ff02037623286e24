import { useState, type ReactNode } from 'react';
import type { Output } from '@shared/ipc';
import type { OfferedPack } from '@shared/packs/channels';
import { useJob } from '@/lib/job';
import { ask } from '@/lib/staff-calls';
import { Screen } from '@/ui/screen';
import { ChooseCard } from './choose-card';
import { LatestImport } from './latest-import';
import { PackPreview } from './pack-preview';
import styles from './packs.module.css';
import { SaveCard } from './save-card';

export function PacksScreen(): ReactNode {
  const [pack, setPack] = useState<OfferedPack>();
  const { isBusy, outcome, run } = useJob<Output<'packs.preview'>>();

  function choose(chosen: OfferedPack): void {
    setPack(chosen);
    run(() => ask('packs.preview', { token: chosen.token }));
  }

  return (
    <Screen title="Content packs">
      {pack && (isBusy || outcome) ? (
        <PackPreview pack={pack} preview={outcome} onClose={() => setPack(undefined)} />
      ) : (
        <>
          <LatestImport />
          <div className={styles.cards}>
            <SaveCard />
            <ChooseCard onChoose={choose} />
          </div>
        </>
      )}
    </Screen>
  );
}
