import { Radar } from 'lucide-react';
import type { ReactNode } from 'react';
import { BottomBar } from '@/features/kiosk/bottom-bar';
import { TakeAwayButton } from '@/features/take-away/take-away';
import { useSite } from '@/lib/site';
import { buttonClass } from '@/ui/button';
import { SiteLink } from '@/ui/site-link';
import styles from './kiosk.module.css';
import { MenuSheet, useMenuState } from './menu-sheet';

export function KioskControls(): ReactNode {
  const { selfCheck, emergency } = useSite(({ site }) => site.navigation);
  const [isMenuOpen, setMenuOpen] = useMenuState();
  return (
    <>
      {isMenuOpen && (
        <div className={styles.menu} onClick={() => setMenuOpen(false)}>
          <MenuSheet>
            {emergency && <SiteLink link={emergency} className={buttonClass('danger')} />}
          </MenuSheet>
        </div>
      )}
      <BottomBar isMenuOpen={isMenuOpen} onMenu={() => setMenuOpen(!isMenuOpen)}>
        {selfCheck && (
          <SiteLink link={selfCheck}>
            <Radar />
            {selfCheck.label}
          </SiteLink>
        )}
        <TakeAwayButton />
      </BottomBar>
    </>
  );
}
