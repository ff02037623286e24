import { arrayMove } from '@dnd-kit/sortable';
import { ArrowLeft, ArrowRight, Copy, Play, Plus, Trash2, Type, Undo2 } from 'lucide-react';
import { useEffect, useId, useRef, useState, type ReactNode } from 'react';
import type { Slide } from '@shared/tours/slides';
import { tourLimits, type Stop, type Tour } from '@shared/tours/tour';
import { nameAfter } from '@/domain/uploads';
import { VideoPicker } from '@/domain/video-picker';
import { Button } from '@/ui/button';
import { DragHandle, Sortable } from '@/ui/sortable';
import { autosave, editTour, newStop } from './actions';
import styles from './editor.module.css';
import { SlideTile } from './slides';

export interface Stops {
  /** The one in the preview, and where it stands. */
  current: Stop;
  place: number;
  /** How many more the tour can take. */
  room: number;
  canUndo: boolean;
  choose: (id: string) => void;
  move: (from: number, to: number) => void;
  /** After the current one, unless `at` says where. */
  add: (stops: Stop[], at?: number) => void;
  remove: () => void;
  undoRemove: () => void;
  /** Changes the current one. */
  edit: (change: Partial<Stop>) => void;
}

/** The changes that the editor makes to a tour's stops. Each leaves the stop that it touched chosen. */
export function useStops(tour: Tour): Stops {
  const { stops } = tour;
  const [chosenId, choose] = useState<string>();
  const [removed, setRemoved] = useState<{ stop: Stop; place: number }[]>([]);
  const place = Math.max(
    0,
    stops.findIndex(({ id }) => id === chosenId),
  );
  const current = stops[place];
  if (!current) throw new Error('A tour has at least one stop');
  const room = tourLimits.stops - stops.length;

  function arrange(changed: Stop[], placeToChoose: number): void {
    editTour(tour, () => ({ stops: changed }));
    void autosave.save();
    choose((changed[placeToChoose] ?? changed.at(-1))?.id);
  }

  return {
    current,
    place,
    room,
    canUndo: removed.length > 0 && room > 0,
    choose,
    move: (from, to) => arrange(arrayMove(stops, from, to), to),
    add: (added, at = place + 1) => arrange(stops.toSpliced(at, 0, ...added), at + added.length - 1),
    remove() {
      setRemoved([...removed, { stop: current, place }]);
      arrange(stops.toSpliced(place, 1), place);
    },
    undoRemove() {
      const last = removed.at(-1);
      setRemoved(removed.slice(0, -1));
      if (last) arrange(stops.toSpliced(last.place, 0, last.stop), last.place);
    },
    edit: (change) => editTour(tour, () => ({ stops: stops.with(place, { ...current, ...change }) })),
  };
}

interface ToolsProps {
  stops: Stops;
  count: number;
  canPresent: boolean;
  onAdd: () => void;
  onPresent: () => void;
}

export function StopTools({ stops, count, canPresent, onAdd, onPresent }: ToolsProps): ReactNode {
  const { current, place, room } = stops;
  return (
    <div role="group" aria-label="Slide tools" className={styles.tools}>
      <Button look="outline" aria-disabled={room === 0} onClick={onAdd}>
        <Plus />
        Add slides
      </Button>
      <Button
        look="quiet"
        aria-disabled={room === 0}
        onClick={() => stops.add([newStop({ kind: 'text', title: '', body: '' })])}
      >
        <Type />
        Add text
      </Button>
      {room > 0 && (
        <VideoPicker
          label="Add a video…"
          look="quiet"
          onAdded={(clip, file) =>
            stops.add([newStop({ kind: 'video', title: nameAfter(file).slice(0, tourLimits.name), ...clip })])
          }
        />
      )}
      <Button look="quiet" aria-disabled={place === 0} onClick={() => stops.move(place, place - 1)}>
        <ArrowLeft />
        Earlier
      </Button>
      <Button look="quiet" aria-disabled={place === count - 1} onClick={() => stops.move(place, place + 1)}>
        <ArrowRight />
        Later
      </Button>
      <Button
        look="quiet"
        aria-disabled={room === 0}
        onClick={() => stops.add([{ ...current, id: crypto.randomUUID() }])}
      >
        <Copy />
        Duplicate
      </Button>
      <Button look="quiet" aria-disabled={count === 1} onClick={stops.remove}>
        <Trash2 />
        Remove
      </Button>
      <Button look="quiet" aria-disabled={!stops.canUndo} onClick={stops.undoRemove}>
        <Undo2 />
        Undo remove
      </Button>
      <Button look="quiet" aria-disabled={!canPresent} onClick={onPresent}>
        <Play />
        Present from here
      </Button>
    </div>
  );
}

interface GridProps {
  all: Stop[];
  stops: Stops;
  slidesOfStop: (stop: Stop) => Slide[];
}

/** Radio buttons, so that the whole grid is one stop for Tab and the arrows move through it. */
export function StopGrid({ all, stops, slidesOfStop }: GridProps): ReactNode {
  const name = useId();
  const chosen = useRef<HTMLInputElement>(null);
  const { current, place } = stops;

  useEffect(() => {
    chosen.current?.scrollIntoView({ block: 'nearest' });
  }, [current.id, place]);

  const tiles = all.map((stop, index) => {
    const slides = slidesOfStop(stop);
    const title = stop.source.kind === 'title' ? 'Title slide' : slides[0]?.title;
    const isText = stop.source.kind === 'text';
    const content = (
      <SlideTile
        ref={stop === current ? chosen : undefined}
        type="radio"
        name={name}
        checked={stop === current}
        onChange={() => stops.choose(stop.id)}
        mark={<b>{index + 1}</b>}
        caption={
          stop.source.kind === 'video' && !title
            ? 'Video'
            : (title ?? (isText ? 'Empty text slide' : 'No longer in the site'))
        }
        standIn={isText ? <Type /> : undefined}
        slides={slides}
      >
        <DragHandle isTabStop={stop === current} />
      </SlideTile>
    );
    return { id: stop.id, content };
  });

  return <Sortable label="Slides" items={tiles} className={styles.grid} onMove={stops.move} />;
}
