import { useEffect, useRef, useState, type ReactNode } from 'react';
import type { Slide } from '@shared/tours/slides';
import { SlideView } from '@/blocks/slides/slide-view';
import styles from './handout.module.css';

/** A tour on paper, one slide a page. */
export function Handout({ slides }: { slides: Slide[] }): ReactNode {
  const main = useRef<HTMLElement>(null);
  const [isBusy, setBusy] = useState(slides.length > 0);

  useEffect(() => {
    const pages = main.current;
    if (!pages) return undefined;
    const check = () => setBusy(pages.querySelector('[aria-busy=true]') !== null);
    const progress = new MutationObserver(check);
    progress.observe(pages, { subtree: true, childList: true, attributeFilter: ['aria-busy'] });
    queueMicrotask(check);
    return () => progress.disconnect();
  }, []);

  return (
    <main ref={main} aria-busy={isBusy} className={styles.handout}>
      {slides.map((slide, index) => (
        <div key={index} className={styles.page}>
          <SlideView slide={slide} isStill isOnPaper />
        </div>
      ))}
    </main>
  );
}
