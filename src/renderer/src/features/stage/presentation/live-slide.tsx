import { useEffect, useRef, useState, type HTMLAttributes, type ReactNode } from 'react';
import { languageTable } from '@shared/language';
import { SlideView } from '@/blocks/slides/slide-view';
import { InLanguage } from '@/platform/language/in-language';
import { Boundary, GoneUntilTouched } from '@/ui/boundary';
import { claimDrags } from '@/ui/claim-drags';
import { InkLayer } from './ink-layer';
import styles from './live-slide.module.css';
import { act, deckOf, useStage, type StageView } from './stage-view';

/** Of the element's width, so that it suits a tablet and a wall alike. */
const leastShare = 0.06;

/** A slide is turned like a page, so in Arabic the next one comes from the left. */
function useSwipe({ language }: StageView): HTMLAttributes<HTMLElement> {
  const start = useRef<{ x: number; y: number }>(undefined);
  return {
    onPointerDown({ clientX: x, clientY: y, isPrimary }) {
      start.current = isPrimary && !useStage.getState()?.tool ? { x, y } : undefined;
    },
    onPointerUp({ clientX, clientY, currentTarget }) {
      const [across, down] = [
        clientX - (start.current?.x ?? clientX),
        clientY - (start.current?.y ?? clientY),
      ];
      start.current = undefined;
      if (Math.abs(across) > Math.max(currentTarget.clientWidth * leastShare, Math.abs(down))) {
        const forward = languageTable[language].direction === 'rtl' ? 1 : -1;
        act({ type: Math.sign(across) === forward ? 'next' : 'back' });
      }
    },
  };
}

/** Long enough for the new slide to be on the screen. */
const drawAheadAfterMs = 120;

const choose = (choice: string) => act({ type: 'choose', choice });

/** The slide on show, as large as its parent allows. Its neighbours are drawn unseen, so that a click only uncovers one. */
export function LiveSlide({ view, isHeard = false }: { view: StageView; isHeard?: boolean }): ReactNode {
  const playback = view.isBlank ? 'held' : isHeard ? 'heard' : 'silent';
  const { id, slides, index } = deckOf(view);
  const [settled, setSettled] = useState(index);
  useEffect(() => {
    const timer = setTimeout(setSettled, drawAheadAfterMs, index);
    return () => clearTimeout(timer);
  }, [index]);

  return (
    <div ref={claimDrags} className={styles.room} {...useSwipe(view)}>
      <div className={styles.frame}>
        {slides.map(
          (slide, place) =>
            (place === index || Math.abs(place - settled) <= 1) && (
              <div key={`${id} ${place}`} data-place={`${id} ${place}`} data-on-show={place === index}>
                <InLanguage wording={view.wording}>
                  <SlideView
                    slide={slide}
                    choice={place === index ? view.choice : undefined}
                    onChoose={choose}
                    playback={place === index ? playback : undefined}
                  />
                </InLanguage>
              </div>
            ),
        )}
        <Boundary fallback={GoneUntilTouched}>
          <InkLayer tool={view.tool} />
        </Boundary>
      </div>
    </div>
  );
}
