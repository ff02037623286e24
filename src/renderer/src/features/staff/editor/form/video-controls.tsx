import type { ReactNode } from 'react';
import type { Field } from '@shared/content/form';
import type { Part } from '@shared/content/part';
import { clip } from '@shared/content/video';
import { VideoPicker } from '@/domain/video-picker';
import { uploadCaptions } from '@/platform/video/upload';
import { Button } from '@/ui/button';
import { setValues } from '../editing/changes';
import { textOf, type ControlProps } from './controls';
import styles from './form.module.css';
import { UploadButton } from './upload-controls';

const noClip = Object.fromEntries(Object.keys(clip.shape).map((name) => [name, null]));

/** A poster and captions are asked for only once there is a video, and a video puts no question. */
export const fitsVideo = ({ values }: Part, { name }: Field): boolean =>
  values.video === undefined ? name === 'video' || !(name in clip.shape) : name !== 'asks';

/** The poster and the captions belong to one video, and go with it. */
export function VideoControl(props: ControlProps): ReactNode {
  const { part, field } = props;
  const hasVideo = textOf(props) !== '';
  return (
    <div className={styles.buttons}>
      <VideoPicker
        label={hasVideo ? 'Replace the video…' : 'Choose a video…'}
        onAdded={(added) => setValues(part, { ...noClip, ...added })}
      />
      {hasVideo && field.isOptional && (
        <Button look="quiet" onClick={() => setValues(part, noClip)}>
          Use none
        </Button>
      )}
      {!hasVideo && <small>MP4 (H.264) or WebM, up to 1 GB</small>}
    </div>
  );
}

export function CaptionsControl(props: ControlProps): ReactNode {
  const hasCaptions = textOf(props) !== '';
  const set = (url: string | null) => setValues(props.part, { [props.field.name]: url });
  return (
    <div className={styles.buttons}>
      <UploadButton
        label={hasCaptions ? 'Replace the captions…' : 'Choose a VTT or SRT file…'}
        accept=".vtt,.srt"
        upload={uploadCaptions}
        onUploaded={set}
      />
      {hasCaptions && (
        <Button look="quiet" onClick={() => set(null)}>
          Use none
        </Button>
      )}
    </div>
  );
}
