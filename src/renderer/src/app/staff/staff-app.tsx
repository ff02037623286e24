import { LockKeyhole, Maximize, Minimize, Power, X } from 'lucide-react';
import { lazy, Suspense, type ReactNode } from 'react';
import type { Value } from '@shared/ipc/table';
import { useSite } from '@/domain/site';
import { TopAlert } from '@/domain/stand-alerts';
import { goToTab } from '@/features/staff/editor/editing/place';
import { FirstSteps } from '@/features/staff/setup/first-steps';
import { WatchedBoard } from '@/features/staff/stand/board';
import { OnScreenKeyboard } from '@/features/visitor/keyboard/on-screen-keyboard';
import { resumeSaving } from '@/platform/autosave';
import { call, read } from '@/platform/ipc/call';
import { Boundary } from '@/ui/boundary';
import { Button } from '@/ui/button';
import { Toasts } from '@/ui/toasts';
import { Capture, LockScreen, QuitQuestion } from './capture';
import { recallNotes } from './notes';
import { openGuide, openSection, setFirstSteps, setLevel, usePlace } from './place';
import { goToAlert, SectionNav, sections, type SectionName } from './sections';
import styles from './staff-app.module.css';
import { leave, UnsavedQuestion } from './unsaved';

const Guide = lazy(async () => ({ default: (await import('./guide')).Guide }));

const endFirstSteps = () => setFirstSteps('over');

function openStep(section: SectionName, step: string): void {
  if (step === 'claims' || step === 'content') goToTab('samples');
  openSection(section);
}

async function enter(): Promise<void> {
  const { level } = await read('staff.access');
  if (level === 'admin') await recallNotes();
  setLevel(level);
  resumeSaving();
}

export function StaffApp({ kiosk }: { kiosk: Value<'kiosk.status'> }): ReactNode {
  const { level, section: chosen, guide, firstSteps } = usePlace();
  const firstLayout = useSite(({ settings }) => settings['kiosk.keyboard']);
  const isUnlocked = level !== 'anyone';
  const isAdmin = level === 'admin';
  const section = isAdmin ? chosen : 'Tours';
  const isGuiding = isAdmin && guide !== undefined;
  // Whoever meets a guide that was left unfinished may have come to take a lead.
  const mayCapture = isUnlocked && (!isGuiding || guide.opening === 'resumed');
  const showsSteps = firstSteps ? firstSteps === 'everywhere' : section === 'Ready';

  return (
    <div className={styles.app}>
      <header data-tone="dark" className={styles.bar}>
        <strong>{isGuiding ? 'Vitrine set-up' : 'Vitrine staff'}</strong>
        {isUnlocked && !isGuiding && (
          <TopAlert onOpen={isAdmin ? (alert) => openSection(goToAlert(alert)) : undefined} />
        )}
        {mayCapture && <Capture />}
        {isAdmin && !isGuiding && (
          <>
            <Button
              look="quiet"
              onClick={() => void leave(() => call('kiosk.switch', { isOn: !kiosk.isOn }))}
            >
              {kiosk.isOn ? <Minimize /> : <Maximize />}
              {kiosk.isOn ? 'Leave kiosk mode' : 'Start kiosk mode'}
            </Button>
            <Button look="quiet" onClick={() => void leave(() => call('quit.request'))}>
              <Power />
              Quit Vitrine
            </Button>
          </>
        )}
        {isUnlocked && !isGuiding && (
          <Button look="quiet" onClick={() => void call('pin.lock').then(() => setLevel('anyone'))}>
            <LockKeyhole />
            Lock
          </Button>
        )}
        <Button look="outline" onClick={() => void leave(() => call('staff.close'))}>
          <X />
          Close
        </Button>
      </header>
      {isAdmin && !isGuiding && <SectionNav current={section} onOpen={openSection} />}
      {isAdmin && !isGuiding && showsSteps && <FirstSteps onOpen={openStep} onOver={endFirstSteps} />}
      {/* The key starts each section at its top. */}
      <main key={isGuiding ? 'guide' : section}>
        {isUnlocked ? (
          <Boundary>
            <Suspense>
              {isGuiding ? (
                <Guide {...guide} />
              ) : (
                sections[section].render({ open: openSection, openGuide, isAdmin })
              )}
            </Suspense>
          </Boundary>
        ) : (
          <WatchedBoard>
            <LockScreen onUnlocked={() => void enter()} />
          </WatchedBoard>
        )}
      </main>
      {/* The key asks main again, since a kiosk's question ends with the unlock. */}
      <QuitQuestion key={level} />
      <UnsavedQuestion />
      <Toasts />
      <OnScreenKeyboard isKiosk={kiosk.isOn} firstLayout={firstLayout} />
    </div>
  );
}
