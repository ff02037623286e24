import { ArrowLeft, ArrowRight, Copy, FileDown, Pencil, Play, Trash2 } from 'lucide-react';
import { useId, useState, type ReactNode } from 'react';
import { languageTable } from '@shared/language';
import type { Tour } from '@shared/tours/tour';
import type { Message } from '@shared/wording/message';
import { counted } from '@shared/wording/words';
import { SaveDialog } from '@/domain/save-dialog';
import { call } from '@/platform/ipc/call';
import { Badge } from '@/ui/badge';
import { Button } from '@/ui/button';
import { Confirm } from '@/ui/dialog';
import { DragHandle } from '@/ui/sortable';
import { deleteTour, openTour, presentTour, quoted } from './actions';
import styles from './list.module.css';
import { LostSlides } from './lost-slides';
import { Thumbnail, useSlides } from './slides';
import { TourLanguages, useTourLanguage } from './tour-language';

interface CardProps {
  tour: Tour;
  lost: Message[];
  /** The lesser tools, at its foot. */
  children: ReactNode;
}

export function TourCard({ tour, lost, children }: CardProps): ReactNode {
  const headingId = useId();
  const slides = useSlides(tour);
  const [language, usual] = [useTourLanguage(tour), useTourLanguage()];
  const cover = slides.find(({ content }) => content.layout === 'title') ?? slides[0];
  return (
    <article aria-labelledby={headingId} className={styles.card}>
      <div className={styles.cover}>
        <Thumbnail slide={cover} />
        <LostSlides lost={lost} isAll={slides.length === 0} />
      </div>
      <div className={styles.name}>
        <h2 id={headingId} dir="auto">
          {tour.name}
        </h2>
        {tour.leadId && <Badge look="blue">For a lead</Badge>}
        <span>{counted(slides.length, 'slide')}</span>
      </div>
      <div className={styles.main}>
        <Button onClick={() => void presentTour(tour.id, language)}>
          <Play />
          {language === usual ? 'Present' : `Present in ${languageTable[language].label}`}
        </Button>
        <Button look="outline" onClick={() => openTour(tour.id)}>
          <Pencil />
          Edit
        </Button>
      </div>
      <div className={styles.tools}>{children}</div>
    </article>
  );
}

interface MoveProps {
  place: number;
  count: number;
  onMove: (from: number, to: number) => void;
}

export function MoveTools({ place, count, onMove }: MoveProps): ReactNode {
  return (
    <>
      <Button look="quiet" aria-disabled={place === 0} onClick={() => onMove(place, place - 1)}>
        <ArrowLeft />
        Earlier
      </Button>
      <DragHandle />
      <Button look="quiet" aria-disabled={place === count - 1} onClick={() => onMove(place, place + 1)}>
        Later
        <ArrowRight />
      </Button>
    </>
  );
}

function HandoutDialog({ tour, onClose }: { tour: Tour; onClose: () => void }): ReactNode {
  const [language, setLanguage] = useState(useTourLanguage(tour));
  return (
    <SaveDialog
      title="Save a handout"
      text={`The slides of ${quoted(tour.name)} as a PDF, without the notes.`}
      save={(destination, onProgress) =>
        call('tours.saveHandout', { id: tour.id, language, ...destination }, onProgress)
      }
      describe={({ file }) => ({ headline: 'The handout is saved', file })}
      onClose={onClose}
    >
      <TourLanguages value={language} onChoose={setLanguage} />
    </SaveDialog>
  );
}

interface ToolsProps {
  tour: Tour;
  canCopy: boolean;
  onCopy: () => void;
}

export function TourTools({ tour, canCopy, onCopy }: ToolsProps): ReactNode {
  const [dialog, setDialog] = useState<'handout' | 'delete'>();
  const close = () => setDialog(undefined);

  return (
    <>
      <Button look="quiet" aria-disabled={!canCopy} onClick={onCopy}>
        <Copy />
        Copy
      </Button>
      <Button look="quiet" onClick={() => setDialog('handout')}>
        <FileDown />
        Save handout…
      </Button>
      <Button look="quiet" onClick={() => setDialog('delete')}>
        <Trash2 />
        Delete
      </Button>
      {dialog === 'handout' && <HandoutDialog tour={tour} onClose={close} />}
      {dialog === 'delete' && (
        <Confirm
          isFinal
          title={`Delete ${quoted(tour.name)}?`}
          text="Its notes go with it, and the site stays as it is. Only a tour that came with Vitrine can be restored, without your changes."
          confirm="Delete"
          cancel="Keep it"
          onConfirm={() => void deleteTour(tour.id).then(close)}
          onCancel={close}
        />
      )}
    </>
  );
}
