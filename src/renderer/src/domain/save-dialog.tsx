import { clsx } from 'clsx';
import { FolderOpen, Usb } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Input } from '@shared/ipc/table';
import type { Result } from '@shared/result';
import { explain } from '@shared/wording/describe';
import type { Message, OnProgress } from '@shared/wording/message';
import { useJob } from '@/platform/ipc/job';
import { useMain } from '@/platform/ipc/queries';
import { Button } from '@/ui/button';
import { Dialog, DialogHeading } from '@/ui/dialog';
import { JobProgress } from '@/ui/job-progress';
import { Notice } from '@/ui/notice';
import styles from './save-dialog.module.css';

type Destination = Input<'desk.backUp'>;

function freeSpace(bytes: number): string {
  return bytes < 1e9 ? `${Math.floor(bytes / 1e6)} MB free` : `${(bytes / 1e9).toFixed(1)} GB free`;
}

interface PickerProps {
  isDisabled: boolean;
  onPick: (destination: Destination) => void;
}

function DestinationPicker({ isDisabled, onPick }: PickerProps): ReactNode {
  const drives = useMain('desk.drives').data ?? [];
  const picking = (destination: Destination) => ({
    'aria-disabled': isDisabled,
    onClick: () => onPick(destination),
  });
  return (
    <div role="group" aria-label="Save to" className={styles.destinations}>
      <Button look={drives.length > 0 ? 'outline' : 'primary'} {...picking({})}>
        <FolderOpen />
        Choose a place…
      </Button>
      {drives.map(({ id, name, freeBytes }) => (
        <Button key={id} {...picking({ drive: id })}>
          <Usb />
          <span>
            Save to <bdi>{name}</bdi>
          </span>
          <small>{freeSpace(freeBytes)}</small>
        </Button>
      ))}
      {drives.length === 0 && <p>Or plug in a USB drive, and it appears here.</p>}
    </div>
  );
}

interface Props<Saved> {
  title: string;
  text: string;
  /** Why nothing can be saved as things stand. */
  obstacle?: string;
  save: (destination: Destination, onProgress: OnProgress) => Promise<Result<Saved, Message>>;
  describe: (saved: Saved) => { headline: string; file?: string; notices?: string[]; isPartial?: boolean };
  onClose: () => void;
  /** As a dialog's: for options that are typed. */
  holdsWork?: boolean;
  className?: string;
  /** Options, if there are any. */
  children?: ReactNode;
}

/** Asks where a file should go, shows the progress, and keeps the outcome in view. */
export function SaveDialog<Saved>(props: Props<Saved>): ReactNode {
  const { title, text, obstacle, save, describe, onClose, holdsWork, className, children } = props;
  const { isBusy, progress, outcome, run } = useJob<Result<Saved, Message>>();
  const saved = outcome?.ok ? describe(outcome.value) : undefined;

  function close(): void {
    // Nobody would learn whether the file was written.
    if (!isBusy) onClose();
  }

  return (
    <Dialog label={title} onClose={close} holdsWork={holdsWork} className={clsx(styles.dialog, className)}>
      <div className={styles.options}>
        <DialogHeading title={title} text={text} onClose={close} />
        {children}
      </div>
      <div className={styles.foot}>
        {isBusy && <JobProgress label="Saving" progress={progress} />}
        {saved && (
          <Notice kind={saved.isPartial ? 'warning' : 'success'} points={saved.notices}>
            <strong>{saved.headline}</strong>
            <bdi>{saved.file}</bdi>
          </Notice>
        )}
        {outcome?.ok === false && outcome.error.code !== 'cancelled' && (
          <Notice kind="failure">{explain('Nothing was saved', outcome.error)}</Notice>
        )}
        {obstacle && <p>{obstacle}</p>}
        <DestinationPicker
          isDisabled={isBusy || obstacle !== undefined}
          onPick={(destination) => run((onProgress) => save(destination, onProgress))}
        />
      </div>
    </Dialog>
  );
}
