import type { ReactNode } from 'react';
import { toast } from 'sonner';
import { captionFields, posterSide } from '@shared/content/video';
import { languageTable } from '@shared/language';
import type { Result } from '@shared/result';
import { tourLimits, type SourceOf, type Stop, type Tour } from '@shared/tours/tour';
import { FilePicker } from '@/domain/file-picker';
import { useSite } from '@/domain/site';
import { useJob } from '@/platform/ipc/job';
import { describeUpload, uploadPicture, type UploadFailure } from '@/platform/pictures/upload';
import { uploadCaptions } from '@/platform/video/upload';
import { Button } from '@/ui/button';
import { autosave, editTour } from './actions';
import styles from './editor.module.css';
import type { Stops } from './stops';
import { TranslatedField } from './translated-field';

interface UploadProps {
  label: string;
  accept: string;
  upload: (file: File) => Promise<Result<string, UploadFailure>>;
  onUploaded: (url: string) => void;
}

function Upload({ upload, onUploaded, ...picker }: UploadProps): ReactNode {
  const { isBusy, run } = useJob();

  async function take(file: File): Promise<void> {
    const stored = await upload(file);
    if (stored.ok) onUploaded(stored.value);
    else toast.error(`${file.name} was not used. ${describeUpload(stored.error)}`);
  }

  return <FilePicker {...picker} isBusy={isBusy} onFiles={([file]) => file && run(() => take(file))} />;
}

/** A presenter's own video. Its captions are those of the language that the editor shows. */
export function VideoFields({ tour, stops }: { tour: Tour; stops: Stops }): ReactNode {
  const language = useSite((view) => view.language);
  const { id, source, titleIn } = stops.current;
  if (source.kind !== 'video') return null;
  const captions = captionFields[language];

  /** By the stop's id, since staff may have moved on by the time an upload ends. */
  function store(change: Partial<SourceOf<'video'>>): void {
    const changed = (stop: Stop): Stop =>
      stop.id === id && stop.source.kind === 'video'
        ? { ...stop, source: { ...stop.source, ...change } }
        : stop;
    editTour(tour, (latest) => ({ stops: latest.stops.map(changed) }));
    void autosave.save();
  }

  return (
    <>
      <TranslatedField
        label="Title on the poster"
        text={{ english: source.title, own: titleIn }}
        limit={tourLimits.name}
        onChange={(title) => stops.edit({ source: { ...source, title } })}
        onTranslate={(titleIn) => stops.edit({ titleIn })}
      />
      <div className={styles.files}>
        <Upload
          label="Replace the poster…"
          accept="image/*"
          upload={(file) => uploadPicture(file, posterSide)}
          onUploaded={(poster) => store({ poster })}
        />
        <Upload
          label={`${source[captions] ? 'Replace' : 'Add'} ${languageTable[language].label} captions…`}
          accept=".vtt,.srt"
          upload={uploadCaptions}
          onUploaded={(url) => store({ [captions]: url })}
        />
        {source[captions] && (
          <Button look="quiet" onClick={() => store({ [captions]: undefined })}>
            Remove the captions
          </Button>
        )}
      </div>
    </>
  );
}
