import { Download } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { ErasureReceipt } from '@shared/desk/rights';
import type { Selection } from '@shared/desk/search';
import type { Result } from '@shared/result';
import { describe } from '@shared/wording/describe';
import type { Message, OnProgress } from '@shared/wording/message';
import { receiptLines } from '@shared/wording/receipt';
import { counted } from '@shared/wording/words';
import { SaveDialog } from '@/domain/save-dialog';
import { call } from '@/platform/ipc/call';
import { useJob } from '@/platform/ipc/job';
import { useMain } from '@/platform/ipc/queries';
import { Button } from '@/ui/button';
import { Confirm, Dialog } from '@/ui/dialog';
import { JobProgress } from '@/ui/job-progress';
import { Notice } from '@/ui/notice';
import { once } from '@/ui/repeated-clicks';
import { Actions } from '@/ui/screen';
import styles from './erase-dialog.module.css';
import { RecordTicks, useRecordTicks } from './record-ticks';
import { erasureQuestion } from './wording';

type Erasure = Result<ErasureReceipt, Message>;
type Erase = (onProgress: OnProgress) => Promise<Erasure>;

function useConsequence(): string {
  const where = useMain('stand.view').data ? ', here and on every other unit of the fleet' : '';
  return `will be erased from Vitrine and its backups${where}. This cannot be undone. Exports, drafts and backups saved by hand are not touched.`;
}

interface ListProps {
  selection: Selection;
  onConfirm: (erase: Erase) => void;
  onCancel: () => void;
}

function ConfirmList({ selection, onConfirm, onCancel }: ListProps): ReactNode {
  const consequence = useConsequence();
  const ticks = useRecordTicks(selection);
  const { list, ticked } = ticks;
  const records = ticked.length + (list?.unlisted.records ?? 0);
  const people = new Set(ticked.map(({ personId }) => personId)).size + (list?.unlisted.people ?? 0);
  const title = erasureQuestion(ticked, people);

  return (
    <Dialog role="alertdialog" label={title} onClose={onCancel}>
      <div className={styles.erasure}>
        <h2>{title}</h2>
        <div className={styles.scrolling}>
          <RecordTicks {...ticks} />
        </div>
        {list && list.unlisted.records > 0 && (
          <Notice kind="warning">
            {counted(list.unlisted.records, 'more record is', 'more records are')} not listed, and will be
            erased too.
          </Notice>
        )}
        {list && list.listed.length > 0 && (
          <p role="status">
            {records > 0
              ? `${counted(records, 'record')} of ${counted(people, 'person', 'people')} ${consequence}`
              : 'Tick the records to erase.'}
          </p>
        )}
        <Actions>
          <Button autoFocus look="outline" onClick={onCancel}>
            Cancel
          </Button>
          {list && (
            <Button
              look="danger"
              aria-disabled={records === 0}
              onClick={once(() => {
                const chosen = { token: list.token, ticked: ticked.map(({ id }) => id) };
                onConfirm((onProgress) => call('rights.eraseListed', chosen, onProgress));
              })}
            >
              Erase {counted(records, 'record')}
            </Button>
          )}
        </Actions>
      </div>
    </Dialog>
  );
}

function Receipt({ receipt }: { receipt: ErasureReceipt }): ReactNode {
  const { records, leftovers } = receipt;
  return (
    <div role="region" aria-label="Receipt" tabIndex={0} className={styles.scrolling}>
      {leftovers.length === 0 ? (
        <Notice kind="success">Erased {counted(records, 'record')}.</Notice>
      ) : (
        <>
          <Notice kind="warning" points={leftovers.map(describe)}>
            <strong>The erasure is incomplete</strong>
          </Notice>
          <p>
            {counted(records, 'record is', 'records are')} gone from the desk, but some copies remain.{' '}
            {describe({ code: 'erasure-retried' })}
          </p>
        </>
      )}
      <dl className={styles.receipt}>
        {receiptLines(receipt).map(([label, text]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{text}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}

function SaveReceipt({ reference }: { reference: string }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button look="outline" onClick={() => setOpen(true)}>
        <Download />
        Save the receipt…
      </Button>
      {isOpen && (
        <SaveDialog
          title="Save the receipt"
          text="A text file that names nobody, to keep or to hand over."
          save={(destination) => call('rights.saveReceipt', { reference, ...destination })}
          describe={({ file }) => ({ headline: 'Saved the receipt', file })}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}

/** People, whose records are listed with ticks, or else records that the caller has counted. */
type Subject =
  { selection: Selection } | { question: string; points?: string[]; records: number; erase: Erase };

type Props = Subject & {
  /** Just before `onClose`, if anything was erased. Keep the dialog rendered until then: it shows the receipt. */
  onErased?: () => void;
  onClose: () => void;
};

/** Asks, erases, and gives the receipt. */
export function EraseDialog({ onErased, onClose, ...subject }: Props): ReactNode {
  const { isBusy, progress, outcome, run } = useJob<Erasure>();
  const consequence = useConsequence();
  if (!isBusy && !outcome) {
    if ('selection' in subject) return <ConfirmList {...subject} onConfirm={run} onCancel={onClose} />;
    const records = counted(subject.records, 'record');
    return (
      <Confirm
        isFinal
        title={subject.question}
        text={`${records} ${consequence}`}
        points={subject.points}
        confirm={`Erase ${records}`}
        cancel="Cancel"
        onConfirm={once(() => run(subject.erase))}
        onCancel={onClose}
      />
    );
  }

  function finish(): void {
    if (outcome?.ok) onErased?.();
    if (outcome) onClose();
  }

  return (
    <Dialog holdsWork label="Erasure" onClose={finish}>
      <div className={styles.erasure}>
        <h2>Erasure</h2>
        {!outcome ? (
          <JobProgress label="Erasing" progress={progress} />
        ) : outcome.ok ? (
          <Receipt receipt={outcome.value} />
        ) : (
          <Notice kind="failure">The erasure did not finish: {describe(outcome.error)}.</Notice>
        )}
        {outcome && (
          <Actions>
            <Button autoFocus onClick={once(finish)}>
              Done
            </Button>
            {outcome.ok && <SaveReceipt reference={outcome.value.reference} />}
          </Actions>
        )}
      </div>
    </Dialog>
  );
}
