import type { ReactNode } from 'react';
import { timings } from '@shared/timings';
import { ignoreRepeatedClicks } from '@/ui/repeated-clicks';
import { useWallTime } from '@/ui/wall-time';
import { useSite } from '@/domain/site';
import styles from './attract-loop.module.css';
import { AttractSlide } from './attract-slide';
import { attractSlides, slideAt } from './attract-slides';
import { Invitation, type StartVisit } from './invitation';
import { useTurns } from './turns';

export function AttractLoop({ onStart }: { onStart: StartVisit }): ReactNode {
  const { site } = useSite();
  const slides = attractSlides(site, useWallTime());
  const [beat, next] = useTurns(timings.attractSlide, (turn) => slideAt(slides, turn)?.look === 'video');
  const slide = slideAt(slides, beat);

  return (
    <Invitation beat={beat} subject={slide?.link} onStart={onStart}>
      <div className={styles.stage}>
        {slide && (
          <AttractSlide
            // A video that is the whole loop starts afresh at each turn.
            key={slide.look === 'video' ? `${beat} ${slide.clip.video}` : slide.link.id}
            slide={slide}
            onVideoDone={next}
            onAnswered={(item) => {
              // The next question's answers come up under the finger.
              ignoreRepeatedClicks();
              onStart({ ...slide.link, item });
            }}
          />
        )}
      </div>
      <div aria-hidden className={styles.dots}>
        {slides.map((each) => (
          <span key={each.link.id} data-current={each === slide} />
        ))}
      </div>
    </Invitation>
  );
}
