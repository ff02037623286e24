import { useEffect, useState, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { subscribe } from '@/platform/ipc/call';
import styles from './idle-warning.module.css';
import { useSite } from './site';

/** The seconds until this window locks or a kiosk closes it, once they are few. Main starts its clocks as it says `staff.active`. */
function useSecondsLeft(): number | undefined {
  const settings = useSite((view) => view.settings);
  const untilReset = useSite(({ kiosk }) => kiosk) ? settings['kiosk.idleSeconds'] : Infinity;
  const patience = Math.min(untilReset, settings['staff.lockSeconds']);
  const warning = Math.min(settings['kiosk.warningSeconds'], patience / 2);
  const [secondsLeft, setSecondsLeft] = useState<number>();

  useEffect(() => {
    let since = performance.now();
    function tick(): void {
      const left = patience - (performance.now() - since) / 1000;
      // Past nought, an open file dialog is holding the reset off.
      setSecondsLeft(left > 0 && left <= warning ? Math.ceil(left) : undefined);
    }
    const ticking = setInterval(tick, 250);
    const unsubscribe = subscribe('staff.active', () => {
      since = performance.now();
      tick();
    });
    return () => {
      clearInterval(ticking);
      unsubscribe();
    };
  }, [patience, warning]);

  return secondsLeft;
}

/** It covers no control and needs no answer: any touch calls it off. */
export function IdleWarning({ title, text }: Record<'title' | 'text', string>): ReactNode {
  const secondsLeft = useSecondsLeft();
  return createPortal(
    <div data-react-aria-top-layer className={styles.holder}>
      {secondsLeft !== undefined && (
        <div data-tone="dark" className={styles.warning}>
          <span role="timer">{secondsLeft}</span>
          <p role="alert">
            <strong>{title}</strong>
            {text}
          </p>
        </div>
      )}
    </div>,
    document.body,
  );
}
