import { lazy, Suspense, useState, type ReactNode } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';
import type { Link } from '@shared/content/parts';
import { AttractLoop } from '@/features/kiosk/attract-loop';
import { IdleReset } from '@/features/kiosk/idle-reset';
import { startOver } from '@/features/kiosk/start-over';
import { LazyPinGate } from '@/features/pin/lazy-pin-gate';
import type { Landing } from '@/lib/landing';
import { useSite } from '@/lib/site';
import { count } from '@/lib/visit';
import styles from './kiosk.module.css';
import { Layout } from './layout';
import { useTheRest } from './use-the-rest';

/** Loaded when needed, so that the usual first screen carries no slides. */
const TourLoop = lazy(async () => ({ default: (await import('@/features/kiosk/tour-loop')).TourLoop }));

/** One page load is one visit: the attract loop, then the site, until a reset loads the page afresh. */
export function Kiosk(): ReactNode {
  const { needsPin, attractTour } = useSite();
  const navigate = useNavigate();
  // The first touch navigates, and that is what ends the attract loop.
  const location = useLocation();
  const [firstLocation] = useState(location);
  const isVisiting = location !== firstLocation;
  const theRest = useTheRest();

  function start(subject?: Pick<Link, 'to' | 'section'>): void {
    count({ kind: 'visit' });
    const landing: Landing = { section: subject?.section };
    void navigate(subject?.to ?? '/', { replace: true, state: landing });
  }

  if (needsPin) {
    return (
      <main className={styles.setUp}>
        <Suspense>
          <LazyPinGate onUnlocked={() => void startOver()} />
        </Suspense>
      </main>
    );
  }
  return (
    <>
      {isVisiting ? (
        <Layout>{theRest && <theRest.KioskControls />}</Layout>
      ) : attractTour ? (
        <Suspense>
          <TourLoop tour={attractTour} onStart={start} />
        </Suspense>
      ) : (
        <AttractLoop onStart={start} />
      )}
      <IdleReset isVisiting={isVisiting} />
      {theRest && <theRest.BadgeScans onOpen={isVisiting ? undefined : () => count({ kind: 'visit' })} />}
    </>
  );
}
