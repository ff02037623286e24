import { useState, type DragEvent, type ReactNode } from 'react';
import type { Part } from '@shared/content/part';
import type { Result } from '@shared/result';
import { FilePicker } from '@/domain/file-picker';
import { useJob } from '@/platform/ipc/job';
import { pictureLimits } from '@/platform/pictures/inspect';
import { describeUpload, type UploadFailure } from '@/platform/pictures/upload';
import { Notice } from '@/ui/notice';
import styles from './form.module.css';
import { addLogos, maxLogos, type LogoList, type LogoReport } from './uploads';

interface Props {
  label: string;
  accept: string;
  upload: (file: File) => Promise<Result<string, UploadFailure>>;
  onUploaded: (stored: string, file: File) => void;
}

/** Takes one file. The cause of a refusal stays beside it until the next try. */
export function UploadButton({ label, accept, upload, onUploaded }: Props): ReactNode {
  const { isBusy, outcome: refusal, run } = useJob<string | undefined>();

  async function take(file: File): Promise<string | undefined> {
    const stored = await upload(file);
    if (!stored.ok) return `${file.name} was not used. ${describeUpload(stored.error)}`;
    onUploaded(stored.value, file);
    return undefined;
  }

  return (
    <>
      <FilePicker
        label={label}
        accept={accept}
        isBusy={isBusy}
        onFiles={([file]) => file && run(() => take(file))}
      />
      {refusal && (
        <p role="alert" className={styles.refusal}>
          {refusal}
        </p>
      )}
    </>
  );
}

function summary({ added, filled, refusals }: LogoReport): string {
  const counts = [`${added} added`];
  if (filled > 0) counts.push(`${filled} given a new logo`);
  if (refusals.length > 0) counts.push('and these left out');
  return counts.join(', ') + (refusals.length > 0 ? ':' : '.');
}

export function LogoDrop({ owner, list }: { owner: Part; list: LogoList }): ReactNode {
  const { isBusy, run } = useJob();
  const [isOver, setOver] = useState(false);
  const [report, setReport] = useState<LogoReport>();

  function take(files: File[]): void {
    if (files.length > 0) run(async () => setReport(await addLogos(owner, list, files)));
  }

  function hover(event: DragEvent): void {
    event.preventDefault();
    setOver(event.type === 'dragover');
  }

  return (
    <>
      <div
        className={styles.drop}
        data-over={isOver}
        onDragOver={hover}
        onDragLeave={hover}
        onDrop={(event) => {
          hover(event);
          take([...event.dataTransfer.files]);
        }}
      >
        <FilePicker label="Add logos…" accept="image/*" multiple isBusy={isBusy} onFiles={take} />
        <p>
          Or drop them here: up to {maxLogos} at a time, {pictureLimits.megabytes} MB each. Each becomes an
          entry named after its file, or the logo of the entry with that name.
        </p>
      </div>
      {report && (
        <Notice kind={report.refusals.length > 0 ? 'warning' : 'success'} points={report.refusals}>
          {summary(report)}
        </Notice>
      )}
    </>
  );
}
