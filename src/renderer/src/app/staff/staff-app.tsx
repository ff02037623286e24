import { LockKeyhole, Maximize, Minimize, Power, X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Output } from '@shared/ipc';
import { OnScreenKeyboard } from '@/features/keyboard/on-screen-keyboard';
import { LeadsScreen } from '@/features/leads/leads-screen';
import { PinGate } from '@/features/pin/pin-gate';
import { invoke } from '@/lib/bridge';
import { Button } from '@/ui/button';
import { Toasts } from '@/ui/toasts';
import styles from './staff-app.module.css';

export function StaffApp({ kiosk }: { kiosk: Output<'kiosk.status'> }): ReactNode {
  const [isUnlocked, setUnlocked] = useState(false);
  return (
    <div data-tone="light" className={styles.app}>
      <header data-tone="dark" className={styles.bar}>
        <strong>Vitrine staff</strong>
        {isUnlocked && (
          <>
            <Button look="quiet" onClick={() => void invoke('kiosk.switch', { isOn: !kiosk.isOn })}>
              {kiosk.isOn ? <Minimize /> : <Maximize />}
              {kiosk.isOn ? 'Leave kiosk mode' : 'Start kiosk mode'}
            </Button>
            <Button look="quiet" onClick={() => void invoke('kiosk.quit')}>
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
      <main>{isUnlocked ? <LeadsScreen /> : <PinGate onUnlocked={() => setUnlocked(true)} />}</main>
      <Toasts />
      <OnScreenKeyboard isKiosk={kiosk.isOn} firstLayout={kiosk.firstLayout} />
    </div>
  );
}
