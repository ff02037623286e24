import { useEffect, useState, type ReactNode } from 'react';
import { useSite } from '@/domain/site';
import { subscribe } from '@/platform/ipc/call';
import styles from './guide.module.css';

/** The seconds until a kiosk closes this window, once they are few. Main starts its clocks as it says `staff.active`. */
function useSecondsLeft(): number | undefined {
  const settings = useSite((view) => view.settings);
  const patience = Math.min(settings['kiosk.idleSeconds'], settings['staff.lockSeconds']);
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
export function ClosingWarning(): ReactNode {
  const secondsLeft = useSecondsLeft();
  if (secondsLeft === undefined) return null;
  return (
    <div data-tone="dark" className={styles.closing}>
      <span role="timer">{secondsLeft}</span>
      <p role="alert">
        <strong>The guide is about to close. Touch the screen to keep it open.</strong>
        To carry on from this step later, hold the logo for 3 seconds and enter the PIN.
      </p>
    </div>
  );
}
