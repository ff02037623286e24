import { LockKeyhole, Maximize, Minimize, Power, X } from 'lucide-react';
import { Suspense, useEffect, useState, type ReactNode } from 'react';
import type { Level, Output } from '@shared/ipc';
import { OnScreenKeyboard } from '@/features/keyboard/on-screen-keyboard';
import { PinGate } from '@/features/pin/pin-gate';
import { invoke, subscribe } from '@/lib/bridge';
import { ask } from '@/lib/staff-calls';
import { Button } from '@/ui/button';
import { Toasts } from '@/ui/toasts';
import { Capture } from './capture';
import { SectionNav } from './section-nav';
import { sections, type SectionName } from './sections';
import styles from './staff-app.module.css';

export function StaffApp({ kiosk }: { kiosk: Output<'kiosk.status'> }): ReactNode {
  const [level, setLevel] = useState<Level>('anyone');
  const [chosen, setChosen] = useState<SectionName>('Leads');
  useEffect(() => subscribe('staff.locked', () => setLevel('anyone')), []);
  const isUnlocked = level !== 'anyone';
  const isAdmin = level === 'admin';
  const section = isAdmin ? chosen : 'Tours';

  return (
    <div className={styles.app}>
      <header data-tone="dark" className={styles.bar}>
        <strong>Vitrine staff</strong>
        {isUnlocked && <Capture />}
        {isAdmin && (
          <>
            <Button look="quiet" onClick={() => void ask('kiosk.switch', { isOn: !kiosk.isOn })}>
              {kiosk.isOn ? <Minimize /> : <Maximize />}
              {kiosk.isOn ? 'Leave kiosk mode' : 'Start kiosk mode'}
            </Button>
            <Button look="quiet" onClick={() => void ask('kiosk.quit')}>
              <Power />
              Quit Vitrine
            </Button>
          </>
        )}
        {isUnlocked && (
          <Button look="quiet" onClick={() => void invoke('pin.lock').then(() => setLevel('anyone'))}>
            <LockKeyhole />
            Lock
          </Button>
        )}
        <Button look="outline" onClick={() => void invoke('staff.close')}>
          <X />
          Close
        </Button>
      </header>
      {isAdmin && <SectionNav current={section} onOpen={setChosen} />}
      {/* The key starts each section at its top. */}
      <main key={section}>
        {isUnlocked ? (
          <Suspense>{sections[section].render(setChosen, isAdmin)}</Suspense>
        ) : (
          <PinGate onUnlocked={() => void invoke('staff.access').then((access) => setLevel(access.level))} />
        )}
      </main>
      <Toasts />
      <OnScreenKeyboard isKiosk={kiosk.isOn} firstLayout={kiosk.firstLayout} />
    </div>
  );
}
