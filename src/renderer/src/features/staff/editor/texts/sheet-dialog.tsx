import { FileInput } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { differences, type SheetChange, type SheetSummary, type SkippedCell } from '@shared/texts/sheet';
import type { Answer } from '@shared/ipc/table';
import { languageTable } from '@shared/language';
import { describe, explain } from '@shared/wording/describe';
import { counted } from '@shared/wording/words';
import { SaveDialog } from '@/domain/save-dialog';
import { call } from '@/platform/ipc/call';
import { useJob } from '@/platform/ipc/job';
import { Button } from '@/ui/button';
import { Dialog, DialogHeading } from '@/ui/dialog';
import { JobProgress } from '@/ui/job-progress';
import { Notice } from '@/ui/notice';
import { MarkedText } from './marked-text';
import styles from './texts.module.css';

const rowsAtATime = 50;

interface RowsProps<Row> {
  title: string;
  rows: Row[];
  children: (row: Row) => ReactNode;
}

function Rows<Row extends SheetChange | SkippedCell>({ title, rows, children }: RowsProps<Row>): ReactNode {
  const [limit, setLimit] = useState(rowsAtATime);
  if (rows.length === 0) return null;
  return (
    <>
      <h3>
        {title} ({rows.length.toLocaleString('en')})
      </h3>
      <ul aria-label={title} className={styles.results}>
        {rows.slice(0, limit).map((row) => (
          <li key={`${row.row} ${row.language}`}>
            <h4>
              <b>Row {row.row}</b> {row.where}
            </h4>
            <div className={styles.line}>
              <small>{row.language ? languageTable[row.language].label : 'Whole row'}</small>
              {children(row)}
            </div>
          </li>
        ))}
      </ul>
      {rows.length > limit && (
        <Button look="outline" onClick={() => setLimit(limit + 4 * rowsAtATime)}>
          Show more ({(rows.length - limit).toLocaleString('en')} left)
        </Button>
      )}
    </>
  );
}

function BeforeAndAfter({ before, after, language }: SheetChange): ReactNode {
  const { removed, added } = differences(before, after);
  return (
    <>
      {before !== '' && <MarkedText text={before} spans={[removed]} language={language} as="del" />}
      <MarkedText text={after} spans={[added]} language={language} as="ins" />
    </>
  );
}

interface Sheet {
  token: string;
  name: string;
  summary: SheetSummary;
}

function SummaryDialog({ token, name, summary, onClose }: Sheet & { onClose: () => void }): ReactNode {
  const { changes, skipped, notices } = summary;
  const { isBusy, outcome, run } = useJob<Answer<'texts.apply'>>();
  const count = counted(changes.length, 'change');
  const canApply = changes.length > 0 && !outcome?.ok;
  const text = changes.length > 0 ? `${name} has ${count}.` : `${name} changes nothing.`;

  function close(): void {
    if (!isBusy) onClose();
  }

  return (
    <Dialog label="Read a sheet back" holdsWork onClose={close} className={styles.summary}>
      <div className={styles.form}>
        <DialogHeading title="Read a sheet back" text={text} onClose={close} />
      </div>
      {changes.length + skipped.length + notices.length > 0 && (
        <div tabIndex={0} className={styles.body}>
          {notices.length > 0 && (
            <Notice kind="info" points={notices.map(describe)}>
              Worth knowing
            </Notice>
          )}
          <Rows title="Skipped" rows={skipped}>
            {({ reason }) => <em className={styles.reason}>{describe(reason)}</em>}
          </Rows>
          <Rows title="Changes" rows={changes}>
            {(change) => <BeforeAndAfter {...change} />}
          </Rows>
        </div>
      )}
      <div className={styles.foot}>
        {isBusy && <JobProgress label="Saving the texts" />}
        {outcome?.ok && <Notice kind="success">Made {count}. One Undo takes back all of them.</Notice>}
        {outcome?.ok === false && (
          <Notice kind="failure">{explain('Nothing was changed', outcome.error)}</Notice>
        )}
        <Button
          aria-disabled={isBusy}
          onClick={canApply ? () => run(() => call('texts.apply', { token })) : close}
        >
          {canApply ? `Make ${count}` : 'Done'}
        </Button>
      </div>
    </Dialog>
  );
}

/** Saves all texts as a spreadsheet, or reads one back. */
export function SheetDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { isBusy, progress, outcome, run } = useJob<Answer<'texts.preview'> | undefined>();
  const [file, setFile] = useState<Omit<Sheet, 'summary'>>();

  const readBack = () =>
    run(async (onProgress) => {
      const chosen = await call('texts.choose');
      if (!chosen.ok || !chosen.value) return undefined;
      setFile(chosen.value);
      return call('texts.preview', { token: chosen.value.token }, onProgress);
    });

  if (file && outcome?.ok) return <SummaryDialog {...file} summary={outcome.value} onClose={onClose} />;
  return (
    <SaveDialog
      title="All texts as a spreadsheet"
      text="For a translator or a lawyer: one row a text, in English, French and Arabic, with what is missing or stale marked."
      save={(destination, onProgress) => call('texts.save', destination, onProgress)}
      describe={({ file: saved, texts }) => ({ headline: `Saved ${counted(texts, 'text')}`, file: saved })}
      onClose={onClose}
    >
      <div className={styles.count}>
        <p>When it comes back, you see what changes first.</p>
        <Button look="outline" aria-disabled={isBusy} onClick={readBack}>
          <FileInput />
          Read a sheet back…
        </Button>
      </div>
      {progress && <JobProgress label="Reading" progress={progress} />}
      {outcome?.ok === false && (
        <Notice kind="failure">{explain(`${file?.name ?? 'It'} was not read`, outcome.error)}</Notice>
      )}
    </SaveDialog>
  );
}
