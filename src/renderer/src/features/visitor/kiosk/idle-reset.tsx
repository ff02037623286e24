import { useEffect, useState, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { coverCamera } from '@/platform/camera/covered';
import { call, subscribe } from '@/platform/ipc/call';
import { useSite } from '@/domain/site';
import { useT } from '@/platform/language/translate';
import { whileWatching } from '@/platform/video/watching';
import { Button } from '@/ui/button';
import { savesInFlight } from '@/domain/submit-lead';
import { useScanner } from '@/domain/use-scanner';
import { useGathered } from '@/domain/visit';
import { VisitorLanguages } from '@/domain/visitor-languages';
import { IdleClock } from './idle-clock';
import styles from './idle-reset.module.css';

/** Main must close a file picker that was left open, and only the page knows of one. */
let isPickerOpen = false;

for (const type of ['click', 'change', 'cancel']) {
  addEventListener(
    type,
    ({ target }) => {
      if (target instanceof HTMLInputElement && target.type === 'file') isPickerOpen = type === 'click';
    },
    true,
  );
}

/** Waits for a lead that is being saved. If that fails, the visitor must see the error, and nothing is cleared. */
export async function startOver(): Promise<void> {
  if (await savesInFlight()) await call('kiosk.reset', { isPickerOpen });
}

const activityEvents = [
  'pointerdown',
  'click',
  'touchmove',
  'pointercancel',
  'contextmenu',
  'keydown',
  'wheel',
];

/** Part of the way down a page, or in a PDF, the search or any other dialog. Larger text is only there to be read. */
function isReading(): boolean {
  return (
    scrollY > 0 ||
    document.querySelector('[role=dialog], [data-text-size]:not([data-text-size="100"])') !== null
  );
}

function idleTimes() {
  const { settings } = useSite.getState();
  return { idleSeconds: settings['kiosk.idleSeconds'], warningSeconds: settings['kiosk.warningSeconds'] };
}

function useIdleCountdown(isVisiting: boolean): { secondsLeft?: number; resume: () => void } {
  const [secondsLeft, setSecondsLeft] = useState<number>();
  const [clock] = useState(() => {
    const made: IdleClock = new IdleClock({
      ...idleTimes(),
      isReading,
      onCountdown: setSecondsLeft,
      // If the page is still here afterwards, the reset was put off.
      onExpired: () => void startOver().finally(() => made.putOff()),
    });
    return made;
  });

  useEffect(() => {
    const listening = new AbortController();
    const options = { capture: true, passive: true, signal: listening.signal };
    for (const type of activityEvents) addEventListener(type, () => clock.noteActivity(), options);
    addEventListener('input', () => clock.noteWork(), options);
    whileWatching(() => {
      // A form or a chat over the video may hold the details of someone who has left.
      if (!document.querySelector('[role=dialog]')) clock.noteActivity();
    }, listening.signal);
    const subscriptions = [
      useGathered.subscribe(() => clock.noteWork()),
      subscribe('staff.active', () => clock.putOff()),
      useSite.subscribe(() => clock.retime(idleTimes())),
    ];
    if (isVisiting) clock.noteActivity();

    return () => {
      listening.abort();
      for (const unsubscribe of subscriptions) unsubscribe();
      clock.stop();
    };
  }, [clock, isVisiting]);

  return { secondsLeft, resume: () => clock.resume() };
}

/** The browser's own modal lies above every dialog and toast, and gives the caret back when it closes. */
function showAsModal(dialog: HTMLDialogElement): () => void {
  dialog.showModal();
  // Not a button, which a stray Enter or space would press.
  dialog.focus();
  return () => dialog.close();
}

/** It hears the scanner in place of the hidden form, which may be someone else's, and stops that form's camera. */
function WarningText(): ReactNode {
  const t = useT();
  const [wasScanned, setScanned] = useState(false);
  useScanner({ onScan: () => setScanned(true) });
  useEffect(coverCamera, []);
  return (
    <p id="idle-text" aria-live="polite">
      {t(wasScanned ? 'kiosk.warning.scanAgain' : 'kiosk.warning.text')}
    </p>
  );
}

/** Hides an abandoned screen, and then returns it to the attract loop. */
export function IdleReset({ isVisiting }: { isVisiting: boolean }): ReactNode {
  const t = useT();
  const { secondsLeft, resume } = useIdleCountdown(isVisiting);
  if (secondsLeft === undefined) return null;
  return createPortal(
    <dialog
      ref={showAsModal}
      role="alertdialog"
      aria-labelledby="idle-title"
      aria-describedby="idle-text"
      closedby="none"
      tabIndex={-1}
      data-react-aria-top-layer
      className={styles.warning}
    >
      <span role="timer">{secondsLeft || '…'}</span>
      <h2 id="idle-title">{t('kiosk.warning.title')}</h2>
      <WarningText />
      <div className={styles.answers}>
        <Button onClick={resume}>{t('kiosk.warning.stay')}</Button>
        <Button look="outline" onClick={() => void startOver()}>
          {t('kiosk.warning.someoneNew')}
        </Button>
      </div>
      <VisitorLanguages className={styles.languages} />
    </dialog>,
    document.body,
  );
}
