import { useEffect, useRef, useState, type ReactNode } from 'react';
import type { Clip } from '@shared/content/video';
import { describe } from '@shared/wording/describe';
import type { OnProgress } from '@shared/wording/message';
import { useJob } from '@/platform/ipc/job';
import { uploadVideo } from '@/platform/video/upload';
import { Button, type ButtonLook } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { JobProgress } from '@/ui/job-progress';
import { TypedText } from '@/ui/typed-text';
import { FilePicker } from './file-picker';
import styles from './video-picker.module.css';

interface Props {
  label: string;
  look?: ButtonLook;
  onAdded: (clip: Clip, file: File) => void;
}

/** Takes one video. A dialog holds the screen still while it is copied, and stays to say why one was refused. */
export function VideoPicker({ onAdded, ...picker }: Props): ReactNode {
  const { isBusy, progress, outcome: refusal, run } = useJob<string | undefined>();
  const [name, setName] = useState<string>();
  const cancelling = useRef<AbortController>(undefined);
  useEffect(() => () => cancelling.current?.abort(), []);

  async function take(file: File, onProgress: OnProgress): Promise<string | undefined> {
    const { signal } = (cancelling.current = new AbortController());
    setName(file.name);
    const stored = await uploadVideo(file, { onProgress, signal });
    if (signal.aborted) return undefined;
    if (!stored.ok) return describe(stored.error);
    onAdded(stored.value, file);
    return undefined;
  }

  function close(): void {
    cancelling.current?.abort();
    setName(undefined);
  }

  const title = refusal ? 'The video was not added' : 'Adding the video';
  return (
    <>
      <FilePicker
        {...picker}
        accept="video/*,.mp4,.m4v,.mov,.webm"
        isBusy={isBusy}
        onFiles={([file]) => file && run((onProgress) => take(file, onProgress))}
      />
      {name !== undefined && (isBusy || refusal) && (
        <Dialog label={title} holdsWork onClose={close}>
          <div className={styles.adding}>
            <h2>{title}</h2>
            <TypedText as="p" text={name} />
            {refusal ? (
              <p role="alert">{refusal}</p>
            ) : (
              <JobProgress label="Checking that it plays" progress={progress} />
            )}
            <Button autoFocus look="outline" onClick={close}>
              {refusal ? 'Close' : 'Cancel'}
            </Button>
          </div>
        </Dialog>
      )}
    </>
  );
}
