import { LockKeyhole, Maximize, Minimize, Power, X } from 'lucide-react';
import { Suspense, useEffect, useState, type ReactNode } from 'react';
import type { Output } from '@shared/ipc';
import { OnScreenKeyboard } from '@/features/keyboard/on-screen-keyboard';
import { PinGate } from '@/features/pin/pin-gate';
import { invoke, subscribe } from '@/lib/bridge';
import { ask } from '@/lib/staff-calls';
import { Button } from '@/ui/button';
import { Toasts } from '@/ui/toasts';
import { SectionNav } from './section-nav';
import { sections, type SectionName } from './sections';
import styles from './staff-app.module.css';

export function StaffApp({ kiosk }: { kiosk: Output<'kiosk.status'> }): ReactNode {
  const [isUnlocked, setUnlocked] = useState(false);
  const [section, setSection] = useState<SectionName>('Leads');
  useEffect(() => subscribe('staff.locked', () => setUnlocked(false)), []);

  return (
    <div className={styles.app}>
      <header data-tone="dark" className={styles.bar}>
        <strong>Vitrine staff</strong>
        {isUnlocked && (
          <>
            <Button look="quiet" onClick={() => void ask('kiosk.switch', { isOn: !kiosk.isOn })}>
              {kiosk.isOn ? <Minimize /> : <Maximize />}
              {kiosk.isOn ? 'Leave kiosk mode' : 'Start kiosk mode'}
            </Button>
            <Button look="quiet" onClick={() => void ask('kiosk.quit')}>
              <Power />
              Quit Vitrine
            </Button>
            <Button look="quiet" onClick={() => void invoke('pin.lock').then(() => setUnlocked(false))}>
              <LockKeyhole />
              Lock
            </Button>
          </>
        )}
        <Button look="outline" onClick={() => void invoke('staff.close')}>
          <X />
          Close
        </Button>
      </header>
      {isUnlocked && <SectionNav current={section} onOpen={setSection} />}
      {/* The key starts each section at its top. */}
      <main key={section}>
        {isUnlocked ? (
          <Suspense>{sections[section].render(setSection)}</Suspense>
        ) : (
          <PinGate onUnlocked={() => setUnlocked(true)} />
        )}
      </main>
      <Toasts />
      <OnScreenKeyboard isKiosk={kiosk.isOn} firstLayout={kiosk.firstLayout} />
    </div>
  );
}
