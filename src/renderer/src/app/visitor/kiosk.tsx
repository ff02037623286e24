import { call } from '@/platform/ipc/call';
import '@/platform/zod-without-eval';
import { Radar } from 'lucide-react';
import { Suspense, useEffect, useState, type ReactNode } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';
import { slidesOf } from '@shared/tours/slides';
import { useBadgeScans } from '@/features/visitor/contact/badge-scans';
import { AttractLoop } from '@/features/visitor/kiosk/attract-loop';
import { BottomBar } from '@/features/visitor/kiosk/bottom-bar';
import { IdleReset } from '@/features/visitor/kiosk/idle-reset';
import type { Subject } from '@/features/visitor/kiosk/invitation';
import { TourLoop } from '@/features/visitor/kiosk/tour-loop';
import { LazyPinGate } from '@/domain/pin/pin-prompt';
import { SearchButton } from '@/features/visitor/search/search-button';
import { TakeAwayButton } from '@/features/visitor/take-away/take-away';
import type { Landing } from '@/domain/landing';
import { useSite } from '@/domain/site';
import { countVisit, prepareLanguages } from '@/domain/choose-language';
import { buttonClass } from '@/ui/button';
import { SiteLink } from '@/domain/site-link';
import styles from './kiosk.module.css';
import { Layout } from './layout';
import { MenuSheet, useMenuState } from './menu-sheet';

function KioskControls(): ReactNode {
  const { selfCheck, emergency, shortcuts } = useSite(({ site }) => site.navigation);
  const [isMenuOpen, setMenuOpen] = useMenuState();
  // Not before a visit begins, so that a launch and the attract loop do not pay for them.
  useEffect(() => void prepareLanguages(), []);
  return (
    <>
      {isMenuOpen && (
        <div
          className={styles.menu}
          onClick={({ target, currentTarget }) => target === currentTarget && setMenuOpen(false)}
        >
          <MenuSheet>
            <p className={styles.shortcuts}>
              {shortcuts.map((link) => (
                <SiteLink key={link.id} link={link} className={buttonClass('outline')} />
              ))}
              <TakeAwayButton />
              {emergency && <SiteLink link={emergency} className={buttonClass('danger')} />}
            </p>
          </MenuSheet>
        </div>
      )}
      <BottomBar isMenuOpen={isMenuOpen} onMenu={() => setMenuOpen(!isMenuOpen)}>
        <SearchButton isLabelled />
        {selfCheck && (
          <SiteLink link={selfCheck}>
            <Radar />
            {selfCheck.label}
          </SiteLink>
        )}
      </BottomBar>
    </>
  );
}

/** Outside the component. After an error, the attract loop must not come up over what a visitor left. */
let hasVisitBegun = false;

function beginVisit(): void {
  if (!hasVisitBegun) countVisit();
  hasVisitBegun = true;
}

/** One page load is one visit: the attract loop, then the site, until a reset loads the page afresh. */
export function Kiosk(): ReactNode {
  const { needsPin, attractTour, site } = useSite();
  const navigate = useNavigate();
  // The first touch navigates, and that is what ends the attract loop.
  const location = useLocation();
  const [firstLocation] = useState(hasVisitBegun ? undefined : location);
  const isVisiting = location !== firstLocation;
  useBadgeScans(beginVisit);

  function start(subject?: Subject): void {
    beginVisit();
    const landing: Landing = { section: subject?.section, item: subject?.item };
    void navigate(subject?.to ?? '/', { replace: true, state: landing });
  }

  if (needsPin) {
    return (
      <main className={styles.setUp}>
        <Suspense>
          <LazyPinGate onUnlocked={() => void call('staff.openGuide')} />
        </Suspense>
      </main>
    );
  }
  return (
    <>
      {isVisiting ? (
        <Layout>
          <KioskControls />
        </Layout>
      ) : attractTour && slidesOf(attractTour, site).length > 0 ? (
        <TourLoop tour={attractTour} onStart={start} />
      ) : (
        <AttractLoop onStart={start} />
      )}
      <IdleReset isVisiting={isVisiting} />
    </>
  );
}
