import { useEffect, useState, type ReactNode } from 'react';
import { call } from '@/platform/ipc/call';
import { whileWatching } from '@/platform/video/watching';
import { unseenClass } from '@/ui/screen';
import styles from './audience-screen.module.css';
import { LiveSlide } from './live-slide';
import type { StageView } from './stage-view';
import { Toolbar } from './toolbar';
import { TypedNumber } from './typed-number';

const lingerMs = 4000;

/** Whether a pointer was used a moment ago. It starts as true, so that the controls are seen once. */
function usePointerAwake(): boolean {
  const [isAwake, setAwake] = useState(true);
  useEffect(() => {
    let timer = setTimeout(setAwake, lingerMs, false);
    function wake(): void {
      setAwake(true);
      clearTimeout(timer);
      timer = setTimeout(setAwake, lingerMs, false);
    }
    const listening = new AbortController();
    // A finger wakes them as it ends its tap, so that it cannot press what it uncovers.
    addEventListener('click', wake, { signal: listening.signal });
    addEventListener(
      'pointermove',
      ({ pointerType }) => {
        if (pointerType === 'mouse') wake();
      },
      { signal: listening.signal },
    );
    return () => {
      listening.abort();
      clearTimeout(timer);
    };
  }, []);
  return isAwake;
}

/** The slide alone. With no second display, the controls come up over it at a touch. */
export function AudienceScreen({ view }: { view: StageView }): ReactNode {
  const isAwake = usePointerAwake();
  useEffect(() => {
    const listening = new AbortController();
    whileWatching(() => void call('stage.watching'), listening.signal);
    return () => listening.abort();
  }, []);
  return (
    <main
      className={styles.screen}
      data-blank={view.isBlank}
      data-awake={isAwake || (view.isInCharge && view.tool !== undefined && !view.isBlank)}
    >
      <h1 lang={view.language} className={unseenClass}>
        {view.place.tour.name}
      </h1>
      <LiveSlide view={view} isHeard />
      {view.isInCharge && <Toolbar view={view} className={styles.toolbar} />}
      {view.isInCharge && <TypedNumber view={view} />}
    </main>
  );
}
