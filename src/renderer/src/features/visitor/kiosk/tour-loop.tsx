import { useMemo, type ReactNode } from 'react';
import { timings } from '@shared/timings';
import { slidesOf } from '@shared/tours/slides';
import type { PublicTour } from '@shared/tours/tour';
import { SlideView } from '@/blocks/slides/slide-view';
import { useSite } from '@/domain/site';
import { unseenClass } from '@/ui/screen';
import styles from './attract-loop.module.css';
import { Invitation, type StartVisit } from './invitation';
import { LoopingVideo } from './looping-video';
import { useTurns } from './turns';

interface Props {
  tour: PublicTour;
  onStart: StartVisit;
}

/** A tour as the attract screen. A touch opens the page that the slide is from. */
export function TourLoop({ tour, onStart }: Props): ReactNode {
  const { site } = useSite();
  const slides = useMemo(() => slidesOf(tour, site), [tour, site]);
  const [turn, next] = useTurns(
    timings.attractTourSlide,
    (each) => slides[each % slides.length]?.content.layout === 'video',
  );
  const current = turn % (slides.length || 1);
  const slide = slides[current];

  const source = tour.stops.find(({ id }) => id === slide?.stopId)?.source;
  const section = source?.kind === 'block' ? source.blockId : undefined;
  const page = site.pages.find(({ blocks }) => blocks.some(({ id }) => id === section));

  return (
    <Invitation beat={current} subject={page && { to: page.path, section }} onStart={onStart}>
      <h1 className={unseenClass}>{tour.name}</h1>
      <div className={styles.stage}>
        {slide?.content.layout === 'video' ? (
          <LoopingVideo
            key={`${turn} ${slide.content.clip.video}`}
            clip={slide.content.clip}
            title={slide.title}
            onDone={next}
          />
        ) : (
          <div className={styles.tour}>
            {[slide, slides[(current + 1) % slides.length]].map(
              (each, place) => each && <SlideView key={place} slide={each} isStill />,
            )}
          </div>
        )}
      </div>
    </Invitation>
  );
}
