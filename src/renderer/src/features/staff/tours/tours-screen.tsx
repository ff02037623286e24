import { arrayMove } from '@dnd-kit/sortable';
import { ArrowLeftRight, History, Plus, Presentation } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Value } from '@shared/ipc/table';
import { tourLimits } from '@shared/tours/tour';
import { counted } from '@shared/wording/words';
import { useJob } from '@/platform/ipc/job';
import { useMain } from '@/platform/ipc/queries';
import { Button } from '@/ui/button';
import { Dialog, DialogHeading } from '@/ui/dialog';
import { Notice } from '@/ui/notice';
import { EmptyState, Screen } from '@/ui/screen';
import { Sortable } from '@/ui/sortable';
import { Toggle } from '@/ui/toggles';
import {
  autosave,
  copyTour,
  createTour,
  openTourOf,
  reorderTours,
  restoreTour,
  useOpenTour,
} from './actions';
import { DeckPicker, DecksCard } from './decks';
import styles from './list.module.css';
import { LostSlidesQuestion } from './lost-slides';
import { SealedTours } from './sealed-tours';
import { MoveTools, TourCard, TourTools } from './tour-card';
import { TourEditor } from './tour-editor';
import { pickLanguage, TourLanguages, useSiteIn, useTourLanguage } from './tour-language';

/** `settings` are cards to show below the list. */
export function ToursScreen({ settings }: { settings?: ReactNode }): ReactNode {
  const listed = useMain('tours.list').data;
  const { id } = useOpenTour();
  const draft = autosave.useDrafts().tour?.value;
  // Looked up even when there is a draft, since a tour goes when its lead is erased.
  const stored = listed?.tours.find((tour) => tour.id === id);
  useSiteIn(useTourLanguage(stored && (draft ?? stored)));
  if (!listed) return null;
  return (
    <>
      {stored ? <TourEditor key={id} tour={draft ?? stored} /> : <TourList {...listed} settings={settings} />}
      <LostSlidesQuestion />
    </>
  );
}

type ListProps = Value<'tours.list'> & { settings?: ReactNode };

function TourList({ tours: stored, restorable, lost, unopened, settings }: ListProps): ReactNode {
  const [isOrdering, setOrdering] = useState(false);
  const [isRestoring, setRestoring] = useState(false);
  // Shown at once, or a dropped card would jump back until main has answered.
  const [order, setOrder] = useState<string[]>([]);
  const adding = useJob();
  const language = useTourLanguage();

  const placeOf = (id: string) => (order.includes(id) ? order.indexOf(id) : order.length);
  const tours = stored.toSorted((a, b) => placeOf(a.id) - placeOf(b.id));
  const isFull = tours.length + (unopened?.count ?? 0) >= tourLimits.tours;

  function move(from: number, to: number): void {
    const ids = arrayMove(tours, from, to).map(({ id }) => id);
    setOrder(ids);
    void reorderTours(ids).then((isSaved) => isSaved || setOrder([]));
  }

  const cards = tours.map((tour, place) => ({
    id: tour.id,
    content: (
      <TourCard tour={tour} lost={lost[tour.id] ?? []}>
        {isOrdering ? (
          <MoveTools place={place} count={tours.length} onMove={move} />
        ) : (
          <TourTools tour={tour} canCopy={!isFull} onCopy={() => adding.run(() => copyTour(tour))} />
        )}
      </TourCard>
    ),
  }));

  return (
    <Screen
      title={counted(tours.length, 'tour')}
      tools={
        <>
          <TourLanguages value={language} onChoose={pickLanguage} />
          {restorable.length > 0 && (
            <Button look="quiet" onClick={() => setRestoring(true)}>
              <History />
              Restore…
            </Button>
          )}
          {tours.length > 1 && (
            <Toggle isOn={isOrdering} onClick={() => setOrdering(!isOrdering)}>
              <ArrowLeftRight />
              Reorder
            </Toggle>
          )}
          <DeckPicker onAdded={(deck) => openTourOf(deck, tours)} />
          <Button look="outline" aria-disabled={isFull} onClick={() => adding.run(createTour)}>
            <Plus />
            New tour
          </Button>
        </>
      }
    >
      {unopened && <SealedTours {...unopened} />}
      {isFull && (
        <Notice kind="info">Vitrine holds up to {tourLimits.tours} tours. Delete one to make room.</Notice>
      )}
      {tours.length > 0 ? (
        <Sortable label="Tours" items={cards} className={styles.cards} onMove={move} />
      ) : (
        <EmptyState icon={Presentation} title="No tours">
          <p>
            Make a tour from the site's pages or your own PDF deck, or restore one that came with Vitrine.
          </p>
        </EmptyState>
      )}
      <DecksCard tours={tours} />
      {settings && <div className={styles.settings}>{settings}</div>}
      {isRestoring && (
        <RestoreDialog tours={tours} restorable={restorable} onClose={() => setRestoring(false)} />
      )}
    </Screen>
  );
}

type RestoreProps = Omit<Value<'tours.list'>, 'lost'> & { onClose: () => void };

function RestoreDialog({ tours, restorable, onClose }: RestoreProps): ReactNode {
  return (
    <Dialog label="Restore a tour" onClose={onClose}>
      <div className={styles.restore}>
        <DialogHeading
          title="Restore a tour"
          text="It comes back as it was when Vitrine was installed."
          onClose={onClose}
        />
        <ul>
          {restorable.map(({ id, name }) => (
            <li key={id}>
              <b>{name}</b>
              <span>
                {tours.some((tour) => tour.id === id)
                  ? 'Changed. Restoring discards the changes: copy it first to keep them.'
                  : 'Deleted.'}
              </span>
              <Button
                look="outline"
                aria-label={`Restore ${name}`}
                onClick={() => void restoreTour(id).then((isRestored) => isRestored && onClose())}
              >
                Restore
              </Button>
            </li>
          ))}
        </ul>
      </div>
    </Dialog>
  );
}
