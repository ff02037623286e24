import { FolderOpen, Undo2, Usb } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { OfferedPack, PackInPlace } from '@shared/ipc/packs';
import type { Answer } from '@shared/ipc/table';
import { describe } from '@shared/wording/describe';
import { useOwnPdfTroubles } from '@/domain/own-pdfs';
import { call } from '@/platform/ipc/call';
import { useJob } from '@/platform/ipc/job';
import { useMain } from '@/platform/ipc/queries';
import { localMoment } from '@/platform/language/local-moment';
import { Button } from '@/ui/button';
import { Confirm } from '@/ui/dialog';
import { Notice } from '@/ui/notice';
import { Actions, Card } from '@/ui/screen';
import styles from './packs.module.css';

export function ChooseCard({ onChoose }: { onChoose: (pack: OfferedPack) => void }): ReactNode {
  const found = useMain('packs.onDrives').data ?? [];

  async function choose(): Promise<void> {
    const chosen = await call('packs.choose');
    if (chosen.ok && chosen.value) onChoose(chosen.value);
  }

  return (
    <Card title="Apply a pack here">
      <p>
        You see what would change first, and can undo it afterwards.
        {found.length === 0 && ' Plug in a USB drive, and its packs appear here.'}
      </p>
      {found.map((pack) => (
        <Button key={pack.token} look="outline" className={styles.found} onClick={() => onChoose(pack)}>
          <Usb />
          <span>
            <bdi>{pack.name}</bdi>
            <small>
              On <bdi>{pack.drive}</bdi>
            </small>
          </span>
        </Button>
      ))}
      <Actions>
        <Button look="outline" onClick={() => void choose()}>
          <FolderOpen />
          Choose a pack…
        </Button>
      </Actions>
    </Card>
  );
}

function PdfTroubles(): ReactNode {
  const troubles = useOwnPdfTroubles();
  if (!troubles) return <Notice kind="info">Checking that the PDFs can be shown…</Notice>;
  if (troubles.length === 0) return null;
  return (
    <Notice kind="warning" points={troubles.map(({ text }) => text)}>
      Not everything in these PDFs can be shown. Replace or hide them in Content.
    </Notice>
  );
}

function InPlace({ name, savedAt, appliedAt, edited }: PackInPlace): ReactNode {
  return (
    <span>
      <b>
        <bdi>{name}</bdi> is in place.
      </b>{' '}
      {savedAt ? `Saved on ${localMoment(savedAt)}, and applied` : 'Applied'} on {localMoment(appliedAt)}.
      {edited.length > 0 && ` ${describe({ code: 'pack-edited', parts: edited })}`}
    </span>
  );
}

export function LatestImport(): ReactNode {
  const inPlace = useMain('packs.inPlace').data;
  const latest = useMain('packs.latest').data;
  const { outcome, run } = useJob<Answer<'packs.undo'>>();
  const [isAsking, setAsking] = useState(false);

  function undo(): void {
    setAsking(false);
    run(() => call('packs.undo'));
  }

  const undoButton = latest && (
    <Button look="outline" onClick={() => setAsking(true)}>
      <Undo2 />
      Undo…
    </Button>
  );
  return (
    <>
      {outcome?.ok && !latest && (
        <Notice kind="success">Undone. This kiosk is as it was before the pack.</Notice>
      )}
      {inPlace && (
        <Notice kind={inPlace.edited.length > 0 ? 'info' : 'success'} action={undoButton}>
          <InPlace {...inPlace} />
        </Notice>
      )}
      {latest && <PdfTroubles />}
      {outcome?.ok === false && <Notice kind="failure">{describe(outcome.error)}</Notice>}
      {isAsking && (
        <Confirm
          title="Undo the pack?"
          text="The brand, edits, tours and show settings go back to how they were before it. Changes made to them since are lost. Leads stay."
          confirm="Undo the pack"
          cancel="Keep it"
          onConfirm={undo}
          onCancel={() => setAsking(false)}
        />
      )}
    </>
  );
}
